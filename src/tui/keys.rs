//! Key bindings. Each screen has one [`Keymap`]. Key handling, the buttons, the help page and the
//! manual all come from it, so they cannot disagree.

use std::borrow::Cow;

use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::input::Key::{
    self, BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp,
    Right, Tab, Up,
};

/// A set of keys that all trigger the same action, and the label that is shown for them.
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
    pub(super) const MORE: Self = Self::new("F3", &[F(3)]);
    pub(super) const YES: Self = Self::new("y", &[Char('y')]);
    pub(super) const NO: Self = Self::new("n", &[Char('n')]);

    pub(super) const fn new(label: &'static str, codes: &'static [Key]) -> Self {
        Self { label, codes }
    }

    /// Appends "y/n" to a question.
    pub(super) fn yes_or_no(question: &str) -> String {
        format!("{question} {}/{}", Self::YES.label, Self::NO.label)
    }

    pub(super) fn contains(self, key: Key) -> bool {
        self.codes.contains(&normalize_shortcut(key))
    }

    /// Makes the hint for these keys. `name` says what they do.
    pub(super) fn key_hint(self, name: impl Into<Cow<'static, str>>) -> KeyHint {
        let is_main =
            self.codes.iter().any(|key| matches!(key, Enter | Char(' '))) && self.codes[0] != Esc;
        KeyHint {
            is_main,
            ..KeyHint::new(self.label, &self.codes[..self.codes.len().min(1)], name.into())
        }
    }
}

/// A group of keys with one label, in which each key gives a different `T`. For example, each arrow
/// key gives a direction.
#[derive(Debug)]
pub(super) struct KeyGroup<T> {
    label: &'static str,
    /// The keys that have a button.
    buttons: &'static [Key],
    /// Returns the value that a key gives, or `None` if the key is not in the group.
    lookup: fn(Key) -> Option<T>,
    is_text_field: bool,
    /// The highest digit in the group, if it is one of [`KeyGroup::numbers`].
    count: usize,
}

/// A move to the previous item (-1) or to the next (1).
pub(super) type Step = isize;

/// A move in two dimensions. Positive steps go right and down.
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
    /// Returns the index of the first visible line after scrolling. `first` is that index before
    /// scrolling, `page` is how many lines fit, and `total` is how many there are.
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

impl<T> KeyGroup<T> {
    const fn new(
        label: &'static str,
        buttons: &'static [Key],
        lookup: fn(Key) -> Option<T>,
    ) -> Self {
        Self { label, buttons, lookup, is_text_field: false, count: usize::MAX }
    }

    const fn for_text_field(self) -> Self {
        Self { is_text_field: true, ..self }
    }
}

impl KeyGroup<Step> {
    pub(super) const UP_DOWN: Self = Self::new("↑↓", &[Up, Down], vertical_step);
    pub(super) const LEFT_RIGHT: Self = Self::new("←→", &[Left, Right], horizontal_step);
    /// The up and down arrows without `j` and `k`, for screens on which letters are typed.
    pub(super) const UP_DOWN_ONLY: Self =
        Self::new("↑↓", &[Up, Down], |key| step(key, &[Up], &[Down]));
    /// The left and right arrows without `h` and `l`, for screens on which letters are typed.
    pub(super) const LEFT_RIGHT_ONLY: Self =
        Self::new("←→", &[Left, Right], |key| step(key, &[Left], &[Right]));
    pub(super) const PLUS_MINUS: Self = Self::new("+ -", &[Char('+'), Char('-')], |key| {
        step(key, &[Char('-'), Char('_')], &[Char('+'), Char('=')])
    });
    pub(super) const TAB: Self = Self::new("Tab", &[Tab], |key| step(key, &[BackTab], &[Tab]));
}

impl KeyGroup<Direction> {
    pub(super) const ARROWS: Self = Self::new("←↑↓→", &[Left, Up, Down, Right], |key| {
        let direction = Direction {
            across: horizontal_step(key).unwrap_or(0),
            down: vertical_step(key).unwrap_or(0),
        };
        (direction != Direction::default()).then_some(direction)
    });
}

impl KeyGroup<Scroll> {
    pub(super) const SCROLL: Self = Self::new("↑↓", &[Up, Down], |key| match key {
        Home => Some(Scroll::Top),
        End => Some(Scroll::Bottom),
        PageUp | PageDown => step(key, &[PageUp], &[PageDown]).map(Scroll::Page),
        _ => vertical_step(key).map(Scroll::Line),
    });
}

