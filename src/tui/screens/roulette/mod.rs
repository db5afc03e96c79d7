//! Roulette: placing chips, the spin and its settlement.

mod typing;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use super::purse;
use super::screen::{Captions, Screen};
use crate::games::roulette::{Bet, Call, Refusal, Spin, Table};
use crate::games::{Choice, Money};
use crate::narration::roulette as words;
use crate::ring::turned;
use crate::text::capitalized;
use crate::tui::art::banner::Mood;
use crate::tui::art::motion::{REST, SPIN};
use crate::tui::context::{Context, Route};
use crate::tui::cue::Cue;
use crate::tui::input::Key::{Backspace, Char, Delete};
use crate::tui::keys::{Direction, Keymap, Keys, Pad, Scroll, Step};
use crate::tui::widgets::{
    Banner, Confetti, Field, RouletteWheel, Slip, Spot, Targets, confetti, racetrack,
};
use view::Areas;

const PLACE: Keys = Keys::ENTER;
const CHIPS: [Money; 5] = [
    Money::dollars(1),
    Money::dollars(5),
    Money::dollars(25),
    Money::dollars(100),
    Money::dollars(500),
];
/// A win at these odds, or longer ones, is celebrated.
const LONG_ODDS: u32 = 5;
const STRAIGHT_ODDS: u32 = 35;

#[derive(Debug)]
pub(super) struct Roulette {
    spot: Spot,
    /// The chosen call, while the racetrack is shown in place of the table.
    call: Option<Call>,
    chip: Money,
    /// The latest spin, until the player goes back to betting.
    result: Option<Spin>,
    first_line: usize,
    has_moved: bool,
    /// A bet in words, while it is being typed.
    entry: Option<Field>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Move(Direction),
    Place,
    PlaceOn(Spot),
    PlaceCall(Call),
    TakeBack,
    TakeBackFrom(Spot),
    TakeBackCall(Call),
    /// Begins a bet in words, perhaps with its first digit.
    Type(Option<char>),
    Edit(InputRequest),
    PlaceTyped,
    StopTyping,
    Double,
    Undo,
    Clear,
    Repeat,
    ChangeChip(Step),
    Chip(Money),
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
            spot: Spot::default(),
            call: None,
            chip: CHIPS[1],
            result: None,
            first_line: 0,
            has_moved: false,
            entry: None,
        }
    }
}

impl Roulette {
    /// The latest spin, once the ball has shown it.
    fn settled(&self, cx: &Context) -> Option<&Spin> {
        self.result.as_ref().filter(|_| !cx.is_result_hidden())
    }

    /// Whether the wheel stands where the table would, for want of room for both.
    fn hides_table(&self, cx: &Context) -> bool {
        self.result.is_some() && Areas::new(cx.body()).is_none()
    }

    /// The chips that the cursor stands for.
    fn bets(&self, cx: &Context) -> Vec<Bet> {
        let wheel = table(cx).wheel();
        match self.call {
            Some(call) => call.chips(wheel).unwrap_or_default(),
            None => self.spot.bet(wheel).into_iter().collect(),
        }
    }

    /// Changes the table, and says whether that was allowed.
    fn change(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Table, Money) -> Result<(), Refusal>,
    ) -> bool {
        let outcome = cx.arcade_mut().casino().change_table(change);
        match outcome {
            Ok(()) => (self.result, self.entry) = (None, None),
            Err(refusal) => cx.refuse(refusal.to_string()),
        }
        outcome.is_ok()
    }

    fn place(&mut self, cx: &mut Context) {
        let (bets, chip) = (self.bets(cx), self.chip);
        self.change(cx, |table, purse| table.place(&bets, chip, purse));
    }

    fn take_back(&mut self, cx: &mut Context) {
        let (bets, chip) = (self.bets(cx), self.chip);
        self.change(cx, |table, _| table.take_back(&bets, chip).map(drop));
    }

    fn change_house_rules(
        &mut self,
        cx: &mut Context,
        change: fn(&mut Table) -> Result<(), Refusal>,
    ) {
        let placed = table(cx).total();
        if self.change(cx, |table, _| change(table)) {
            let table = &cx.arcade().profile().roulette;
            self.call =
                self.call.map(|call| racetrack::step(call, Direction::default(), table.wheel()));
            cx.say(words::house_rules(table, placed - table.total()));
        }
    }

    fn walk(&mut self, way: Direction, cx: &Context) {
        let wheel = table(cx).wheel();
        match self.call {
            _ if self.hides_table(cx) => {}
            Some(call) => self.call = Some(racetrack::step(call, way, wheel)),
            None => self.spot = self.spot.step(way, wheel),
        }
        (self.result, self.entry, self.has_moved) = (None, None, true);
    }

    fn spin(&mut self, cx: &mut Context) {
        cx.hide_result(cx.arcade().snapshot().clone());
        self.entry = None;
        (self.result, self.first_line) = (Some(cx.arcade_mut().casino().spin_roulette()), 0);
        cx.animate(SPIN + REST / 2.0);
        cx.sound(RouletteWheel::sounds());
    }

    /// How many lines of the settlement fit, and how many it has.
    fn slip_extent(&self, cx: &Context) -> (usize, usize) {
        (
            Slip::page(view::result_areas(cx)[1]),
            self.result.as_ref().map_or(0, |spin| spin.lines.len()),
        )
    }
}

