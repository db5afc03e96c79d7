//! Draws the editor: the table of puzzles, and below it the selected puzzle on the board and in a
//! form.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::form::{LABELS, PuzzleForm};
use super::keys::Action;
use super::{Editor, Mode};
use crate::games::puzzle::{self, Puzzle};
use crate::packs::Entry;
use crate::tui::context::Context;
use crate::tui::label::{Label, cells, wrap};
use crate::tui::stage::Stage;
use crate::tui::theme::Role;
use crate::tui::widgets::{
    self, Background, Board, ClickTargets, FieldView, Form, FormState, PanelScrollbar, focus,
    text_row,
};

const PLACE_WIDTH: u16 = 9;

/// Splits the body into the table's area and the area below it.
fn split_body(body: Rect, stage: Stage) -> [Rect; 2] {
    let form = cells(LABELS.len()) * stage.control.height;
    let rows = if stage.is_narrow() { form + 1 } else { (body.height * 9 / 20).max(form) };
    body.layout(&Layout::vertical([Fill(1), Length(rows)]))
}

/// How many puzzles the table shows.
pub(super) fn page_size(stage: Stage) -> usize {
    (split_body(stage.body, stage)[0].height.saturating_sub(1) / stage.control.height).into()
}

impl Editor {
    pub(super) fn render_list(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (theme, stage) = (cx.theme(), cx.stage());
        let [table, below] = split_body(body, stage);
        // A failed save has rows of its own, so that no message can hide it.
        let failure = self.list.save_failure().map(|text| wrap(&text, body.width - 2));
        let failure = failure.unwrap_or_default();
        let rows = Layout::vertical([Length(cells(failure.len().min(5))), Fill(1)]);
        let [banner, table] = table.layout(&rows);
        buf.set_style(banner, theme.badge(Role::Bad));
        Text::from_iter(failure).render(banner.inner(Margin::new(1, 0)), buf);
        let board_share = Percentage(if stage.is_narrow() { 0 } else { 50 });
        let [board, form_area] = below.layout(&Layout::horizontal([board_share, Fill(1)]));
        let entry = match &self.mode {
            Mode::Typing(form) => form.entry(),
            _ => self.entry().cloned().unwrap_or_default(),
        };

        self.render_table(table, buf, targets, cx);
        let puzzle = Puzzle::new(&entry.phrase, self.list.alphabet(&entry.phrase));
        let mut tiles = puzzle::Board::new(puzzle).answer();
        tiles.truncate(Puzzle::MAX_TILES);
        Board { has_large_letters: stage.is_large(), ..Board::new(cx.pictures(), &tiles) }
            .render(board, buf);
        if !matches!(self.mode, Mode::Browsing) {
            targets.cover(table);
        }
        let (shown, mut selection) =
            (PuzzleForm::new(0..0, &entry), FormState::selecting(usize::MAX));
        match &self.mode {
            Mode::Searching(field) | Mode::Exporting(field) => {
                return FieldView { theme, field }.render(text_row(form_area), buf);
            }
            Mode::Typing(form) => {
                (selection.selected, selection.field) =
                    (form.focus, form.fields.get(form.focus).cloned());
            }
            _ => {}
        }
        let texts = LABELS
            .iter()
            .zip(&shown.fields)
            .map(|(label, field)| widgets::Entry::plain(*label, format!("{} ", field.text())));
        let place = widgets::Entry::adjustable(
            LABELS[3],
            entry.place.map_or("anywhere".to_owned(), String::from),
        );
        let entries: Vec<_> = texts.chain([place]).map(widgets::Entry::ending_group).collect();
        let form = Form::new(theme, stage, &selection, &entries);
        let area = form_area.centered_vertically(Length(form.height()));
        targets.render(form, area, buf, Action::Form);
    }

    /// Draws the table. Only the visible rows are built, because there may be 200,000.
    fn render_table(
        &self,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (theme, stage, entries) = (cx.theme(), cx.stage(), self.list.entries());
        let height = stage.control.height;
        let page = usize::from(area.height.saturating_sub(1) / height);
        let first = self.selected.saturating_sub(page / 2).min(entries.len().saturating_sub(page));
        let (numbers, wide) =
            (cells(entries.len().to_string().len()), u16::from(!stage.is_narrow()));
        let widths = [
            Length(numbers + 2),
            Fill(4),
            Fill(2 * wide),
            Fill(3),
            Length(PLACE_WIDTH * wide),
            Length(1),
        ];
        let columns = Layout::horizontal(widths).spacing(1);
        let draw = |texts: [String; 5], style, row, buf: &mut Buffer| {
            for (text, &cell) in texts.into_iter().zip(columns.split(row).iter()) {
                Label::left(text, style).render(cell, buf);
            }
        };
        draw(
            ["", "Puzzle", "Category", "Hint", "Place"].map(String::from),
            theme.text(Role::Muted),
            area,
            buf,
        );
        for (index, row) in
            (first..entries.len()).take(page).zip(area.rows().skip(1).step_by(height.into()))
        {
            let (Entry { phrase, category, hint, place }, row) =
                (entries[index].clone(), Rect { height, ..row });
            let (mut marker, mut style) = (' ', theme.text(Role::Text));
            targets.add(row, &phrase, Action::Choose(index));
            if index == self.selected {
                let role =
                    if matches!(self.mode, Mode::Browsing) { Role::Accent } else { Role::Surface };
                (marker, style) = ('▶', theme.badge(role));
                Background::new(theme, role).render(text_row(row), buf);
                focus::mark(text_row(row), buf);
            }
            let number = format!("{marker} {:>1$}", index + 1, numbers.into());
            let texts = [Some(number), Some(phrase), category, hint, place.map(String::from)];
            draw(texts.map(Option::unwrap_or_default), style, text_row(row), buf);
        }
        PanelScrollbar { theme, first, visible: page, total: entries.len() }.render(area, buf);
    }
}
