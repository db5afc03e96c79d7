//! The roulette table: its boxes, the chips on them, and the cursor.

mod chips;

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::table_position::{COLUMNS, TablePosition};
use super::{ClickTargets, focus};
use crate::games::Money;
use crate::games::roulette::{Bet, Color, Kind, Pocket, Table};
use crate::tui::art::bet_boxes::{BetBox, BetBoxes};
use crate::tui::art::roulette_wheel::pocket_role;
use crate::tui::art::{Bounds, PictureCache, chip};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;
use chips::Stack;

/// Draws the roulette table. A click gives a position for the cursor.
pub(crate) struct RouletteTable<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) table: &'a Table,
    pub(crate) cursor: Option<TablePosition>,
    /// The pocket that has just won.
    pub(crate) winner: Option<Pocket>,
}

/// Maps the cursor's positions to areas of the screen.
struct Grid {
    area: Rect,
    /// The width and height of a number's box.
    box_size: (u16, u16),
    /// The height of an outside box, with the gap below it.
    outside_height: u16,
}

impl Grid {
    fn new(available: Rect) -> Self {
        let box_width = (available.width.saturating_sub(17) / 14).clamp(4, 10) & !1;
        let box_height = if available.height >= 25 && box_width >= 8 { 5 } else { 3 };
        let numbers = box_height * 3 + 4;
        let outside_height = (available.height.saturating_sub(numbers) / 2).clamp(2, 3);
        Self {
            area: available
                .centered(Length(box_width * 14 + 15), Length(numbers + outside_height * 2)),
            box_size: (box_width, box_height),
            outside_height,
        }
    }

    fn spot_area(&self, TablePosition { x, y }: TablePosition) -> Rect {
        let ((box_width, box_height), street) =
            (self.box_size, u16::from(x / 2) * (self.box_size.0 + 1));
        let (left, width) = match x {
            _ if x == COLUMNS - 1 => (street + box_width + 1, box_width + 2),
            _ if x % 2 == 0 => (street, box_width),
            _ => (street + box_width, 1),
        };
        let (above, half) = (box_height + 2, box_height / 2);
        let (top, height) = match y {
            0 => (1, box_height),
            1 => (box_height + 1, 1),
            2 => (above, half),
            3 => (above + half, 1),
            4 => (above + half + 1, half),
            5 => (above + box_height, 1),
            6 => (above + box_height + 1, box_height),
            7 => (above + box_height * 2 + 1, 1),
            _ => (
                above + box_height * 2 + 2 + u16::from(y - 8) * self.outside_height,
                self.outside_height,
            ),
        };
        Rect::new(self.area.x + left, self.area.y + top, width, height)
    }
}

/// Whether a bet has its own box. Other bets lie on the lines between boxes.
fn has_box(bet: Bet) -> bool {
    bet.kind() == Kind::Straight || is_outside(bet)
}

/// Whether a bet is an outside bet: a column, a dozen or an even-money bet.
fn is_outside(bet: Bet) -> bool {
    bet.pays() <= 2
}

impl StatefulWidget for RouletteTable<'_> {
    type State = ClickTargets<TablePosition>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let (grid, wheel) = (Grid::new(area), self.table.wheel());
        let mut bet_areas: BTreeMap<Bet, Rect> = BTreeMap::new();
        for spot in TablePosition::all() {
            let (Some(bet), cell) = (spot.bet(wheel), grid.spot_area(spot)) else { continue };
            targets.add(cell, spot);
            // Leave out the first column of an outside box, to make a gap beside its neighbour.
            if !is_outside(bet) || cell.width > 1 || bet_areas.contains_key(&bet) {
                bet_areas
                    .entry(bet)
                    .and_modify(|bet_area| *bet_area = bet_area.union(cell))
                    .or_insert(cell);
            }
        }
        let (pictures, selected) =
            (self.pictures, self.cursor.and_then(|cursor| cursor.bet(wheel)));
        let bet_areas = || bet_areas.iter().map(|(&bet, &bet_area)| (bet, bet_area));
        let boxes = || bet_areas().filter(|&(bet, _)| has_box(bet));
        let bet_boxes: Vec<BetBox> =
            boxes().map(|(bet, bet_area)| self.bet_box(bet, bet_area, selected)).collect();
        let stacks: Vec<Stack> =
            bet_areas().filter_map(|(bet, bet_area)| self.stack(bet, bet_area, selected)).collect();
        let chip_radius =
            f32::from(grid.box_size.0) * if pictures.has_pixels() { 0.3 } else { 0.36 };
        let chip_radius = chip_radius.max(1.6).min(
            f32::from(grid.box_size.1)
                * pictures.row_height()
                * if pictures.has_pixels() { 0.33 } else { 0.37 },
        );
        let between = bet_areas().find(|&(bet, _)| Some(bet) == selected && !has_box(bet));
        let cursor = between
            .map(|(_, bet_area)| (pictures.bounds(middle_row(bet_area)).middle(), chip_radius));
        let captions: Vec<Rect> = bet_boxes.iter().map(caption_area).collect();
        pictures.draw(
            BetBoxes {
                boxes: bet_boxes,
                chips: chips::discs(&stacks, chip_radius, pictures),
                cursor,
            },
            area,
            buf,
        );

        if !pictures.has_pixels() {
            let marks = boxes().flat_map(|(bet, bet_area)| self.marks(bet, bet_area, selected));
            for (row, label) in marks.chain(chips::labels(&stacks, &captions, pictures)) {
                label.render(row.intersection(area), buf);
            }
        }
        if let Some((_, bet_area)) = bet_areas().find(|&(bet, _)| Some(bet) == selected) {
            focus::mark(middle_row(bet_area).intersection(area), buf);
        }
    }
}

