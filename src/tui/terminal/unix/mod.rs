//! The platform layer for Unix. It handles a terminal that stops accepting output, is closed, or is
//! given to another job by the shell.

mod decoder;
mod device;
mod job;
mod reader;
mod replies;
mod signals;

pub(super) use device::{cell_size, is_hang_up, is_raw, set_mouse, size, write};
pub(super) use job::{is_in_background, suspend, wait_for_foreground};
pub(super) use reader::Reader;
pub(super) use replies::{discard_pending_replies, expect_reply};
pub(super) use signals::exit_on_fatal_signals;

/// Whether [`Reader`] passes on the terminal's replies to queries.
pub(super) const CAN_READ_REPLIES: bool = true;
