//! The rules of the four games. Nothing here uses a terminal, a clock, a file or a thread.
//!
//! Each move returns its result, or an error called a refusal. A refused move changes nothing, not
//! even the state of the random number generator.

mod chance;
mod choice;
pub mod fortune;
pub(crate) mod hold;
mod money;
mod purse;
pub mod puzzle;
pub mod recursion;
mod reels;
pub mod roulette;
pub mod slots;

pub(crate) use chance::stable_hash;
pub use chance::{Chance, Seed};
pub use choice::Choice;
pub use money::Money;
pub(crate) use purse::Purse;
