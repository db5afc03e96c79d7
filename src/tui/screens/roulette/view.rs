//! Lays out and draws the roulette screen. A small window shows either the wheel or the table.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, CHIPS, Roulette, table};
use crate::games::Choice;
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::art::roulette_wheel::pocket_role;
use crate::tui::context::Context;
use crate::tui::label::Label;
use crate::tui::theme::Role;
use crate::tui::widgets::{
    Background, BettingSlip, ChipRack, ClickTargets, Racetrack, RouletteTable, RouletteWheel,
};

/// The largest size of the betting slip, which lists the bets or their results.
const SLIP_SIZE: Size = Size::new(40, 20);
/// The smallest size of the table, including the row of chips below it.
const MIN_TABLE_SIZE: Size = Size::new(75, RouletteTable::MIN_HEIGHT + 1);
/// The smallest body size for the wheel above the table.
const MIN_STACKED_SIZE: Size = Size::new(112, RouletteWheel::MIN_HEIGHT + MIN_TABLE_SIZE.height);
/// The smallest body size for the wheel beside the table.
const MIN_SIDE_BY_SIDE_SIZE: Size = Size::new(120, 30);
/// The table's share of the height, in per cent, when the wheel is above it.
const TABLE_SHARE: u16 = 47;
const RACK_WIDTH: u16 = 28;

/// The layout of a window that has room for the wheel, the table and the slip together.
pub(super) struct Areas {
    wheel: Rect,
    table: Rect,
    slip: Rect,
}

impl Areas {
    /// Returns `None` if `body` is too small for all three.
    pub(super) fn new(body: Rect) -> Option<Self> {
        let has_room = |minimum: Size| body.width >= minimum.width && body.height >= minimum.height;
        if has_room(MIN_STACKED_SIZE) {
            let table_rows = (body.height * TABLE_SHARE / 100).max(MIN_TABLE_SIZE.height);
            let [top, table] = body.layout(&Layout::vertical([Fill(1), Length(table_rows)]));
            let top = top.centered_horizontally(Length(top.height * 4 + SLIP_SIZE.width + 6));
            let [wheel, side] =
                top.layout(&Layout::horizontal([Fill(1), Length(SLIP_SIZE.width + 2)]));
            let slip = side
                .centered(Length(SLIP_SIZE.width), Length((side.height - 2).min(SLIP_SIZE.height)));
            Some(Self { wheel, table, slip })
        } else if has_room(MIN_SIDE_BY_SIDE_SIZE) {
            let [table, side] =
                body.layout(&Layout::horizontal([Length(MIN_TABLE_SIZE.width), Fill(1)]));
            let [wheel, slip, _] = side.layout(&Layout::vertical([Fill(1), Length(7), Length(1)]));
            Some(Self { wheel, table, slip: slip.centered_horizontally(Length(SLIP_SIZE.width)) })
        } else {
            None
        }
    }
}

/// The areas of the wheel and the slip in a small window. In block graphics the wheel needs the
/// whole width, so the slip is drawn over its middle.
fn small_areas(cx: &Context) -> [Rect; 2] {
    let body = cx.body();
    if cx.pictures().has_pixels() {
        let [wheel, side] =
            body.layout(&Layout::horizontal([Fill(1), Length(SLIP_SIZE.width - 4)]));
        [wheel, side.inner(Margin::new(1, body.height / 5))]
    } else {
        [body, body.centered(Length(SLIP_SIZE.width - 4), Length(body.height * 2 / 5))]
    }
}

/// The areas of the winning number and of the settled bets. The first is empty if there is no room
/// for large text.
pub(super) fn result_areas(cx: &Context) -> [Rect; 2] {
    let area = Areas::new(cx.body()).map_or_else(|| small_areas(cx)[1], |areas| areas.slip);
    area.layout(&Layout::vertical([
        Length(if area.height >= 12 { area.height / 3 } else { 0 }),
        Fill(1),
    ]))
}

/// Everything that is needed to draw one frame.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) screen: &'a Roulette,
    pub(super) cx: &'a Context,
}

