//! The roulette table: its boxes, the chips on them, and the cursor.

mod chips;
mod grid;

use std::collections::BTreeMap;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, StatefulWidget, Widget};

use super::table_position::TablePosition;
use super::{ClickTargets, focus};
use crate::games::Money;
use crate::games::roulette::{Bet, Color, Kind, Pocket, Table};
use crate::tui::art::bet_boxes::{BetBox, BetBoxes};
use crate::tui::art::roulette_wheel::pocket_role;
use crate::tui::art::{Bounds, PictureCache, chip};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;
use chips::{Fitted, Stack};
use grid::Grid;

/// Draws the roulette table. A click gives a position for the cursor, or `None` on the button for
/// the call bets.
pub(crate) struct RouletteTable<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) table: &'a Table,
    pub(crate) cursor: Option<TablePosition>,
    /// The pocket that has just won.
    pub(crate) winner: Option<Pocket>,
    pub(crate) is_upright: bool,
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
    type State = ClickTargets<Option<TablePosition>>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let (grid, wheel) = (Grid::new(area, self.is_upright), self.table.wheel());
        let mut places: BTreeMap<Bet, (Rect, TablePosition)> = BTreeMap::new();
        for spot in TablePosition::all() {
            let (Some(bet), cell) = (spot.bet(wheel), grid.spot_area(spot)) else { continue };
            // Leave out the first column of an outside box, to make a gap beside its neighbour.
            if !cell.is_empty() && (!is_outside(bet) || cell.width > 1 || places.contains_key(&bet))
            {
                let (bet_area, _) = places.entry(bet).or_insert((cell, spot));
                *bet_area = bet_area.union(cell);
            }
        }
        for (bet, &(bet_area, spot)) in places.iter().sorted_by_key(|&(&bet, _)| !has_box(bet)) {
            targets.add(bet_area.intersection(area), bet.to_string(), Some(spot));
        }
        targets.add(grid.calls_area().intersection(area), "Call bets", None);
        let (pictures, selected) =
            (self.pictures, self.cursor.and_then(|cursor| cursor.bet(wheel)));
        let bet_areas = || places.iter().map(|(&bet, &(bet_area, _))| (bet, bet_area));
        let boxes = || bet_areas().filter(|&(bet, _)| has_box(bet));
        let stacks: Vec<Stack> =
            bet_areas().filter_map(|(bet, bet_area)| self.stack(bet, bet_area, selected)).collect();
        let (theme, has_pixels) = (pictures.theme(), pictures.has_pixels());
        let rings = if self.is_upright {
            0
        } else {
            1 + u16::from(grid.box_size.1 > 3 && chips::can_be_round(theme))
        };
        let (in_pixels, in_blocks) = stacks.split_at(if has_pixels { stacks.len() } else { 0 });
        let fitted = chips::fit(in_blocks, rings);
        let chip_areas: Vec<Rect> = fitted.iter().map(|chip| chip.area(theme)).collect();
        let mut bet_boxes: Vec<BetBox> = boxes()
            .map(|(bet, bet_area)| {
                make_room(self.bet_box(bet, bet_area, selected), bet, bet_area, &chip_areas)
            })
            .collect();
        let marks = boxes()
            .zip(&bet_boxes)
            .flat_map(|((bet, bet_area), bet_box)| self.marks(bet, bet_area, bet_box, selected));
        let marks: Vec<_> = marks.collect();
        let calls = grid.calls_area();
        bet_boxes.push(BetBox {
            bounds: self.box_bounds(calls, true),
            role: Role::Wood,
            outline: None,
            label: "CALLS".to_owned(),
            label_row: middle_row(Rect { height: calls.height.saturating_sub(1).max(1), ..calls }),
            is_red: false,
        });
        let (box_width, box_height) = grid.box_size;
        let chip_radius = (f32::from(box_width) * 0.3)
            .max(1.6)
            .min(f32::from(box_height) * pictures.row_height() * 0.33);
        let between = bet_areas().find(|&(bet, _)| Some(bet) == selected && !has_box(bet));
        let cursor = between
            .map(|(_, bet_area)| (pictures.bounds(middle_row(bet_area)).middle(), chip_radius));
        let chips = chips::discs(in_pixels, chip_radius, pictures);
        let block_chips = fitted.iter().filter_map(|chip| chip.picture(pictures)).collect();
        pictures.draw(BetBoxes { boxes: bet_boxes, chips, block_chips, cursor }, area, buf);

        if !has_pixels {
            if !theme.has_color() && !self.is_upright {
                let areas = boxes().map(|(bet, bet_area)| (bet_area, is_below_numbers(bet)));
                self.rule_lines(areas.chain([(calls, true)]), area, buf);
            }
            let labels = fitted.iter().map(|chip| Fitted::label(chip, theme));
            for (row, label) in marks.into_iter().chain(labels) {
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

    /// Draws a line around each box, for a theme without colour. Each box is given with whether its
    /// last row is the gap below it.
    fn rule_lines(&self, boxes: impl Iterator<Item = (Rect, bool)>, area: Rect, buf: &mut Buffer) {
        let theme = self.pictures.theme();
        // In ASCII a plain corner becomes a plus sign, which serves as a junction too.
        let merge = if theme.is_ascii() { MergeStrategy::Replace } else { MergeStrategy::Exact };
        // A line merges into an empty cell, but not into a space.
        for position in area.positions() {
            if buf[position].symbol() == " " && buf[position].modifier.is_empty() {
                buf[position].reset();
            }
        }
        for (bet_area, has_gap) in boxes {
            let inside = Rect { height: bet_area.height - u16::from(has_gap), ..bet_area };
            let frame = inside.outer(Margin::new(1, 1)).intersection(area);
            Block::bordered().merge_borders(merge).render(frame, buf);
        }
    }

    /// Whether a pocket's box is outlined. After a spin, only the winner's is. Before it, the boxes
    /// are outlined that the bet under the cursor covers, unless that is a bet on one number.
    fn is_outlined(&self, pocket: Pocket, selected: Option<Bet>) -> bool {
        let covers = |bet: Bet| bet.kind() != Kind::Straight && bet.covers(pocket);
        self.winner.map_or(selected.is_some_and(covers), |winner| winner == pocket)
    }

    /// Returns the bounds of a box. `has_gap` says whether its last row is the gap below it.
    fn box_bounds(&self, bet_area: Rect, has_gap: bool) -> Bounds {
        let pictures = self.pictures;
        if self.is_upright {
            let detail = f32::from(pictures.has_pixels());
            return pictures.bounds(bet_area).grow(0.42 * detail, -0.08 * detail);
        }
        let gap_below = if has_gap { pictures.row_height() } else { 0.0 };
        let bounds = pictures.bounds(bet_area);
        let bounds = Bounds { bottom: bounds.bottom - gap_below, ..bounds };
        if pictures.has_pixels() {
            // Extend the box over half of each line around it. A line is one column or one row
            // wide.
            bounds.grow(0.42, pictures.row_height() / 2.0 - 0.08)
        } else {
            // Extend the box by half a row, so that the gaps between rows and columns look equal.
            Bounds { bottom: bounds.bottom + f32::from(pictures.theme().has_color()), ..bounds }
        }
    }

    fn bet_box(&self, bet: Bet, bet_area: Rect, selected: Option<Bet>) -> BetBox {
        let (bounds, pocket) =
            (self.box_bounds(bet_area, is_below_numbers(bet)), single_pocket(bet));
        let role = match pocket {
            Some(pocket) if self.winner == Some(pocket) => Role::WedgeTop,
            _ if Some(bet) == selected => Role::Cursor,
            _ => box_role(bet),
        };
        let outline = pocket
            .is_some_and(|pocket| self.is_outlined(pocket, selected))
            .then_some(Role::WedgeTop);
        let has_room = bet_area.height > 1;
        let is_red = has_room && pocket.is_some_and(|pocket| pocket.color() == Color::Red);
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
        let (theme, mut row) = (self.pictures.theme(), middle_row(bet_area));
        if self.is_upright && has_box(bet) {
            // A number's chips lie to the left of it, and an outside bet's below its label.
            row = if is_below_numbers(bet) {
                Rect { y: bet_area.bottom() - 1, ..row }
            } else {
                Rect { width: row.width / 3 + 1, ..row }
            };
        } else if is_below_numbers(bet) {
            // Put the chips beside the box's label, because they do not fit below it.
            let width = match row.width / 3 {
                third if self.pictures.has_pixels() => third,
                third => third.max(cells(text.len()) + 1),
            };
            row = Rect { x: row.right().saturating_sub(width), width, ..row };
        } else {
            row.y += u16::from(has_box(bet));
        }
        let under = match box_role(bet) {
            _ if !has_box(bet) => Role::Black,
            _ if Some(bet) == selected => Role::Cursor,
            role => role,
        };
        let is_on_light = theme.has_color() && theme.ink_role(theme[under]) == Role::InkDark;
        Some(Stack {
            row,
            text,
            role: if is_cursor {
                Role::Cursor
            } else {
                chip::chip_role(stake + held.unwrap_or_default())
            },
            rim: match (is_cursor, is_on_light) {
                (true, _) => Role::Cursor,
                (_, true) => Role::Board,
                _ => Role::Chip,
            },
            brackets: if is_cursor && !theme.has_color() { ['▶', '◀'] } else { ['(', ')'] },
        })
    }

    /// Returns the symbols that mark the winning or chosen box in blocks, for players who cannot
    /// see its colour.
    fn marks(
        &self,
        bet: Bet,
        bet_area: Rect,
        BetBox { label, label_row, .. }: &BetBox,
        selected: Option<Bet>,
    ) -> Vec<(Rect, Label<'static>)> {
        let (theme, top) = (self.pictures.theme(), Rect { height: 1, ..bet_area });
        let cursor = theme.badge(Role::Cursor);
        match Some(bet) == selected {
            _ if self.winner.is_some() && single_pocket(bet) == self.winner => {
                vec![(top, Label::centered(" ★★ ", theme.badge(Role::WedgeTop)))]
            }
            true if is_below_numbers(bet) && usize::from(label_row.width) >= label.len() + 2 => {
                vec![
                    (*label_row, Label::left("▶", cursor)),
                    (*label_row, Label::right("◀", cursor)),
                ]
            }
            true if !theme.has_color() && top.y != label_row.y => {
                vec![(top, Label::centered("▼▼", cursor))]
            }
            _ => Vec::new(),
        }
    }
}

fn middle_row(bet_area: Rect) -> Rect {
    Rect { y: bet_area.y + (bet_area.height - 1) / 2, height: 1, ..bet_area }
}

/// Moves a box's label out of the way of the chips that cover `chip_areas`: to the left in a box
/// below the numbers, and otherwise upwards. A diamond under a chip is left out.
fn make_room(mut bet_box: BetBox, bet: Bet, bet_area: Rect, chip_areas: &[Rect]) -> BetBox {
    let chip_on = |cells: Rect| chip_areas.iter().find(|chip| chip.intersects(cells));
    if is_below_numbers(bet) {
        let row = &mut bet_box.label_row;
        let is_own = |chip: &&Rect| chip.y + chip.height / 2 == row.y && chip.x > row.x;
        if let Some(chip) = chip_areas.iter().filter(is_own).find(|chip| chip.intersects(*row)) {
            row.width = (chip.x - row.x).max(cells(bet_box.label.len()));
        }
    } else if chip_on(caption_area(&bet_box).outer(Margin::new(1, 0))).is_some() {
        bet_box.label_row.y = bet_box.label_row.y.saturating_sub(1).max(bet_area.y);
    }
    let caption = caption_area(&bet_box);
    bet_box.is_red &= chip_on(Rect { y: caption.y + 1, ..caption }).is_none();
    bet_box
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
