//! The racetrack: the pockets in the wheel's order, around the call bets that cover them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Ground, Targets};
use crate::games::roulette::{Call, Color, Pocket, Table, Wheel};
use crate::ring::cycle;
use crate::tui::art::bowl::role_of;
use crate::tui::art::boxes::{Boxes, Plaque};
use crate::tui::art::chip::Chip;
use crate::tui::art::{Bounds, Easel};
use crate::tui::keys::Direction;
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

const ROWS: u16 = 15;
/// Pockets along the top. The rest go down the right, along the bottom and up the left.
const STRAIGHT: u16 = 16;

/// The calls of a wheel, as the rows that the cursor moves along.
pub(crate) fn rows(wheel: Wheel) -> Vec<Vec<Call>> {
    let neighbours = wheel.pockets().iter().map(|&pocket| Call::Neighbours(pocket)).collect();
    let mut rows = vec![neighbours, Call::SECTIONS.to_vec(), (0..10).map(Call::Finale).collect()];
    rows.retain(|calls: &Vec<Call>| calls[0].chips(wheel).is_some());
    rows
}

/// The call that an arrow key leads to from `call`.
pub(crate) fn step(call: Call, Direction { across, down }: Direction, wheel: Wheel) -> Call {
    let rows = rows(wheel);
    let place = |calls: &Vec<Call>| calls.iter().position(|&other| other == call);
    let found = rows.iter().enumerate().find_map(|(row, calls)| Some((row, place(calls)?)));
    let (row, place) = found.unwrap_or_default();
    let calls = &rows[cycle(row, down, rows.len())];
    calls[if down == 0 { cycle(place, across, calls.len()) } else { 0 }]
}

pub(crate) struct Racetrack<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) table: &'a Table,
    pub(crate) chosen: Call,
}

impl StatefulWidget for Racetrack<'_> {
    type State = Targets<Call>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let (theme, wheel) = (self.easel.theme(), self.table.wheel());
        let across = (area.width.saturating_sub(4) / (STRAIGHT + 2)).clamp(4, 8) & !1;
        let track = area.centered(Length(across * (STRAIGHT + 2)), Length(ROWS));
        let chips = self.chosen.chips(wheel).unwrap_or_default();
        let role = |pocket: Pocket| {
            if chips.iter().any(|bet| bet.covers(pocket)) { Role::Cursor } else { role_of(pocket) }
        };
        let places =
            places(track, across, wheel.pockets().len()).map(|place| place.intersection(area));
        let pockets: Vec<(Pocket, Rect)> = wheel.pockets().iter().copied().zip(places).collect();

        let (easel, gap) = (self.easel, f32::from(!theme.is_ascii()));
        let has_chip =
            |pocket| self.table.stakes().any(|(bet, _)| bet.pays() > 2 && bet.covers(pocket));
        let plaque = |&(pocket, place): &(Pocket, Rect)| {
            let (face, is_chosen) = (easel.bounds(place), self.chosen == Call::Neighbours(pocket));
            let spaced = Bounds { top: face.top + gap, ..face.grow(-gap / 2.0, 0.0) };
            Plaque {
                face: if easel.is_fine() { face.grow(-0.08, -0.08) } else { spaced },
                role: role(pocket),
                outline: (is_chosen && easel.is_fine()).then_some(Role::WedgeTop),
                label: pocket.to_string(),
                row: Rect { y: place.y + 1, height: 1, ..place },
                is_red: pocket.color() == Color::Red,
            }
        };
        let covered = pockets.iter().filter(|&&(pocket, _)| has_chip(pocket) && easel.is_fine());
        let chip = Chip { text: String::new(), role: Role::Chip, radius: 0.9 };
        let chips =
            covered.map(|&(_, place)| (easel.bounds(place).at(0.5, 0.8), chip.clone())).collect();
        easel.show(
            Boxes { plaques: pockets.iter().map(plaque).collect(), chips, cursor: None },
            area,
            buf,
        );
        for (pocket, place) in pockets {
            let marks = [
                (self.chosen == Call::Neighbours(pocket))
                    .then(|| Label::centered("▼▼", theme.badge(role(pocket)))),
                None,
                has_chip(pocket).then(|| Label::centered("()", theme.badge(Role::Chip))),
            ];
            let marks = marks.into_iter().zip(place.rows()).filter(|_| !easel.is_fine());
            marks.for_each(|(mark, row)| mark.render(row, buf));
            targets.add(place, Call::Neighbours(pocket));
        }
        self.render_buttons(track.inner(Margin::new(across + 2, 4)), buf, targets);
    }
}

impl Racetrack<'_> {
    fn render_buttons(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets<Call>) {
        let (theme, rows) = (self.easel.theme(), &rows(self.table.wheel())[1..]);
        let groups = Layout::vertical(vec![Length(2); rows.len()]).spacing(2).flex(Flex::Center);
        for (calls, group) in rows.iter().zip(groups.split(area).iter()) {
            let [heading, strip] = group.layout(&Layout::vertical([Length(1); 2]));
            let (title, widest) = match calls[0] {
                Call::Finale(_) => ("Finales: the numbers that end in", 5),
                _ => ("Sections of the wheel", 19),
            };
            Label::centered(title, theme.on(theme[Role::Felt])).render(heading, buf);
            let width = (area.width / cells(calls.len())).saturating_sub(1).min(widest);
            let buttons = Layout::horizontal(vec![Length(width); calls.len()]).spacing(1);
            for (&call, &button) in calls.iter().zip(buttons.flex(Flex::Center).split(strip).iter())
            {
                let role = if call == self.chosen { Role::Cursor } else { Role::FeltBox };
                let label = match call {
                    Call::Finale(digit) => digit.to_string(),
                    Call::Voisins => "VOISINS".to_owned(),
                    _ => call.to_string().to_uppercase(),
                };
                Ground::new(theme, role).render(button, buf);
                Label::centered(label, theme.badge(role)).render(button, buf);
                targets.add(button, call);
            }
        }
    }
}

/// A box for each pocket, clockwise from the top left.
fn places(track: Rect, across: u16, pockets: usize) -> impl Iterator<Item = Rect> {
    let bottom = cells(pockets) - STRAIGHT - 6;
    let top = (1..=STRAIGHT).map(|column| (column * 2, 0));
    let right = (1..=3).map(|row| ((STRAIGHT + 1) * 2, row));
    // One box fewer on the bottom is set in by half a box.
    let along = (0..bottom).map(move |step| (STRAIGHT + bottom - step * 2, 4));
    let left = (1..=3).rev().map(|row| (0, row));
    (top.chain(right).chain(along).chain(left)).map(move |(half_boxes, row)| {
        Rect::new(track.x + half_boxes * across / 2, track.y + row * 3, across, 3)
    })
}