impl<'a> View<'a> {
    pub(super) fn render(self, body: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let Self { screen, cx } = self;
        Background::new(cx.theme(), Role::Felt).render(body, buf);
        match Areas::new(body) {
            Some(Areas { wheel, table: table_area, slip }) => {
                self.wheel().render(wheel, buf);
                targets.add(wheel, Action::Spin);
                self.render_table(table_area, buf, targets);
                if screen.visible_spin(cx).is_none() {
                    BettingSlip::stakes(cx.theme(), table(cx)).render(slip, buf);
                }
            }
            None if screen.result.is_some() => {
                let [wheel, slip] = small_areas(cx);
                self.wheel().render(wheel, buf);
                if screen.visible_spin(cx).is_none() && !wheel.intersects(slip) {
                    BettingSlip::stakes(cx.theme(), table(cx)).render(slip, buf);
                }
                targets.add(body, Action::BackToTable);
            }
            None => self.render_table(body, buf, targets),
        }
        if let Some(spin) = screen.visible_spin(cx) {
            let [area, slip] = result_areas(cx);
            let words = vec![(area, spin.pocket.to_string())];
            let role =
                if cx.theme().has_color() { pocket_role(spin.pocket) } else { Role::Surface };
            cx.pictures().draw(
                TextBoxes(vec![TextBox { area, role, is_lit: false, texts: words }]),
                area,
                buf,
            );
            BettingSlip::settlement(cx.theme(), spin, screen.first_line).render(slip, buf);
        }
    }

    fn wheel(self) -> RouletteWheel<'a> {
        let (Self { screen, cx }, table) = (self, table(self.cx));
        let wheel = RouletteWheel::new(cx.pictures(), table, Role::Felt);
        if let Some(spin) = screen.visible_spin(cx) {
            return wheel.marking(spin.lines.iter().map(|line| line.bet)).settled();
        }
        let wheel = wheel.marking(table.stakes().chain(table.prison()).map(|(bet, _)| bet));
        let after = &cx.arcade().profile().roulette;
        if cx.is_result_hidden() { wheel.spinning(after, cx.animation_elapsed()) } else { wheel }
    }

    fn render_table(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let Self { screen, cx } = self;
        let (pictures, theme, table) = (cx.pictures(), cx.theme(), table(cx));
        let [layout, bottom_row] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let columns =
            Layout::horizontal([Length(5), Length(RACK_WIDTH), Fill(1)]).horizontal_margin(1);
        let [caption, chips, recent] = bottom_row.layout(&columns);

        if let Some(selected) = screen.call {
            targets.render(Racetrack { pictures, table, selected }, layout, buf, Action::PlaceCall);
        } else {
            let cursor = (!cx.is_result_hidden()).then_some(screen.spot);
            let winner = screen.visible_spin(cx).map(|spin| spin.pocket);
            targets.render(
                RouletteTable { pictures, table, cursor, winner },
                layout,
                buf,
                Action::PlaceOn,
            );
        }
        Background::new(theme, Role::Surface).render(bottom_row, buf);
        Label::left("Chip", theme.text(Role::Muted)).render(caption, buf);
        targets.render(
            ChipRack { theme, chips: &CHIPS, selected: screen.chip },
            chips,
            buf,
            Action::SelectChip,
        );
        self.recent_numbers(recent.width).render(recent, buf);
    }

    /// The latest winning numbers, newest first, each with the first letter of its colour.
    fn recent_numbers(self, width: u16) -> Line<'static> {
        let (theme, table) = (self.cx.theme(), table(self.cx));
        let mut line = Line::default().right_aligned();
        for &pocket in table.recent().iter().take(usize::from(width.saturating_sub(4) / 4)) {
            let prefix = if line.spans.is_empty() { "Last " } else { " " };
            let number = format!("{:>2}{}", pocket.to_string(), &pocket.color().name()[..1]);
            line.push_span(Span::styled(prefix, theme.text(Role::Muted)));
            line.push_span(Span::styled(number, theme.badge(pocket_role(pocket))));
        }
        line
    }
}
