//! Recognises a paste on Windows, where crossterm reports it as keys.
//!
//! The console presses and releases one key for each pasted character, and does the same for the
//! path of a dropped file. So a run of keys is a paste if it has more keystrokes than a person
//! could have made in the time. A key that is held down, or several keys that are pressed together,
//! are not released one by one, and so they stay keys.

use std::io;
use std::time::Duration;

use crossterm::event::Event;

use crate::storage::Platform;
use crate::tui::crossterm_input::EventConverter;
use crate::tui::input::{Input, Key};

/// The most that is kept of one paste, on any platform.
pub(super) const MAX_PASTE_BYTES: usize = 64 << 20;
/// How long to wait for another key, before the keys so far are taken as typed.
const KEY_TIMEOUT: Duration = Duration::from_millis(10);
/// How long to wait for more of a paste. A long one arrives in several batches.
const BATCH_TIMEOUT: Duration = Duration::from_millis(150);
/// The shortest time between two typed keys. The fastest key repeat is slightly slower.
const MIN_KEYSTROKE_INTERVAL: Duration = Duration::from_millis(30);
/// A run with more keystrokes than this is a paste, however long it has waited.
const MAX_TYPED_KEYSTROKES: u128 = 32;

/// Converts the `first` event to inputs. On Windows, if it types a character, the keys that follow
/// at once are read too, and may become one paste.
///
/// `unread_for` is how long the event loop has been too busy to read, so that typed keys may have
/// queued up. `read` waits for the next event, for at most the time that it is given.
pub(super) fn read_inputs(
    first: Event,
    unread_for: Duration,
    converter: &mut EventConverter,
    mut read: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Input>> {
    if converter.platform() != Platform::Windows {
        return Ok(converter.convert(&first));
    }
    let (mut run, mut next) = (KeyRun::new(unread_for), Some(first));
    while let Some(event) = next {
        let inputs = converter.convert(&event);
        match inputs[..] {
            [Input::Key(key)] if let Some(character) = to_character(key) => run.press(character),
            // Moving the mouse must not cut a paste in two.
            [] if run.is_paste() || (event.is_key() && !run.text.is_empty()) => {}
            _ => return Ok(run.into_inputs().into_iter().chain(inputs).collect()),
        }
        if event.is_key_release() {
            run.release();
        }
        next = read(if run.is_paste() { BATCH_TIMEOUT } else { KEY_TIMEOUT })?;
    }
    Ok(run.into_inputs())
}

/// Keys that type text, and that arrived without a pause between them.
struct KeyRun {
    text: String,
    is_key_down: bool,
    /// How many times a press was followed by a release.
    keystrokes: u128,
    /// The most keystrokes that a person could have made.
    max_typed: u128,
}

impl KeyRun {
    fn new(unread_for: Duration) -> Self {
        let queued = unread_for.as_millis() / MIN_KEYSTROKE_INTERVAL.as_millis();
        let max_typed = (1 + queued).min(MAX_TYPED_KEYSTROKES);
        Self { text: String::new(), is_key_down: false, keystrokes: 0, max_typed }
    }

    fn press(&mut self, character: char) {
        self.is_key_down = true;
        if self.text.len() < MAX_PASTE_BYTES {
            self.text.push(character);
        }
    }

    fn release(&mut self) {
        self.keystrokes += u128::from(self.is_key_down);
        self.is_key_down = false;
    }

    fn is_paste(&self) -> bool {
        self.keystrokes > self.max_typed
    }

    fn into_inputs(self) -> Vec<Input> {
        if self.is_paste() {
            vec![Input::Paste(self.text)]
        } else {
            self.text.chars().map(to_key).map(Input::Key).collect()
        }
    }
}

fn to_character(key: Key) -> Option<char> {
    match key {
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => key.as_char(),
    }
}

fn to_key(character: char) -> Key {
    match character {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        _ => Key::Char(character),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use crossterm::event::KeyEventKind::{self, Press, Release};
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

    use super::*;

    /// Events, each with the milliseconds that pass before it arrives.
    type Script = Vec<(u64, Event)>;

    fn key(character: char, kind: KeyEventKind) -> (u64, Event) {
        let code = match character {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            '\x1b' => KeyCode::Esc,
            _ => KeyCode::Char(character),
        };
        (0, Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
    }

    /// A press and a release for each character, all arriving together after `delay` milliseconds.
    fn batch(delay: u64, text: &str) -> Script {
        let mut script: Script =
            text.chars().flat_map(|each| [key(each, Press), key(each, Release)]).collect();
        script[0].0 = delay;
        script
    }

    fn inputs_on(platform: Platform, busy_millis: u64, script: Script) -> Vec<Input> {
        let (mut converter, mut queue) = (EventConverter::new(platform), VecDeque::from(script));
        let (unread_for, mut inputs) = (Duration::from_millis(busy_millis), Vec::new());
        while let Some((_, first)) = queue.pop_front() {
            let read = |timeout| {
                let next =
                    queue.pop_front_if(|(delay, _)| Duration::from_millis(*delay) <= timeout);
                Ok(next.map(|(_, event)| event))
            };
            inputs.extend(read_inputs(first, unread_for, &mut converter, read).unwrap());
        }
        inputs
    }

    fn inputs(busy_millis: u64, script: Script) -> Vec<Input> {
        inputs_on(Platform::Windows, busy_millis, script)
    }

    fn keys(text: &str) -> Vec<Input> {
        text.chars().map(to_key).map(Input::Key).collect()
    }

    fn paste(text: &str) -> Input {
        Input::Paste(text.to_owned())
    }

    #[test]
    fn lines_rows_and_dropped_paths_are_pastes() {
        for text in ["ox", "xxx", "fox\nbox\n", "fox\tAnimal\n", r#""C:\My lists\a.csv""#] {
            assert_eq!(inputs(0, batch(0, text)), [paste(text)]);
        }
        let long = "fox\n".repeat(9);
        assert_eq!(inputs(60_000, batch(0, &long)), [paste(&long)]);
        // A character that is not on the keyboard is reported only as a release.
        let script = [vec![key('é', Release)], batch(0, "x")].concat();
        assert_eq!(inputs(0, script), [paste("éx")]);
    }

    #[test]
    fn the_batches_of_a_paste_are_joined() {
        let other_event = vec![(0, Event::FocusGained)];
        let script = [batch(0, "fox\nb"), other_event, batch(100, "o"), batch(100, "x")];
        assert_eq!(inputs(0, script.concat()), [paste("fox\nbox")]);
    }

    #[test]
    fn keys_after_a_paste_stay_keys() {
        let script = [batch(0, "fox"), batch(300, "\n")].concat();
        assert_eq!(inputs(0, script), [paste("fox"), Input::Key(Key::Enter)]);
        assert_eq!(inputs(0, batch(0, "fox\x1b")), [paste("fox"), Input::Key(Key::Esc)]);
    }

    #[test]
    fn fast_typing_stays_keys_even_during_a_slow_frame() {
        let text = "a fox\nb";
        let typed = text.chars().flat_map(|each| batch(30, &each.to_string())).collect();
        assert_eq!(inputs(0, typed), keys(text));
        assert_eq!(inputs(400, batch(0, text)), keys(text));
    }

    #[test]
    fn a_held_key_and_keys_pressed_together_stay_keys() {
        let held = [vec![key('j', Press); 50], vec![key('j', Release)]].concat();
        assert_eq!(inputs(0, held), keys(&"j".repeat(50)));
        let buzzers = [Press, Release].map(|kind| ['1', '2', '3'].map(|each| key(each, kind)));
        assert_eq!(inputs(0, buzzers.concat()), keys("123"));
    }

    #[test]
    fn keys_are_never_a_paste_on_unix() {
        assert_eq!(inputs_on(Platform::Unix, 0, batch(0, "fox\nbox")), keys("fox\nbox"));
    }
}
