//! Playing a move back. It holds the game from before the move, which is all that is drawn
//! until the playback reaches each change.

use crate::games::fortune::{Event, Game};
use crate::games::puzzle::Tile;
use crate::tui::art::float;
use crate::tui::art::motion::{REST, SPIN};
use crate::tui::widgets::confetti;

/// The pause between the last tile lighting up and the first one turning.
const LIT: f32 = 0.35;

#[derive(Debug)]
pub(super) enum Replay {
    /// The wheel turns to this wedge.
    Spin {
        before: Box<Game>,
        wedge: usize,
    },
    /// These tiles light up, and then turn one by one.
    Tiles {
        before: Box<Game>,
        turning: Vec<(usize, Tile)>,
    },
    Celebration,
}

impl Replay {
    /// What there is to show of a move. A toss-up's tile just appears, so that no buzz is lost
    /// to an animation.
    pub(super) fn of(before: Game, after: &Game, events: &[Event]) -> Option<Self> {
        let before = Box::new(before);
        if events.iter().any(|event| matches!(event, Event::Landed(..))) {
            return Some(Self::Spin { before, wedge: after.wedge() });
        } else if events.iter().any(|event| matches!(event, Event::Began(_) | Event::TileTurned)) {
            return None;
        }
        let tiles = before.board().tiles().into_iter().zip(after.board().tiles()).enumerate();
        let turning: Vec<_> =
            tiles.filter(|(_, (was, is))| was != is).map(|(place, (_, is))| (place, is)).collect();
        if turning.is_empty() {
            return after.is_over().then_some(Self::Celebration);
        }
        Some(Self::Tiles { before, turning })
    }

    pub(super) fn before(&self) -> Option<&Game> {
        match self {
            Self::Spin { before, .. } | Self::Tiles { before, .. } => Some(before),
            Self::Celebration => None,
        }
    }

    /// Its length at normal speed.
    pub(super) fn seconds(&self) -> f32 {
        match self {
            Self::Spin { .. } => SPIN + REST,
            Self::Tiles { turning, .. } => LIT + beat(turning) * float(turning.len()) * 1.5,
            Self::Celebration => confetti::SECONDS,
        }
    }

    /// Turns the tiles whose time has come, and gives those that are lit.
    pub(super) fn turn_tiles(&self, tiles: &mut [Tile], elapsed: f32) -> Vec<usize> {
        let Self::Tiles { turning, .. } = self else { return Vec::new() };
        let (beat, mut lit) = (beat(turning), Vec::new());
        let first_turn = LIT + beat * float(turning.len()) / 2.0;
        for (order, &(place, tile)) in turning.iter().enumerate() {
            if elapsed >= first_turn + beat * float(order) {
                tiles[place] = tile;
            } else if elapsed >= beat * float(order) / 2.0 {
                lit.push(place);
            }
        }
        lit
    }
}

/// The time from one tile's turn to the next, which shrinks when a whole puzzle turns.
fn beat(turning: &[(usize, Tile)]) -> f32 {
    (0.9 / float(turning.len())).min(0.25)
}
