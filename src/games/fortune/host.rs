//! The moves that only the host may make.

use super::{
    Account, Contestant, Event, Game, HostMove, Phase, Player, Refusal, Seat, Segment, TossUp,
};
use crate::games::Money;

impl Game {
    /// Applies a host's move if the current phase allows it.
    pub(super) fn apply_host_move(&mut self, action: HostMove) -> Result<Vec<Event>, Refusal> {
        let in_play = !matches!(self.phase, Phase::Break { .. } | Phase::Over { .. });
        match action {
            HostMove::Accept if self.takes_answer() => Ok(self.award_puzzle()),
            HostMove::AcceptFrom(seat) if self.takes_answer_from_anyone() => self.award_to(seat),
            HostMove::AcceptFrom(seat) if seat == self.turn => {
                self.apply_host_move(HostMove::Accept)
            }
            HostMove::Mark(seat) if self.phase == Phase::Race => self.toggle_mark(seat),
            HostMove::Reject if self.takes_answer() => Ok(self.reject_answer(None)),
            HostMove::PassTurn => self.pass(),
            HostMove::SkipPuzzle if in_play && !self.has_spare_puzzle() => {
                Err(Refusal::NoSparePuzzle)
            }
            HostMove::SkipPuzzle if in_play => {
                self.record_result(None, true);
                Ok([vec![Event::Skipped], self.deal_puzzle()?].concat())
            }
            HostMove::LastPuzzle if !in_play && !self.is_over() => self.run_out_of_time(),
            HostMove::JumpTo(segment) if self.can_jump_to(segment) => {
                let bonus = self.remaining_segments().contains(&Segment::Bonus)
                    && segment != Segment::Bonus;
                self.abandon_puzzle(in_play);
                self.set_remaining_segments(
                    [segment].into_iter().chain(bonus.then_some(Segment::Bonus)).collect(),
                );
                self.lineup.spares(&self.remaining_segments()).ok_or(Refusal::NoSparePuzzle)?;
                self.next_segment()
            }
            HostMove::Finish if !self.is_over() => {
                self.abandon_puzzle(in_play);
                self.finish();
                Ok(vec![Event::Finished])
            }
            HostMove::Correct(seat, account, amount) if self.accounts().contains(&account) => {
                let player = self.players.get_mut(seat.0).ok_or(Refusal::NoSuchPlayer)?;
                match account {
                    Account::Round => player.round = amount,
                    Account::Bank => player.bank = amount,
                }
                Ok(vec![Event::Corrected(seat, account, amount)])
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// The move for a score that the host has typed: `1400` sets it, and `+500` adds to it.
    pub(crate) fn correction(&self, seat: Seat, account: Account, typed: &str) -> Option<HostMove> {
        let player = self.players.get(seat.0).filter(|_| typed.trim_start().starts_with('+'));
        let base = player.map_or(Money::ZERO, |player| player.money(account));
        Some(HostMove::Correct(seat, account, base + Money::parse_dollars(typed)?))
    }

    /// Seats one more player, with no money. This does not count as a move.
    pub(crate) fn add_player(&mut self, contestant: Contestant) {
        let locked_out = self.segment == Segment::TossUp(TossUp::TieBreak)
            && matches!(self.phase, Phase::TossUp | Phase::Buzzed);
        self.players.push(Player { locked_out, ..Player::new(contestant) });
    }

    /// Whether the host may give the puzzle to a player whose turn it is not.
    pub(crate) fn takes_answer_from_anyone(&self) -> bool {
        self.segment != Segment::Bonus
            && !matches!(self.phase, Phase::Race | Phase::Break { .. } | Phase::Over { .. })
    }

    /// Gives the puzzle to the player in `seat`. Only the leaders can win a tie-break.
    fn award_to(&mut self, seat: Seat) -> Result<Vec<Event>, Refusal> {
        self.players.get(seat.0).ok_or(Refusal::NoSuchPlayer)?;
        if self.segment == Segment::TossUp(TossUp::TieBreak) && !self.leaders().contains(&seat) {
            return Err(Refusal::LockedOut(seat));
        }
        self.turn = seat;
        Ok(self.award_puzzle())
    }

    /// Starts the last puzzle. In an open-ended game that is the bonus round, and without one the
    /// game ends now.
    fn run_out_of_time(&mut self) -> Result<Vec<Event>, Refusal> {
        let is_wanted = |&segment: &Segment| !self.is_open_ended || segment == Segment::Bonus;
        let Some(last) = self.remaining_segments().into_iter().find(is_wanted) else {
            self.finish();
            return Ok(vec![Event::TimeIsUp]);
        };
        self.set_remaining_segments(vec![last]);
        Ok([vec![Event::TimeIsUp], self.next_segment()?].concat())
    }

    /// Ends the game, which the leader wins.
    pub(super) fn finish(&mut self) {
        self.set_remaining_segments(Vec::new());
        let leader = self.leaders().into_iter().min_by_key(|&seat| seat != self.turn);
        self.turn = leader.unwrap_or(self.turn);
        self.phase = Phase::Over { winner: self.turn };
    }

    /// Whether the host may go straight to `segment` from here.
    pub(crate) fn can_jump_to(&self, segment: Segment) -> bool {
        let is_ahead = match self.segment {
            Segment::Classic
            | Segment::Race(_)
            | Segment::Word(_)
            | Segment::Bonus
            | Segment::TossUp(TossUp::TieBreak) => false,
            Segment::FinalSpin => segment == Segment::Bonus,
            _ => matches!(segment, Segment::FinalSpin | Segment::Bonus),
        };
        is_ahead && !self.is_over()
    }

    /// Abandons the current puzzle, and records it as skipped if it was still in play. Players bank
    /// their round money, because the audience has already seen it as part of their score.
    fn abandon_puzzle(&mut self, is_in_play: bool) {
        if is_in_play {
            self.record_result(None, true);
        }
        self.clear_round(|round| round);
    }

    /// Replaces the remaining segments. Puzzles that were pinned to other segments become spares.
    fn set_remaining_segments(&mut self, segments: Vec<Segment>) {
        self.lineup.unpin_all_except(&segments);
        self.plan = Some(segments);
    }

    /// The accounts that are in use in the current phase. The host can correct only these.
    pub fn accounts(&self) -> &'static [Account] {
        match self.phase {
            Phase::Over { .. } => &[],
            _ if !self.is_show() => &[Account::Round],
            Phase::Turn
            | Phase::Letter(_)
            | Phase::Offer(_)
            | Phase::FinalWheel
            | Phase::FinalLetter(_)
            | Phase::FinalSolve(_) => &[Account::Round, Account::Bank],
            _ => &[Account::Bank],
        }
    }
}