impl Screen for Roulette {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        if self.entry.is_some() {
            return typing::keys();
        }
        let table = table(cx);
        let (has_chips, hides_table) = (table.total() > Money::ZERO, self.hides_table(cx));
        let (page, lines) = self.slip_extent(cx);
        let mut keys = Keymap::new();
        purse::add_top_up(&mut keys, Action::TopUp, cx);
        if hides_table {
            keys.add(PLACE, "Back to the table", Action::BackToTable);
        } else {
            keys.add(PLACE, "Bet", Action::Place).detail("Place a chip");
        }
        keys.add(Keys::SPACE, "Spin", Action::Spin);
        keys.add_pad(Pad::SCROLL, "Scroll", Action::Scroll)
            .when(lines > page)
            .detail("Scroll a long settlement");
        keys.add(Keys::new("r", &[Char('r')]), "Repeat", Action::Repeat)
            .shown_if(!has_chips && table.has_last_bets())
            .detail("Repeat the last bets");
        keys.add_pad(Pad::NUMBER, "Number", |digit| Action::Type(Some(digit)))
            .shown_if(!has_chips)
            .detail("Go to a number, or type dollars and a bet");
        keys.add(Keys::new("b", &[Char('b')]), "Outside", Action::Type(None))
            .shown_if(!has_chips)
            .detail("Type a bet, such as r for red or d2 for the second dozen");
        keys.add(Keys::new("d", &[Char('d')]), "Double", Action::Double)
            .shown_if(has_chips)
            .detail("Double the bets");
        keys.add_pad(Pad::PLUS_MINUS, "Chip", Action::ChangeChip)
            .shown_if(!hides_table)
            .detail("Choose a chip");
        keys.add(Keys::new("x", &[Char('x'), Backspace, Delete]), "Remove", Action::TakeBack)
            .shown_if(has_chips)
            .detail("Take a chip back; a right click too");
        keys.add(Keys::new("u", &[Char('u')]), "Undo", Action::Undo).shown_if(has_chips);
        keys.add(Keys::new("c", &[Char('c')]), "Clear", Action::Clear)
            .shown_if(has_chips)
            .detail("Clear the table");
        keys.add(
            Keys::TAB,
            if self.call.is_some() { "Table" } else { "Calls" },
            Action::ToggleRacetrack,
        )
        .detail("Racetrack and call bets");
        keys.add(Keys::new("w", &[Char('w')]), "Wheel", Action::ChangeWheel)
            .detail("Change the wheel");
        keys.add(Keys::new("z", &[Char('z')]), "Zero", Action::ChangeZeroRule)
            .shown_if(!table.wheel().has_double_zero())
            .detail("Change the zero rule");
        keys.add_pad(Pad::ARROWS, "Move", Action::Move).detail("Move, in half steps");
        match self.call {
            Some(_) => keys.add(Keys::ESC, "Table", Action::ToggleRacetrack),
            None => keys.add(Keys::ESC, "Menu", Action::Menu),
        };
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(way) => self.walk(way, cx),
            Action::Place => self.place(cx),
            Action::PlaceOn(spot) => {
                self.spot = spot;
                self.place(cx);
            }
            Action::PlaceCall(call) => {
                self.call = Some(call);
                self.place(cx);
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
            Action::Type(digit) => self.type_in(digit.map(InputRequest::InsertChar), cx),
            Action::Edit(edit) => self.type_in(Some(edit), cx),
            Action::PlaceTyped => self.place_typed(cx),
            Action::StopTyping => self.entry = None,
            Action::Double => {
                if self.change(cx, Table::double) {
                    cx.say(format!("Doubled to {}. Press u to undo.", table(cx).total()));
                }
            }
            Action::Undo => _ = self.change(cx, Table::undo),
            Action::Clear => _ = self.change(cx, |table, _| table.clear()),
            Action::Repeat => _ = self.change(cx, Table::repeat),
            Action::ChangeChip(step) => self.chip = turned(&CHIPS, self.chip, step),
            Action::Chip(chip) => self.chip = chip,
            Action::Spin => self.spin(cx),
            Action::Scroll(scroll) => {
                let (page, lines) = self.slip_extent(cx);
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
                self.change_house_rules(cx, |table| {
                    table.change_zero_rule(table.zero_rule().step(1))
                });
            }
            Action::TopUp => purse::top_up(cx),
            Action::Menu => cx.go(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let table = table(cx);
        let about_cursor = match self.call {
            Some(call) => words::call(call, table.wheel(), self.chip),
            None => self
                .spot
                .bet(table.wheel())
                .map(|bet| words::bet(bet, table.wheel()))
                .unwrap_or_default(),
        };
        let idle = if self.has_moved {
            "Place your bets.".to_owned()
        } else {
            format!("Type a number or use the arrow keys, and place a chip with {}.", PLACE.label)
        };
        let repeat = if table.has_last_bets() { " Press r to repeat the last ones." } else { "" };
        let (message, prompt) = match self.settled(cx) {
            _ if let Some(entry) = &self.entry => self.typing_words(entry, cx),
            _ if cx.is_result_hidden() => match words::prospects(table) {
                Some(prospects) => ("No more bets!".to_owned(), prospects),
                None => ("No more bets!".to_owned(), format!("Spinning with no bet.{repeat}")),
            },
            Some(spin) => {
                let settlement =
                    words::settlement(spin) + if spin.lines.is_empty() { repeat } else { "" };
                (words::pocket(spin.pocket), purse::offer(cx).unwrap_or(settlement))
            }
            None => {
                (words::prospects(table).unwrap_or(idle), purse::offer(cx).unwrap_or(about_cursor))
            }
        };
        let rule =
            words::zero_rule(table.zero_rule()).map(|rule| format!(", {rule}")).unwrap_or_default();
        Captions {
            title: "Roulette",
            subtitle: capitalized(table.wheel().name()) + &rule,
            status: purse::status(cx.shown().profile.purse.balance(), cx.shown().roulette_gain),
            message,
            is_good_news: self.settled(cx).is_some_and(|spin| spin.gain() > Money::ZERO),
            prompt,
        }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>, cx: &Context) {
        view::View { screen: self, cx }.render(body, buf, targets);
        let celebrated = self.settled(cx).filter(|_| cx.is_animating());
        if let Some((spin, odds)) = celebrated.and_then(|spin| Some((spin, odds_won(spin)?))) {
            let (easel, elapsed, title) = (cx.easel(), cx.elapsed(), &format!("{odds} to 1!"));
            Confetti { easel, elapsed }.render(body, buf);
            if odds == STRAIGHT_ODDS {
                let height = body.height * 3 / 10;
                Banner { easel, mood: Mood::Win, title, amount: Some(spin.gain()), elapsed }
                    .render(Rect { y: body.bottom() - height, height, ..body }, buf);
            }
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        words::RULES
    }

    fn opposite(click: Action) -> Option<Action> {
        match click {
            Action::PlaceOn(spot) => Some(Action::TakeBackFrom(spot)),
            Action::PlaceCall(call) => Some(Action::TakeBackCall(call)),
            _ => None,
        }
    }

    fn on_enter(&mut self, _: &mut Context) {
        (self.result, self.call, self.entry) = (None, None, None);
    }

    fn on_animation_end(&mut self, cx: &mut Context) {
        let has_stopped = cx.is_result_hidden();
        cx.reveal_result();
        if let Some(odds) = self.result.as_ref().filter(|_| has_stopped).and_then(odds_won) {
            cx.sound([(0.0, if odds == STRAIGHT_ODDS { Cue::Fanfare } else { Cue::Win })]);
            if odds >= LONG_ODDS {
                cx.animate(confetti::SECONDS);
            }
        }
    }
}

/// The table that the player may see.
fn table(cx: &Context) -> &Table {
    &cx.shown().profile.roulette
}

/// The longest odds that a spin paid, if it left the player ahead.
fn odds_won(spin: &Spin) -> Option<u32> {
    let won = spin.lines.iter().filter(|line| line.gain() > Money::ZERO);
    won.map(|line| line.bet.pays()).max().filter(|_| spin.gain() > Money::ZERO)
}
