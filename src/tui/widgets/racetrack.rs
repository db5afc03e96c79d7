//! The racetrack, a second layout for roulette bets. It shows the pockets in the wheel's order,
//! around buttons for the call bets.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Background, ClickTargets, focus};
use crate::cycle::cycle_index;
use crate::games::roulette::{Bet, Call, Pocket, Table, Wheel};
use crate::tui::art::racetrack::{NUMBERS, RADIUS, STRAIGHT_POCKETS, Track};
use crate::tui::art::{Bounds, PictureCache, round};
use crate::tui::keys::Direction;
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

/// The columns at each end of the track that the buttons keep clear of.
const BUTTON_MARGIN: u16 = 12;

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
        let (pictures, wheel) = (self.pictures, self.table.wheel());
        let pocket_width =
            (area.width.saturating_sub(RADIUS * 2) / STRAIGHT_POCKETS).clamp(4, 8) & !1;
        let whole =
            area.centered(Length(pocket_width * STRAIGHT_POCKETS + RADIUS * 2), Length(RADIUS));
        let bounds = pictures.bounds(whole);
        let inside_bets = self.table.stakes().map(|(bet, _)| bet).filter(|bet| bet.pays() > 2);
        let chips = self.selected.chips(wheel).unwrap_or_default();
        let track = Track {
            // The bends must not be wider than the track.
            bounds: Bounds {
                right: bounds.right.max(bounds.left + bounds.height() + 1.0),
                ..bounds
            },
            pockets: wheel.pockets(),
            covered: chips.into_iter().flat_map(Bet::pockets).collect(),
            chosen: if let Call::Neighbours(pocket) = self.selected { Some(pocket) } else { None },
            staked: inside_bets.flat_map(Bet::pockets).collect::<Vec<Pocket>>(),
        };
        let numbers = wheel.pockets().iter().enumerate().map(|(index, &pocket)| {
            let middle = track.point(index, NUMBERS);
            let y = round(middle.y / pictures.row_height() - 0.5);
            (Rect::new(round(middle.x - 2.0), y, 4, 1), Call::Neighbours(pocket))
        });
        for (number, call) in numbers {
            targets.add(number.intersection(area), call.to_string(), call);
        }
        pictures.draw(track, area, buf);
        self.render_buttons(whole.inner(Margin::new(BUTTON_MARGIN, 5)), buf, targets);
        if let Some(selected) = targets.0.iter().rfind(|control| control.value == self.selected) {
            focus::mark(selected.area, buf);
        }
    }
}

impl Racetrack<'_> {
    fn render_buttons(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Call>) {
        let (theme, rows) = (self.pictures.theme(), &rows(self.table.wheel())[1..]);
        let groups = Layout::vertical(vec![Length(2); rows.len()]).spacing(1).flex(Flex::Center);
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
                targets.add(button, call.to_string(), call);
            }
        }
    }
}
