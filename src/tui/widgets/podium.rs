//! The final ranking: the first three players on a podium, and the others listed below it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use unicode_width::UnicodeWidthStr;

use super::Headline;
use crate::games::fortune::{GameResults, Standing};
use crate::narration::{Wording, results};
use crate::tui::art::PictureCache;
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::art::large_text::{self, LINE_ROWS};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

const STEPS: usize = 3;

pub(crate) struct Podium<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) results: &'a GameResults,
    pub(crate) wording: Wording<'a>,
}

impl Podium<'_> {
    fn total(&self, standing: &Standing) -> String {
        self.wording.for_format(self.results.format).amount(standing.total)
    }

    /// The rows for the names above the steps, and for the totals on them. In blocks, the totals are
    /// large only if all three can be.
    fn text_rows(&self, column: Rect) -> (u16, u16) {
        if self.pictures.has_pixels() {
            // The longest name sets the size of all three.
            let names = || self.results.standings.iter().take(STEPS).map(|each| &each.name);
            let fits = |&rows: &u16| {
                names().all(|name| {
                    large_text::columns(name, rows, self.pictures) * 5 / 4 <= column.width
                })
            };
            let rows = (column.height / 5).max(1);
            return ((3..=rows).rev().find(fits).unwrap_or(rows.min(3)), rows);
        }
        let mut steps = self.results.standings.iter().take(STEPS);
        let do_totals_fit =
            steps.all(|each| large_text::line_width(&self.total(each)) + 4 <= column.width);
        let rows = |is_large| if is_large { LINE_ROWS } else { 1 };
        let mut names = self.results.standings.iter().take(STEPS).map(|each| &each.name);
        let needs_two_lines = names.any(|name| large_text::line_width(name) > column.width);
        (
            if needs_two_lines && column.height >= 30 {
                2 * LINE_ROWS - 1
            } else {
                rows(column.height >= 24)
            },
            rows(column.height >= 19 && do_totals_fit),
        )
    }

    /// Draws one player's name above a step, which is taller for a better rank.
    fn render_step(&self, standing: &Standing, column: Rect, buf: &mut Buffer) {
        let (pictures, Standing { rank, seat, .. }) = (self.pictures, standing);
        let (name_rows, total_rows) = self.text_rows(column);
        let gap = if pictures.has_pixels() { name_rows / 5 } else { 1 };
        let drop = cells(rank - 1) * column.height / 8;
        let rows = [Length(drop), Length(name_rows), Length(gap), Fill(1)];
        let [_, name, _, step] = column.layout(&Layout::vertical(rows));

        let prizes = standing.prizes.join(", ");
        let prize_rows = u16::from(!prizes.is_empty());
        let inside = step.inner(Margin::new(2, (step.height > total_rows + prize_rows + 3).into()));
        let rank_rows = match inside.height.saturating_sub(total_rows + prize_rows) {
            rows if pictures.has_pixels() => rows,
            ..LINE_ROWS => 1,
            LINE_ROWS..12 => LINE_ROWS,
            _ => 9,
        };
        let rows = Layout::vertical([rank_rows, total_rows, prize_rows].map(Length));
        let areas = inside.layout::<3>(&rows.flex(Flex::SpaceAround)).into_iter();
        let texts = areas.zip([rank.to_string(), self.total(standing), prizes]).collect();
        let role = if pictures.theme().has_color() { Role::team(seat.0) } else { Role::Active };

        let ink = if *rank == 1 { Role::Accent } else { Role::Text };
        Headline::new(pictures, &standing.name, ink).render_clearly(name, buf);
        let text_box = TextBox { area: step, role, is_lit: *rank == 1, texts };
        pictures.draw(TextBoxes(vec![text_box]), step, buf);
    }
}

impl Widget for Podium<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (standings, area) = (&self.results.standings, area.inner(Margin::new(2, 0)));
        let (first, others) = standings.split_at(standings.len().min(STEPS));
        let line = if self.pictures.has_pixels() { area.height / 10 } else { area.height / 30 + 1 };
        let (line, lines) = (line.max(1), others.len().div_ceil(2));
        let rows = [
            Length(1),
            Fill(1),
            Length(1),
            Length(line * cells(lines)),
            Length((lines > 0).into()),
        ];
        let [_, steps, _, rest, _] = area.layout(&Layout::vertical(rows));
        let width = Length((area.width / 3).saturating_sub(1));
        let columns = Layout::horizontal(vec![width; first.len()]).spacing(1).flex(Flex::Center);
        // The winner stands in the middle.
        let from_the_left = [1, 0, 2].into_iter().filter_map(|index| first.get(index));
        for (standing, &column) in from_the_left.zip(columns.split(steps).iter()) {
            self.render_step(standing, column, buf);
        }
        let rows = Layout::vertical(vec![Length(line); lines]).split(rest);
        let areas = rows.iter().flat_map(|row| row.layout::<2>(&Layout::horizontal([Fill(1); 2])));
        let texts = results::standings(self.results, self.wording).split_off(first.len());
        let width = texts.iter().map(|text| cells(text.width())).max().unwrap_or(0);
        for (text, row) in texts.iter().zip(areas) {
            let row =
                Rect { height: if row.height > 3 { row.height - 1 } else { row.height }, ..row };
            if self.pictures.has_pixels() {
                Headline::new(self.pictures, text, Role::Text).render(row, buf);
            } else {
                let style = self.pictures.theme().bold(Role::Text);
                Label::left(text, style).render(row.centered(Length(width), Length(1)), buf);
            }
        }
    }
}
