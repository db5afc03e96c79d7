//! The table of keys. Each screen has one, and it alone feeds dispatch, the footer, the help
//! page and the manual, so they cannot disagree.

use std::borrow::Cow;

use tui_input::InputRequest;

use super::input::Key::{
    self, BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp,
    Right, Tab, Up,
};

/// Keys that all mean the same, and how they are written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keys {
    pub(super) label: &'static str,
    codes: &'static [Key],
}

impl Keys {
    pub(super) const ENTER: Self = Self::new("Enter", &[Enter]);
    pub(super) const SPACE: Self = Self::new("Space", &[Char(' '), Enter]);
    pub(super) const ENTER_OR_SPACE: Self = Self::new("Enter", &[Enter, Char(' ')]);
    pub(super) const ESC: Self = Self::new("Esc", &[Esc]);
    pub(super) const TAB: Self = Self::new("Tab", &[Tab, BackTab]);
    pub(super) const HELP: Self = Self::new("?", &[F(1), Char('?')]);
    pub(super) const F1: Self = Self::new("F1", &[F(1)]);
    pub(super) const YES: Self = Self::new("y", &[Char('y')]);
    pub(super) const NO: Self = Self::new("n", &[Char('n')]);

    pub(super) const fn new(label: &'static str, codes: &'static [Key]) -> Self {
        Self { label, codes }
    }

    /// A question, with the keys that answer it.
    pub(super) fn yes_or_no(question: &str) -> String {
        format!("{question} {}/{}", Self::YES.label, Self::NO.label)
    }

    pub(super) fn has(self, key: Key) -> bool {
        self.codes.contains(&shortcut(key))
    }

    pub(super) fn hint(self, name: impl Into<Cow<'static, str>>) -> Hint {
        Hint::new(self.label, self.codes.first().copied(), name.into())
    }
}

/// Keys under one label that each mean another `T`, as the arrows and the letters do.
#[derive(Debug)]
pub(super) struct Pad<T> {
    label: &'static str,
    /// The key that a click on the hint presses.
    clicked: Option<Key>,
    meaning: fn(Key) -> Option<T>,
}

