//! Betting systems: rules that choose each stake from the wins and losses so far.

use std::collections::VecDeque;

use strum::{IntoStaticStr, VariantArray};

use crate::games::Choice;

/// The list of stakes that the Labouchere system starts from.
const LABOUCHERE_LIST: [u32; 4] = [1, 2, 3, 4];
/// Paroli's stake after two wins in a row. A third win resets it to 1.
const PAROLI_MAX_STAKE: u32 = 4;

/// A betting system. Each is designed for bets that pay even money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum System {
    Flat,
    Martingale,
    Dalembert,
    Fibonacci,
    Labouchere,
    Paroli,
}

impl System {
    /// The system's name with its capital letters, for a heading.
    pub(crate) fn title(self) -> String {
        match self {
            Self::Dalembert => "D'Alembert".to_owned(),
            _ => crate::text::capitalized(self.name()),
        }
    }

    /// The system's rule, as one sentence of at most 76 characters.
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Flat => "Bet $1 every time, win or lose.",
            Self::Martingale => "Double the stake after a loss; go back to $1 after a win.",
            Self::Dalembert => "Bet $1 more after a loss, and $1 less after a win.",
            Self::Fibonacci => {
                "Go one step along 1 1 2 3 5 8 after a loss, and two back after a win."
            }
            Self::Labouchere => {
                "Bet both ends of the list 1 2 3 4; a win strikes them, a loss adds the bet."
            }
            Self::Paroli => {
                "Double after a win; go back to $1 after a loss or a third win in a row."
            }
        }
    }
}

/// What a system remembers in order to choose the next stake. Stakes are in $1 units, and are never
/// below 1.
#[derive(Clone, Debug)]
pub(super) enum SystemState {
    Flat,
    Martingale(u32),
    Dalembert(u32),
    /// The stake, and the Fibonacci number before it, which is 0 at the start.
    Fibonacci {
        previous: u32,
        stake: u32,
    },
    /// The numbers that are left on the list. It is never empty.
    Labouchere(VecDeque<u32>),
    Paroli(u32),
}

impl SystemState {
    pub(super) fn new(system: System) -> Self {
        match system {
            System::Flat => Self::Flat,
            System::Martingale => Self::Martingale(1),
            System::Dalembert => Self::Dalembert(1),
            System::Fibonacci => Self::Fibonacci { previous: 0, stake: 1 },
            System::Labouchere => Self::Labouchere(LABOUCHERE_LIST.into()),
            System::Paroli => Self::Paroli(1),
        }
    }

    /// The next stake, in units.
    pub(super) fn stake(&self) -> u32 {
        match self {
            Self::Flat => 1,
            Self::Martingale(stake)
            | Self::Dalembert(stake)
            | Self::Fibonacci { stake, .. }
            | Self::Paroli(stake) => *stake,
            Self::Labouchere(list) => {
                // If only one number is left, the stake is that number and not twice it.
                let mut ends = list.iter().copied();
                ends.next().unwrap_or(1).saturating_add(ends.next_back().unwrap_or(0))
            }
        }
    }

    /// Updates the state after a win or a loss.
    pub(super) fn record(&mut self, won: bool) {
        if won { self.win() } else { self.lose() }
    }

    fn win(&mut self) {
        match self {
            Self::Flat => {}
            Self::Martingale(stake) => *stake = 1,
            Self::Dalembert(stake) => *stake = (*stake - 1).max(1),
            Self::Fibonacci { previous, stake } => {
                for _ in 0..2 {
                    if *previous > 0 {
                        (*previous, *stake) = (*stake - *previous, *previous);
                    }
                }
            }
            Self::Labouchere(list) => {
                list.pop_front();
                list.pop_back();
                if list.is_empty() {
                    list.extend(LABOUCHERE_LIST);
                }
            }
            Self::Paroli(stake) => *stake = if *stake == PAROLI_MAX_STAKE { 1 } else { *stake * 2 },
        }
    }

    fn lose(&mut self) {
        let lost_stake = self.stake();
        match self {
            Self::Flat => {}
            Self::Martingale(stake) => *stake = lost_stake.saturating_mul(2),
            Self::Dalembert(stake) => *stake = lost_stake.saturating_add(1),
            Self::Fibonacci { previous, stake } => {
                (*previous, *stake) = (lost_stake, lost_stake.saturating_add(*previous));
            }
            Self::Labouchere(list) => list.push_back(lost_stake),
            Self::Paroli(stake) => *stake = 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stakes(system: System, results: &str) -> Vec<u32> {
        let mut system_state = SystemState::new(system);
        let bet = |result| {
            let stake = system_state.stake();
            system_state.record(result == 'W');
            stake
        };
        results.chars().map(bet).collect()
    }

    #[test]
    fn each_system_stakes_its_published_sequence() {
        for (system, published) in [
            (System::Flat, [1, 1, 1, 1, 1, 1, 1, 1, 1]),
            (System::Martingale, [1, 2, 4, 8, 1, 1, 1, 1, 2]),
            (System::Dalembert, [1, 2, 3, 4, 3, 2, 1, 1, 2]),
            (System::Fibonacci, [1, 1, 2, 3, 1, 1, 1, 1, 1]),
            (System::Labouchere, [5, 6, 7, 8, 8, 8, 4, 5, 6]),
            (System::Paroli, [1, 1, 1, 1, 2, 4, 1, 2, 1]),
        ] {
            assert_eq!(stakes(system, "LLLWWWWLW"), published, "{system:?}");
        }
    }

    #[test]
    fn fibonacci_steps_back_two_from_high_up() {
        assert_eq!(stakes(System::Fibonacci, "LLLLLLWWWW"), [1, 1, 2, 3, 5, 8, 13, 5, 2, 1]);
    }

    #[test]
    fn no_streak_overflows_or_stakes_nothing() {
        let streaks = "L".repeat(200) + &"W".repeat(300);
        for &system in System::ALL {
            assert!(!stakes(system, &streaks).contains(&0), "{system:?}");
        }
    }

    #[test]
    fn descriptions_fit_a_line() {
        assert!(System::ALL.iter().all(|system| system.description().len() <= 76));
    }
}
