//! Where the wheel, the table and the settlement go. A small screen shows the wheel or the table.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, CHIPS, Roulette, table};
use crate::games::Choice;
use crate::tui::art::banner::{Plate, Plates};
use crate::tui::art::bowl::role_of;
use crate::tui::context::Context;
use crate::tui::label::Label;
use crate::tui::theme::Role;
use crate::tui::widgets::{ChipRack, Felt, Ground, Racetrack, RouletteWheel, Slip, Targets};

const SLIP: Size = Size::new(40, 20);
/// The smallest table, with its rail.
const TABLE: Size = Size::new(75, Felt::LEAST_ROWS + 1);
/// The least room for the wheel above the table, and for the two side by side.
const STACKED: Size = Size::new(112, RouletteWheel::LEAST_ROWS + TABLE.height);
const ABREAST: Size = Size::new(120, 30);
/// The table's share of the height, in per cent, when the wheel is above it.
const TABLE_SHARE: u16 = 47;
const RACK_WIDTH: u16 = 28;

/// A screen with room for everything at once.
pub(super) struct Areas {
    wheel: Rect,
    table: Rect,
    slip: Rect,
}

impl Areas {
    pub(super) fn new(body: Rect) -> Option<Self> {
        let has_room = |least: Size| body.width >= least.width && body.height >= least.height;
        if has_room(STACKED) {
            let table_rows = (body.height * TABLE_SHARE / 100).max(TABLE.height);
            let [top, table] = body.layout(&Layout::vertical([Fill(1), Length(table_rows)]));
            let top = top.centered_horizontally(Length(top.height * 4 + SLIP.width + 6));
            let [wheel, side] = top.layout(&Layout::horizontal([Fill(1), Length(SLIP.width + 2)]));
            let slip =
                side.centered(Length(SLIP.width), Length((side.height - 2).min(SLIP.height)));
            Some(Self { wheel, table, slip })
        } else if has_room(ABREAST) {
            let [table, side] = body.layout(&Layout::horizontal([Length(TABLE.width), Fill(1)]));
            let [wheel, slip, _] = side.layout(&Layout::vertical([Fill(1), Length(7), Length(1)]));
            Some(Self { wheel, table, slip: slip.centered_horizontally(Length(SLIP.width)) })
        } else {
            None
        }
    }
}

/// The wheel and the settlement on a small screen. In blocks the wheel needs all the width, and
/// the settlement lies in its middle.
fn small_areas(cx: &Context) -> [Rect; 2] {
    let body = cx.body();
    if cx.easel().is_fine() {
        let [wheel, side] = body.layout(&Layout::horizontal([Fill(1), Length(SLIP.width - 4)]));
        [wheel, side.inner(Margin::new(1, body.height / 5))]
    } else {
        [body, body.centered(Length(SLIP.width - 4), Length(body.height * 2 / 5))]
    }
}

/// The winning number in large figures, where there is room for it, and the settlement.
pub(super) fn result_areas(cx: &Context) -> [Rect; 2] {
    let area = Areas::new(cx.body()).map_or_else(|| small_areas(cx)[1], |areas| areas.slip);
    area.layout(&Layout::vertical([
        Length(if area.height >= 12 { area.height / 3 } else { 0 }),
        Fill(1),
    ]))
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) screen: &'a Roulette,
    pub(super) cx: &'a Context,
}

impl<'a> View<'a> {
    pub(super) fn render(self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>) {
        let Self { screen, cx } = self;
        Ground::new(cx.theme(), Role::Felt).render(body, buf);
        match Areas::new(body) {
            Some(Areas { wheel, table: table_area, slip }) => {
                self.wheel().render(wheel, buf);
                targets.add(wheel, Action::Spin);
                self.render_table(table_area, buf, targets);
                if screen.settled(cx).is_none() {
                    Slip::stakes(cx.theme(), table(cx)).render(slip, buf);
                }
            }
            None if screen.result.is_some() => {
                let [wheel, slip] = small_areas(cx);
                self.wheel().render(wheel, buf);
                if screen.settled(cx).is_none() && !wheel.intersects(slip) {
                    Slip::stakes(cx.theme(), table(cx)).render(slip, buf);
                }
                targets.add(body, Action::BackToTable);
            }
            None => self.render_table(body, buf, targets),
        }
        if let Some(spin) = screen.settled(cx) {
            let [area, slip] = result_areas(cx);
            let words = vec![(area, spin.pocket.to_string())];
            let role = if cx.theme().has_color() { role_of(spin.pocket) } else { Role::Surface };
            cx.easel().show(Plates(vec![Plate { area, role, is_lit: false, words }]), area, buf);
            Slip::settlement(cx.theme(), spin, screen.first_line).render(slip, buf);
        }
    }

    fn wheel(self) -> RouletteWheel<'a> {
        let (Self { screen, cx }, table) = (self, table(self.cx));
        let wheel = RouletteWheel::new(cx.easel(), table, Role::Felt);
        if let Some(spin) = screen.settled(cx) {
            return wheel.marking(spin.lines.iter().map(|line| line.bet)).settled();
        }
        let wheel = wheel.marking(table.stakes().chain(table.prison()).map(|(bet, _)| bet));
        let after = &cx.arcade().profile().roulette;
        if cx.is_result_hidden() { wheel.spinning(after, cx.elapsed()) } else { wheel }
    }

    fn render_table(self, area: Rect, buf: &mut Buffer, targets: &mut Targets<Action>) {
        let Self { screen, cx } = self;
        let (easel, theme, table) = (cx.easel(), cx.theme(), table(cx));
        let [layout, rail] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let columns =
            Layout::horizontal([Length(5), Length(RACK_WIDTH), Fill(1)]).horizontal_margin(1);
        let [caption, chips, recent] = rail.layout(&columns);

        if let Some(chosen) = screen.call {
            targets.render(Racetrack { easel, table, chosen }, layout, buf, Action::PlaceCall);
        } else {
            let cursor = (!cx.is_result_hidden()).then_some(screen.spot);
            let winner = screen.settled(cx).map(|spin| spin.pocket);
            targets.render(Felt { easel, table, cursor, winner }, layout, buf, Action::PlaceOn);
        }
        Ground::new(theme, Role::Surface).render(rail, buf);
        Label::left("Chip", theme.text(Role::Muted)).render(caption, buf);
        targets.render(
            ChipRack { theme, chips: &CHIPS, chosen: screen.chip },
            chips,
            buf,
            Action::Chip,
        );
        self.recent_numbers(recent.width).render(recent, buf);
    }

    /// The latest numbers, newest first, each with its colour's initial.
    fn recent_numbers(self, width: u16) -> Line<'static> {
        let (theme, table) = (self.cx.theme(), table(self.cx));
        let mut line = Line::default().right_aligned();
        for &pocket in table.recent().iter().take(usize::from(width.saturating_sub(4) / 4)) {
            let lead = if line.spans.is_empty() { "Last " } else { " " };
            let number = format!("{:>2}{}", pocket.to_string(), &pocket.color().name()[..1]);
            line.push_span(Span::styled(lead, theme.text(Role::Muted)));
            line.push_span(Span::styled(number, theme.badge(role_of(pocket))));
        }
        line
    }
}
