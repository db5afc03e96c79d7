//! Draws the set-up screen: the form or a checklist, and beside it the wheel or a warning.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use super::keys::{Action, OPEN};
use super::rows::Row;
use super::{Checklist, SetupScreen};
use crate::games::fortune::{Format, Segment, Wedges};
use crate::games::puzzle::{self, Alphabet, Puzzle};
use crate::narration::Wording;
use crate::packs::Source;
use crate::tui::context::Context;
use crate::tui::theme::Role;
use crate::tui::widgets::{
    Board, ClickTargets, DialogBox, Entry, FieldView, Form, PanelScrollbar, Wheel, panel,
};

const MAX_SIZE: Size = Size::new(140, 40);
/// The smallest size of the form's panel. It grows taller for a long list.
const MIN_PANEL_SIZE: Size = Size::new(48, 20);

impl SetupScreen {
    pub(super) fn render_form(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (title, selected, label_width) = match self.checklist {
            Some((Checklist::Lists, index)) => ("Lists", index, 30),
            Some((Checklist::Categories, index)) => ("Categories", index, 30),
            None => ("New game", self.selected, 12),
        };
        let theme = cx.theme();
        let content = body.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height));
        let [left, wheel] =
            content.layout(&Layout::horizontal([Length(MIN_PANEL_SIZE.width), Fill(1)]));
        let frame = left.centered_vertically(Length(
            Form::height(&self.entries(0, content.height, cx))
                .saturating_add(4)
                .max(MIN_PANEL_SIZE.height),
        ));

        self.render_wheel_or_warning(wheel, buf, cx);
        let inside = panel(theme, title, frame, buf).inner(Margin::new(0, 1));
        let (first, page) =
            (self.scroll.follow(selected, inside.height, self.entry_count()), inside.height.into());
        let entries = &self.entries(first, inside.height, cx);
        let form = Form { theme, entries, selected: selected.saturating_sub(first), label_width };
        targets.render(form, inside, buf, |index| Action::Click(first + index));
        PanelScrollbar { theme, first, visible: page, total: self.entry_count() }
            .render(frame, buf);
        if let Some(field) = self.field.as_ref().filter(|_| self.is_choosing_categories()) {
            FieldView { theme, field }.render(Rect { y: inside.y - 1, height: 1, ..inside }, buf);
        } else if let Some((field, line)) =
            self.field.as_ref().zip(targets.area_of(Action::Click(selected)))
        {
            let area =
                if self.selected_row() == Row::RenameClass { line } else { form.value_area(line) };
            FieldView { theme, field }.render(area, buf);
            targets.clear();
        }
    }

    /// Draws the wheel that will be played or, in its place, what is wrong with a file or a list.
    fn render_wheel_or_warning(&self, area: Rect, buf: &mut Buffer, cx: &Context) {
        let theme = cx.theme();
        let is_classic = self.setup.format == Format::Classic;
        let segment = if is_classic { Segment::Classic } else { Segment::Round(2) };
        if let Some(text) = &self.file_error {
            DialogBox { theme, title: "Check your file", text }.render(area, buf);
        } else if let Some((list, why)) = self.unloadable_list() {
            let advice =
                if let Source::File { .. } = list { "Start the game to find it." } else { "" };
            DialogBox { theme, title: "Check your list", text: &format!("{why} {advice}") }
                .render(area, buf);
        } else if self.picker.warnings().is_empty() || self.setup.is_review {
            if self.setup.format.is_race() {
                let tiles = &puzzle::Board::new(Puzzle::new("Race", Alphabet::english())).answer();
                let board =
                    Board { pictures: cx.pictures(), tiles, motions: &[], frame: Role::Board };
                return board.render(area.inner(Margin::new(1, 0)), buf);
            }
            let custom = self.wheel.as_ref().map(|custom| custom.wedges(segment).clone());
            let wedges = custom.unwrap_or_else(|| Wedges::standard(segment));
            let wheel = Wheel::fortune(cx.pictures(), &wedges, Wording::english(cx.unit()));
            wheel.at(wedges.top_index()).render(area, buf);
        } else {
            let text = &format!(
                "{}\nPress {} to look at it.",
                self.picker.warnings().join("\n"),
                OPEN.label
            );
            DialogBox { theme, title: "Check your list", text }.render(area, buf);
        }
    }

    /// Builds at most `rows` entries, starting at index `first`. Only the visible ones are built,
    /// because a list may have 200,000 categories.
    fn entries(&self, first: usize, rows: u16, cx: &Context) -> Vec<Entry> {
        let entry = |index| match self.checklist {
            Some((Checklist::Lists, _)) => self.picker.list_entry(index, &self.setup),
            Some((Checklist::Categories, _)) => self.picker.category_entry(index, &self.setup),
            None => self.entry(self.rows()[index], cx),
        };
        (first..self.entry_count()).take(rows.into()).map(entry).collect()
    }
}
