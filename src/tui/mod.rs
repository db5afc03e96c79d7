//! The full-screen front end.
//!
//! ```text
//! terminal -> app -> screens -> context, widgets -> art -> theme
//! ```
//!
//! | Module | Its job |
//! |---|---|
//! | `terminal` | The event loop, and the only real clock, keyboard and screen |
//! | `app` | The state machine: events and times in, frames out |
//! | `screens` | One for each game and page: actions in, a tree of widgets out |
//! | `context` | What a screen may ask for |
//! | `widgets` | Boards, wheels, forms and the footer: values in, cells out |
//! | `art` | Each picture, described once; drawn as blocks or as pixels |
//! | `keys`, `cue`, `theme` | The tables of keys, sounds as values, and every colour |
//!
//! The crates that [`App`] speaks in are re-exported, so that a caller has the same versions.

mod app;
mod art;
mod context;
mod crossterm_input;
mod cue;
#[cfg(test)]
#[path = "gallery/tests.rs"]
mod gallery;
mod input;
mod keys;
mod label;
mod look;
mod screens;
mod stage;
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
pub(crate) mod theme;
mod timeline;
mod widgets;

pub use app::App;
pub(crate) use look::{Abilities, Look};
pub use {crossterm, ratatui};
