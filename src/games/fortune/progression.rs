//! Ends one puzzle and starts the next.

use super::{Effort, Event, Format, Game, Phase, Player, Refusal, Seat, Segment, TossUp, daily};
use crate::games::Money;
use crate::games::puzzle::{Board, Puzzle};

/// The smallest amount that the solver of a round banks.
const MINIMUM_ROUND_WIN: Money = Money::dollars(1_000);

impl Game {
    /// Pays the current player for solving the puzzle, gives them the prizes they hold, and ends
    /// the puzzle.
    pub(super) fn award_puzzle(&mut self) -> Vec<Event> {
        let (solver, earned) = (self.turn, self.current().round);
        let won = match self.segment {
            _ if self.format == Format::Daily => {
                daily::ScoreParts::new(earned, self.board.hidden().count(), self.lives()).total()
            }
            Segment::Classic | Segment::Race(_) | Segment::Word(_) => earned,
            Segment::TossUp(toss_up) => toss_up.prize(),
            Segment::Round(_) | Segment::FinalSpin => earned.max(MINIMUM_ROUND_WIN),
            Segment::Bonus => self.bonus_prize,
        };
        if self.is_show() {
            self.current_mut().bank += won;
        }
        let mut events = vec![Event::Solved(solver, won)];
        for prize in std::mem::take(&mut self.current_mut().held) {
            self.current_mut().prizes.push(prize.clone());
            events.push(Event::PrizeWon(solver, prize));
        }
        events.extend(self.end_puzzle(Some(solver)));
        events
    }

    /// Ends the puzzle and reveals its answer. In a show, round money that was not banked is lost.
    pub(super) fn end_puzzle(&mut self, solver: Option<Seat>) -> Vec<Event> {
        self.record_result(solver, false);
        self.board.reveal_all();
        self.clear_round(|_| Money::ZERO);
        let unsolved = solver.is_none().then_some(Event::Unsolved);
        let events = unsolved.into_iter().chain(self.apply_toss_up_rewards(solver)).collect();
        self.phase = match self.segment {
            Segment::Classic | Segment::Bonus => Phase::Over { winner: self.turn },
            _ if self.remaining_segments().is_empty() => Phase::Over { winner: self.leaders()[0] },
            _ => Phase::Break { solver },
        };
        events
    }

    /// Resets the state that lasts for one puzzle. In a show, each player banks `kept(round money)`
    /// and loses the rest.
    pub(super) fn clear_round(&mut self, kept: impl Fn(Money) -> Money) {
        let is_show = self.is_show();
        self.is_riding = false;
        for player in &mut self.players {
            player.held.clear();
            if is_show {
                player.bank += kept(player.round);
                (player.round, player.locked_out) = (Money::ZERO, false);
            }
        }
    }

    /// The segments after this one. A tie-break is added only when it is needed.
    pub(crate) fn remaining_segments(&self) -> Vec<Segment> {
        self.plan.clone().unwrap_or_else(|| self.format.segments_after(self.segment))
    }

    /// The puzzles after this one, each with its segment. Spare puzzles come last, with `None`.
    pub(crate) fn upcoming_puzzles(&self) -> Vec<(Option<Segment>, Puzzle)> {
        let (segments, mut lineup) = (self.remaining_segments(), self.lineup.clone());
        let dealt =
            segments.iter().filter_map(|&each| Some((Some(each), lineup.take_puzzle(each)?)));
        let spares = self.lineup.spares(&segments).into_iter().flatten();
        dealt.chain(spares.map(|puzzle| (None, puzzle))).collect()
    }

    /// The puzzle that would replace this one if the host skipped it, or `None` if there is no
    /// spare puzzle or the game is over.
    pub(crate) fn replacement_puzzle(&self) -> Option<Puzzle> {
        self.lineup
            .clone()
            .take_puzzle(self.segment)
            .filter(|_| self.has_spare_puzzle() && !self.is_over())
    }

    /// Starts the next segment. A tie for the lead before the bonus round is decided by a
    /// tie-break, or at random if there is no spare puzzle.
    pub(super) fn next_segment(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut next = *self.remaining_segments().first().ok_or(Refusal::NotNow)?;
        let mut events = Vec::new();
        if next == Segment::Bonus {
            let leaders = self.leaders();
            self.turn = leaders[0];
            if leaders.len() > 1 && self.has_spare_puzzle() {
                next = Segment::TossUp(TossUp::TieBreak);
            } else if leaders.len() > 1 {
                self.turn = leaders[self.draws.index(leaders.len())];
                events.push(Event::DrawnByLot(self.turn));
            }
        }
        self.segment = next;
        if let Some(plan) = &mut self.plan {
            plan.retain(|&segment| segment != next);
        }
        self.wedge %= self.wheel().0.len();
        self.choose_starting_player();
        events.extend(self.deal_puzzle()?);
        Ok(events)
    }

    /// If this segment uses the wheel, gives the turn to its starting player. The next seat will
    /// start the next such segment.
    pub(super) fn choose_starting_player(&mut self) {
        if matches!(self.segment, Segment::Round(_) | Segment::FinalSpin) {
            self.turn = self.starter;
            self.starter = self.seat_after(self.starter);
        }
    }

    /// Puts the next puzzle on the board.
    pub(super) fn deal_puzzle(&mut self) -> Result<Vec<Event>, Refusal> {
        let puzzle = self.lineup.take_puzzle(self.segment);
        self.board = Board::new(puzzle.ok_or(Refusal::NoSparePuzzle)?);
        self.start_puzzle();
        Ok(vec![Event::Began(self.segment)])
    }

    /// Resets the counters for a new puzzle, and enters the first phase of the segment.
    pub(super) fn start_puzzle(&mut self) {
        self.wrong_guesses.clear();
        self.marks.clear();
        (self.stuck_turns, self.is_riding, self.effort) = (0, false, Effort::default());
        self.phase = match self.segment {
            Segment::Classic | Segment::Round(_) => Phase::Turn,
            Segment::TossUp(toss_up) => self.start_toss_up(toss_up),
            Segment::FinalSpin => Phase::FinalWheel,
            Segment::Bonus => self.start_bonus(),
            Segment::Race(_) => Phase::Race,
            Segment::Word(_) => self.start_word(),
        };
    }

    /// Whether there are more puzzles than the remaining segments need.
    pub(super) fn has_spare_puzzle(&self) -> bool {
        self.lineup.spares(&self.remaining_segments()).is_some_and(|spares| !spares.is_empty())
    }

    /// The seats of the players with the most money. There is always at least one.
    pub(super) fn leaders(&self) -> Vec<Seat> {
        let most = self.players.iter().map(Player::total).max();
        let seats =
            (0..self.players.len()).filter(|&seat| Some(self.players[seat].total()) == most);
        seats.map(Seat).collect()
    }
}
