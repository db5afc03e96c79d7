//! A list of entries with one of them selected, for menus and forms.

use std::cell::Cell;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};
use tui_input::InputRequest;

use super::{Background, ClickTargets, Field, FieldView, PanelScrollbar, focus};
use crate::cycle::cycle_index;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};
use crate::tui::label::{Label, cells};
use crate::tui::stage::Stage;
use crate::tui::theme::{Role, Theme};

const MARKER_WIDTH: u16 = 3;

/// One row of a form.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) label: String,
    pub(crate) value: String,
    /// Whether it has arrows that change the value.
    pub(crate) is_adjustable: bool,
    /// Whether a click only selects it. Otherwise a click chooses it too.
    pub(crate) is_only_selected: bool,
    /// Whether a blank line follows the entry when the form has enough rows.
    pub(crate) ends_group: bool,
}

impl Entry {
    pub(crate) fn plain(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    /// Creates an entry whose value only its arrows change.
    pub(crate) fn adjustable(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { is_adjustable: true, is_only_selected: true, ..Self::plain(label, value) }
    }

    /// Lets a click choose an adjustable entry, so that its value can be typed.
    pub(crate) fn editable(self) -> Self {
        Self { is_only_selected: false, ..self }
    }

    pub(crate) fn ending_group(self) -> Self {
        Self { ends_group: true, ..self }
    }
}

/// What a key or a click does to a form. Each index is that of an entry, which becomes the selected one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormAction {
    Move(Step),
    Scroll(Step),
    Select(usize),
    Choose(usize),
    Change(usize, Step),
    Edit(InputRequest),
    /// Accepts the text of the field.
    Submit,
    CloseField,
}

/// The selection of a form, and the field in which the selected entry's value is being typed.
#[derive(Debug, Default)]
pub(crate) struct FormState {
    pub(crate) selected: usize,
    pub(crate) field: Option<Field>,
    /// The first entry in view, and how many fit. As in ratatui's `ListState`, drawing updates them.
    view: Cell<(usize, usize)>,
    field_area: Cell<Rect>,
}

impl FormState {
    pub(crate) fn selecting(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// The keys that move through the form. `choose` names what Enter does, if it does anything.
    pub(crate) fn keys(
        &self,
        choose: Option<&'static str>,
        is_adjustable: bool,
    ) -> Keymap<FormAction> {
        let (mut keys, selected) = (Keymap::new(), self.selected);
        if let Some(name) = choose {
            keys.add(Keys::ENTER_OR_SPACE, name, FormAction::Choose(selected));
        }
        keys.add_group(KeyGroup::UP_DOWN, "Move", FormAction::Move);
        keys.add_group(KeyGroup::LEFT_RIGHT, "Change", move |step| {
            FormAction::Change(selected, step)
        })
        .enabled_if(is_adjustable)
        .without_button();
        keys.on_wheel = Some([-1, 1].map(FormAction::Scroll));
        keys
    }

    /// The keys for typing `what` in the open field.
    pub(crate) fn field_keys(&self, what: &'static str) -> Keymap<FormAction> {
        let mut keys = Keymap::new();
        keys.add_group(KeyGroup::TEXT_FIELD, what, FormAction::Edit);
        keys.add(Keys::ENTER, "Done", FormAction::Submit);
        keys.add(Keys::ESC, "Back", FormAction::CloseField);
        keys.on_click_outside = Some((self.field_area.get(), FormAction::Submit));
        keys
    }

    /// Moves the selection among `count` entries, or edits the field. The screen does the rest.
    pub(crate) fn apply(&mut self, action: FormAction, count: usize) {
        let (first, page) = self.view.get();
        match action {
            FormAction::Scroll(step) if count > page && page > 0 => {
                let first = first.saturating_add_signed(step).min(count - page);
                self.view.set((first, page));
                self.selected = self.selected.clamp(first, first + page - 1);
            }
            FormAction::Move(step) | FormAction::Scroll(step) => {
                self.selected = cycle_index(self.selected, step, count);
            }
            FormAction::Select(index)
            | FormAction::Choose(index)
            | FormAction::Change(index, _) => {
                self.selected = index;
            }
            FormAction::Edit(edit) => self.field.iter_mut().for_each(|field| field.edit(edit)),
            FormAction::CloseField => self.field = None,
            FormAction::Submit => {}
        }
    }

    /// The text of the field, which is empty if it is closed.
    pub(crate) fn text(&self) -> &str {
        self.field.as_ref().map_or("", Field::text)
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.field.iter_mut().for_each(|field| field.paste(text));
    }

    /// Scrolls just far enough to show the selected entry, when `page` of `count` entries fit.
    /// Returns the index of the first one in view.
    pub(crate) fn first_in_view(&self, page: usize, count: usize) -> usize {
        let (page, selected) = (page.max(1), self.selected.min(count.saturating_sub(1)));
        let (first, old_page) = self.view.get();
        let first = if page > old_page { first.min(count.saturating_sub(page)) } else { first };
        self.view.set((first.clamp((selected + 1).saturating_sub(page), selected), page));
        self.view.get().0
    }
}

/// Draws a form, scrolled so that its selected entry is in view.
pub(crate) struct Form<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) stage: Stage,
    pub(crate) selection: &'a FormState,
    pub(crate) count: usize,
    /// Builds the entry at an index. Only those in view are built, because there may be 200,000.
    pub(crate) entry: Box<dyn Fn(usize) -> Entry + 'a>,
    pub(crate) label_width: u16,
    pub(crate) columns: u16,
    /// The panel whose border shows a scrollbar.
    pub(crate) panel: Rect,
}

