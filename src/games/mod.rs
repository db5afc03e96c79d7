//! The rules, and nothing else: no terminal, clock, file or thread.
//!
//! A move gives its result or a refusal, and a refusal changes nothing, the
//! random stream included.

mod chance;
mod choice;
pub mod fortune;
pub(crate) mod hold;
mod money;
mod purse;
pub mod puzzle;
pub mod recursion;
pub mod roulette;
pub mod slots;

pub(crate) use chance::fingerprint;
pub use chance::{Chance, Seed};
pub use choice::Choice;
pub use money::Money;
pub(crate) use purse::Purse;
