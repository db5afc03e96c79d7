//! How one puzzle ends and the next begins.

use super::{Effort, Event, Game, Phase, Player, Refusal, Seat, Segment, TossUp, daily};
use crate::games::Money;
use crate::games::puzzle::{Board, Puzzle};

/// The least that the solver of a round banks.
const HOUSE_MINIMUM: Money = Money::dollars(1_000);

impl Game {
    /// The current player has solved the puzzle.
    pub(super) fn award(&mut self) -> Vec<Event> {
        let (solver, earned) = (self.turn, self.current().round);
        let won = match self.segment {
            _ if let Some(lives) = self.lives => {
                daily::score(earned, self.board.hidden().count(), lives)
            }
            Segment::Classic => earned,
            Segment::TossUp(toss_up) => toss_up.prize(),
            Segment::Round(_) | Segment::FinalSpin => earned.max(HOUSE_MINIMUM),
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
        events.extend(self.close_board(Some(solver)));
        events
    }

    /// Ends the puzzle and shows it. Round money that was not banked is gone.
    pub(super) fn close_board(&mut self, solver: Option<Seat>) -> Vec<Event> {
        self.note_outcome(solver, false);
        self.board.turn_all();
        self.clear_round(|_| Money::ZERO);
        let unsolved = solver.is_none().then_some(Event::Unsolved);
        let events = unsolved.into_iter().chain(self.credit_toss_up(solver)).collect();
        self.phase = match self.segment {
            Segment::Classic | Segment::Bonus => Phase::Over { winner: self.turn },
            _ if self.to_come().is_empty() => Phase::Over { winner: self.leaders()[0] },
            _ => Phase::Break { solver },
        };
        events
    }

    /// Clears what lasts for one puzzle. Of their round money, everyone banks what `kept` says.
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
    pub(crate) fn to_come(&self) -> Vec<Segment> {
        self.plan.clone().unwrap_or_else(|| self.format.after(self.segment))
    }

    /// The puzzles after this one, each with its segment or, if it is a spare, with none.
    pub(crate) fn running_order(&self) -> Vec<(Option<Segment>, Puzzle)> {
        let (segments, mut lineup) = (self.to_come(), self.lineup.clone());
        let dealt = segments.iter().filter_map(|&each| Some((Some(each), lineup.next(each)?)));
        let spares = self.lineup.spares(&segments).into_iter().flatten();
        dealt.chain(spares.map(|puzzle| (None, puzzle))).collect()
    }

    /// The puzzle that a skip would put up, if there is one to spare.
    pub(crate) fn puzzle_for_a_skip(&self) -> Option<Puzzle> {
        self.lineup
            .clone()
            .next(self.segment)
            .filter(|_| self.has_spare_puzzle() && !self.is_over())
    }

    pub(super) fn next_segment(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut next = *self.to_come().first().ok_or(Refusal::NotNow)?;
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
        self.seat_players();
        events.extend(self.deal()?);
        Ok(events)
    }

    /// Decides who starts a round at the wheel.
    pub(super) fn seat_players(&mut self) {
        if matches!(self.segment, Segment::Round(_) | Segment::FinalSpin) {
            self.turn = self.starter;
            self.starter = self.seat_after(self.starter);
        }
    }

    /// Puts the next puzzle on the board.
    pub(super) fn deal(&mut self) -> Result<Vec<Event>, Refusal> {
        let puzzle = self.lineup.next(self.segment);
        self.board = Board::new(puzzle.ok_or(Refusal::NoSparePuzzle)?);
        self.open_board();
        Ok(vec![Event::Began(self.segment)])
    }

    pub(super) fn open_board(&mut self) {
        self.wrong_guesses.clear();
        (self.stuck_turns, self.is_riding, self.effort) = (0, false, Effort::default());
        self.phase = match self.segment {
            Segment::Classic | Segment::Round(_) => Phase::Turn,
            Segment::TossUp(toss_up) => self.open_toss_up(toss_up),
            Segment::FinalSpin => Phase::FinalWheel,
            Segment::Bonus => self.open_bonus(),
        };
    }

    pub(super) fn has_spare_puzzle(&self) -> bool {
        self.lineup.spares(&self.to_come()).is_some_and(|spares| !spares.is_empty())
    }

    /// The seats with the most money; never empty.
    pub(super) fn leaders(&self) -> Vec<Seat> {
        let most = self.players.iter().map(Player::total).max();
        let seats =
            (0..self.players.len()).filter(|&seat| Some(self.players[seat].total()) == most);
        seats.map(Seat).collect()
    }
}