/// To the one before (-1), or to the next (1).
pub(super) type Step = isize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Direction {
    pub(super) across: Step,
    pub(super) down: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scroll {
    Line(Step),
    Page(Step),
    Top,
    Bottom,
}

impl Scroll {
    /// The line that comes first in place of `first`, when `page` of `total` lines fit.
    pub(super) fn apply(self, first: usize, page: usize, total: usize) -> usize {
        let last = total.saturating_sub(page);
        let moved = |lines| first.min(last).saturating_add_signed(lines).min(last);
        match self {
            Self::Line(step) => moved(step),
            Self::Page(step) => moved(step * page.cast_signed()),
            Self::Top => 0,
            Self::Bottom => last,
        }
    }
}

impl<T> Pad<T> {
    const fn new(label: &'static str, clicked: Option<Key>, meaning: fn(Key) -> Option<T>) -> Self {
        Self { label, clicked, meaning }
    }
}

impl Pad<Step> {
    pub(super) const UP_DOWN: Self = Self::new("↑↓", Some(Down), down);
    pub(super) const LEFT_RIGHT: Self = Self::new("←→", Some(Right), across);
    /// Without `j` and `k`, for where letters are input.
    pub(super) const UP_DOWN_ONLY: Self =
        Self::new("↑↓", Some(Down), |key| step(key, &[Up], &[Down]));
    pub(super) const LEFT_RIGHT_ONLY: Self =
        Self::new("←→", Some(Right), |key| step(key, &[Left], &[Right]));
    pub(super) const PLUS_MINUS: Self = Self::new("+ -", Some(Char('+')), |key| {
        step(key, &[Char('-'), Char('_')], &[Char('+'), Char('=')])
    });
    pub(super) const TAB: Self = Self::new("Tab", Some(Tab), |key| step(key, &[BackTab], &[Tab]));
}

impl Pad<Direction> {
    pub(super) const ARROWS: Self = Self::new("←↑↓→", Some(Right), |key| {
        let way = Direction { across: across(key).unwrap_or(0), down: down(key).unwrap_or(0) };
        (way != Direction::default()).then_some(way)
    });
}

impl Pad<Scroll> {
    pub(super) const SCROLL: Self = Self::new("↑↓", Some(Down), |key| match key {
        Home => Some(Scroll::Top),
        End => Some(Scroll::Bottom),
        PageUp | PageDown => step(key, &[PageUp], &[PageDown]).map(Scroll::Page),
        _ => down(key).map(Scroll::Line),
    });
}

impl Pad<usize> {
    /// A place, counted from 0.
    pub(super) const ONE_TO_THREE: Self =
        Self::new("1-3", None, |key| "123".chars().position(|digit| key == Char(digit)));
    pub(super) const ONE_TO_EIGHT: Self =
        Self::new("1-8", None, |key| "12345678".chars().position(|digit| key == Char(digit)));
}

impl Pad<char> {
    pub(super) const NUMBER: Self =
        Self::new("0-9", None, |key| key.as_char().filter(char::is_ascii_digit));
    pub(super) const LETTERS: Self = Self::new("A-Z", None, |key| key.as_char());
}

impl Pad<InputRequest> {
    pub(super) const TEXT: Self = Self::new("Type", None, edit);
    pub(super) const DIGITS: Self = Self::new("0-9", Some(Backspace), |key| {
        edit(key).filter(|_| matches!(key, Char('0'..='9') | Backspace))
    });
}

/// A key as a shortcut, which neither Caps Lock nor a Cyrillic or Greek layout must disable.
pub(super) fn shortcut(key: Key) -> Key {
    /// Each layout's letters, on the keys where a Latin one has the first.
    const LAYOUTS: [&str; 4] = [
        "qwertyuiopasdfghjklzxcvbnm",
        "йцукенгшщзфывапролдячсмить",
        "йцукенгшщзфівапролдячсмить",
        "\u{37e}ςερτυθιοπασδφγηξκλζχψωβνμ",
    ];
    let Char(character) = key else { return key };
    if character.is_ascii() {
        return Char(character.to_ascii_lowercase());
    }
    let mut pairs = LAYOUTS.iter().flat_map(|layout| layout.chars().zip(LAYOUTS[0].chars()));
    pairs.find(|&(own, _)| character.to_lowercase().eq([own])).map_or(key, |(_, latin)| Char(latin))
}

fn step(key: Key, back: &[Key], on: &[Key]) -> Option<Step> {
    let key = shortcut(key);
    back.contains(&key).then_some(-1).or(on.contains(&key).then_some(1))
}

fn across(key: Key) -> Option<Step> {
    step(key, &[Left, Char('h')], &[Right, Char('l')])
}

fn down(key: Key) -> Option<Step> {
    step(key, &[Up, Char('k')], &[Down, Char('j')])
}

fn edit(key: Key) -> Option<InputRequest> {
    Some(match key {
        Char(character) => InputRequest::InsertChar(character),
        Backspace => InputRequest::DeletePrevChar,
        Delete => InputRequest::DeleteNextChar,
        Left => InputRequest::GoToPrevChar,
        Right => InputRequest::GoToNextChar,
        Home => InputRequest::GoToStart,
        End => InputRequest::GoToEnd,
        _ => return None,
    })
}

/// A row of the table, as the player reads it.
#[derive(Clone, Debug)]
pub(super) struct Hint {
    pub(super) label: Cow<'static, str>,
    /// The key that a click on it presses.
    pub(super) clicked: Option<Key>,
    pub(super) name: Cow<'static, str>,
    detail: Option<&'static str>,
    /// Whether the keys do anything now. The help page lists them even if not.
    pub(super) works: bool,
    pub(super) in_footer: bool,
}

impl Hint {
    fn new(label: &'static str, clicked: Option<Key>, name: Cow<'static, str>) -> Self {
        Self { label: label.into(), clicked, name, detail: None, works: true, in_footer: true }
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

    /// Names only those of its keys that work.
    pub(super) fn label(&mut self, label: String) -> &mut Self {
        self.label = label.into();
        self
    }

    /// Gives the help page and the manual more to say than the name.
    pub(super) fn detail(&mut self, detail: &'static str) -> &mut Self {
        self.detail = Some(detail);
        self
    }

    pub(super) fn description(&self) -> &str {
        self.detail.unwrap_or(&self.name)
    }
}

type Meaning<A> = Box<dyn Fn(Key) -> Option<A>>;

/// Keys and the actions that they stand for, most important first.
pub(super) struct Keymap<A> {
    rows: Vec<(Hint, Meaning<A>)>,
}

impl<A: Copy + 'static> Keymap<A> {
    pub(super) fn new() -> Self {
        Self { rows: Vec::new() }
    }

    pub(super) fn add(
        &mut self,
        keys: Keys,
        name: impl Into<Cow<'static, str>>,
        action: A,
    ) -> &mut Hint {
        let meaning = Box::new(move |key| keys.has(key).then_some(action));
        &mut self.rows.push_mut((keys.hint(name), meaning)).0
    }

    pub(super) fn add_pad<T: 'static>(
        &mut self,
        Pad { label, clicked, meaning }: Pad<T>,
        name: impl Into<Cow<'static, str>>,
        action: fn(T) -> A,
    ) -> &mut Hint {
        let meaning = Box::new(move |key| meaning(key).map(action));
        &mut self.rows.push_mut((Hint::new(label, clicked, name.into()), meaning)).0
    }

    /// The table of a part of a screen, as the whole screen's.
    pub(super) fn map<B: 'static>(self, wrap: fn(A) -> B) -> Keymap<B> {
        let row = |(hint, meaning): (Hint, Meaning<A>)| -> (Hint, Meaning<B>) {
            (hint, Box::new(move |key| meaning(key).map(wrap)))
        };
        Keymap { rows: self.rows.into_iter().map(row).collect() }
    }

    /// What a key means now, if anything.
    pub(super) fn action(&self, key: Key) -> Option<A> {
        self.rows.iter().filter(|(hint, _)| hint.works).find_map(|(_, meaning)| meaning(key))
    }

    pub(super) fn into_hints(self) -> Vec<Hint> {
        self.rows.into_iter().map(|(hint, _)| hint).collect()
    }
}
