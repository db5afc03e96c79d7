//! Terminal events, reduced to what the arcade acts on.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(KeyCode),
    Click(Position),
    /// The mouse wheel, as the arrow key that it stands for.
    Roll(KeyCode),
    Paste(String),
    Resize(Size),
    Quit,
    Suspend,
    Repaint,
}

impl Input {
    pub(super) fn from_event(event: &Event) -> Vec<Self> {
        match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::from_key(*key),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    vec![Self::Click(Position::new(mouse.column, mouse.row))]
                }
                MouseEventKind::ScrollUp => vec![Self::Roll(KeyCode::Up)],
                MouseEventKind::ScrollDown => vec![Self::Roll(KeyCode::Down)],
                _ => Vec::new(),
            },
            Event::Paste(text) => vec![Self::Paste(text.clone())],
            &Event::Resize(width, height) => vec![Self::Resize(Size::new(width, height))],
            _ => Vec::new(),
        }
    }

    fn from_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Vec<Self> {
        let control = modifiers.contains(KeyModifiers::CONTROL);
        let alt = modifiers.contains(KeyModifiers::ALT);
        let input = match code {
            // AltGr arrives on Windows as Ctrl and Alt together.
            KeyCode::Char(_) if control && alt && cfg!(windows) => return vec![Self::Key(code)],
            KeyCode::Char('c') if control => Self::Quit,
            KeyCode::Char('z') if control => Self::Suspend,
            KeyCode::Char('l') if control => Self::Repaint,
            KeyCode::Char('h') if control => Self::Key(KeyCode::Backspace),
            KeyCode::Char('j') if control => Self::Key(KeyCode::Enter),
            KeyCode::Char(_) if control => Self::Key(KeyCode::Null),
            _ => Self::Key(code),
        };
        // Esc and another key, read at once, arrive as Alt and that key.
        if alt { vec![Self::Key(KeyCode::Esc), input] } else { vec![input] }
    }
}
