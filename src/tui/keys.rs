//! The table of keys. Each screen has one, and it alone feeds dispatch, the footer, the help
//! page and clicks on hints, so they cannot disagree.

use std::borrow::Cow;

use crossterm::event::KeyCode::{
    self, BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp,
    Right, Tab, Up,
};

use super::Context;

/// Some keys that do one thing, and how they are written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keys {
    pub(super) label: &'static str,
    codes: &'static [KeyCode],
    /// Whether every printable character is one of them too.
    typing: bool,
}

impl Keys {
    pub(super) const ENTER: Self = Self::new("Enter", &[Enter]);
    pub(super) const SPACE: Self = Self::new("Space", &[Char(' '), Enter]);
    pub(super) const ENTER_OR_SPACE: Self = Self::new("Enter", &[Enter, Char(' ')]);
    pub(super) const ESC: Self = Self::new("Esc", &[Esc]);
    pub(super) const TAB: Self = Self::new("Tab", &[Tab, BackTab]);
    pub(super) const UP_DOWN: Self = Self::new("↑↓", &[Down, Up, Char('j'), Char('k')]);
    pub(super) const LEFT_RIGHT: Self = Self::new("←→", &[Right, Left, Char('l'), Char('h')]);
    pub(super) const ARROWS: Self =
        Self::new("←↑↓→", &[Right, Left, Down, Up, Char('l'), Char('h'), Char('j'), Char('k')]);
    pub(super) const SCROLL: Self =
        Self::new("↑↓", &[Down, Up, Char('j'), Char('k'), PageDown, PageUp, Home, End]);
    pub(super) const PLUS_MINUS: Self =
        Self::new("+ -", &[Char('+'), Char('='), Char('-'), Char('_')]);
    pub(super) const LETTERS: Self = Self { label: "A-Z", codes: &[], typing: true };
    pub(super) const TEXT: Self =
        Self { label: "Type", codes: &[Backspace, Delete, Left, Right, Home, End], typing: true };

    pub(super) const fn new(label: &'static str, codes: &'static [KeyCode]) -> Self {
        Self { label, codes, typing: false }
    }

    fn has(self, key: KeyCode) -> bool {
        (self.typing && matches!(key, Char(_))) || self.codes.contains(&without_case(key))
    }

    /// The key that a click on the hint presses.
    pub(super) fn clicked(self) -> Option<KeyCode> {
        self.codes.first().copied().filter(|_| !self.typing)
    }
}

/// The keys of some characters, under one label: `letter!("u", 'u')`.
macro_rules! letter {
    ($label:literal, $($character:literal),+) => {
        $crate::tui::keys::Keys::new($label, &[$(crossterm::event::KeyCode::Char($character)),+])
    };
}
pub(super) use letter;

/// Caps Lock must not disable a shortcut.
fn without_case(key: KeyCode) -> KeyCode {
    if let Char(character) = key { Char(character.to_ascii_lowercase()) } else { key }
}

/// Which way a key points, across and down.
pub(super) fn direction(key: KeyCode) -> (isize, isize) {
    match without_case(key) {
        Left | BackTab | Char('h' | '-' | '_') => (-1, 0),
        Up | Char('k') => (0, -1),
        Down | Char('j') => (0, 1),
        _ => (1, 0),
    }
}

/// Whether a key means the one before (-1) or the next (1).
pub(super) fn step(key: KeyCode) -> isize {
    let (across, down) = direction(key);
    across + down
}

/// The first line to show after a scrolling key, when `page` of `total` lines fit.
pub(super) fn scroll(first: usize, key: KeyCode, page: usize, total: usize) -> usize {
    let last = total.saturating_sub(page);
    let moved = match key {
        Home => 0,
        End => last,
        PageUp => first.saturating_sub(page),
        PageDown => first + page,
        _ => first.min(last).saturating_add_signed(step(key)),
    };
    moved.min(last)
}

/// A row of the table, as the player reads it.
#[derive(Clone, Debug)]
pub(super) struct Hint {
    pub(super) keys: Keys,
    pub(super) name: Cow<'static, str>,
    /// A longer description, for the help page.
    pub(super) detail: Option<&'static str>,
    /// Whether the keys do anything now. The help page lists them even if not.
    pub(super) works: bool,
    pub(super) in_footer: bool,
}

impl Hint {
    pub(super) fn new(keys: Keys, name: impl Into<Cow<'static, str>>) -> Self {
        Self { keys, name: name.into(), detail: None, works: true, in_footer: true }
    }

    pub(super) fn when(&mut self, works: bool) -> &mut Self {
        self.works = works;
        self
    }

    /// Leaves it out of the footer unless `shown`. The keys still answer, if only to say why not.
    pub(super) fn shown_if(&mut self, shown: bool) -> &mut Self {
        self.in_footer = shown;
        self
    }

    pub(super) fn detail(&mut self, detail: &'static str) -> &mut Self {
        self.detail = Some(detail);
        self
    }

    pub(super) fn takes(&self, key: KeyCode) -> bool {
        self.works && self.keys.has(key)
    }
}

type Action<S> = fn(&mut S, KeyCode, &mut Context);

/// The keys of screen `S`, most important first.
pub(super) struct Keymap<S> {
    hints: Vec<Hint>,
    actions: Vec<Action<S>>,
}

impl<S> Keymap<S> {
    pub(super) fn new() -> Self {
        Self { hints: Vec::new(), actions: Vec::new() }
    }

    pub(super) fn add(
        &mut self,
        keys: Keys,
        name: impl Into<Cow<'static, str>>,
        action: Action<S>,
    ) -> &mut Hint {
        self.actions.push(action);
        self.hints.push_mut(Hint::new(keys, name))
    }

    /// Adds Esc, for a screen that has nowhere nearer to go back to than the menu.
    pub(super) fn add_menu(&mut self) -> &mut Hint {
        self.add(Keys::ESC, "Menu", |_, _, cx| cx.go(super::Route::Menu))
    }
}

/// A screen's table of keys, as things stand.
pub(super) trait Controls: Sized {
    fn keys(&self, cx: &Context) -> Keymap<Self>;
}

/// What the app does with any screen's table, without knowing the screen's type.
pub(super) trait Dispatch {
    fn hints(&self, cx: &Context) -> Vec<Hint>;

    /// Acts on a key, and says whether it meant anything.
    fn press(&mut self, key: KeyCode, cx: &mut Context) -> bool;
}

impl<S: Controls> Dispatch for S {
    fn hints(&self, cx: &Context) -> Vec<Hint> {
        self.keys(cx).hints
    }

    fn press(&mut self, key: KeyCode, cx: &mut Context) -> bool {
        let Keymap { hints, actions } = self.keys(cx);
        let Some((hint, action)) = hints.iter().zip(actions).find(|(hint, _)| hint.takes(key))
        else {
            return false;
        };
        action(self, if hint.keys.typing { key } else { without_case(key) }, cx);
        true
    }
}
