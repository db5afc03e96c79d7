//! Decodes the terminal's input into events and replies, however the bytes were split between
//! reads.
//!
//! crossterm's reader is not used, because it assumes that a key ends where a read ends. An arrow
//! key that is split after its first byte becomes Esc, `[` and `A`, and a split paste or reply
//! becomes key presses.

mod sequence;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use crate::tui::terminal::paste::MAX_PASTE_BYTES;
use crate::tui::terminal::reply::Reply;
use sequence::{ESC, PASTE_END, PASTE_START, Parsed};

/// How long to wait after an Esc byte. If nothing follows, it was the Esc key and not the start of
/// a sequence.
const ESC_TIMEOUT: Duration = Duration::from_millis(50);
/// Replaces [`ESC_TIMEOUT`] over a network, where the bytes of a sequence can arrive further apart.
const REMOTE_ESC_TIMEOUT: Duration = Duration::from_millis(250);
/// How long to wait for the rest of an escape sequence or a paste, once it cannot be a lone Esc
/// key. It is long enough for a bad connection. Without a limit, a paste that never ends would
/// swallow every later key.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(5);

/// The most bytes that are kept of one sequence. A longer sequence is still read to its end, so
/// that the rest is not mistaken for keys.
const MAX_SEQUENCE_BYTES: usize = 256;

#[derive(Default)]
pub(super) struct Decoder {
    is_remote: bool,
    /// The bytes of the sequence that is not complete yet.
    pending: Vec<u8>,
    /// Whether an extra Esc came just before the pending bytes. It means Alt if those bytes are a
    /// key, and the Esc key otherwise.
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
                // A reply can start with a single eight-bit control code. Convert it to the
                // equivalent two bytes.
                ([], 0x90 | 0x9b | 0x9d..=0x9f) => self.feed(&[ESC, byte - 0x40]),
                ([ESC], ESC) => {
                    self.emit_earlier_esc();
                    self.follows_esc = true;
                }
                _ => self.push_byte(byte),
            }
        }
    }

    /// Returns how long to wait for more bytes before calling [`Self::abandon_sequence`], or `None` if no
    /// sequence is incomplete.
    pub(super) fn timeout(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            [ESC] if self.is_remote => Some(REMOTE_ESC_TIMEOUT),
            [ESC] => Some(ESC_TIMEOUT),
            _ => Some(SEQUENCE_TIMEOUT),
        }
    }

    /// Discards the incomplete sequence. A lone Esc byte becomes the Esc key.
    pub(super) fn abandon_sequence(&mut self) {
        self.emit_earlier_esc();
        if mem::take(&mut self.pending) == [ESC] {
            self.events.push_back(Event::Key(KeyCode::Esc.into()));
        }
    }

    fn push_byte(&mut self, byte: u8) {
        let is_paste = self.pending.starts_with(PASTE_START);
        let limit = if is_paste { MAX_PASTE_BYTES } else { MAX_SEQUENCE_BYTES };
        if self.pending.len() == limit {
            // Keep the last few bytes, which may be the start of the terminator.
            self.pending.remove(self.pending.len() - PASTE_END.len());
        }
        self.pending.push(byte);
        match sequence::parse(&self.pending) {
            Parsed::Incomplete => {}
            Parsed::Complete(event) => {
                self.replies.extend(sequence::parse_reply(&mem::take(&mut self.pending)));
                // urxvt and PuTTY send Alt with an arrow as Esc and then the arrow. Ignore it.
                if matches!(event, Some(Event::Key(_))) && mem::take(&mut self.follows_esc) {
                    return;
                }
                self.emit_earlier_esc();
                self.events.extend(event);
            }
            Parsed::Interrupted { by } => {
                let next = self.pending.split_off(self.pending.len() - by);
                self.abandon_sequence();
                self.feed(&next);
            }
        }
    }

    /// Reports the extra Esc before the pending bytes, if there is one, as the Esc key.
    fn emit_earlier_esc(&mut self) {
        if mem::take(&mut self.follows_esc) {
            self.events.push_back(Event::Key(KeyCode::Esc.into()));
        }
    }
}
