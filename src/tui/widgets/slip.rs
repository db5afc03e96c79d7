//! The betting slip, which lists the bets on the roulette table or their results after a spin.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::{Background, PanelScrollbar};
use crate::games::roulette::{Spin, Table, Wheel};
use crate::games::{Choice, Money};
use crate::narration::roulette as words;
use crate::tui::art::roulette_wheel::pocket_role;
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};

/// The narrowest column of bets. A wide slip has several columns.
const COLUMN_WIDTH: u16 = 35;

/// One row of the slip: the bet, its odds or result, and the colour of that second text.
struct Item(String, String, Role);

pub(crate) struct BettingSlip<'a> {
    theme: &'a Theme,
    heading: (String, Role),
    items: Vec<Item>,
    total: Item,
    /// The index of the first visible item.
    first: usize,
}

impl<'a> BettingSlip<'a> {
    /// Returns how many items fit between the heading and the total.
    pub(crate) fn visible_items(area: Rect) -> usize {
        usize::from(area.height.saturating_sub(2)) * column_count(area)
    }

    /// Creates a slip with the result of each bet in `spin`, scrolled to the item at `first`.
    pub(crate) fn settlement(theme: &'a Theme, spin: &Spin, wheel: Wheel, first: usize) -> Self {
        let role = |net: Money| if net > Money::ZERO { Role::Good } else { Role::Muted };
        let bets = words::settled_bets(spin, wheel).into_iter();
        let items = bets.map(|(stake, result, gain)| Item(stake, result, role(gain)));
        let pocket = format!("{} {}", spin.pocket, spin.pocket.color().name().to_uppercase());
        let total = Item("Net".to_owned(), spin.gain().to_signed_string(), role(spin.gain()));
        Self {
            theme,
            heading: (pocket, pocket_role(spin.pocket)),
            items: items.collect(),
            total,
            first,
        }
    }

    /// Creates a slip with the bets that are on the table.
    pub(crate) fn stakes(theme: &'a Theme, table: &Table) -> Self {
        let held = (table.prison()).map(|(bet, stake)| {
            Item(format!("{stake} {bet}"), "in prison".to_owned(), Role::Accent)
        });
        let placed =
            words::placed_bets(table).into_iter().map(|(bet, odds)| Item(bet, odds, Role::Muted));
        let total = Item("On the table".to_owned(), table.total().to_string(), Role::Accent);
        let heading = ("YOUR BETS".to_owned(), Role::WedgeTop);
        Self { theme, heading, items: held.chain(placed).collect(), total, first: 0 }
    }
}

fn column_count(area: Rect) -> usize {
    (area.width / COLUMN_WIDTH).max(1).into()
}

impl Widget for BettingSlip<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, heading: (title, role), items, total, first } = self;
        let [heading, list, sum] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
        Background::new(theme, Role::Surface).render(area, buf);
        Background::new(theme, role).render(heading, buf);
        Label::centered(title, theme.badge(role)).render(heading, buf);
        if items.is_empty() {
            let middle = list.centered_vertically(Length(1));
            return Label::centered("No bets", theme.text(Role::Muted)).render(middle, buf);
        }

        let page = Self::visible_items(area);
        let first = first.min(items.len().saturating_sub(page));
        let columns = Layout::horizontal(vec![Fill(1); column_count(area)]).spacing(1).split(list);
        let rows = columns.iter().flat_map(|column| column.rows());
        let lines = items[first..].iter().zip(rows).map(|line| (line, theme.text(Role::Text)));
        for ((Item(stake, result, role), row), style) in
            lines.chain([((&total, sum), theme.bold(Role::Text))])
        {
            let columns = Layout::horizontal([Fill(1), Length(cells(result.len()))]).spacing(1);
            let [left, right] = row.inner(Margin::new(1, 0)).layout(&columns);
            Label::left(stake, style).render(left, buf);
            Label::right(result, theme.bold(*role)).render(right, buf);
        }
        PanelScrollbar { theme, first, visible: page, total: items.len() }.render(area, buf);
    }
}