impl KeyGroup<usize> {
    /// The keys from 1 to `count`, which give the indices from 0. `count` is at most 8.
    pub(super) fn numbers(count: usize) -> Self {
        const LABELS: [&str; 8] = ["1", "1 2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8"];
        let index = |key| "12345678".chars().position(|digit| key == Char(digit));
        Self { count, ..Self::new(LABELS[count.clamp(1, 8) - 1], &[], index) }
    }
}

impl KeyGroup<char> {
    /// Any letter or digit.
    pub(super) const ALPHANUMERIC: Self =
        Self::new("A-Z", &[], |key| key.as_char().filter(|c| c.is_alphanumeric()));
    /// Any character, since a puzzle may use any alphabet.
    pub(super) const LETTERS: Self = Self::new("A-Z", &[], Key::as_char);
}

impl KeyGroup<InputRequest> {
    /// The keys that edit a text field.
    pub(super) const TEXT_FIELD: Self = Self::new("Type", &[], edit_request).for_text_field();
    /// The keys that edit a number field: the digits and Backspace.
    pub(super) const NUMBER_FIELD: Self = Self::new("0-9", &[], |key| {
        edit_request(key).filter(|_| matches!(key, Char('0'..='9') | Backspace))
    })
    .for_text_field();
}

/// Converts a letter to the lowercase Latin letter on the same physical key, so that shortcuts work
/// with Caps Lock and with Cyrillic and Greek layouts.
pub(super) fn normalize_shortcut(key: Key) -> Key {
    /// The letters of the Latin, Russian, Ukrainian and Greek layouts, in the same order of keys.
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
    pairs
        .find(|&(letter, _)| character.to_lowercase().eq([letter]))
        .map_or(key, |(_, latin)| Char(latin))
}

/// Returns -1 if `key` is in `backward`, and 1 if it is in `forward`.
fn step(key: Key, backward: &[Key], forward: &[Key]) -> Option<Step> {
    let key = normalize_shortcut(key);
    backward.contains(&key).then_some(-1).or(forward.contains(&key).then_some(1))
}

fn horizontal_step(key: Key) -> Option<Step> {
    step(key, &[Left, Char('h')], &[Right, Char('l')])
}

fn vertical_step(key: Key) -> Option<Step> {
    step(key, &[Up, Char('k')], &[Down, Char('j')])
}

fn edit_request(key: Key) -> Option<InputRequest> {
    Some(match key {
        Char(character) => InputRequest::InsertChar(character),
        Backspace => InputRequest::DeletePrevChar,
        Delete => InputRequest::DeleteNextChar,
        Key::DeleteWord => InputRequest::DeletePrevWord,
        Key::DeleteLine => InputRequest::DeleteLine,
        Left => InputRequest::GoToPrevChar,
        Right => InputRequest::GoToNextChar,
        Home => InputRequest::GoToStart,
        End => InputRequest::GoToEnd,
        _ => return None,
    })
}

/// The most prominent place that lists a key binding. The less prominent places list it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prominence {
    Manual,
    HelpPage,
    /// The buttons that More brings out.
    More,
    Bar,
}

/// The description of one key binding, for the buttons, the help page and the manual.
#[derive(Clone, Debug)]
pub(super) struct KeyHint {
    /// How the keys are written, such as "Esc".
    pub(super) label: Cow<'static, str>,
    /// The keys that have a button each.
    pub(super) buttons: &'static [Key],
    /// Whether Enter or Space triggers it, which makes it the main action.
    pub(super) is_main: bool,
    /// What the keys do, in a word or two.
    pub(super) name: Cow<'static, str>,
    /// A longer description, for the help page and the manual.
    detail: Option<&'static str>,
    /// Whether the keys do anything now. Only the manual lists them if not.
    pub(super) is_enabled: bool,
    pub(super) prominence: Prominence,
    /// Whether the keys type into a text field, so that an on-screen keyboard is needed.
    pub(super) is_text_field: bool,
}

impl KeyHint {
    fn new(label: &'static str, buttons: &'static [Key], name: Cow<'static, str>) -> Self {
        Self {
            label: label.into(),
            buttons,
            is_main: false,
            name,
            detail: None,
            is_enabled: true,
            prominence: Prominence::Bar,
            is_text_field: false,
        }
    }

    /// Enables or disables the binding.
    pub(super) fn enabled_if(&mut self, is_enabled: bool) -> &mut Self {
        self.is_enabled = is_enabled;
        self
    }

    /// Moves the button from the bar to More, unless `is_shown`.
    pub(super) fn in_bar_if(&mut self, is_shown: bool) -> &mut Self {
        if !is_shown {
            self.prominence = self.prominence.min(Prominence::More);
        }
        self
    }

