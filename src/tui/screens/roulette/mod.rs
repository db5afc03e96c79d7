//! The roulette screen: placing chips, spinning the wheel, and showing what each bet won or lost.

mod typing;
mod view;

use std::cell::RefCell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use super::purse;
use super::screen::{Captions, Screen};
use crate::cycle::cycle_option;
use crate::games::roulette::{Bet, Call, Refusal, Spin, Table};
use crate::games::{Choice, Money};
use crate::narration::roulette as words;
use crate::narration::{Unit, Wording};
use crate::text::capitalized;
use crate::tui::art::banner::BannerKind;
use crate::tui::art::motion::{REST_SECONDS, SPIN_SECONDS};
use crate::tui::context::{Context, Route};
use crate::tui::cue::Cue;
use crate::tui::input::Key::{Backspace, Char, Delete};
use crate::tui::keys::{Direction, KeyGroup, Keymap, Keys, Scroll, Step};
use crate::tui::widgets::{
    Banner, BettingSlip, ClickTargets, Confetti, Field, FormState, RouletteWheel, TablePosition,
    confetti, racetrack,
};
use view::Areas;

/// The keys that place a bet.
const BET_KEYS: Keys = Keys::ENTER;
const CHIPS: [Money; 5] = [
    Money::dollars(1),
    Money::dollars(5),
    Money::dollars(25),
    Money::dollars(100),
    Money::dollars(500),
];
/// A win that pays at least this many to 1 gets confetti.
const CONFETTI_ODDS: u32 = 5;
/// What a bet on a single number pays. Such a win also gets a banner.
const STRAIGHT_ODDS: u32 = 35;

#[derive(Debug)]
pub(super) struct Roulette {
    /// The cursor's position on the table.
    spot: TablePosition,
    /// The selected call bet, while the racetrack is shown instead of the table.
    call: Option<Call>,
    /// The list that stands for the racetrack, where that would be too small to press.
    call_list: RefCell<FormState>,
    /// The value of the selected chip.
    chip: Money,
    /// The latest spin, until the player goes back to betting.
    result: Option<Spin>,
    /// The scroll offset of the list of settled bets.
    first_line: usize,
    /// Whether the player has moved the cursor. Until then, the message explains how to bet.
    has_moved: bool,
    /// The field for a typed bet, while it is open.
    bet_field: Option<Field>,
    /// The chip from before the minus key lowered it, if only a bet has been typed since. The
    /// player may have meant the key as the sign of an amount.
    chip_before_minus: Option<Money>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Move(Direction),
    PlaceBet,
    PlaceOn(TablePosition),
    PlaceCall(Call),
    TakeBack,
    TakeBackFrom(TablePosition),
    TakeBackCall(Call),
    /// Opens the field for a typed bet, with its first character.
    StartTyping(char),
    Edit(InputRequest),
    PlaceTyped,
    StopTyping,
    Double,
    Undo,
    Clear,
    Repeat,
    ChangeChip(Step),
    SelectChip(Money),
    Spin,
    Scroll(Scroll),
    BackToTable,
    ToggleRacetrack,
    ChangeWheel,
    ChangeZeroRule,
    TopUp,
    Menu,
}

impl Default for Roulette {
    fn default() -> Self {
        Self {
            spot: TablePosition::default(),
            call: None,
            call_list: RefCell::default(),
            chip: CHIPS[1],
            result: None,
            first_line: 0,
            has_moved: false,
            bet_field: None,
            chip_before_minus: None,
        }
    }
}

impl Roulette {
    /// The latest spin, once the ball has stopped.
    fn visible_spin(&self, cx: &Context) -> Option<&Spin> {
        self.result.as_ref().filter(|_| !cx.is_result_hidden())
    }

    /// Whether the wheel is shown instead of the table, because both do not fit.
    fn hides_table(&self, cx: &Context) -> bool {
        self.result.is_some() && Areas::new(cx.stage().body, cx.stage()).wheel.is_none()
    }

    /// The bets under the cursor: one on the table, or one for each chip of a call bet.
    fn selected_bets(&self, cx: &Context) -> Vec<Bet> {
        let wheel = table(cx).wheel();
        match self.call {
            Some(call) => call.chips(wheel).unwrap_or_default(),
            None => self.spot.bet(wheel).into_iter().collect(),
        }
    }

