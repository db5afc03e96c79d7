//! What a slot machine pays.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use crate::games::slots::{Fruit, Outcome, Paytable};
use crate::games::{Choice, Money};
use crate::text::capitalized;
use crate::tui::art::{PictureCache, fruit};
use crate::tui::label::cells;
use crate::tui::theme::Role;

const PRIZE_WIDTH: u16 = 8;

/// A table of prizes. Each has its name and amount on one row, and example fruit below.
pub(crate) struct PayTable<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) paytable: Paytable,
    pub(crate) stake: Money,
    /// The prize to highlight.
    pub(crate) won: Option<Outcome>,
}

/// Returns three fruit that give `outcome`. `None` means any other fruit.
fn example(outcome: Outcome) -> [Option<Fruit>; 3] {
    let peach = Some(Fruit::Peach);
    match outcome {
        Outcome::Jackpot => [peach; 3],
        Outcome::ThreeOfAKind => [Some(Fruit::Lime); 3],
        Outcome::TwoPeaches => [peach, peach, None],
        Outcome::OnePeach => [peach, None, None],
        Outcome::Nothing => [None; 3],
    }
}

impl Widget for PayTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, Self { pictures, paytable, stake, won }) = (self.pictures.theme(), self);
        let paying = || Outcome::ALL.iter().copied().filter(|&outcome| paytable.pays(outcome) > 0);
        let rows = (area.height / cells(paying().count()).max(1)).clamp(1, 5);
        let row = |outcome: Outcome| {
            let prize = Span::styled(
                (stake * paytable.pays(outcome)).to_string(),
                theme.bold(Role::Accent),
            );
            let prize = Line::from(vec![prize, " ".into()]).right_aligned();
            Row::new([Text::from(capitalized(outcome.name())), prize.into()])
                .bottom_margin(rows - 1)
        };
        let table = Table::new(paying().map(row), [Fill(1), Length(PRIZE_WIDTH)])
            .column_spacing(0)
            .highlight_symbol("▶")
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(theme.badge(Role::Accent));
        let mut state =
            TableState::new().with_selected(paying().position(|outcome| Some(outcome) == won));
        StatefulWidget::render(table, area, buf, &mut state);

        // ASCII cannot draw fruit this small.
        for (outcome, index) in paying().zip(0..).filter(|_| !theme.is_ascii()) {
            let below =
                Rect { x: area.x + 1, y: area.y + index * rows + 1, height: rows - 1, ..area };
            let below = Rect { width: area.width.saturating_sub(2), ..below }.intersection(area);
            pictures.draw(fruit::FruitRow(example(outcome)), below, buf);
        }
    }
}
