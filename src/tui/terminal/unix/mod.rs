//! A Unix terminal, which can stall, vanish, or be taken away by the shell.

mod decoder;
mod device;
mod job;
mod reader;
mod replies;
mod signals;

pub(super) use device::{cell_size, is_hang_up, is_raw, set_mouse, size, write};
pub(super) use job::{is_in_background, suspend, wait_for_foreground};
pub(super) use reader::Reader;
pub(super) use replies::{drain_answers, expect_answer};
pub(super) use signals::end_on_signals;

pub(super) const HEARS_REPLIES: bool = true;