    /// Applies `change` to the table and returns `true`, or shows why it was refused. `change` is
    /// also given the purse's balance.
    fn change_table(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Table, Money) -> Result<(), Refusal>,
    ) -> bool {
        let outcome = cx.arcade_mut().casino().change_table(change);
        match outcome {
            Ok(()) => (self.result, self.bet_field) = (None, None),
            Err(refusal) => cx.show_error(refusal.to_string()),
        }
        outcome.is_ok()
    }

    /// The bet at `spot`, if that is on a line between boxes.
    fn line_bet(spot: TablePosition, cx: &Context) -> Option<Bet> {
        spot.bet(table(cx).wheel()).filter(|bet| (3..STRAIGHT_ODDS).contains(&bet.pays()))
    }

    fn place_bet(&mut self, cx: &mut Context) {
        let (bets, chip) = (self.selected_bets(cx), self.chip);
        self.change_table(cx, |table, purse| table.place(&bets, chip, purse));
    }

    fn take_back(&mut self, cx: &mut Context) {
        let (bets, chip) = (self.selected_bets(cx), self.chip);
        self.change_table(cx, |table, _| table.take_back(&bets, chip).map(drop));
    }

    /// Changes the wheel or the zero rule, and reports the new rules and any chips that were
    /// returned.
    fn change_house_rules(
        &mut self,
        cx: &mut Context,
        change: fn(&mut Table) -> Result<(), Refusal>,
    ) {
        let placed = table(cx).total();
        if self.change_table(cx, |table, _| change(table)) {
            let table = &cx.arcade().profile().roulette;
            self.call =
                self.call.map(|call| racetrack::step(call, Direction::default(), table.wheel()));
            cx.show_message(words::house_rules(table, placed - table.total()));
        }
    }

    fn move_cursor(&mut self, direction: Direction, cx: &Context) {
        let wheel = table(cx).wheel();
        match self.call {
            _ if self.hides_table(cx) => {}
            Some(call) if view::lists_calls(cx) => {
                self.call = Some(cycle_option(
                    &view::listed_calls(cx),
                    call,
                    direction.across + direction.down,
                ));
            }
            Some(call) => self.call = Some(racetrack::step(call, direction, wheel)),
            None if cx.stage().is_narrow() => {
                self.spot = self
                    .spot
                    .step(Direction { across: direction.down, down: -direction.across }, wheel);
            }
            None => self.spot = self.spot.step(direction, wheel),
        }
        (self.result, self.bet_field, self.has_moved) = (None, None, true);
    }

    fn spin(&mut self, cx: &mut Context) {
        cx.hide_result(cx.arcade().snapshot().clone());
        self.bet_field = None;
        (self.result, self.first_line) = (Some(cx.arcade_mut().casino().spin_roulette()), 0);
        cx.animate(SPIN_SECONDS + REST_SECONDS / 2.0);
        cx.play_sounds(RouletteWheel::sounds());
    }

    /// How many lines of the list of settled bets fit, and how many it has.
    fn settlement_line_counts(&self, cx: &Context) -> (usize, usize) {
        (
            BettingSlip::visible_items(view::result_areas(cx)[1]),
            self.result
                .as_ref()
                .map_or(0, |spin| words::settled_bets(spin, table(cx).wheel()).len()),
        )
    }
}

