//! What the host may do that players may not.

use super::{Account, Event, Game, HostMove, Phase, Refusal};

impl Game {
    pub(super) fn host(&mut self, action: HostMove) -> Result<Vec<Event>, Refusal> {
        let in_play = !matches!(self.phase, Phase::Break { .. } | Phase::Over { .. });
        match action {
            HostMove::Accept if self.takes_answer() => Ok(self.award()),
            HostMove::Reject if self.takes_answer() => Ok(self.reject(None)),
            HostMove::PassTurn => self.pass(),
            HostMove::SkipPuzzle if in_play && !self.has_spare_puzzle() => {
                Err(Refusal::NoSparePuzzle)
            }
            HostMove::SkipPuzzle if in_play => Ok([vec![Event::Skipped], self.deal()?].concat()),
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

    /// The sums of money that count at this point, and that the host can therefore correct.
    pub fn accounts(&self) -> &'static [Account] {
        match self.phase {
            Phase::Over { .. } => &[],
            _ if !self.is_show() => &[Account::Round],
            Phase::Turn
            | Phase::Letter(_)
            | Phase::FinalWheel
            | Phase::FinalLetter(_)
            | Phase::FinalSolve(_) => &[Account::Round, Account::Bank],
            _ => &[Account::Bank],
        }
    }
}
