//! Deserialises a saved game, and rejects one that could not be played to its end.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, de};

use super::race::Mark;
use super::{
    CustomWheel, Effort, Format, Game, LabeledWedge, Lineup, Phase, Player, PuzzleResult, Seat,
    Segment, TossUp, Wedge,
};
use crate::games::puzzle::{Board, Puzzle};
use crate::games::{Chance, Money};

/// Deserialises a [`Game`] without validating it. The compiler checks that these fields match the
/// game's.
#[derive(Deserialize)]
#[serde(remote = "Game", rename = "Game")]
struct UncheckedGame {
    format: Format,
    segment: Segment,
    phase: Phase,
    players: Vec<Player>,
    turn: Seat,
    starter: Seat,
    sweeper: Option<Seat>,
    stuck_turns: usize,
    board: Board,
    wrong_guesses: Vec<String>,
    lineup: Lineup,
    bonus_prize: Money,
    wedge: usize,
    moves: u32,
    spins: Chance,
    draws: Chance,
    plan: Option<Vec<Segment>>,
    own_wheel: Option<Arc<CustomWheel>>,
    #[serde(default)]
    spent: Vec<(usize, LabeledWedge)>,
    #[serde(default)]
    is_riding: bool,
    lives: Option<u8>,
    #[serde(default)]
    effort: Effort,
    #[serde(default)]
    outcomes: Vec<PuzzleResult>,
    #[serde(default)]
    marks: Vec<Mark>,
    #[serde(default)]
    is_open_ended: bool,
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Some(UncheckedGame::deserialize(deserializer)?)
            .filter(Self::is_valid)
            .ok_or_else(|| de::Error::custom("the Wheel of Fortune game is not possible"))
    }
}

impl Game {
    /// Whether the game can be continued without an index going out of bounds, and without reaching
    /// a state in which no move is possible.
    pub(super) fn is_valid(&self) -> bool {
        self.has_valid_seats()
            && self.has_valid_segments()
            && self.wedge < self.wheel().0.len()
            && self.lineup.puzzles().chain([self.board.puzzle()]).all(Puzzle::is_playable)
            && self.has_valid_phase()
    }

    /// Whether there are not too many players, and every stored seat belongs to one of them.
    fn has_valid_seats(&self) -> bool {
        let in_phase = match self.phase {
            Phase::Break { solver } => solver,
            Phase::Over { winner } => Some(winner),
            _ => None,
        };
        let solvers = self.outcomes.iter().filter_map(|outcome| outcome.solver).chain(in_phase);
        let solvers = solvers.chain(self.marks.iter().map(|mark| mark.seat));
        let mut seats = [self.turn, self.starter].into_iter().chain(self.sweeper).chain(solvers);
        self.players.len() <= Self::MAX_PLAYERS && seats.all(|seat| seat.0 < self.players.len())
    }

    /// Whether the current and remaining segments are possible in this format, and there are enough
    /// puzzles for them.
    fn has_valid_segments(&self) -> bool {
        let (remaining, segments) = (self.remaining_segments(), self.format.segments());
        // A tie-break or a final spin can be added to any show during play.
        let added = [Segment::TossUp(TossUp::TieBreak), Segment::FinalSpin];
        let is_known = |segment: &Segment| {
            segments.contains(segment)
                || (self.is_show() && self.plan.is_some() && added.contains(segment))
                || (self.is_show() && *segment == added[0])
        };
        self.format.is_playable()
            && remaining.iter().chain([&self.segment]).all(is_known)
            && self.lineup.spares(&remaining).is_some()
    }

    /// Whether the phase is possible in the current segment, with the current board.
    fn has_valid_phase(&self) -> bool {
        use Segment::{Bonus, Classic, FinalSpin, Race, Round, TossUp, Word};
        match (&self.phase, self.segment) {
            (Phase::Letter(_), Round(_)) => self.has_hidden_consonants(),
            (Phase::Offer(_), Classic | Round(_)) => {
                matches!(self.wedge_under_pointer().wedge, Wedge::Mystery | Wedge::Express)
                    && !self.board.is_complete()
            }
            (Phase::Turn | Phase::Letter(_), Classic | Round(_))
            | (Phase::Race, Race(_))
            | (Phase::Word, Word(_))
            | (Phase::TossUp | Phase::Buzzed, TossUp(_))
            | (Phase::FinalWheel | Phase::FinalLetter(_) | Phase::FinalSolve(_), FinalSpin) => {
                !self.board.is_complete()
            }
            (Phase::BonusPicks(picks), Bonus) => {
                self.picks_left() != (0, 0)
                    && picks.chars().all(|pick| self.uncalled_letter(pick) == Ok(pick))
            }
            (Phase::BonusGuess, Bonus) => true,
            (Phase::Break { .. }, TossUp(_) | Round(_) | FinalSpin | Race(_)) => {
                !self.remaining_segments().is_empty()
            }
            (Phase::Over { .. }, _) => self.remaining_segments().is_empty(),
            _ => false,
        }
    }
}
