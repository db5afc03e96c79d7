//! The full-screen front end.
//!
//! ```text
//! terminal | browser -> app -> screens -> context, widgets -> art -> theme
//! ```
//!
//! | Module | Its job |
//! |---|---|
//! | `terminal`, `browser` | The two event loops. Only they use the real clock, keyboard and screen |
//! | `app` | The state machine, which takes input and the time, and draws frames |
//! | `screens` | One screen for each game and page, which handles actions and draws widgets |
//! | `context` | The state that screens share, and their requests to the app |
//! | `widgets` | The ratatui widgets, such as boards, wheels, forms and the footer |
//! | `art` | Pictures, each of which can be drawn in block characters or in pixels |
//! | `keys`, `cue`, `theme` | Key bindings, the names of the sounds, and colours |
//!
//! The crates whose types appear in the methods of [`App`] are re-exported, so that a caller can
//! use the same versions.

mod app;
mod appearance;
mod art;
#[cfg(target_family = "wasm")]
mod browser;
mod context;
#[cfg(not(target_family = "wasm"))]
mod crossterm_input;
mod cue;
mod input;
mod keys;
mod label;
mod screens;
mod stage;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
pub(crate) mod theme;
mod timeline;
mod widgets;

pub use app::App;
pub(crate) use appearance::{Appearance, Capabilities, Features};
#[cfg(not(target_family = "wasm"))]
pub use crossterm;
pub use ratatui;