impl Screen for Roulette {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        if self.bet_field.is_some() {
            return typing::keys();
        }
        let table = table(cx);
        let (has_chips, hides_table) = (table.total() > Money::ZERO, self.hides_table(cx));
        let (page, lines) = self.settlement_line_counts(cx);
        let mut keys = Keymap::new();
        purse::add_top_up_key(&mut keys, Action::TopUp, cx);
        let spin = Keys::new("Space", &[Char(' ')]);
        if hides_table {
            keys.add(BET_KEYS, "Back to the table", Action::BackToTable);
            keys.add(spin, "Spin", Action::Spin);
        } else {
            keys.add(spin, "Spin", Action::Spin);
            keys.add(BET_KEYS, "Bet", Action::PlaceBet).detail("Place a chip");
        }
        // No shortcut is a letter that begins the name of a bet, so that every name can be typed.
        keys.add(Keys::new("a", &[Char('a')]), "Again", Action::Repeat)
            .in_bar_if(!has_chips && table.has_last_bets())
            .detail("Place the last bets again");
        keys.add(Keys::new("*", &[Char('*')]), "Double", Action::Double)
            .in_bar_if(has_chips)
            .detail("Double the bets");
        keys.add_group(KeyGroup::PLUS_MINUS, "Chip", Action::ChangeChip)
            .in_bar_if(!hides_table && !cx.stage().is_touch)
            .detail("Choose a chip");
        keys.add(Keys::new("x", &[Char('x'), Backspace]), "Remove", Action::TakeBack)
            .in_bar_if(has_chips)
            .detail("Take a chip back; a right click too");
        keys.add(Keys::new("u", &[Char('u')]), "Undo", Action::Undo).in_bar_if(has_chips);
        keys.add(Keys::new("Del", &[Delete]), "Clear", Action::Clear)
            .in_bar_if(has_chips)
            .detail("Clear the table");
        keys.add(
            Keys::TAB,
            if self.call.is_some() { "Table" } else { "Calls" },
            Action::ToggleRacetrack,
        )
        .in_bar_if(!hides_table)
        .detail("Racetrack and call bets");
        keys.add(Keys::new("w", &[Char('w')]), "Wheel", Action::ChangeWheel)
            .in_bar_if(!hides_table)
            .detail("Change the wheel");
        keys.add(Keys::new("p", &[Char('p')]), "Zero", Action::ChangeZeroRule)
            .in_bar_if(!hides_table && !table.wheel().has_double_zero())
            .detail("Change the zero rule: partage or prison");
        // This takes every other letter, including those that elsewhere are arrow keys.
        keys.add_group(KeyGroup::ALPHANUMERIC, "Type a bet", Action::StartTyping)
            .in_bar_if(!hides_table)
            .detail("Type a bet, such as 17, red or 25 split 17/20");
        keys.add_group(KeyGroup::SCROLL, "Scroll", Action::Scroll)
            .enabled_if(lines > page)
            .detail("Scroll a long settlement");
        let arrows =
            keys.add_group(KeyGroup::ARROWS, "Move", Action::Move).detail("Move, in half steps");
        if lines > page {
            arrows.without_button();
        }
        match self.call {
            Some(_) => keys.add(Keys::ESC, "Table", Action::ToggleRacetrack),
            None => keys.add(Keys::ESC, "Menu", Action::Menu),
        };
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        self.chip_before_minus = match action {
            Action::ChangeChip(-1) => Some(self.chip),
            Action::StartTyping(_) | Action::Edit(_) | Action::PlaceTyped => self.chip_before_minus,
            _ => None,
        };
        match action {
            Action::Move(direction) => self.move_cursor(direction, cx),
            Action::PlaceBet => self.place_bet(cx),
            // A finger covers a line, so the first press only shows which bet it is.
            Action::PlaceOn(spot)
                if cx.stage().is_touch
                    && Self::line_bet(spot, cx)
                        .is_some_and(|bet| Self::line_bet(self.spot, cx) != Some(bet)) =>
            {
                (self.spot, self.result, self.has_moved) = (spot, None, true);
            }
            Action::PlaceOn(spot) => {
                self.spot = spot;
                self.place_bet(cx);
            }
            Action::PlaceCall(call) => {
                self.call = Some(call);
                self.place_bet(cx);
            }
            Action::TakeBack => self.take_back(cx),
            Action::TakeBackFrom(spot) => {
                self.spot = spot;
                self.take_back(cx);
            }
            Action::TakeBackCall(call) => {
                self.call = Some(call);
                self.take_back(cx);
            }
            Action::StartTyping(first) => self.edit_typed_bet(InputRequest::InsertChar(first), cx),
            Action::Edit(edit) => self.edit_typed_bet(edit, cx),
            Action::PlaceTyped => self.place_typed(cx),
            Action::StopTyping => self.bet_field = None,
            Action::Double => {
                if self.change_table(cx, Table::double) {
                    cx.show_message(format!("Doubled to {}. Press u to undo.", table(cx).total()));
                }
            }
            Action::Undo => _ = self.change_table(cx, Table::undo),
            Action::Clear => _ = self.change_table(cx, |table, _| table.clear()),
            Action::Repeat => _ = self.change_table(cx, Table::repeat),
            Action::ChangeChip(step) => self.chip = cycle_option(&CHIPS, self.chip, step),
            Action::SelectChip(chip) => self.chip = chip,
            Action::Spin => self.spin(cx),
            Action::Scroll(scroll) => {
                let (page, lines) = self.settlement_line_counts(cx);
                self.first_line = scroll.apply(self.first_line, page, lines);
            }
            Action::BackToTable => self.result = None,
            Action::ToggleRacetrack => {
                let first = racetrack::rows(table(cx).wheel())[1][0];
                (self.call, self.result) = (self.call.xor(Some(first)), None);
            }
            Action::ChangeWheel => {
                self.change_house_rules(cx, |table| table.set_wheel(table.wheel().step(1)));
            }
            Action::ChangeZeroRule => {
                self.change_house_rules(cx, |table| table.set_zero_rule(table.zero_rule().step(1)));
            }
            Action::TopUp => purse::top_up(cx),
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let table = table(cx);
        let about_cursor = match self.call {
            Some(call) => words::call_bet(call, table.wheel(), self.chip),
            None => self
                .spot
                .bet(table.wheel())
                .map(|bet| words::bet(bet, table.wheel()))
                .unwrap_or_default(),
        };
        let idle = if cx.stage().is_touch {
            "Tap a number, or tap a line twice. More has arrows for every line.".to_owned()
        } else if self.has_moved {
            "Place your bets.".to_owned()
        } else {
            format!(
                "Type 17 or red, or use the arrow keys, and place a chip with {}.",
                BET_KEYS.label
            )
        };
        let repeat = if table.has_last_bets() { " Press a to repeat the last ones." } else { "" };
        let is_on_empty_line =
            Self::line_bet(self.spot, cx).is_some_and(|bet| table.stake_on(bet) == Money::ZERO);
        let (message, prompt) = match self.visible_spin(cx) {
            _ if let Some(bet_field) = &self.bet_field => self.typing_captions(bet_field, cx),
            _ if cx.is_result_hidden() => match words::table_odds(table) {
                Some(prospects) => ("No more bets!".to_owned(), prospects),
                None => ("No more bets!".to_owned(), format!("Spinning with no bet.{repeat}")),
            },
            Some(spin) => {
                let settlement =
                    words::spin_totals(spin) + if spin.lines.is_empty() { repeat } else { "" };
                (words::pocket(spin.pocket), purse::top_up_prompt(cx).unwrap_or(settlement))
            }
            None if cx.stage().is_touch && is_on_empty_line => {
                ("Tap the line again to place a chip.".to_owned(), about_cursor)
            }
            None => (
                words::table_odds(table).unwrap_or(idle),
                purse::top_up_prompt(cx).unwrap_or(about_cursor),
            ),
        };
        let rule =
            words::zero_rule(table.zero_rule()).map(|rule| format!(", {rule}")).unwrap_or_default();
        Captions {
            title: "Roulette",
            subtitle: capitalized(table.wheel().name()) + &rule,
            status: purse::status(
                cx.visible_state().profile.purse.balance(),
                cx.visible_state().roulette_gain,
                cx,
            ),
            message,
            is_good_news: self.visible_spin(cx).is_some_and(|spin| spin.gain() > Money::ZERO),
            prompt,
            ..Captions::default()
        }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        view::View { screen: self, cx }.render(body, buf, targets);
        let celebrated = self.visible_spin(cx).filter(|_| cx.is_animating());
        if let Some((spin, odds)) = celebrated.and_then(|spin| Some((spin, odds_won(spin)?))) {
            let (pictures, elapsed, title) =
                (cx.pictures(), cx.animation_elapsed(), &format!("{odds} to 1!"));
            Confetti { pictures, elapsed }.render(body, buf);
            if odds == STRAIGHT_ODDS {
                let height = body.height * 3 / 10;
                Banner {
                    wording: Wording::english(Unit::Dollars),
                    pictures,
                    kind: BannerKind::Win,
                    title,
                    amount: Some(spin.gain()),
                    elapsed,
                }
                .render(Rect { y: body.bottom() - height, height, ..body }, buf);
            }
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        words::RULES
    }

    fn right_click_action(click: Action) -> Option<Action> {
        match click {
            Action::PlaceOn(spot) => Some(Action::TakeBackFrom(spot)),
            Action::PlaceCall(call) => Some(Action::TakeBackCall(call)),
            _ => None,
        }
    }

    fn on_enter(&mut self, cx: &mut Context) {
        if let Some(last) = words::last_spin(cx.arcade().profile()) {
            cx.show_message(last);
        }
        (self.result, self.call, self.bet_field) = (None, None, None);
    }

    fn on_animation_end(&mut self, cx: &mut Context) {
        let has_stopped = cx.is_result_hidden();
        cx.reveal_result();
        if let Some(odds) = self.result.as_ref().filter(|_| has_stopped).and_then(odds_won) {
            cx.play_sounds([(0.0, if odds == STRAIGHT_ODDS { Cue::Fanfare } else { Cue::Win })]);
            if odds >= CONFETTI_ODDS {
                cx.animate(confetti::SECONDS);
            }
        }
    }
}

/// The table to draw. While the ball is rolling, this is the table from before the spin.
fn table(cx: &Context) -> &Table {
    &cx.visible_state().profile.roulette
}

/// The highest odds among the winning bets, if the spin made a profit overall.
fn odds_won(spin: &Spin) -> Option<u32> {
    let won = spin.lines.iter().filter(|line| line.gain() > Money::ZERO);
    won.map(|line| line.bet.pays()).max().filter(|_| spin.gain() > Money::ZERO)
}
