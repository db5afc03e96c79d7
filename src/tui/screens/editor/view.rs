//! Draws the editor: the table of puzzles, and below it the selected puzzle on the board and in a
//! form.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use super::form::{LABELS, PuzzleForm};
use super::{Action, Editor, Mode};
use crate::games::puzzle::{self, Puzzle};
use crate::packs::Entry;
use crate::tui::art::PictureCache;
use crate::tui::label::{Label, cells, elide, wrap};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{Board, ClickTargets, FieldView, PanelScrollbar, focus};

const PLACE_WIDTH: u16 = 9;

/// Splits the body into the table's area and the area below it.
fn split_body(body: Rect) -> [Rect; 2] {
    body.layout(&Layout::vertical([Fill(1), Length((body.height * 9 / 20).max(10))]))
}

/// How many puzzles the table shows.
pub(super) fn page_size(body: Rect) -> usize {
    split_body(body)[0].height.saturating_sub(1).into()
}

impl Editor {
    pub(super) fn render_list(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        pictures: &PictureCache,
    ) {
        let ([table, below], theme) = (split_body(body), pictures.theme());
        // A failed save has rows of its own, so that no message can hide it.
        let failure = self.list.save_failure().map(|text| wrap(&text, body.width - 2));
        let failure = failure.unwrap_or_default();
        let rows = Layout::vertical([Length(cells(failure.len().min(3))), Fill(1)]);
        let [banner, table] = table.layout(&rows);
        buf.set_style(banner, theme.badge(Role::Bad));
        Text::from_iter(failure).render(banner.inner(Margin::new(1, 0)), buf);
        let [board, form_area] =
            below.layout(&Layout::horizontal([Percentage(58), Fill(1)]).spacing(1));
        let (form_area, selected) =
            (form_area.inner(Margin::new(1, 1)), self.entry().cloned().unwrap_or_default());
        let entry = if let Mode::Typing(form) = &self.mode { form.entry() } else { selected };

        self.render_table(table, buf, targets, theme);
        let puzzle = Puzzle::new(&entry.phrase, self.list.alphabet(&entry.phrase));
        let mut tiles = puzzle::Board::new(puzzle).answer();
        tiles.truncate(Puzzle::MAX_TILES);
        Board { pictures, tiles: &tiles, motions: &[], frame: Role::Board }
            .render_with_large_letters(board, buf);
        match &self.mode {
            Mode::Browsing | Mode::SpoilerWarning | Mode::Leaving(_) => {
                return render_form(&PuzzleForm::new(0..0, &entry), false, form_area, buf, theme);
            }
            Mode::Typing(form) => render_form(form, true, form_area, buf, theme),
            Mode::Searching(field) | Mode::Exporting(field) => {
                FieldView { theme, field }.render(form_area.centered_vertically(Length(1)), buf);
            }
        }
        targets.clear();
    }

    /// Draws the table. Only the visible rows are built, because there may be 200,000.
    fn render_table(
        &self,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        theme: &Theme,
    ) {
        let (entries, page_size) =
            (self.list.entries(), usize::from(area.height.saturating_sub(1)));
        let first = self
            .selected
            .saturating_sub(page_size / 2)
            .min(entries.len().saturating_sub(page_size));
        let numbers = cells(entries.len().to_string().len());
        let widths = [Length(numbers), Fill(4), Fill(2), Fill(3), Length(PLACE_WIDTH)];
        let columns = Layout::horizontal(widths).spacing(1).split(area.inner(Margin::new(2, 0)));
        let row = |(index, Entry { phrase, category, hint, place }): (usize, &Entry)| {
            let texts =
                [Some(phrase.clone()), category.clone(), hint.clone(), place.map(String::from)];
            let texts = texts
                .into_iter()
                .zip(&columns[1..])
                .map(|(text, column)| elide(&text.unwrap_or_default(), column.width));
            Row::new(
                [Line::from((index + 1).to_string()).right_aligned()]
                    .into_iter()
                    .chain(texts.map(Line::from)),
            )
        };
        let table =
            Table::new(entries.iter().enumerate().skip(first).take(page_size).map(row), widths)
                .header(
                    Row::new(["", "Puzzle", "Category", "Hint", "Place"])
                        .style(theme.text(Role::Muted)),
                )
                .highlight_symbol("▶ ")
                .highlight_spacing(HighlightSpacing::Always)
                .row_highlight_style(theme.badge(if matches!(self.mode, Mode::Browsing) {
                    Role::Accent
                } else {
                    Role::Surface
                }));
        let mut state = TableState::new().with_selected(self.selected - first);
        StatefulWidget::render(table, Rect { width: area.width - 2, ..area }, buf, &mut state);
        PanelScrollbar { theme, first, visible: page_size, total: entries.len() }.render(area, buf);
        for (index, line) in (first..entries.len()).zip(area.rows().skip(1)) {
            targets.add(line, Action::Choose(index));
            if index == self.selected {
                focus::mark(line, buf);
            }
        }
    }
}

fn render_form(form: &PuzzleForm, is_editing: bool, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let place = form.place.map_or("anywhere".to_owned(), String::from);
    let rows = Layout::vertical([Length(2); LABELS.len()]).flex(Flex::Center).split(area);
    for (index, (label, rows)) in LABELS.into_iter().zip(rows.iter()).enumerate() {
        let [name, value] = rows.layout(&Layout::vertical([Length(1); 2]));
        let (has_focus, text) = (is_editing && form.focus == index, theme.text(Role::Text));
        Label::left(label, theme.text(Role::Muted)).render(name, buf);
        match form.fields.get(index) {
            Some(field) if has_focus => FieldView { theme, field }.render(value, buf),
            Some(field) => Label::left(format!("  {}", field.text()), text).render(value, buf),
            None if has_focus => {
                Label::left(format!("◀ {place} ▶"), theme.badge(Role::Accent)).render(value, buf);
                focus::mark(value, buf);
            }
            None => Label::left(format!("  {place}"), text).render(value, buf),
        }
    }
}
