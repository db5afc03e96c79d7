//! The terminal's bytes as events, however they were cut into reads.
//!
//! crossterm's reader takes the end of a read for the end of a key. An arrow cut after its first
//! byte becomes Esc, `[` and `A`, and a paste or a terminal's reply becomes moves.

mod sequence;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use crate::tui::terminal::graphics::Reply;
use sequence::{ESC, PASTE_BEGINS, PASTE_ENDS, Reading};

/// Only silence tells the Esc key from the start of a sequence.
const AFTER_ESC: Duration = Duration::from_millis(50);
const AFTER_REMOTE_ESC: Duration = Duration::from_millis(250);
/// Long enough for a bad connection. A paste that never ends must not take every later key.
const AFTER_ANYTHING_ELSE: Duration = Duration::from_secs(5);

/// The most that is kept of one sequence. The rest is still read to its end, or it would be keys.
const LONGEST_SEQUENCE: usize = 256;
const LONGEST_PASTE: usize = 64 << 20;

#[derive(Default)]
pub(super) struct Decoder {
    is_remote: bool,
    pending: Vec<u8>,
    /// Whether another Esc came just before the pending bytes: the key, or Alt if they are a key.
    follows_esc: bool,
    events: VecDeque<Event>,
    replies: Vec<Reply>,
}

impl Decoder {
    pub(super) fn new(is_remote: bool) -> Self {
        Self { is_remote, ..Self::default() }
    }

    pub(super) fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    pub(super) fn take_replies(&mut self) -> Vec<Reply> {
        mem::take(&mut self.replies)
    }

    pub(super) fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            match (&self.pending[..], byte) {
                // The eight-bit forms of the sequences that replies come in.
                ([], 0x90 | 0x9b | 0x9d..=0x9f) => self.feed(&[ESC, byte - 0x40]),
                ([ESC], ESC) => {
                    self.press_earlier_esc();
                    self.follows_esc = true;
                }
                _ => self.take(byte),
            }
        }
    }

    /// How long to wait for more bytes before [giving up](Self::give_up), if any are due.
    pub(super) fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            [ESC] if self.is_remote => Some(AFTER_REMOTE_ESC),
            [ESC] => Some(AFTER_ESC),
            _ => Some(AFTER_ANYTHING_ELSE),
        }
    }

    /// Stops waiting for the rest of a sequence.
    pub(super) fn give_up(&mut self) {
        self.press_earlier_esc();
        if mem::take(&mut self.pending) == [ESC] {
            self.events.push_back(Event::Key(KeyCode::Esc.into()));
        }
    }

    fn take(&mut self, byte: u8) {
        let is_paste = self.pending.starts_with(PASTE_BEGINS);
        if self.pending.len() == if is_paste { LONGEST_PASTE } else { LONGEST_SEQUENCE } {
            self.pending.remove(self.pending.len() - PASTE_ENDS.len());
        }
        self.pending.push(byte);
        match sequence::read(&self.pending) {
            Reading::Unfinished => {}
            Reading::Whole(event) => {
                self.replies.extend(sequence::reply(&mem::take(&mut self.pending)));
                // Alt with an arrow, as urxvt and PuTTY send it, does nothing.
                if matches!(event, Some(Event::Key(_))) && mem::take(&mut self.follows_esc) {
                    return;
                }
                self.press_earlier_esc();
                self.events.extend(event);
            }
            Reading::Interrupted { by } => {
                let next = self.pending.split_off(self.pending.len() - by);
                self.give_up();
                self.feed(&next);
            }
        }
    }

    fn press_earlier_esc(&mut self) {
        if mem::take(&mut self.follows_esc) {
            self.events.push_back(Event::Key(KeyCode::Esc.into()));
        }
    }
}
