//! Lays out and draws the roulette screen. A small window shows either the wheel or the table.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, CHIPS, Roulette, table};
use crate::games::Choice;
use crate::games::roulette::Call;
use crate::text::capitalized;
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::art::roulette_wheel::pocket_role;
use crate::tui::context::Context;
use crate::tui::label::Label;
use crate::tui::stage::Stage;
use crate::tui::theme::Role;
use crate::tui::widgets::{
    Background, BettingSlip, ChipRack, ClickTargets, Entry, Form, FormAction, Racetrack,
    RouletteTable, RouletteWheel, racetrack, text_row,
};

/// The largest size of the betting slip, which lists the bets or their results.
const SLIP_SIZE: Size = Size::new(40, 20);
/// The smallest size of the table, including the row of chips below it.
const MIN_TABLE_SIZE: Size = Size::new(75, RouletteTable::MIN_HEIGHT + 1);
/// The smallest body size for the wheel above the table.
const MIN_STACKED_SIZE: Size = Size::new(112, RouletteWheel::MIN_HEIGHT + MIN_TABLE_SIZE.height);
/// The slip below the table needs a heading, a bet and a total.
const MIN_SLIP_ROWS: u16 = 3;
/// The rows of the table, when the slip is below it.
const TABLE_HEIGHT: u16 = 19;
/// The largest size of the slip below the table. It is as wide as the smallest table.
const WIDE_SLIP_SIZE: Size = Size::new(71, 10);
/// The smallest width at which all the numbers fit on a round wheel.
const MIN_WHEEL_WIDTH: u16 = 45;
/// The table's share of the height, in per cent, when the wheel is above it.
const TABLE_SHARE: u16 = 49;
const RACK_WIDTH: u16 = 28;

/// The layout while the table is shown.
pub(super) struct Areas {
    /// `None` if there is no room for the wheel, which then takes the table's place for a spin.
    pub(super) wheel: Option<Rect>,
    table: Rect,
    /// This is empty if there is no room for the slip.
    slip: Rect,
    /// The row with the chips to choose from and the latest numbers.
    rack: Rect,
}

impl Areas {
    /// Chooses one of three layouts: the wheel and the slip above the table, the slip below the
    /// table with the wheel beside them if it fits, or the table alone.
    pub(super) fn new(body: Rect, stage: Stage) -> Self {
        let [felt, rack] = body.layout(&Layout::vertical([Fill(1), Length(stage.control.height)]));
        if body.width >= MIN_STACKED_SIZE.width && body.height >= MIN_STACKED_SIZE.height {
            let table_rows = (body.height * TABLE_SHARE / 100).max(MIN_TABLE_SIZE.height) - 1;
            let [top, table] = felt.layout(&Layout::vertical([Fill(1), Length(table_rows)]));
            let top = top.centered_horizontally(Length(top.height * 4 + SLIP_SIZE.width + 6));
            let [wheel, side] =
                top.layout(&Layout::horizontal([Fill(1), Length(SLIP_SIZE.width + 2)]));
            let slip = side
                .centered(Length(SLIP_SIZE.width), Length((side.height - 2).min(SLIP_SIZE.height)));
            Self { wheel: Some(wheel), table, slip, rack }
        } else if felt.height >= TABLE_HEIGHT + MIN_SLIP_ROWS && !stage.is_narrow() {
            let beside = felt.width.saturating_sub(MIN_TABLE_SIZE.width);
            let has_wheel =
                beside >= if stage.has_pixels { MIN_WHEEL_WIDTH * 2 / 3 } else { MIN_WHEEL_WIDTH };
            let wheel_width = if has_wheel { beside.min(felt.height * 2 + 8) } else { 0 };
            let [column, wheel] = felt.layout(&Layout::horizontal([Fill(1), Length(wheel_width)]));
            let slip_rows = (felt.height - TABLE_HEIGHT).min(WIDE_SLIP_SIZE.height);
            let rows = Layout::vertical([Length(TABLE_HEIGHT), Length(slip_rows)]);
            let [table, slip] = column.layout(&rows.flex(Flex::SpaceEvenly));
            let slip = slip.centered_horizontally(Length(WIDE_SLIP_SIZE.width));
            Self { wheel: has_wheel.then_some(wheel), table, slip, rack }
        } else {
            Self { wheel: None, table: felt, slip: Rect::ZERO, rack }
        }
    }
}

