//! Counts the queries that the terminal has not replied to yet, and reads those replies before the
//! terminal is restored. Otherwise the shell would receive them as typed input.
//!
//! Any thread may restore the terminal. So the count is changed, and input is read, only while
//! standard output is locked.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use filedescriptor::POLLIN;
use rustix::io::read;
use rustix::stdio::stdin;

use super::decoder::Decoder;
use super::{device, job};
use crate::tui::terminal::reply::Reply;

/// How long to wait for a terminal that has never replied, measured from the last query.
const FIRST_REPLY_TIMEOUT: Duration = Duration::from_millis(500);
/// How long to wait for a terminal that has replied before, measured from the start of
/// [`discard_pending_replies`].
const LATER_REPLY_TIMEOUT: Duration = Duration::from_secs(1);

struct PendingReplies {
    count: usize,
    last_query: Option<Instant>,
    has_ever_replied: bool,
}

fn pending() -> MutexGuard<'static, PendingReplies> {
    static PENDING: Mutex<PendingReplies> =
        Mutex::new(PendingReplies { count: 0, last_query: None, has_ever_replied: false });
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Records that a query has been sent.
pub(crate) fn expect_reply() {
    let mut pending = pending();
    pending.count += 1;
    pending.last_query = Some(Instant::now());
}

/// Records that a reply has arrived. The reply to a query can have several parts, of which
/// `Attributes` or `Cursor` is the last.
pub(super) fn record_reply(reply: Reply) {
    let mut pending = pending();
    pending.has_ever_replied = true;
    if matches!(reply, Reply::Attributes { .. } | Reply::CursorPosition) {
        pending.count = pending.count.saturating_sub(1);
    }
}

/// Reads and discards the pending replies. It reads one byte at a time, so that anything typed
/// after them is left for the shell.
pub(crate) fn discard_pending_replies() {
    let (started, mut decoder, mut byte) = (Instant::now(), Decoder::default(), [0]);
    while let Some(timeout) =
        time_left(started).filter(|_| device::is_raw() && !job::is_in_background())
    {
        match device::wait([stdin()], POLLIN, Some(timeout)) {
            Ok([true]) if read(stdin(), &mut byte) == Ok(1) => decoder.feed(&byte),
            Ok([false]) => {}
            _ => break,
        }
        decoder.take_replies().into_iter().for_each(record_reply);
    }
    pending().count = 0;
}

/// Returns how much longer to wait for replies, or `None` if none is pending or the time is up.
fn time_left(started: Instant) -> Option<Duration> {
    match *pending() {
        PendingReplies { count: 0, .. } => None,
        PendingReplies { has_ever_replied: true, .. } => {
            LATER_REPLY_TIMEOUT.checked_sub(started.elapsed())
        }
        PendingReplies { last_query, .. } => FIRST_REPLY_TIMEOUT.checked_sub(last_query?.elapsed()),
    }
}
