//! A Unix terminal, which can stall, vanish, or be taken away by the shell.

mod decoder;
mod device;
mod job;
mod reader;
mod signals;

pub(super) use device::{has_hung_up, is_raw, set_mouse, size, write};
pub(super) use job::{is_in_background, suspend, wait_for_foreground};
pub(super) use reader::read_input;
pub(super) use signals::watch_signals;
