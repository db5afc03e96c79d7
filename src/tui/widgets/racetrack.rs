//! The racetrack: the pockets in the wheel's order, around the call bets that cover them.

use ratatui::layout::Rect;

use super::roulette_wheel::role_of;
use crate::games::roulette::{Call, Color, Pocket, Table, Wheel};
use crate::ring::cycle;
use crate::tui::draw::{Click, Painter, Patch, cells, centered, inset, row};
use crate::tui::theme::Role;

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
pub(crate) fn step(call: Call, (across, down): (isize, isize), wheel: Wheel) -> Call {
    let rows = rows(wheel);
    let place = |calls: &Vec<Call>| calls.iter().position(|&other| other == call);
    let found = rows.iter().enumerate().find_map(|(row, calls)| Some((row, place(calls)?)));
    let (row, place) = found.unwrap_or_default();
    let calls = &rows[cycle(row, down, rows.len())];
    calls[if down == 0 { cycle(place, across, calls.len()) } else { 0 }]
}

pub(crate) struct Racetrack<'a> {
    pub(crate) table: &'a Table,
    pub(crate) chosen: Call,
}

impl Racetrack<'_> {
    /// Each call's click is its place in [`rows`], counted straight through.
    pub(crate) fn render(&self, painter: &mut Painter, area: Rect) {
        let (theme, wheel) = (painter.theme, self.table.wheel());
        let across = (area.width.saturating_sub(4) / (STRAIGHT + 2)).clamp(4, 8) & !1;
        let track = centered(area, across * (STRAIGHT + 2), 15);
        let chips = self.chosen.chips(wheel).unwrap_or_default();
        let role = |pocket: Pocket| {
            if chips.iter().any(|bet| bet.covers(pocket)) { Role::Cursor } else { role_of(pocket) }
        };
        let places =
            || wheel.pockets().iter().copied().zip(places(track, across, wheel.pockets().len()));

        let mut canvas = painter.canvas(area, Role::Felt);
        for (pocket, place) in places() {
            let gap = i32::from(!theme.is_ascii());
            let face = Patch::from(place).grow(-gap, 0);
            canvas.fill(Patch { top: face.top + gap, ..face }, theme[role(pocket)]);
        }
        painter.show(&canvas);
        for (index, (pocket, place)) in places().enumerate() {
            let style = theme.badge(role(pocket));
            painter.center(row(place, 1), &format!("{pocket:>2}"), style);
            if self.chosen == Call::Neighbours(pocket) {
                painter.center(place, "▼▼", style);
            }
            if self.table.stakes().any(|(bet, _)| bet.pays() > 2 && bet.covers(pocket)) {
                painter.center(row(place, 2), "()", theme.badge(Role::Chip));
            } else if pocket.color() == Color::Red {
                painter.center(row(place, 2), " ◆", style);
            }
            painter.target(place, Click::Item(index));
        }
        self.buttons(painter, inset(track, across + 2, 4));
    }

    fn buttons(&self, painter: &mut Painter, area: Rect) {
        let (theme, rows) = (painter.theme, rows(self.table.wheel()));
        let mut index = rows[0].len();
        let area = centered(area, area.width, cells(rows.len() - 1) * 4 - 2);
        for (calls, line) in rows[1..].iter().zip((0..).step_by(4)) {
            let is_finales = matches!(calls[0], Call::Finale(_));
            let heading = if is_finales {
                "Finales: the numbers that end in"
            } else {
                "Sections of the wheel"
            };
            painter.center(row(area, line), heading, theme.on(theme[Role::Felt]));
            let pitch = (area.width / cells(calls.len())).min(if is_finales { 6 } else { 20 });
            let strip = centered(row(area, line + 1), pitch * cells(calls.len()), 1);
            for (&call, place) in calls.iter().zip(0..) {
                let button =
                    Rect { x: strip.x + place * pitch, width: pitch.saturating_sub(1), ..strip };
                let role = if call == self.chosen { Role::Cursor } else { Role::FeltBox };
                let label = match call {
                    Call::Finale(digit) => digit.to_string(),
                    Call::Voisins => "VOISINS".to_owned(),
                    _ => call.to_string().to_uppercase(),
                };
                painter.clear(button, role);
                painter.center(button, &label, theme.badge(role));
                painter.target(button, Click::Item(index));
                index += 1;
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