impl RouletteTable<'_> {
    /// The rows that the smallest table needs.
    pub(crate) const MIN_HEIGHT: u16 = 17;

    /// Whether a pocket's box is outlined. After a spin, only the winner's is. Before it, the boxes
    /// are outlined that the bet under the cursor covers, unless that is a bet on one number.
    fn is_outlined(&self, pocket: Pocket, selected: Option<Bet>) -> bool {
        let covers = |bet: Bet| bet.kind() != Kind::Straight && bet.covers(pocket);
        self.winner.map_or(selected.is_some_and(covers), |winner| winner == pocket)
    }

    fn bet_box(&self, bet: Bet, bet_area: Rect, selected: Option<Bet>) -> BetBox {
        let (pictures, pocket) = (self.pictures, single_pocket(bet));
        let gap_below = if is_below_numbers(bet) { pictures.row_height() } else { 0.0 };
        let bounds = pictures.bounds(bet_area);
        let bounds = Bounds { bottom: bounds.bottom - gap_below, ..bounds };
        let bounds = if pictures.has_pixels() {
            // Extend the box over half of each line around it. A line is one column or one row
            // wide.
            bounds.grow(0.42, pictures.row_height() / 2.0 - 0.08)
        } else {
            // Extend the box by half a row, so that the gaps between rows and columns look equal.
            Bounds { bottom: bounds.bottom + f32::from(pictures.theme().has_color()), ..bounds }
        };
        let role = match pocket {
            Some(pocket) if self.winner == Some(pocket) => Role::WedgeTop,
            _ if Some(bet) == selected => Role::Cursor,
            _ => box_role(bet),
        };
        let outline = pocket
            .is_some_and(|pocket| self.is_outlined(pocket, selected))
            .then_some(Role::WedgeTop);
        let is_red = pocket.is_some_and(|pocket| pocket.color() == Color::Red);
        let label_row = if bet_area.height == 5 {
            Rect { y: bet_area.y + 1, height: 1, ..bet_area }
        } else {
            middle_row(bet_area)
        };
        BetBox { bounds, role, outline, label: label(bet), label_row, is_red }
    }

    /// Returns the chips on a bet, if any. In blocks, a cursor between boxes is drawn as a chip
    /// too.
    fn stack(&self, bet: Bet, bet_area: Rect, selected: Option<Bet>) -> Option<Stack> {
        let is_cursor = Some(bet) == selected && !has_box(bet) && !self.pictures.has_pixels();
        let stake = self.table.stake_on(bet);
        let held = self.table.prison().find(|&(held, _)| held == bet).map(|(_, stake)| stake);
        let amount = |stake: Money| stake.to_string().replace('$', "");
        let text = match (stake, held) {
            (Money::ZERO, None) => is_cursor.then(|| "+".to_owned())?,
            (Money::ZERO, Some(held)) => format!("|{}|", amount(held)),
            (_, Some(held)) => format!("{}|{}|", amount(stake), amount(held)),
            (_, None) => amount(stake),
        };
        let mut row = middle_row(bet_area);
        match (has_box(bet), self.pictures.has_pixels() && is_below_numbers(bet)) {
            // Put the chips beside the box's label, because they do not fit below it.
            (_, true) => row = Rect { x: row.right() - row.width / 3, width: row.width / 3, ..row },
            (has_box, _) => row.y += u16::from(has_box),
        }
        Some(Stack {
            row,
            text,
            role: if is_cursor {
                Role::Cursor
            } else {
                chip::chip_role(stake + held.unwrap_or_default())
            },
            brackets: if is_cursor && !self.pictures.theme().has_color() {
                ['▶', '◀']
            } else {
                ['(', ')']
            },
        })
    }

    /// Returns the symbols that mark the winning or chosen box in blocks, for players who cannot
    /// see its colour.
    fn marks(
        &self,
        bet: Bet,
        bet_area: Rect,
        selected: Option<Bet>,
    ) -> Vec<(Rect, Label<'static>)> {
        let (theme, top) = (self.pictures.theme(), Rect { height: 1, ..bet_area });
        let cursor = theme.badge(Role::Cursor);
        match Some(bet) == selected {
            _ if self.winner.is_some() && single_pocket(bet) == self.winner => {
                vec![(top, Label::centered(" ★★ ", theme.badge(Role::WedgeTop)))]
            }
            true if is_below_numbers(bet) => {
                vec![
                    (middle_row(bet_area), Label::left("▶", cursor)),
                    (middle_row(bet_area), Label::right("◀", cursor)),
                ]
            }
            true if !theme.has_color() => vec![(top, Label::centered("▼▼", cursor))],
            _ => Vec::new(),
        }
    }
}

fn middle_row(bet_area: Rect) -> Rect {
    Rect { y: bet_area.y + (bet_area.height - 1) / 2, height: 1, ..bet_area }
}

/// Returns the cells that a box's label covers.
fn caption_area(BetBox { label, label_row, .. }: &BetBox) -> Rect {
    let width = cells(label.len().max(2));
    Rect { x: label_row.x + label_row.width.saturating_sub(width) / 2, width, ..*label_row }
}

/// Returns the pocket of a bet on a single number, or `None` for any other bet.
fn single_pocket(bet: Bet) -> Option<Pocket> {
    bet.pockets().next().filter(|_| bet.kind() == Kind::Straight)
}

/// Whether a bet's box is below the numbers: a dozen or an even-money bet.
fn is_below_numbers(bet: Bet) -> bool {
    is_outside(bet) && bet.kind() != Kind::Column
}

fn box_role(bet: Bet) -> Role {
    match bet.kind() {
        Kind::Red => Role::Red,
        Kind::Black => Role::Black,
        Kind::Straight => bet.pockets().next().map_or(Role::FeltBox, pocket_role),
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
