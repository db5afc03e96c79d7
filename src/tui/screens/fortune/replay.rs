//! The animations that show a move, after it has been made and saved.

use std::collections::VecDeque;

use crate::games::Money;
use crate::games::fortune::{Event, Game, Phase, Segment};
use crate::games::puzzle::Tile;
use crate::narration::fortune as words;
use crate::tui::art::banner::Mood;
use crate::tui::art::float;
use crate::tui::art::motion::{REST, SPIN, Turn, progress};
use crate::tui::cue::Cue;
use crate::tui::widgets::{TileMotion, confetti};

/// The pause between the last tile lighting up and the first one turning.
const LIT: f32 = 0.35;
/// How long one tile takes to turn.
const TURN: f32 = 0.24;
/// How long the envelope takes to open.
pub(super) const OPENING: f32 = 1.5;

#[derive(Debug)]
pub(super) enum Replay {
    /// The wheel turns from one wedge to another.
    Spin(Turn),
    /// These tiles light up, and then turn one by one.
    Tiles { turning: Vec<(usize, Tile)> },
    /// The bonus round's envelope opens.
    Envelope,
    /// The result is out, and a banner tells it.
    Moment { mood: Mood, title: String, amount: Option<Money>, cue: Cue },
}

impl Replay {
    /// What there is to show of a move, in order. A toss-up's tile just appears, so that no buzz
    /// is lost to an animation.
    pub(super) fn of(before: &Game, after: &Game, events: &[Event]) -> VecDeque<Self> {
        let mut replays = VecDeque::new();
        if events.iter().any(|event| matches!(event, Event::Began(_) | Event::TileTurned)) {
            return replays;
        }
        let tiles = before.board().tiles().into_iter().zip(after.board().tiles()).enumerate();
        let turning: Vec<_> =
            tiles.filter(|(_, (was, is))| was != is).map(|(place, (_, is))| (place, is)).collect();
        if events.iter().any(|event| matches!(event, Event::Landed(..))) {
            replays.push_back(Self::Spin(Turn {
                from: before.wedge(),
                to: after.wedge(),
                places: before.wheel().0.len(),
            }));
        } else if !turning.is_empty() {
            replays.push_back(Self::Tiles { turning });
        }
        if after.is_over()
            && after.segment() == Segment::Bonus
            && !events.contains(&Event::Finished)
        {
            replays.push_back(Self::Envelope);
        }
        let is_lost = events.contains(&Event::LifeLost(0));
        // Of a miss and the Bankrupt that it brings, the second is the news.
        let bankrupted = events.iter().filter(|event| matches!(event, Event::Bankrupted(_)));
        replays
            .extend(bankrupted.chain(events).find_map(|event| Self::moment(after, event, is_lost)));
        replays
    }

    fn moment(game: &Game, event: &Event, is_lost: bool) -> Option<Self> {
        let (mood, amount, cue) = match (game.phase(), event) {
            _ if is_lost => (Mood::Loss, None, Cue::Bankrupt),
            (Phase::Over { winner }, _) => {
                (Mood::Win, Some(game.players()[winner.0].total()), Cue::Fanfare)
            }
            // A banner would take from the bonus clock, and a final spin is only spun again.
            (Phase::BonusGuess | Phase::FinalWheel, _) => return None,
            (_, Event::Landed(_, wedge)) if wedge.value().is_some() => return None,
            (_, Event::Landed(..) | Event::Bankrupted(_)) => (Mood::Loss, None, Cue::Bankrupt),
            (_, Event::Called { count: 0, .. } | Event::Wrong(..)) => {
                (Mood::Miss, None, Cue::Buzzer)
            }
            (_, &(Event::Solved(_, won) | Event::Flipped(_, won))) => {
                (Mood::Win, Some(won), Cue::Win)
            }
            _ => return None,
        };
        Some(Self::Moment { mood, title: words::headline(game, event), amount, cue })
    }

    /// Whether the result of the move stays hidden while this plays.
    pub(super) fn hides_result(&self) -> bool {
        !matches!(self, Self::Moment { .. })
    }

    /// Its length at normal speed.
    pub(super) fn seconds(&self) -> f32 {
        match self {
            Self::Spin(_) => SPIN + REST,
            Self::Tiles { turning } => {
                LIT + beat(turning) * float(turning.len()) * 1.5 + TURN / 2.0
            }
            Self::Envelope => OPENING + REST,
            Self::Moment { mood: Mood::Win, .. } => confetti::SECONDS,
            Self::Moment { mood: Mood::Loss, .. } => 1.4,
            Self::Moment { mood: Mood::Miss, .. } => 1.0,
        }
    }

    pub(super) fn sounds(&self) -> Vec<(f32, Cue)> {
        match self {
            Self::Spin(turn) => turn.ticks().map(|moment| (moment, Cue::Tick)).collect(),
            Self::Tiles { turning } => {
                (0..turning.len()).map(|order| (lights_at(turning, order), Cue::Ding)).collect()
            }
            Self::Envelope => vec![(OPENING, Cue::Ding)],
            Self::Moment { cue, .. } => vec![(0.0, *cue)],
        }
    }

    /// Turns the tiles whose time has come, and gives those that are lit or on their way round.
    pub(super) fn turn_tiles(&self, tiles: &mut [Tile], elapsed: f32) -> Vec<TileMotion> {
        let Self::Tiles { turning } = self else { return Vec::new() };
        let first_turn = LIT + lights_at(turning, turning.len());
        let lit =
            turning.iter().enumerate().filter(|&(order, _)| elapsed >= lights_at(turning, order));
        let turn = |(order, &(place, tile)): (usize, &(usize, Tile))| {
            let turned =
                progress(elapsed - first_turn - beat(turning) * float(order) + TURN / 2.0, TURN);
            if turned >= 0.5 {
                tiles[place] = tile;
            }
            TileMotion { place, turned }
        };
        lit.map(turn).collect()
    }
}

/// The time from one tile's turn to the next, which shrinks when a whole puzzle turns.
fn beat(turning: &[(usize, Tile)]) -> f32 {
    (0.9 / float(turning.len())).min(0.3)
}

fn lights_at(turning: &[(usize, Tile)], order: usize) -> f32 {
    beat(turning) * float(order) / 2.0
}
