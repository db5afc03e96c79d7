//! The racetrack, a second layout for roulette bets. It shows the pockets in the wheel's order,
//! around buttons for the call bets.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Background, ClickTargets, focus};
use crate::cycle::cycle_index;
use crate::games::roulette::{Call, Color, Pocket, Table, Wheel};
use crate::tui::art::bet_boxes::{BetBox, BetBoxes};
use crate::tui::art::chip::Chip;
use crate::tui::art::roulette_wheel::pocket_role;
use crate::tui::art::{Bounds, PictureCache};
use crate::tui::keys::Direction;
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

const ROWS: u16 = 15;
/// The number of pockets along the top. The rest go down the right, along the bottom and up the
/// left.
const TOP_ROW_POCKETS: u16 = 16;

/// Returns the call bets that `wheel` offers, in the rows that the cursor moves along.
pub(crate) fn rows(wheel: Wheel) -> Vec<Vec<Call>> {
    let neighbours = wheel.pockets().iter().map(|&pocket| Call::Neighbours(pocket)).collect();
    let mut rows = vec![neighbours, Call::SECTIONS.to_vec(), (0..10).map(Call::Finale).collect()];
    rows.retain(|calls: &Vec<Call>| calls[0].chips(wheel).is_some());
    rows
}

/// Returns the call bet that the cursor moves to from `call` when an arrow key is pressed.
pub(crate) fn step(call: Call, Direction { across, down }: Direction, wheel: Wheel) -> Call {
    let rows = rows(wheel);
    let column = |calls: &Vec<Call>| calls.iter().position(|&other| other == call);
    let found = rows.iter().enumerate().find_map(|(row, calls)| Some((row, column(calls)?)));
    let (row, column) = found.unwrap_or_default();
    let calls = &rows[cycle_index(row, down, rows.len())];
    calls[if down == 0 { cycle_index(column, across, calls.len()) } else { 0 }]
}

/// Draws the racetrack, and highlights the pockets that the chosen call bet covers. A click gives a
/// call bet.
pub(crate) struct Racetrack<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) table: &'a Table,
    pub(crate) selected: Call,
}

impl StatefulWidget for Racetrack<'_> {
    type State = ClickTargets<Call>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let (theme, wheel) = (self.pictures.theme(), self.table.wheel());
        let box_width = (area.width.saturating_sub(4) / (TOP_ROW_POCKETS + 2)).clamp(4, 8) & !1;
        let track = area.centered(Length(box_width * (TOP_ROW_POCKETS + 2)), Length(ROWS));
        let chips = self.selected.chips(wheel).unwrap_or_default();
        let role = |pocket: Pocket| {
            if chips.iter().any(|bet| bet.covers(pocket)) {
                Role::Cursor
            } else {
                pocket_role(pocket)
            }
        };
        let areas = pocket_areas(track, box_width, wheel.pockets().len())
            .map(|pocket_area| pocket_area.intersection(area));
        let pockets: Vec<(Pocket, Rect)> = wheel.pockets().iter().copied().zip(areas).collect();

        let (pictures, gap) = (self.pictures, f32::from(!theme.is_ascii()));
        let has_chip =
            |pocket| self.table.stakes().any(|(bet, _)| bet.pays() > 2 && bet.covers(pocket));
        let bet_box = |&(pocket, pocket_area): &(Pocket, Rect)| {
            let (face, is_chosen) =
                (pictures.bounds(pocket_area), self.selected == Call::Neighbours(pocket));
            let spaced = Bounds { top: face.top + gap, ..face.grow(-gap / 2.0, 0.0) };
            BetBox {
                bounds: if pictures.has_pixels() { face.grow(-0.08, -0.08) } else { spaced },
                role: role(pocket),
                outline: (is_chosen && pictures.has_pixels()).then_some(Role::WedgeTop),
                label: pocket.to_string(),
                label_row: Rect { y: pocket_area.y + 1, height: 1, ..pocket_area },
                is_red: pocket.color() == Color::Red,
            }
        };
        let covered =
            pockets.iter().filter(|&&(pocket, _)| has_chip(pocket) && pictures.has_pixels());
        let chip = Chip { text: String::new(), role: Role::Chip, radius: 0.9 };
        let chips = covered
            .map(|&(_, pocket_area)| {
                (pictures.bounds(pocket_area).point_at(0.5, 0.8), chip.clone())
            })
            .collect();
        pictures.draw(
            BetBoxes { boxes: pockets.iter().map(bet_box).collect(), chips, cursor: None },
            area,
            buf,
        );
        for (pocket, pocket_area) in pockets {
            let marks = [
                (self.selected == Call::Neighbours(pocket))
                    .then(|| Label::centered("▼▼", theme.badge(role(pocket)))),
                None,
                has_chip(pocket).then(|| Label::centered("()", theme.badge(Role::Chip))),
            ];
            let marks =
                marks.into_iter().zip(pocket_area.rows()).filter(|_| !pictures.has_pixels());
            marks.for_each(|(mark, row)| mark.render(row, buf));
            targets.add(pocket_area, Call::Neighbours(pocket));
        }
        self.render_buttons(track.inner(Margin::new(box_width + 2, 4)), buf, targets);
        if let Some(selected) = targets.area_of(self.selected) {
            focus::mark(selected, buf);
        }
    }
}

impl Racetrack<'_> {
    fn render_buttons(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Call>) {
        let (theme, rows) = (self.pictures.theme(), &rows(self.table.wheel())[1..]);
        let groups = Layout::vertical(vec![Length(2); rows.len()]).spacing(2).flex(Flex::Center);
        for (calls, group) in rows.iter().zip(groups.split(area).iter()) {
            let [heading, strip] = group.layout(&Layout::vertical([Length(1); 2]));
            let (title, widest) = match calls[0] {
                Call::Finale(_) => ("Finales: the numbers that end in", 5),
                _ => ("Sections of the wheel", 19),
            };
            Label::centered(title, theme.text_on(theme[Role::Felt])).render(heading, buf);
            let width = (area.width / cells(calls.len())).saturating_sub(1).min(widest);
            let buttons = Layout::horizontal(vec![Length(width); calls.len()]).spacing(1);
            for (&call, &button) in calls.iter().zip(buttons.flex(Flex::Center).split(strip).iter())
            {
                let role = if call == self.selected { Role::Cursor } else { Role::FeltBox };
                let label = match call {
                    Call::Finale(digit) => digit.to_string(),
                    Call::Voisins => "VOISINS".to_owned(),
                    _ => call.to_string().to_uppercase(),
                };
                Background::new(theme, role).render(button, buf);
                Label::centered(label, theme.badge(role)).render(button, buf);
                targets.add(button, call);
            }
        }
    }
}

/// Returns the area of each pocket's box, clockwise from the top left.
fn pocket_areas(track: Rect, box_width: u16, pockets: usize) -> impl Iterator<Item = Rect> {
    let bottom = cells(pockets) - TOP_ROW_POCKETS - 6;
    let top = (1..=TOP_ROW_POCKETS).map(|column| (column * 2, 0));
    let right = (1..=3).map(|row| ((TOP_ROW_POCKETS + 1) * 2, row));
    // If the bottom row has one box fewer than the top, it is indented by half a box.
    let along = (0..bottom).map(move |step| (TOP_ROW_POCKETS + bottom - step * 2, 4));
    let left = (1..=3).rev().map(|row| (0, row));
    (top.chain(right).chain(along).chain(left)).map(move |(half_boxes, row)| {
        Rect::new(track.x + half_boxes * box_width / 2, track.y + row * 3, box_width, 3)
    })
}
