//! The moves that only the host may make.

use super::{Account, Event, Game, HostMove, Phase, Refusal, Segment, TossUp};

impl Game {
    /// Applies a host's move if the current phase allows it.
    pub(super) fn apply_host_move(&mut self, action: HostMove) -> Result<Vec<Event>, Refusal> {
        let in_play = !matches!(self.phase, Phase::Break { .. } | Phase::Over { .. });
        match action {
            HostMove::Accept if self.takes_answer() => Ok(self.award_puzzle()),
            HostMove::Reject if self.takes_answer() => Ok(self.reject_answer(None)),
            HostMove::PassTurn => self.pass(),
            HostMove::SkipPuzzle if in_play && !self.has_spare_puzzle() => {
                Err(Refusal::NoSparePuzzle)
            }
            HostMove::SkipPuzzle if in_play => {
                self.record_result(None, true);
                Ok([vec![Event::Skipped], self.deal_puzzle()?].concat())
            }
            HostMove::LastPuzzle if !in_play && !self.is_over() => {
                self.set_remaining_segments(
                    self.remaining_segments().into_iter().take(1).collect(),
                );
                Ok([vec![Event::TimeIsUp], self.next_segment()?].concat())
            }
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
                self.set_remaining_segments(Vec::new());
                let leader = self.leaders().into_iter().min_by_key(|&seat| seat != self.turn);
                self.turn = leader.unwrap_or(self.turn);
                self.phase = Phase::Over { winner: self.turn };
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

    /// Whether the host may go straight to `segment` from here.
    pub(crate) fn can_jump_to(&self, segment: Segment) -> bool {
        let is_ahead = match self.segment {
            Segment::Classic | Segment::Bonus | Segment::TossUp(TossUp::TieBreak) => false,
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
