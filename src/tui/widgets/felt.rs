//! The roulette table: its boxes, the chips on them, and the cursor.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Targets;
use super::spot::{COLUMNS, Spot};
use crate::games::Money;
use crate::games::roulette::{Bet, Color, Kind, Pocket, Table};
use crate::tui::art::bowl::role_of;
use crate::tui::art::boxes::Boxes;
use crate::tui::art::{Easel, Patch};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};

pub(crate) struct Felt<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) table: &'a Table,
    pub(crate) cursor: Option<Spot>,
    /// The pocket that has just won.
    pub(crate) winner: Option<Pocket>,
}

/// Where each place of the grid lies on the screen.
struct Grid {
    area: Rect,
    /// The size of a number's box.
    tile: (u16, u16),
    /// The height of an outside box, with the gap below it.
    outside: u16,
}

impl Grid {
    fn new(room: Rect) -> Self {
        let across = (room.width.saturating_sub(17) / 14).clamp(4, 10) & !1;
        let down = if room.height >= 25 && across >= 8 { 5 } else { 3 };
        let numbers = down * 3 + 4;
        let outside = (room.height.saturating_sub(numbers) / 2).clamp(2, 3);
        Self {
            area: room.centered(Length(across * 14 + 15), Length(numbers + outside * 2)),
            tile: (across, down),
            outside,
        }
    }

    fn cell(&self, Spot { x, y }: Spot) -> Rect {
        let ((across, down), street) = (self.tile, u16::from(x / 2) * (self.tile.0 + 1));
        let (left, width) = match x {
            _ if x == COLUMNS - 1 => (street + across + 1, across + 2),
            _ if x % 2 == 0 => (street, across),
            _ => (street + across, 1),
        };
        let (above, half) = (down + 2, down / 2);
        let (top, height) = match y {
            0 => (1, down),
            1 => (down + 1, 1),
            2 => (above, half),
            3 => (above + half, 1),
            4 => (above + half + 1, half),
            5 => (above + down, 1),
            6 => (above + down + 1, down),
            7 => (above + down * 2 + 1, 1),
            _ => (above + down * 2 + 2 + u16::from(y - 8) * self.outside, self.outside),
        };
        Rect::new(self.area.x + left, self.area.y + top, width, height)
    }
}

/// A bet that has a box of its own, and is not on a line between boxes.
fn is_box(bet: Bet) -> bool {
    bet.kind() == Kind::Straight || is_outside(bet)
}

fn is_outside(bet: Bet) -> bool {
    bet.pays() <= 2
}

impl StatefulWidget for Felt<'_> {
    type State = Targets<Spot>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let (theme, grid, wheel) = (self.easel.theme(), Grid::new(area), self.table.wheel());
        let mut places: BTreeMap<Bet, Rect> = BTreeMap::new();
        for spot in Spot::all() {
            let (Some(bet), cell) = (spot.bet(wheel), grid.cell(spot)) else { continue };
            targets.add(cell, spot);
            // An outside box leaves its first line as the gap to its neighbour.
            if !is_outside(bet) || cell.width > 1 || places.contains_key(&bet) {
                places.entry(bet).and_modify(|place| *place = place.union(cell)).or_insert(cell);
            }
        }
        let chosen = self.cursor.and_then(|cursor| cursor.bet(wheel));
        let boxes =
            || places.iter().filter(|&(&bet, _)| is_box(bet)).map(|(&bet, &place)| (bet, place));
        let role = |bet| if Some(bet) == chosen { Role::Cursor } else { box_role(bet) };

        let mut faces = Vec::new();
        for (bet, place) in boxes() {
            let mut face = Patch::from(place);
            // Half a row is as wide as the column between boxes.
            face.bottom += i32::from(theme.has_color()) - if is_low_box(bet) { 2 } else { 0 };
            let is_lit = bet.kind() == Kind::Straight
                && bet.pockets().any(|pocket| self.is_lit(pocket, chosen));
            faces.push((face, if is_lit { Role::WedgeTop } else { role(bet) }));
            if is_lit && has_outlines(theme) {
                faces.push((face.grow(-1, -1), role(bet)));
            }
        }
        self.easel.show(Boxes(faces), area, buf);

        let captions = boxes().flat_map(|(bet, place)| self.caption(bet, place, role(bet), chosen));
        let chips =
            places.iter().flat_map(|(&bet, &place)| self.chip(bet, place, Some(bet) == chosen));
        for (row, label) in captions.chain(chips) {
            label.render(row.intersection(area), buf);
        }
    }
}

