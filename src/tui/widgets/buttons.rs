//! The buttons for a screen's key bindings. A click on one gives its key.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Background, ClickTargets};
use crate::tui::art::PictureCache;
use crate::tui::art::buttons::ButtonFace;
use crate::tui::input::Key;
use crate::tui::keys::{KeyHint, Keys, Prominence};
use crate::tui::label::{Label, cells};
use crate::tui::stage::Stage;
use crate::tui::theme::Role;

/// How a set of buttons is arranged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// In the bar. Back is at the right, and More stands for those that do not fit.
    Bar,
    /// In the bar, which grows upwards to hold them all.
    OpenBar,
    /// All of them, centred.
    Dialog,
}

#[derive(Clone, Copy)]
pub(crate) struct Buttons<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) stage: Stage,
    pub(crate) hints: &'a [KeyHint],
    pub(crate) arrangement: Arrangement,
}

/// A button with its width. Without a key it is only text, which says what can be typed.
struct Button {
    key: Option<Key>,
    label: String,
    face: ButtonFace,
    width: u16,
}

/// The buttons of one binding. They stay together on a line.
type Group = Vec<Button>;

fn symbol(key: Key) -> char {
    match key {
        Key::Up => '↑',
        Key::Down => '↓',
        Key::Left => '←',
        Key::Right => '→',
        _ => key.as_char().unwrap_or(' '),
    }
}

/// The width of a group, with the gap after it.
fn width(group: &Group) -> u16 {
    group.iter().map(|button| button.width).sum::<u16>() + 1
}

