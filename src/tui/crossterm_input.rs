//! Converts crossterm's events to the arcade's own [`Input`].

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::input::{Input, Key};
use super::keys::normalize_shortcut;
use crate::storage::Platform;

/// The most keys that are remembered as being held down at once.
const MAX_KEYS_DOWN: usize = 10;
/// Accents that are typed before their letter.
const DEAD_KEYS: &str = "´¨¸˙˘ˇ˛˝΄΅°";

/// Converts events, and remembers which keys are down. Only Windows reports a key's release.
#[derive(Debug)]
pub(super) struct EventConverter {
    platform: Platform,
    keys_down: Vec<Key>,
}

impl EventConverter {
    pub(super) fn new(platform: Platform) -> Self {
        Self { platform, keys_down: Vec::new() }
    }

    pub(super) fn platform(&self) -> Platform {
        self.platform
    }

    /// The inputs that an event stands for. That may be none, one or two.
    pub(super) fn convert(&mut self, event: &Event) -> Vec<Input> {
        let input = match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => self.release(to_key(key.code)),
            Event::Key(key) => return self.press(*key),
            Event::Mouse(mouse) => {
                let position = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
                    MouseEventKind::Down(MouseButton::Right) => Some(Input::RightClick(position)),
                    MouseEventKind::ScrollUp => Some(Input::MouseWheel(Key::Up)),
                    MouseEventKind::ScrollDown => Some(Input::MouseWheel(Key::Down)),
                    _ => None,
                }
            }
            Event::Paste(text) => Some(Input::Paste(text.clone())),
            &Event::Resize(width, height) => Some(Input::Resize(Size::new(width, height))),
            _ => None,
        };
        input.into_iter().collect()
    }

    fn press(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) -> Vec<Input> {
        let key = to_key(code);
        if !self.keys_down.contains(&key) {
            self.keys_down.truncate(MAX_KEYS_DOWN);
            self.keys_down.insert(0, key);
        }
        let is_windows = self.platform == Platform::Windows;
        let control = modifiers.contains(KeyModifiers::CONTROL);
        let alt = modifiers.contains(KeyModifiers::ALT);
        let input = match normalize_shortcut(key) {
            // AltGr arrives on Windows as Ctrl and Alt together.
            Key::Char(_) if control && alt && is_windows => return vec![Input::Key(key)],
            Key::Char('c') if control => Input::Quit,
            Key::Char('z') if control => Input::Suspend,
            Key::Char('l') if control => Input::Repaint,
            Key::Char('h') if control => Input::Key(Key::Backspace),
            Key::Char('w') if control => Input::Key(Key::DeleteWord),
            Key::Char('u') if control => Input::Key(Key::DeleteLine),
            Key::Char('j') if control => Input::Key(Key::Enter),
            Key::Char(_) if control => Input::Key(Key::Other),
            _ => Input::Key(key),
        };
        match key {
            _ if !alt => vec![input],
            // On Unix, Esc followed quickly by a character arrives as Alt and that character.
            Key::Char(_) | Key::Enter if !is_windows => vec![Input::Key(Key::Esc), input],
            _ => Vec::new(),
        }
    }

    /// Ignores a release, unless it types a character. One that is typed by its number, as é is
    /// by Alt+0233, is reported as a release with no press before it.
    fn release(&mut self, key: Key) -> Option<Input> {
        // Shift or an accent may have made the press report another character.
        let index = self.keys_down.iter().position(|&down| down == key).unwrap_or(0);
        if index < self.keys_down.len() {
            self.keys_down.remove(index);
            return None;
        }
        let is_typed = |character: char| !character.is_ascii() && !DEAD_KEYS.contains(character);
        // Windows Terminal keeps the press of Ctrl+V for itself, but passes on its release.
        let is_paste = normalize_shortcut(key) == Key::Char('v');
        (key.as_char().is_some_and(is_typed) && !is_paste).then_some(Input::Key(key))
    }
}

fn to_key(code: KeyCode) -> Key {
    match code {
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => Key::Other,
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::{Char, Left};
    use KeyEventKind::{Press, Release};

    use super::*;

    fn on_windows(modifiers: KeyModifiers, keys: &[(KeyCode, KeyEventKind)]) -> Vec<Input> {
        let mut converter = EventConverter::new(Platform::Windows);
        let event = |&(code, kind)| Event::Key(KeyEvent::new_with_kind(code, modifiers, kind));
        keys.iter().flat_map(|key| converter.convert(&event(key))).collect()
    }

    #[test]
    fn ctrl_c_quits_with_caps_lock_and_in_other_alphabets() {
        for letter in ['c', 'C', 'с', 'С', 'ψ', 'Ψ'] {
            assert_eq!(on_windows(KeyModifiers::CONTROL, &[(Char(letter), Press)]), [Input::Quit]);
        }
    }

    #[test]
    fn a_character_is_typed_once_however_it_is_made() {
        let [e, accented, capital, accent] = ['e', 'é', 'É', '´'].map(Char);
        for keys in [
            &[(accented, Release)][..],
            &[(accented, Press), (accented, Release)],
            &[(accented, Press), (capital, Release)],
            &[(accent, Release), (accented, Press), (e, Release), (e, Release)],
        ] {
            assert_eq!(
                on_windows(KeyModifiers::NONE, keys),
                [Input::Key(Key::Char('é'))],
                "{keys:?}"
            );
        }
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(on_windows(alt_gr, &[(Char('ć'), Press)]), [Input::Key(Key::Char('ć'))]);
    }

    #[test]
    fn the_release_of_the_paste_key_types_nothing_in_any_alphabet() {
        for letter in ['v', 'м', 'ω'] {
            for modifiers in [KeyModifiers::CONTROL, KeyModifiers::NONE] {
                assert_eq!(on_windows(modifiers, &[(Char(letter), Release)]), []);
            }
        }
    }

    #[test]
    fn alt_is_never_esc_on_windows() {
        assert_eq!(on_windows(KeyModifiers::ALT, &[(Left, Press), (Char('q'), Press)]), []);
    }
}