/// Labels, each with the row that it is written in.
type Writing = Vec<(Rect, Label<'static>)>;

impl Felt<'_> {
    /// The rows that the smallest table needs.
    pub(crate) const LEAST_ROWS: u16 = 17;

    /// Whether a pocket's box is outlined: it has just won, or the cursor covers it from afar.
    fn is_lit(&self, pocket: Pocket, chosen: Option<Bet>) -> bool {
        let covers = |bet: Bet| bet.kind() != Kind::Straight && bet.covers(pocket);
        self.winner.map_or(chosen.is_some_and(covers), |winner| winner == pocket)
    }

    fn caption(&self, bet: Bet, place: Rect, role: Role, chosen: Option<Bet>) -> Writing {
        let (theme, row) =
            (self.easel.theme(), |index| Rect { y: place.y + index, height: 1, ..place });
        let pocket = bet.pockets().next().filter(|_| bet.kind() == Kind::Straight);
        let is_lit = pocket.is_some_and(|pocket| self.is_lit(pocket, chosen));
        let role = if is_lit && !has_outlines(theme) { Role::WedgeTop } else { role };
        let (label, middle) = (label(bet), (place.height - 1) / 2);
        let padded = if place.width > 4 { format!(" {label:>2} ") } else { format!("{label:>2}") };
        let mut writing = vec![(row(middle), Label::centered(padded, theme.badge(role)))];

        if pocket.is_some() && pocket == self.winner {
            let stars = Label::centered(" ★★ ", theme.badge(Role::WedgeTop));
            writing.push((row(middle.saturating_sub(1)), stars));
        } else if pocket.is_some_and(|pocket| pocket.color() == Color::Red) {
            // Red says so in a glyph too, for those who cannot see it.
            let tint = theme[role].shade(if role == Role::Red { 50 } else { 0 });
            let ink = if tint == theme[role] { theme.ink(tint) } else { tint };
            let diamond = Label::centered(" ◆", theme.on(theme[role]).fg(ink.color));
            writing.push((row(middle + 1), diamond));
        }
        writing
    }

    fn chip(&self, bet: Bet, place: Rect, is_chosen: bool) -> Writing {
        let theme = self.easel.theme();
        let stake = self.table.stake_on(bet);
        let held = self.table.prison().find(|&(held, _)| held == bet).map(|(_, stake)| stake);
        let amount = |stake: Money| stake.to_string().replace('$', "");
        let mut text = match (stake, held) {
            (Money::ZERO, None) if is_chosen && !is_box(bet) => "+".to_owned(),
            (Money::ZERO, None) => String::new(),
            (Money::ZERO, Some(held)) => format!("|{}|", amount(held)),
            (_, Some(held)) => format!("{}|{}|", amount(stake), amount(held)),
            (_, None) => amount(stake),
        };
        if text.len() == 1 || (text.len() == 2 && place.width > 1) {
            text = format!("({text})");
        }
        let middle = (place.height - 1) / 2;
        let y = place.y + middle + u16::from(is_box(bet));
        let x = |width: u16| (place.x * 2 + place.width + 1).saturating_sub(width) / 2;
        let is_under_cursor = is_chosen && !is_box(bet);
        if is_under_cursor && !theme.has_color() {
            text = format!("▶{}◀", text.trim_matches(['(', ')']));
        }
        let style = theme.badge(if is_under_cursor { Role::Cursor } else { Role::Chip });
        let width = cells(text.len());
        let mut writing = vec![(Rect::new(x(width), y, width, 1), Label::left(text, style))];
        let cursor = theme.badge(Role::Cursor);
        if is_chosen && is_low_box(bet) {
            let row = Rect { y: place.y + middle, height: 1, ..place };
            writing.extend([(row, Label::left("▶", cursor)), (row, Label::right("◀", cursor))]);
        } else if is_chosen && is_box(bet) && !theme.has_color() {
            writing.push((Rect::new(x(2), place.y + middle - 1, 2, 1), Label::left("▼▼", cursor)));
        }
        writing
    }
}

/// A box below the numbers.
fn is_low_box(bet: Bet) -> bool {
    is_outside(bet) && bet.kind() != Kind::Column
}

/// An outline needs colour and half cells to show. Without them, a lit box is filled.
fn has_outlines(theme: &Theme) -> bool {
    theme.has_color() && !theme.is_ascii()
}

fn box_role(bet: Bet) -> Role {
    match bet.kind() {
        Kind::Red => Role::Red,
        Kind::Black => Role::Black,
        Kind::Straight => bet.pockets().next().map_or(Role::FeltBox, role_of),
        _ => Role::FeltBox,
    }
}

fn label(bet: Bet) -> String {
    let lowest = bet.pockets().next().unwrap_or(Pocket::ZERO);
    match (bet.kind(), lowest.number()) {
        (Kind::Straight, _) => lowest.to_string(),
        (Kind::Column, _) => "2:1".to_owned(),
        (Kind::Dozen, Some(1)) => "1st 12".to_owned(),
        (Kind::Dozen, Some(13)) => "2nd 12".to_owned(),
        (Kind::Dozen, _) => "3rd 12".to_owned(),
        (Kind::Low, _) => "1-18".to_owned(),
        (Kind::High, _) => "19-36".to_owned(),
        (kind, _) => kind.name().to_uppercase(),
    }
}