    /// Gives the binding no button, because the screen has another control that does the same.
    pub(super) fn without_button(&mut self) -> &mut Self {
        self.prominence = self.prominence.min(Prominence::HelpPage);
        self
    }

    /// Leaves the hint out of the buttons and the help page unless the action is allowed. The keys
    /// still trigger the action, which explains why it is not.
    pub(super) fn allowed_if(&mut self, is_allowed: bool) -> &mut Self {
        if !is_allowed {
            self.prominence = Prominence::Manual;
        }
        self
    }

    /// Replaces the label, for example to list only the keys that can be used now.
    pub(super) fn label(&mut self, label: String) -> &mut Self {
        self.label = label.into();
        self
    }

    /// Sets a longer description, which the help page and the manual show instead of the name.
    pub(super) fn detail(&mut self, detail: &'static str) -> &mut Self {
        self.detail = Some(detail);
        self
    }

    pub(super) fn description(&self) -> &str {
        self.detail.unwrap_or(&self.name)
    }
}

/// Returns the action that a key triggers, or `None` if the key is not part of the binding.
type ActionLookup<A> = Box<dyn Fn(Key) -> Option<A>>;

/// The key bindings of a screen, most important first. If two have the same key, the first one that
/// is enabled wins.
pub(super) struct Keymap<A> {
    bindings: Vec<(KeyHint, ActionLookup<A>)>,
    /// The area of an open text field, and the action for a click outside it.
    pub(super) on_click_outside: Option<(Rect, A)>,
    /// The actions for the mouse wheel, up and down. Without them, it acts as the arrow keys do.
    pub(super) on_wheel: Option<[A; 2]>,
}

impl<A: Copy + 'static> Keymap<A> {
    pub(super) fn new() -> Self {
        Self { bindings: Vec::new(), on_click_outside: None, on_wheel: None }
    }

    /// Binds `keys` to `action`. `name` describes the action on its button.
    pub(super) fn add(
        &mut self,
        keys: Keys,
        name: impl Into<Cow<'static, str>>,
        action: A,
    ) -> &mut KeyHint {
        let lookup = Box::new(move |key| keys.contains(key).then_some(action));
        &mut self.bindings.push_mut((keys.key_hint(name), lookup)).0
    }

    /// Binds a group of keys. `action` converts the value of the pressed key to an action.
    pub(super) fn add_group<T: 'static>(
        &mut self,
        KeyGroup { label, buttons, lookup, is_text_field, count }: KeyGroup<T>,
        name: impl Into<Cow<'static, str>>,
        action: impl Fn(T) -> A + 'static,
    ) -> &mut KeyHint {
        let is_in_range = move |key: Key| {
            key.as_char()
                .and_then(|key| key.to_digit(10))
                .is_none_or(|digit| digit as usize <= count)
        };
        let lookup = Box::new(move |key| lookup(key).filter(|_| is_in_range(key)).map(&action));
        let hint = KeyHint { is_text_field, ..KeyHint::new(label, buttons, name.into()) };
        &mut self.bindings.push_mut((hint, lookup)).0
    }

    /// Adds the bindings of one of the screen's parts, with each action converted by `wrap`.
    pub(super) fn with<B: Copy + 'static>(mut self, part: Keymap<B>, wrap: fn(B) -> A) -> Self {
        for (hint, lookup) in part.bindings {
            self.bindings.push((hint, Box::new(move |key| lookup(key).map(wrap))));
        }
        self.on_click_outside = part.on_click_outside.map(|(area, action)| (area, wrap(action)));
        self.on_wheel = part.on_wheel.map(|actions| actions.map(wrap));
        self
    }

    /// Returns the action of the first enabled binding that has `key`.
    pub(super) fn action(&self, key: Key) -> Option<A> {
        self.bindings.iter().filter(|(hint, _)| hint.is_enabled).find_map(|(_, lookup)| lookup(key))
    }

    /// Whether each button triggers its own action, and not that of an earlier binding.
    fn has_true_labels(&self) -> bool {
        let enabled = || self.bindings.iter().filter(|(hint, _)| hint.is_enabled);
        enabled().enumerate().all(|(index, (hint, _))| {
            let is_free =
                |&key: &Key| enabled().take(index).all(|(_, lookup)| lookup(key).is_none());
            hint.prominence < Prominence::More || hint.buttons.iter().all(is_free)
        })
    }

    pub(super) fn into_key_hints(self) -> Vec<KeyHint> {
        debug_assert!(self.has_true_labels(), "a button's key is taken by another action");
        self.bindings.into_iter().map(|(hint, _)| hint).collect()
    }
}
