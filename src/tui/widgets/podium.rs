//! The final ranking: the first three players on a podium, and the others listed below it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::Headline;
use crate::games::fortune::{GameResults, Standing};
use crate::narration::{Unit, results};
use crate::tui::art::PictureCache;
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::label::cells;
use crate::tui::theme::Role;

const STEPS: usize = 3;

pub(crate) struct Podium<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) results: &'a GameResults,
    pub(crate) unit: Unit,
}

impl Podium<'_> {
    /// Draws one player's name above a step, which is taller for a better rank.
    fn render_step(&self, standing: &Standing, column: Rect, buf: &mut Buffer) {
        let Standing { rank, seat, total, .. } = *standing;
        let (pictures, line) = (self.pictures, (column.height / 5).max(1));
        let rows = [Length(cells(rank - 1) * column.height / 7), Length(line), Fill(1)];
        let [_, name, step] = column.layout(&Layout::vertical(rows));
        let name = Rect { height: name.height - name.height / 5, ..name };
        let prizes = standing.prizes.join(", ");
        let rows = [Fill(1), Length(line), Length((!prizes.is_empty()).into())];
        let inside = step.inner(Margin::new(1, (step.height > line * 2 + 1).into()));
        let words = inside.layout::<3>(&Layout::vertical(rows)).into_iter();
        let words = words
            .zip([rank.to_string(), self.unit.for_format(self.results.format).show(total), prizes])
            .collect();
        let role = if pictures.theme().has_color() { Role::team(seat.0) } else { Role::Active };

        Headline::new(pictures, &standing.name, if rank == 1 { Role::Accent } else { Role::Text })
            .render(name, buf);
        pictures.draw(
            TextBoxes(vec![TextBox { area: step, role, is_lit: rank == 1, texts: words }]),
            step,
            buf,
        );
    }
}

impl Widget for Podium<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (standings, area) = (&self.results.standings, area.inner(Margin::new(1, 0)));
        let (first, others) = standings.split_at(standings.len().min(STEPS));
        let (line, lines) = ((area.height / 10).max(1), others.len().div_ceil(2));
        let rows = [Length(1), Fill(1), Length((lines > 0).into()), Length(line * cells(lines))];
        let [_, steps, _, rest] = area.layout(&Layout::vertical(rows));

        let width = Length((area.width / 3).saturating_sub(1));
        let columns = Layout::horizontal(vec![width; first.len()]).spacing(1).flex(Flex::Center);
        // The winner stands in the middle.
        let from_the_left = [1, 0, 2].into_iter().filter_map(|index| first.get(index));
        for (standing, &column) in from_the_left.zip(columns.split(steps).iter()) {
            self.render_step(standing, column, buf);
        }
        let rows = Layout::vertical(vec![Length(line); lines]).split(rest);
        let areas = rows.iter().flat_map(|row| row.layout::<2>(&Layout::horizontal([Fill(1); 2])));
        for (text, row) in results::standings(self.results, self.unit).iter().skip(STEPS).zip(areas)
        {
            let row =
                Rect { height: if row.height > 3 { row.height - 1 } else { row.height }, ..row };
            Headline::new(self.pictures, text, Role::Text).render(row, buf);
        }
    }
}
