//! The full-screen front end.
//!
//! ```text
//! terminal   the only real clock, keyboard and screen
//! app        the state machine: events and times in, frames out
//! screens    one for each game and page; `keys` and `chrome` give them their footer and frame
//! widgets    boards, wheels and reels: values in, cells out
//! draw       the painter and the pixel canvas
//! theme      every colour
//! ```

mod app;
mod chrome;
mod context;
mod draw;
mod input;
mod keys;
mod look;
mod screens;
pub(crate) mod terminal;
pub(crate) mod theme;
mod widgets;

pub use app::App;
use context::Context;
pub(crate) use look::{Abilities, Look};
use screens::Route;