impl<'a> Form<'a> {
    pub(crate) fn new(
        theme: &'a Theme,
        stage: Stage,
        selection: &'a FormState,
        entries: &'a [Entry],
    ) -> Self {
        let labels = entries.iter().filter(|entry| !entry.value.is_empty());
        let label_width =
            labels.map(|entry| cells(entry.label.chars().count()) + 1).max().unwrap_or(0);
        let entry = Box::new(|index: usize| entries[index].clone());
        Self {
            theme,
            stage,
            selection,
            count: entries.len(),
            entry,
            label_width,
            columns: 1,
            panel: Rect::ZERO,
        }
    }

    /// Whether a blank line follows an entry. Tall rows have enough space around them already.
    fn gap(&self, entry: &Entry) -> u16 {
        (entry.ends_group && self.stage.control.height == 1 && self.columns == 1).into()
    }

    /// The rows that are needed to show every entry and blank line.
    pub(crate) fn height(&self) -> u16 {
        let gaps = (0..self.count.min(100)).map(|index| self.gap(&(self.entry)(index))).sum();
        cells(self.count)
            .div_ceil(self.columns)
            .saturating_mul(self.stage.control.height)
            .saturating_add(gaps)
    }

    fn render_entry(
        &self,
        index: usize,
        row: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<FormAction>,
    ) {
        let (theme, entry, is_selected) =
            (self.theme, (self.entry)(index), index == self.selection.selected);
        let label_width = if entry.value.is_empty() {
            Fill(1)
        } else {
            Length(self.label_width.min(row.width * 3 / 4))
        };
        let value_width = Fill((!entry.value.is_empty()).into());
        let [marker, label, value] = split(row, [Length(MARKER_WIDTH), label_width, value_width]);
        let mut styles =
            [if entry.value.is_empty() { Role::Text } else { Role::Muted }, Role::Text]
                .map(|role| theme.text(role));
        if is_selected {
            styles = [theme.badge(Role::Accent); 2];
            let lit = if row.height % 2 == 1 { row } else { text_row(row) };
            Background::new(theme, Role::Accent).render(lit, buf);
            Label::centered("▶", styles[0]).render(text_row(marker), buf);
            focus::mark(text_row(row), buf);
        }
        Label::left(&entry.label, styles[0]).render(text_row(label), buf);
        if let Some(field) = self.selection.field.as_ref().filter(|_| is_selected) {
            let area = if entry.value.is_empty() { row } else { value };
            self.selection.field_area.set(area);
            return FieldView { theme, field }.render(text_row(area), buf);
        }
        let click = if entry.is_only_selected {
            FormAction::Select(index)
        } else {
            FormAction::Choose(index)
        };
        let name = format!("{} {}", entry.label.trim(), entry.value).trim_end().to_owned();
        if entry.is_adjustable {
            let picker = Picker {
                stage: self.stage,
                name: entry.label.trim(),
                value: &entry.value,
                style: styles[1],
            };
            let [_, middle, _] = picker.areas(value);
            targets.render(picker, value, buf, |step| FormAction::Change(index, step));
            targets.add(marker.union(label), entry.label.trim(), click);
            targets.add(middle, name, click);
        } else {
            let indent = if self.label_width > MARKER_WIDTH { arrow_width(self.stage) } else { 0 };
            let [_, text] = split(value, [Length(indent.min(value.width / 4)), Fill(1)]);
            Label::left(&entry.value, styles[1]).render(text_row(text), buf);
            targets.add(row, name, click);
        }
    }
}