/// The areas of the wheel and the slip in a small window. In block graphics the wheel needs the
/// whole width, so the slip is drawn over its middle.
fn small_areas(cx: &Context) -> [Rect; 2] {
    let body = cx.stage().body;
    if cx.stage().is_narrow() {
        body.layout(&Layout::vertical([Length((body.width / 2).min(body.height * 3 / 4)), Fill(1)]))
    } else if cx.pictures().has_pixels() {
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
    let areas = Areas::new(cx.stage().body, cx.stage());
    let area = if areas.wheel.is_some() { areas.slip } else { small_areas(cx)[1] };
    area.layout(&Layout::vertical([
        Length(if area.height >= 12 { area.height / 3 } else { 0 }),
        Fill(1),
    ]))
}

/// Whether the call bets are a list, because the racetrack does not fit or its numbers are too small.
pub(super) fn lists_calls(cx: &Context) -> bool {
    cx.stage().is_narrow() || cx.stage().control.height > 1
}

/// The call bets in the order of that list, which ends with the neighbours of each number.
pub(super) fn listed_calls(cx: &Context) -> Vec<Call> {
    let mut rows = racetrack::rows(table(cx).wheel());
    rows.rotate_left(1);
    rows.concat()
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
        let slip = if screen.hides_table(cx) {
            let [wheel, slip] = small_areas(cx);
            self.wheel().render(wheel, buf);
            targets.add(wheel, "Spin the wheel", Action::Spin);
            if wheel.intersects(slip) { Rect::ZERO } else { slip }
        } else {
            let areas = Areas::new(body, cx.stage());
            if let Some(wheel) = areas.wheel {
                self.wheel().render(wheel, buf);
                targets.add(wheel, "Spin the wheel", Action::Spin);
            }
            self.render_table(&areas, buf, targets);
            areas.slip
        };
        if screen.visible_spin(cx).is_none() && !slip.is_empty() {
            BettingSlip::stakes(cx.theme(), table(cx)).render(slip, buf);
        }
        if let Some(spin) = screen.visible_spin(cx) {
            let [area, slip] = result_areas(cx);
            let words =
                vec![(area.inner(Margin::new(1, area.height / 5)), spin.pocket.to_string())];
            let role =
                if cx.theme().has_color() { pocket_role(spin.pocket) } else { Role::Surface };
            cx.pictures().draw(
                TextBoxes(vec![TextBox { area, role, is_lit: false, texts: words }]),
                area,
                buf,
            );
            BettingSlip::settlement(cx.theme(), spin, table(cx).wheel(), screen.first_line)
                .render(slip, buf);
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

    fn render_table(self, areas: &Areas, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let Self { screen, cx } = self;
        let (pictures, theme, table) = (cx.pictures(), cx.theme(), table(cx));
        let (layout, bottom_row) = (areas.table, areas.rack);
        let rack_width = RACK_WIDTH.max(cx.stage().control.width * 5);
        let columns =
            Layout::horizontal([Length(5), Length(rack_width), Fill(1)]).horizontal_margin(1);
        let [caption, chips, recent] = bottom_row.layout(&columns);

        match screen.call {
            Some(selected) if lists_calls(cx) => {
                let calls = listed_calls(cx);
                let entries: Vec<_> = calls
                    .iter()
                    .map(|call| Entry::plain(capitalized(&call.to_string()), ""))
                    .collect();
                let mut state = screen.call_list.borrow_mut();
                state.selected = calls.iter().position(|&call| call == selected).unwrap_or(0);
                Background::new(theme, Role::Background).render(layout, buf);
                let form = Form {
                    columns: layout.width / 20,
                    ..Form::new(theme, cx.stage(), &state, &entries)
                };
                targets.render(form, layout, buf, |action| match action {
                    FormAction::Choose(index) => Action::PlaceCall(calls[index]),
                    _ => Action::PlaceBet,
                });
            }
            Some(selected) => targets.render(
                Racetrack { pictures, table, selected },
                layout,
                buf,
                Action::PlaceCall,
            ),
            None => {
                let cursor = (!cx.is_result_hidden()).then_some(screen.spot);
                let winner = screen.visible_spin(cx).map(|spin| spin.pocket);
                let felt = RouletteTable {
                    pictures,
                    table,
                    cursor,
                    winner,
                    is_upright: cx.stage().is_narrow(),
                };
                targets.render(felt, layout, buf, |spot| {
                    spot.map_or(Action::ToggleRacetrack, Action::PlaceOn)
                });
            }
        }
        Background::new(theme, Role::Surface).render(bottom_row, buf);
        Label::left("Chip", theme.text(Role::Muted)).render(text_row(caption), buf);
        targets.render(
            ChipRack { theme, stage: cx.stage(), chips: &CHIPS, selected: screen.chip },
            chips,
            buf,
            Action::SelectChip,
        );
        self.recent_numbers(recent.width).render(text_row(recent), buf);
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