impl Buttons<'_> {
    fn is_in_pixels(self) -> bool {
        self.pictures.has_pixels() && self.stage.button_rows > 1
    }

    fn group(self, hint: &KeyHint, is_main: bool) -> Group {
        let Stage { control, is_touch, button_rows, .. } = self.stage;
        let button = |key: Option<Key>, label: String, key_text: String, name: String| {
            let role = match key {
                None => Role::Background,
                Some(_) if is_main => Role::Accent,
                Some(_) => Role::Surface,
            };
            let is_padded = !self.is_in_pixels() && !name.is_empty();
            let face =
                ButtonFace { key: key_text, name: name + if is_padded { " " } else { "" }, role };
            let width = if self.is_in_pixels() && key.is_some() && !self.stage.is_narrow() {
                face.columns(Rect::new(0, 0, 0, button_rows))
            } else {
                cells(face.key.width() + face.name.width()) + 2 * u16::from(self.is_in_pixels())
            };
            Button { key, label, face, width: width.max(control.width) }
        };
        let (name, padding) = (hint.name.to_string(), if self.is_in_pixels() { "" } else { " " });
        if let [.., _, last] = *hint.buttons {
            let arrow = |&key: &Key| {
                let start = if key == hint.buttons[0] || symbol(key) == '-' { padding } else { "" };
                let text = if key == last && !(is_touch && key == Key::Down) {
                    format!(" {name}")
                } else {
                    String::new()
                };
                button(
                    Some(key),
                    format!("{name} {}", symbol(key)),
                    format!("{start}{}", symbol(key)),
                    text,
                )
            };
            return hint.buttons.iter().map(arrow).collect();
        }
        let key_text = if is_touch { String::new() } else { format!("{padding}{} ", hint.label) };
        vec![button(hint.buttons.first().copied(), name.clone(), key_text, name)]
    }

    /// Divides the buttons into lines. The second value has those at the right of the last line.
    fn lines(self, area: Rect) -> (Vec<Vec<Group>>, Vec<Group>) {
        let is_usable = |hint: &&KeyHint| {
            let can_be_pressed = !(self.stage.is_touch && hint.buttons.is_empty());
            hint.is_enabled && hint.prominence >= Prominence::More && can_be_pressed
        };
        let hints: Vec<&KeyHint> = self.hints.iter().filter(is_usable).collect();
        let main = hints.iter().position(|hint| hint.is_main && hint.prominence == Prominence::Bar);
        let group = |index: usize| self.group(hints[index], Some(index) == main);
        let is_at_right = |&index: &usize| match hints[index].buttons {
            _ if self.arrangement == Arrangement::Dialog => false,
            [Key::F(1)] => !self.stage.is_narrow(),
            keys => keys == [Key::Esc],
        };
        let (right, mut others): (Vec<_>, Vec<_>) = (0..hints.len()).partition(is_at_right);
        let mut right: Vec<Group> = right.into_iter().rev().map(group).collect();
        others.sort_by_key(|&index| hints[index].prominence != Prominence::Bar);
        let in_bar =
            others.iter().filter(|&&index| hints[index].prominence == Prominence::Bar).count();

        let line_count = usize::from(area.height / self.stage.button_rows).max(1);
        let fill = |count: usize, right: &[Group], is_limited: bool| {
            let mut lines: Vec<Vec<Group>> = vec![Vec::new()];
            for group in others[..count].iter().map(|&index| group(index)) {
                let used = |lines: &[Vec<Group>]| {
                    let shared = if is_limited && lines.len() == line_count { right } else { &[] };
                    lines.last().into_iter().flatten().chain(shared).map(width).sum::<u16>()
                };
                if used(&lines) + width(&group) > area.width + 1
                    && !(is_limited && lines.len() == line_count)
                {
                    lines.push(Vec::new());
                }
                if used(&lines) + width(&group) <= area.width + 1 || !is_limited {
                    lines
                        .last_mut()
                        .into_iter()
                        .zip([group])
                        .for_each(|(line, group)| line.push(group));
                }
            }
            lines
        };
        match self.arrangement {
            Arrangement::Dialog => (fill(others.len(), &[], false), right),
            Arrangement::OpenBar => {
                right.insert(0, self.group(&Keys::MORE.key_hint("Less"), false));
                let mut lines = fill(others.len(), &[], false);
                lines.push(Vec::new());
                (lines, right)
            }
            Arrangement::Bar => {
                if fill(in_bar, &right, true).iter().flatten().count() < others.len() {
                    // Help makes room for More, and is found there.
                    right.retain(|group| group.iter().all(|button| button.key != Some(Key::F(1))));
                    right.insert(0, self.group(&Keys::MORE.key_hint("More"), false));
                }
                let mut lines = fill(in_bar, &right, true);
                lines.resize_with(line_count, Vec::new);
                (lines, right)
            }
        }
    }

    /// The rows that the buttons take up, if they are given `area`.
    pub(crate) fn height(self, area: Rect) -> u16 {
        cells(self.lines(area).0.len()) * self.stage.button_rows
    }

    fn render_button(self, Button { key, face, .. }: Button, area: Rect, buf: &mut Buffer) {
        let theme = self.pictures.theme();
        if self.is_in_pixels() && key.is_some() {
            return self.pictures.draw(face, area, buf);
        }
        let [key_style, name_style] = match face.role {
            Role::Accent => [theme.badge(Role::Accent); 2],
            Role::Surface => [theme.bold(Role::Accent), theme.text(Role::Text)],
            _ => [theme.bold(Role::Accent), theme.text(Role::Muted)],
        };
        Background::new(theme, face.role).render(area, buf);
        let spans = vec![Span::styled(face.key, key_style), Span::styled(face.name, name_style)];
        let middle = Rect { y: area.y + area.height / 2, height: 1, ..area };
        Label(Line::from(spans).centered()).render(middle.intersection(area), buf);
    }
}

impl StatefulWidget for Buttons<'_> {
    type State = ClickTargets<Key>;

    /// The buttons end at the bottom of `area`, and may reach above it.
    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let ((lines, right), height) = (self.lines(area), self.stage.button_rows);
        let spare = |line: &[Group]| (area.width + 1).saturating_sub(line.iter().map(width).sum());
        let last = area.bottom().saturating_sub(height);
        let mut placed = vec![(area.x + spare(&right), last, right)];
        for (line, up) in lines.into_iter().rev().zip(0..) {
            let x = if self.arrangement == Arrangement::Dialog { spare(&line) / 2 } else { 0 };
            placed.push((area.x + x, last.saturating_sub(up * height), line));
        }
        for (mut x, y, line) in placed {
            for group in line {
                for button in group {
                    let place = Rect::new(x, y, button.width, height).intersection(buf.area);
                    x += button.width;
                    if let Some(key) = button.key {
                        targets.add(place, &button.label, key);
                    }
                    self.render_button(button, place, buf);
                }
                x += 1;
            }
        }
    }
}