/// Splits a row into columns. Every row is laid out at the top of the screen and then moved, so
/// that ratatui solves the layout once and finds it in its cache for the other rows.
fn split<const N: usize>(row: Rect, widths: [Constraint; N]) -> [Rect; N] {
    Rect { y: 0, ..row }.layout(&Layout::horizontal(widths)).map(|part| Rect { y: row.y, ..part })
}

/// The row of a control that has its text.
pub(crate) fn text_row(area: Rect) -> Rect {
    Rect { y: area.y + area.height.saturating_sub(1) / 2, height: area.height.min(1), ..area }
}

fn arrow_width(stage: Stage) -> u16 {
    stage.control.width.max(2)
}

impl StatefulWidget for Form<'_> {
    type State = ClickTargets<FormAction>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let (height, has_gaps) = (self.stage.control.height, area.height >= self.height());
        let per_column =
            usize::from(area.height / height).min(self.count.div_ceil(self.columns.into()));
        let page = usize::from(area.height / height * self.columns);
        let first = self.selection.first_in_view(page, self.count);
        let mut indices = first..self.count;
        for &column in Layout::horizontal(vec![Fill(1); self.columns.into()]).split(area).iter() {
            let mut y = column.y;
            for index in indices.by_ref().take(per_column) {
                self.render_entry(index, Rect { y, height, ..column }, buf, targets);
                y += height + if has_gaps { self.gap(&(self.entry)(index)) } else { 0 };
            }
        }
        PanelScrollbar { theme: self.theme, first, visible: page, total: self.count }
            .render(self.panel, buf);
    }
}

/// A value between two arrows, which stay at the ends whatever its length. A click on one gives its step.
#[derive(Clone, Copy)]
pub(crate) struct Picker<'a> {
    pub(crate) stage: Stage,
    pub(crate) name: &'a str,
    pub(crate) value: &'a str,
    pub(crate) style: Style,
}

impl Picker<'_> {
    /// The areas of the left arrow, the value and the right arrow.
    pub(crate) fn areas(self, area: Rect) -> [Rect; 3] {
        let arrow = Length(arrow_width(self.stage));
        split(area, [arrow, Fill(1), arrow])
    }
}

impl StatefulWidget for Picker<'_> {
    type State = ClickTargets<Step>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let [left, middle, right] = self.areas(area);
        Label::left(self.value, self.style).render(text_row(middle), buf);
        for (arrow, symbol, word, step) in [(left, "◀", "Previous", -1), (right, "▶", "Next", 1)]
        {
            Label::centered(symbol, self.style).render(text_row(arrow), buf);
            targets.add(arrow, format!("{word}: {}", self.name), step);
        }
    }
}
