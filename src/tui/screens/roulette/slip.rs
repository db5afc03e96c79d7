//! The slip: each stake on the table, and after the spin what became of it.

use ratatui::layout::Rect;

use crate::games::roulette::{Spin, Table};
use crate::games::{Choice, Money};
use crate::narration::roulette as words;
use crate::tui::draw::{Painter, cells, inset, row, split_left};
use crate::tui::theme::Role;
use crate::tui::widgets::roulette_wheel::role_of;

/// How many items fit between the heading and the total.
pub(super) fn page(area: Rect) -> usize {
    area.height.saturating_sub(2).into()
}

/// What was staked, how it stands, and the colour to say that in.
type Item = (String, String, Role);

pub(super) fn settlement(painter: &mut Painter, area: Rect, spin: &Spin, first_line: usize) {
    let role = |net: Money| if net > Money::ZERO { Role::Good } else { Role::Muted };
    let items = spin.lines.iter().map(|&line| {
        let (stake, result) = words::line(line);
        (stake, result, role(line.net()))
    });
    let heading = format!("{} {}", spin.pocket, spin.pocket.color().name().to_uppercase());
    let total = ("Net".to_owned(), spin.net().signed(), role(spin.net()));
    render(
        painter,
        area,
        (&heading, role_of(spin.pocket)),
        &items.collect::<Vec<_>>(),
        first_line,
        &total,
    );
}

pub(super) fn stakes(painter: &mut Painter, area: Rect, table: &Table) {
    let placed = table
        .stakes()
        .map(|(bet, stake)| (format!("{stake} {bet}"), format!("{}:1", bet.pays()), Role::Muted));
    let held = table
        .prison()
        .map(|(bet, stake)| (format!("{stake} {bet}"), "in prison".to_owned(), Role::Accent));
    let total = ("On the table".to_owned(), table.total().to_string(), Role::Accent);
    render(
        painter,
        area,
        ("YOUR BETS", Role::WedgeTop),
        &held.chain(placed).collect::<Vec<_>>(),
        0,
        &total,
    );
}

fn render(
    painter: &mut Painter,
    area: Rect,
    heading: (&str, Role),
    items: &[Item],
    first_line: usize,
    total: &Item,
) {
    let (theme, inside) = (painter.theme, inset(area, 1, 0));
    painter.clear(area, Role::Surface);
    painter.clear(row(area, 0), heading.1);
    painter.center(area, heading.0, theme.badge(heading.1));
    if items.is_empty() {
        return painter.center(row(inside, inside.height / 2), "No bets", theme.text(Role::Muted));
    }
    let last = items.len().saturating_sub(page(area));
    let first = first_line.min(last);
    let bottom = area.height.saturating_sub(1);
    for ((stake, result, role), index) in items[first..].iter().zip(1..bottom) {
        let line = row(inside, index);
        let (left, _) = split_left(line, line.width.saturating_sub(cells(result.len()) + 1));
        painter.left(left, stake, theme.text(Role::Text));
        painter.right(line, result, theme.bold(*role));
    }
    painter.left(row(inside, bottom), &total.0, theme.bold(Role::Text));
    painter.right(row(inside, bottom), &total.1, theme.bold(total.2));
    if first < last {
        painter.center(
            row(inside, bottom),
            &format!("▼ {} more", last - first),
            theme.text(Role::Muted),
        );
    }
}
