//! Draws the set-up screen: the form or a checklist, and beside it the wheel or a warning.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use super::{Action, Checklist, OPEN, SetupScreen};
use crate::games::fortune::{Format, Segment, Wedges};
use crate::games::puzzle::{self, Alphabet, Puzzle};
use crate::narration::Wording;
use crate::narration::setup::rules_name;
use crate::packs::Source;
use crate::tui::context::Context;
use crate::tui::stage::Shape;
use crate::tui::widgets::{Board, ClickTargets, DialogBox, FieldView, Form, Wheel, panel};

const MAX_SIZE: Size = Size::new(140, 40);

impl SetupScreen {
    pub(super) fn render_form(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (title, label_width) = match self.checklist {
            Some((Checklist::Lists, _)) => ("Lists", 0),
            Some((Checklist::Categories, _)) => ("Categories", 30),
            None => ("New game", 12),
        };
        let (theme, stage, rows) = (cx.theme(), cx.stage(), self.rows());
        let content = body.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height));
        let has_warning = self.file_error.is_some()
            || self.unloadable_list().is_some()
            || !self.picker.warnings().is_empty();
        let layout = match stage.shape {
            Shape::Narrow => Layout::vertical([Fill(1), Percentage(45 * u16::from(has_warning))]),
            _ => Layout::horizontal([Length(44 + stage.control.width * 3), Fill(1)]),
        };
        let [frame, wheel] = content.layout(&layout);
        self.render_wheel_or_warning(wheel, buf, cx);

        let inside = panel(theme, title, frame, buf).outer(Margin::new(1, 0));
        let search_rows = self.search.is_some() || (stage.is_large() && !stage.is_touch);
        let [search, list] =
            inside.layout(&Layout::vertical([Length(search_rows.into()), Fill(1)]));
        self.search.as_ref().map(|field| FieldView { theme, field }).render(search, buf);
        let entry = Box::new(|index| match self.checklist {
            Some((Checklist::Lists, _)) => self.picker.list_entry(index, &self.setup),
            Some((Checklist::Categories, _)) => self.picker.category_entry(index, &self.setup),
            None => self.entry(rows[index], cx),
        });
        let (selection, count) = (self.shown_form(), self.entry_count());
        let form =
            Form { theme, stage, selection, count, entry, label_width, columns: 1, panel: frame };
        targets.render(form, list, buf, Action::Form);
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
            if !self.setup.format.has_wheel() {
                let name = rules_name(self.setup.format);
                let tiles = &puzzle::Board::new(Puzzle::new(name, Alphabet::english())).answer();
                let board = Board::new(cx.pictures(), tiles);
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
}
