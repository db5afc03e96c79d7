//! The roulette table: its boxes, the chips on them, and the cursor.

mod chips;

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
use crate::tui::art::boxes::{Boxes, Plaque};
use crate::tui::art::{Bounds, Easel, chip};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;
use chips::Stack;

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
        let (grid, wheel) = (Grid::new(area), self.table.wheel());
        let mut places: BTreeMap<Bet, Rect> = BTreeMap::new();
        for spot in Spot::all() {
            let (Some(bet), cell) = (spot.bet(wheel), grid.cell(spot)) else { continue };
            targets.add(cell, spot);
            // An outside box leaves its first line as the gap to its neighbour.
            if !is_outside(bet) || cell.width > 1 || places.contains_key(&bet) {
                places.entry(bet).and_modify(|place| *place = place.union(cell)).or_insert(cell);
            }
        }
        let (easel, chosen) = (self.easel, self.cursor.and_then(|cursor| cursor.bet(wheel)));
        let places = || places.iter().map(|(&bet, &place)| (bet, place));
        let boxes = || places().filter(|&(bet, _)| is_box(bet));
        let plaques: Vec<Plaque> =
            boxes().map(|(bet, place)| self.plaque(bet, place, chosen)).collect();
        let stacks: Vec<Stack> =
            places().filter_map(|(bet, place)| self.stack(bet, place, chosen)).collect();
        let largest = f32::from(grid.tile.0) * if easel.is_fine() { 0.3 } else { 0.36 };
        let largest = largest.max(1.6).min(
            f32::from(grid.tile.1) * easel.row_height() * if easel.is_fine() { 0.33 } else { 0.37 },
        );
        let between = places().find(|&(bet, _)| Some(bet) == chosen && !is_box(bet));
        let cursor = between.map(|(_, place)| (easel.bounds(middle_row(place)).middle(), largest));
        let captions: Vec<Rect> = plaques.iter().map(caption_area).collect();
        easel.show(
            Boxes { plaques, chips: chips::discs(&stacks, largest, easel), cursor },
            area,
            buf,
        );

        if !easel.is_fine() {
            let marks = boxes().flat_map(|(bet, place)| self.marks(bet, place, chosen));
            for (row, label) in marks.chain(chips::labels(&stacks, &captions, easel)) {
                label.render(row.intersection(area), buf);
            }
        }
    }
}

impl Felt<'_> {
    /// The rows that the smallest table needs.
    pub(crate) const LEAST_ROWS: u16 = 17;

    /// Whether a pocket's box is outlined: it has just won, or the cursor covers it from afar.
    fn is_lit(&self, pocket: Pocket, chosen: Option<Bet>) -> bool {
        let covers = |bet: Bet| bet.kind() != Kind::Straight && bet.covers(pocket);
        self.winner.map_or(chosen.is_some_and(covers), |winner| winner == pocket)
    }

    fn plaque(&self, bet: Bet, place: Rect, chosen: Option<Bet>) -> Plaque {
        let (easel, pocket) = (self.easel, straight(bet));
        let gap_below = if is_low_box(bet) { easel.row_height() } else { 0.0 };
        let face = easel.bounds(place);
        let face = Bounds { bottom: face.bottom - gap_below, ..face };
        let face = if easel.is_fine() {
            // Up to the lines between boxes, which are a column or a row wide.
            face.grow(0.42, easel.row_height() / 2.0 - 0.08)
        } else {
            // Half a row is as wide as the column between boxes.
            Bounds { bottom: face.bottom + f32::from(easel.theme().has_color()), ..face }
        };
        let role = match pocket {
            Some(pocket) if self.winner == Some(pocket) => Role::WedgeTop,
            _ if Some(bet) == chosen => Role::Cursor,
            _ => box_role(bet),
        };
        let outline =
            pocket.is_some_and(|pocket| self.is_lit(pocket, chosen)).then_some(Role::WedgeTop);
        let is_red = pocket.is_some_and(|pocket| pocket.color() == Color::Red);
        let row = if place.height == 5 {
            Rect { y: place.y + 1, height: 1, ..place }
        } else {
            middle_row(place)
        };
        Plaque { face, role, outline, label: label(bet), row, is_red }
    }

    /// The chips on a bet. In blocks, a cursor between the boxes is a chip too.
    fn stack(&self, bet: Bet, place: Rect, chosen: Option<Bet>) -> Option<Stack> {
        let is_cursor = Some(bet) == chosen && !is_box(bet) && !self.easel.is_fine();
        let stake = self.table.stake_on(bet);
        let held = self.table.prison().find(|&(held, _)| held == bet).map(|(_, stake)| stake);
        let amount = |stake: Money| stake.to_string().replace('$', "");
        let text = match (stake, held) {
            (Money::ZERO, None) => is_cursor.then(|| "+".to_owned())?,
            (Money::ZERO, Some(held)) => format!("|{}|", amount(held)),
            (_, Some(held)) => format!("{}|{}|", amount(stake), amount(held)),
            (_, None) => amount(stake),
        };
        let mut row = middle_row(place);
        match (is_box(bet), self.easel.is_fine() && is_low_box(bet)) {
            // Beside the box's name, since there is no room below it.
            (_, true) => row = Rect { x: row.right() - row.width / 3, width: row.width / 3, ..row },
            (is_box, _) => row.y += u16::from(is_box),
        }
        Some(Stack {
            row,
            text,
            role: if is_cursor {
                Role::Cursor
            } else {
                chip::role_of(stake + held.unwrap_or_default())
            },
            brackets: if is_cursor && !self.easel.theme().has_color() {
                ['▶', '◀']
            } else {
                ['(', ')']
            },
        })
    }

    /// What singles a box out in blocks, for those who cannot see its colour.
    fn marks(&self, bet: Bet, place: Rect, chosen: Option<Bet>) -> Vec<(Rect, Label<'static>)> {
        let (theme, top) = (self.easel.theme(), Rect { height: 1, ..place });
        let cursor = theme.badge(Role::Cursor);
        match Some(bet) == chosen {
            _ if self.winner.is_some() && straight(bet) == self.winner => {
                vec![(top, Label::centered(" ★★ ", theme.badge(Role::WedgeTop)))]
            }
            true if is_low_box(bet) => {
                vec![
                    (middle_row(place), Label::left("▶", cursor)),
                    (middle_row(place), Label::right("◀", cursor)),
                ]
            }
            true if !theme.has_color() => vec![(top, Label::centered("▼▼", cursor))],
            _ => Vec::new(),
        }
    }
}

fn middle_row(place: Rect) -> Rect {
    Rect { y: place.y + (place.height - 1) / 2, height: 1, ..place }
}

fn caption_area(Plaque { label, row, .. }: &Plaque) -> Rect {
    let width = cells(label.len().max(2));
    Rect { x: row.x + row.width.saturating_sub(width) / 2, width, ..*row }
}

fn straight(bet: Bet) -> Option<Pocket> {
    bet.pockets().next().filter(|_| bet.kind() == Kind::Straight)
}

/// A box below the numbers.
fn is_low_box(bet: Bet) -> bool {
    is_outside(bet) && bet.kind() != Kind::Column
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
