//! The answers that the terminal owes, which the shell must not get.
//!
//! Any thread may give the terminal back, so these are counted, and input is read, only under the
//! lock of standard output.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use filedescriptor::POLLIN;
use rustix::io::read;
use rustix::stdio::stdin;

use super::decoder::Decoder;
use super::{device, job};
use crate::tui::terminal::graphics::Reply;

/// From the question. A terminal that has said nothing for this long is taken to be mute.
const FIRST_ANSWER: Duration = Duration::from_millis(500);
/// From giving the terminal back, if it is known to answer.
const LATER_ANSWER: Duration = Duration::from_secs(1);

struct Debt {
    answers: usize,
    last_asked: Option<Instant>,
    has_ever_answered: bool,
}

fn debt() -> MutexGuard<'static, Debt> {
    static DEBT: Mutex<Debt> =
        Mutex::new(Debt { answers: 0, last_asked: None, has_ever_answered: false });
    DEBT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn expect_answer() {
    let mut debt = debt();
    debt.answers += 1;
    debt.last_asked = Some(Instant::now());
}

pub(super) fn count(reply: Reply) {
    let mut debt = debt();
    debt.has_ever_answered = true;
    if matches!(reply, Reply::Attributes { .. } | Reply::Cursor) {
        debt.answers = debt.answers.saturating_sub(1);
    }
}

/// Reads what is owed, a byte at a time, so that what is typed after it is left for the shell.
pub(crate) fn drain_answers() {
    let (started, mut decoder, mut byte) = (Instant::now(), Decoder::default(), [0]);
    while let Some(patience) =
        patience(started).filter(|_| device::is_raw() && !job::is_in_background())
    {
        match device::wait([stdin()], POLLIN, Some(patience)) {
            Ok([true]) if read(stdin(), &mut byte) == Ok(1) => decoder.feed(&byte),
            Ok([false]) => {}
            _ => break,
        }
        decoder.take_replies().into_iter().for_each(count);
    }
    debt().answers = 0;
}

fn patience(started: Instant) -> Option<Duration> {
    match *debt() {
        Debt { answers: 0, .. } => None,
        Debt { has_ever_answered: true, .. } => LATER_ANSWER.checked_sub(started.elapsed()),
        Debt { last_asked, .. } => FIRST_ANSWER.checked_sub(last_asked?.elapsed()),
    }
}
