//! The rules of the games, through the public interface, against their published figures.

#![cfg(test)]

mod bets;
mod chance;
mod fortune;
mod recursion;
mod refusals;
mod saved;
mod slots;
mod table;
mod wheels;

use spincade::games::roulette::{Bet, Pocket, Wheel};
use spincade::games::{Chance, Seed};

fn chance(seed: impl std::fmt::Display) -> Chance {
    Chance::new(&Seed::new(seed.to_string()))
}

fn pocket(text: &str) -> Pocket {
    Pocket::parse(text).unwrap()
}

/// A bet of the European table, by name.
fn bet(name: &str) -> Bet {
    Bet::named(Wheel::European, name).unwrap()
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
