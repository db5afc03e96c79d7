//! Terminal events, reduced to what the arcade acts on.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::keys::shortcut;

/// The most keys that can be down at once.
const FINGERS: usize = 10;
/// Accents that are typed before their letter.
const DEAD_KEYS: &str = "´¨¸˙˘ˇ˛˝΄΅°";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(KeyCode),
    Click(Position),
    RightClick(Position),
    /// The mouse wheel, as the arrow key that it stands for.
    Roll(KeyCode),
    Paste(String),
    Resize(Size),
    Quit,
    Suspend,
    Repaint,
}

/// Reads events, and remembers which keys are down. Only Windows says when one comes up.
#[derive(Debug, Default)]
pub(super) struct Keyboard {
    down: Vec<KeyCode>,
    is_windows: bool,
}

impl Keyboard {
    pub(super) fn read(&mut self, event: &Event) -> Vec<Input> {
        let input = match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => self.release(key.code),
            Event::Key(key) => return self.press(*key),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Input::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::Down(MouseButton::Right) => {
                    Some(Input::RightClick(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Some(Input::Roll(KeyCode::Up)),
                MouseEventKind::ScrollDown => Some(Input::Roll(KeyCode::Down)),
                _ => None,
            },
            Event::Paste(text) => Some(Input::Paste(text.clone())),
            &Event::Resize(width, height) => Some(Input::Resize(Size::new(width, height))),
            _ => None,
        };
        input.into_iter().collect()
    }

    fn press(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) -> Vec<Input> {
        if !self.down.contains(&code) {
            self.down.truncate(FINGERS);
            self.down.insert(0, code);
        }
        let control = modifiers.contains(KeyModifiers::CONTROL);
        let alt = modifiers.contains(KeyModifiers::ALT);
        let input = match shortcut(code) {
            // AltGr arrives on Windows as Ctrl and Alt together.
            KeyCode::Char(_) if control && alt && self.is_windows => return vec![Input::Key(code)],
            KeyCode::Char('c') if control => Input::Quit,
            KeyCode::Char('z') if control => Input::Suspend,
            KeyCode::Char('l') if control => Input::Repaint,
            KeyCode::Char('h') if control => Input::Key(KeyCode::Backspace),
            KeyCode::Char('j') if control => Input::Key(KeyCode::Enter),
            KeyCode::Char(_) if control => Input::Key(KeyCode::Null),
            _ => Input::Key(code),
        };
        match code {
            _ if !alt => vec![input],
            // Elsewhere, Esc and a character that are read at once arrive as Alt and that one.
            KeyCode::Char(_) | KeyCode::Enter if !self.is_windows => {
                vec![Input::Key(KeyCode::Esc), input]
            }
            _ => Vec::new(),
        }
    }

    /// A character typed by its number, as é is by Alt+0233, comes up without having gone down.
    fn release(&mut self, code: KeyCode) -> Option<Input> {
        // Shift or an accent may have made it another character on its way down.
        let place = self.down.iter().position(|&down| down == code).unwrap_or(0);
        if place < self.down.len() {
            self.down.remove(place);
            return None;
        }
        let is_typed = |character: char| !character.is_ascii() && !DEAD_KEYS.contains(character);
        code.as_char().is_some_and(is_typed).then_some(Input::Key(code))
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::{Char, Left};
    use KeyEventKind::{Press, Release};

    use super::*;

    fn on_windows(modifiers: KeyModifiers, keys: &[(KeyCode, KeyEventKind)]) -> Vec<Input> {
        let mut keyboard = Keyboard { down: Vec::new(), is_windows: true };
        let event = |&(code, kind)| Event::Key(KeyEvent::new_with_kind(code, modifiers, kind));
        keys.iter().flat_map(|key| keyboard.read(&event(key))).collect()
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
            assert_eq!(on_windows(KeyModifiers::NONE, keys), [Input::Key(accented)], "{keys:?}");
        }
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(on_windows(alt_gr, &[(Char('ć'), Press)]), [Input::Key(Char('ć'))]);
    }

    #[test]
    fn alt_is_never_esc_on_windows() {
        assert_eq!(on_windows(KeyModifiers::ALT, &[(Left, Press), (Char('q'), Press)]), []);
    }
}
