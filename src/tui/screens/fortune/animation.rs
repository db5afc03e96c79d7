//! The animations that show a move, after it has been made and saved.

use std::collections::VecDeque;

use crate::games::Money;
use crate::games::fortune::{Event, Game, Phase, Segment};
use crate::games::puzzle::Tile;
use crate::narration::Wording;
use crate::tui::art::banner::BannerKind;
use crate::tui::art::float;
use crate::tui::art::motion::{REST_SECONDS, SPIN_SECONDS, WheelSpin, progress};
use crate::tui::cue::Cue;
use crate::tui::widgets::{TileMotion, confetti};

/// The pause between the last tile lighting up and the first one turning, in seconds.
const LIT_PAUSE_SECONDS: f32 = 0.35;
/// How long one tile takes to turn, in seconds.
const TILE_TURN_SECONDS: f32 = 0.24;
/// How long the envelope takes to open, in seconds.
pub(super) const ENVELOPE_SECONDS: f32 = 1.5;

/// One of the animations that show a move.
#[derive(Debug)]
pub(super) enum MoveAnimation {
    /// The wheel turns from one wedge to another.
    Spin(WheelSpin),
    /// Tiles light up, and then turn one by one. Each is given as its index on the board and what
    /// it shows afterwards.
    Tiles { turning: Vec<(usize, Tile)> },
    /// The bonus round's envelope opens.
    Envelope,
    /// A banner announces the result, which is already visible.
    Banner { kind: BannerKind, title: String, amount: Option<Money>, cue: Cue },
}

impl MoveAnimation {
    /// Returns the animations of a move, in order. A toss-up's tile has none, because a buzz during
    /// an animation would only skip that animation.
    pub(super) fn for_move(
        before: &Game,
        after: &Game,
        events: &[Event],
        wording: Wording,
    ) -> VecDeque<Self> {
        let mut animations = VecDeque::new();
        if events.iter().any(|event| matches!(event, Event::Began(_) | Event::TileTurned)) {
            return animations;
        }
        let tiles = before.board().tiles().into_iter().zip(after.board().tiles()).enumerate();
        let turning: Vec<_> = tiles
            .filter(|(_, (old, new))| old != new)
            .map(|(index, (_, new))| (index, new))
            .collect();
        if events.iter().any(|event| matches!(event, Event::Landed(..))) {
            animations.push_back(Self::Spin(WheelSpin {
                from: before.shown_wedge(),
                to: after.wedge(),
                sector_count: before.wheel().0.len(),
            }));
        } else if !turning.is_empty() {
            animations.push_back(Self::Tiles { turning });
        }
        if after.is_over()
            && after.segment() == Segment::Bonus
            && !events.contains(&Event::Finished)
        {
            animations.push_back(Self::Envelope);
        }
        let is_lost = events.contains(&Event::LifeLost(0));
        // If a missed letter causes a Bankrupt, the banner announces the Bankrupt.
        let bankrupted = events.iter().filter(|event| matches!(event, Event::Bankrupted(_)));
        animations.extend(
            bankrupted.chain(events).find_map(|event| Self::banner(after, event, is_lost, wording)),
        );
        animations
    }

    /// The banner for `event`, if it has one. `is_lost` says that the last life has been lost.
    fn banner(game: &Game, event: &Event, is_lost: bool, wording: Wording) -> Option<Self> {
        let (kind, amount, cue) = match (game.phase(), event) {
            _ if is_lost => (BannerKind::Loss, None, Cue::Bankrupt),
            (Phase::Over { winner }, _) if game.is_lost_to_computer() => {
                (BannerKind::Miss, Some(game.players()[winner.0].total()), Cue::Buzzer)
            }
            (Phase::Over { winner }, _) => {
                (BannerKind::Win, Some(game.players()[winner.0].total()), Cue::Fanfare)
            }
            // A banner would use up time on the bonus clock, and a final spin that lands badly is
            // simply repeated.
            (Phase::BonusGuess | Phase::FinalWheel, _) => return None,
            (_, Event::Landed(_, wedge)) if wedge.value().is_some() => return None,
            (_, Event::Landed(..) | Event::Bankrupted(_)) => {
                (BannerKind::Loss, None, Cue::Bankrupt)
            }
            (_, Event::Called { count: 0, .. } | Event::Wrong(..)) => {
                (BannerKind::Miss, None, Cue::Buzzer)
            }
            (_, &(Event::Solved(_, won) | Event::Flipped(_, won))) => {
                (BannerKind::Win, Some(won), Cue::Win)
            }
            _ => return None,
        };
        Some(Self::Banner { kind, title: wording.headline(game, event), amount, cue })
    }

    /// Whether the result of the move stays hidden while this plays.
    pub(super) fn hides_result(&self) -> bool {
        !matches!(self, Self::Banner { .. })
    }

    /// The length of the animation, in seconds at normal speed.
    pub(super) fn seconds(&self) -> f32 {
        match self {
            Self::Spin(_) => SPIN_SECONDS + REST_SECONDS,
            Self::Tiles { turning } => {
                LIT_PAUSE_SECONDS
                    + tile_interval(turning) * float(turning.len()) * 1.5
                    + TILE_TURN_SECONDS / 2.0
            }
            Self::Envelope => ENVELOPE_SECONDS + REST_SECONDS,
            Self::Banner { kind: BannerKind::Win, .. } => confetti::SECONDS,
            Self::Banner { amount: Some(_), .. } => 2.5,
            Self::Banner { kind: BannerKind::Loss, .. } => 1.4,
            Self::Banner { kind: BannerKind::Miss, .. } => 1.0,
        }
    }

    /// The sounds of the animation, each with its delay in seconds at normal speed.
    pub(super) fn sounds(&self) -> Vec<(f32, Cue)> {
        match self {
            Self::Spin(turn) => turn.peg_times().map(|time| (time, Cue::Tick)).collect(),
            Self::Tiles { turning } => {
                (0..turning.len()).map(|order| (light_up_time(turning, order), Cue::Ding)).collect()
            }
            Self::Envelope => vec![(ENVELOPE_SECONDS, Cue::Ding)],
            Self::Banner { cue, .. } => vec![(0.0, *cue)],
        }
    }

    /// Updates `tiles` with those that have turned after `elapsed` seconds, and returns the
    /// progress of each tile that has lit up.
    pub(super) fn turn_tiles(&self, tiles: &mut [Tile], elapsed: f32) -> Vec<TileMotion> {
        let Self::Tiles { turning } = self else { return Vec::new() };
        let first_turn = LIT_PAUSE_SECONDS + light_up_time(turning, turning.len());
        let lit = turning
            .iter()
            .enumerate()
            .filter(|&(order, _)| elapsed >= light_up_time(turning, order));
        let turn = |(order, &(index, tile)): (usize, &(usize, Tile))| {
            let turned = progress(
                elapsed - first_turn - tile_interval(turning) * float(order)
                    + TILE_TURN_SECONDS / 2.0,
                TILE_TURN_SECONDS,
            );
            if turned >= 0.5 {
                tiles[index] = tile;
            }
            TileMotion { index, turned }
        };
        lit.map(turn).collect()
    }
}

/// The seconds between the turns of two tiles. The more tiles there are, the shorter it is.
fn tile_interval(turning: &[(usize, Tile)]) -> f32 {
    (0.9 / float(turning.len())).min(0.3)
}

/// When a tile lights up, in seconds. `order` is its index in `turning`.
fn light_up_time(turning: &[(usize, Tile)], order: usize) -> f32 {
    tile_interval(turning) * float(order) / 2.0
}
