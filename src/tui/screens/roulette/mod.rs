//! Roulette: placing chips, the spin and its settlement.

mod slip;
mod stage;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Screen;
use super::slots::{add_top_up, top_up_offer};
use crate::games::roulette::{Bet, Call, Refusal, Spin, Table};
use crate::games::{Choice, Money};
use crate::narration::roulette as words;
use crate::ring::cycle;
use crate::text::capitalized;
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::Painter;
use crate::tui::keys::{Controls, Keymap, Keys, direction, letter, scroll, step};
use crate::tui::widgets::motion::{REST, SPIN};
use crate::tui::widgets::spot::Spot;
use crate::tui::widgets::{confetti, racetrack};
use stage::Stage;

const CHIPS: [Money; 5] = [
    Money::dollars(1),
    Money::dollars(5),
    Money::dollars(25),
    Money::dollars(100),
    Money::dollars(500),
];
/// Clicks on the chips are numbered from here, clear of the table's.
const FIRST_CHIP_ITEM: usize = 1_000;
/// A payout of this many times the whole stake, or more, is celebrated.
const BIG_WIN: u32 = 5;

#[derive(Debug)]
pub(super) struct Roulette {
    spot: Spot,
    /// The chosen call, while the racetrack is shown in place of the table.
    call: Option<Call>,
    chip: usize,
    /// The latest spin, until the player goes back to betting.
    result: Option<Spin>,
    first_line: usize,
    /// The table and the purse as they were, while the wheel turns.
    before: Option<(Table, Money)>,
    has_moved: bool,
}

impl Default for Roulette {
    fn default() -> Self {
        Self {
            spot: Spot::default(),
            call: None,
            chip: 1,
            result: None,
            first_line: 0,
            before: None,
            has_moved: false,
        }
    }
}

impl Roulette {
    /// The table that the player may see.
    fn table<'a>(&'a self, cx: &'a Context) -> &'a Table {
        self.before.as_ref().map_or(&cx.arcade.profile().roulette, |(table, _)| table)
    }

    /// The latest spin, once the ball has shown it.
    fn settled(&self) -> Option<&Spin> {
        self.result.as_ref().filter(|_| self.before.is_none())
    }

    /// Whether the wheel stands where the table would, for want of room for both.
    fn hides_table(&self, cx: &Context) -> bool {
        self.result.is_some() && Stage::new(cx.body()).is_none()
    }

    /// The chips that the cursor stands for.
    fn bets(&self, cx: &Context) -> Vec<Bet> {
        let wheel = self.table(cx).wheel();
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
        let outcome = cx.arcade.at_table(change);
        match outcome {
            Ok(()) => self.result = None,
            Err(refusal) => cx.refuse(words::refusal(refusal)),
        }
        outcome.is_ok()
    }

    fn place(&mut self, cx: &mut Context) {
        let (bets, chip) = (self.bets(cx), CHIPS[self.chip]);
        self.change(cx, |table, purse| table.place(&bets, chip, purse));
    }

    fn take_back(&mut self, cx: &mut Context) {
        let (bets, chip) = (self.bets(cx), CHIPS[self.chip]);
        self.change(cx, |table, _| table.take_back(&bets, chip).map(drop));
    }

    fn change_house_rules(
        &mut self,
        cx: &mut Context,
        change: fn(&mut Table) -> Result<(), Refusal>,
    ) {
        let placed = self.table(cx).total();
        if self.change(cx, |table, _| change(table)) {
            let table = &cx.arcade.profile().roulette;
            self.call = self.call.map(|call| racetrack::step(call, (0, 0), table.wheel()));
            cx.say(words::house_rules(table, placed - table.total()));
        }
    }

    fn walk(&mut self, key: KeyCode, cx: &Context) {
        let wheel = self.table(cx).wheel();
        match self.call {
            _ if self.hides_table(cx) => {}
            Some(call) => self.call = Some(racetrack::step(call, direction(key), wheel)),
            None => self.spot = self.spot.step(direction(key), wheel),
        }
        (self.result, self.has_moved) = (None, true);
    }

    fn spin(&mut self, cx: &mut Context) {
        let profile = cx.arcade.profile();
        self.before = Some((profile.roulette.clone(), profile.purse.balance()));
        (self.result, self.first_line) = (Some(cx.arcade.spin_roulette()), 0);
        cx.animate(SPIN + REST / 2.0);
    }

    /// How many lines of the settlement fit, and how many it has.
    fn slip_extent(&self, cx: &Context) -> (usize, usize) {
        (
            slip::page(stage::slip_area(cx.body())),
            self.result.as_ref().map_or(0, |spin| spin.lines.len()),
        )
    }
}

impl Controls for Roulette {
    fn keys(&self, cx: &Context) -> Keymap<Self> {
        let table = self.table(cx);
        let (has_chips, hides_table) = (table.total() > Money::ZERO, self.hides_table(cx));
        let (page, lines) = self.slip_extent(cx);
        let mut keys = Keymap::<Self>::new();
        add_top_up(&mut keys, cx);
        if hides_table {
            keys.add(Keys::ENTER, "Back to the table", |screen, _, _| screen.result = None);
        } else {
            keys.add(Keys::ENTER, "Bet", |screen, _, cx| screen.place(cx)).detail("Place a chip");
        }
        keys.add(Keys::SPACE, "Spin", |screen, _, cx| screen.spin(cx));
        keys.add(Keys::SCROLL, "Scroll", |screen, key, cx| {
            let (page, lines) = screen.slip_extent(cx);
            screen.first_line = scroll(screen.first_line, key, page, lines);
        })
        .when(lines > page)
        .detail("Scroll a long settlement");
        keys.add(letter!("r", 'r'), "Repeat", |screen, _, cx| _ = screen.change(cx, Table::repeat))
            .shown_if(!has_chips && table.has_last_bets())
            .detail("Repeat the last bets");
        keys.add(Keys::PLUS_MINUS, "Chip", |screen, key, _| {
            screen.chip = cycle(screen.chip, step(key), CHIPS.len());
        })
        .shown_if(!hides_table)
        .detail("Choose a chip");
        let remove = Keys::new("x", &[KeyCode::Char('x'), KeyCode::Backspace, KeyCode::Delete]);
        keys.add(remove, "Remove", |screen, _, cx| screen.take_back(cx))
            .shown_if(has_chips)
            .detail("Take a chip back");
        keys.add(letter!("u", 'u'), "Undo", |screen, _, cx| _ = screen.change(cx, Table::undo))
            .shown_if(has_chips);
        keys.add(letter!("c", 'c'), "Clear", |screen, _, cx| {
            _ = screen.change(cx, |table, _| table.clear());
        })
        .shown_if(has_chips)
        .detail("Clear the table");
        keys.add(
            Keys::TAB,
            if self.call.is_some() { "Table" } else { "Calls" },
            |screen, _, cx| {
                let first = racetrack::rows(screen.table(cx).wheel())[1][0];
                (screen.call, screen.result) = (screen.call.xor(Some(first)), None);
            },
        )
        .detail("Racetrack and call bets");
        keys.add(letter!("w", 'w'), "Wheel", |screen, _, cx| {
            screen.change_house_rules(cx, |table| table.set_wheel(table.wheel().step(1)));
        })
        .detail("Change the wheel");
        keys.add(letter!("z", 'z'), "Zero", |screen, _, cx| {
            screen.change_house_rules(cx, |table| table.set_zero_rule(table.zero_rule().step(1)));
        })
        .shown_if(!table.wheel().has_double_zero())
        .detail("Change the zero rule");
        keys.add(Keys::ARROWS, "Move", |screen, key, cx| screen.walk(key, cx))
            .detail("Move, in half steps");
        if self.call.is_some() {
            keys.add(Keys::ESC, "Table", |screen, _, _| {
                (screen.call, screen.result) = (None, None);
            });
        } else {
            keys.add_menu();
        }
        keys
    }
}

impl Screen for Roulette {
    fn captions(&self, cx: &Context) -> Captions {
        let table = self.table(cx);
        let about_cursor = match self.call {
            Some(call) => words::call(call, table.wheel(), CHIPS[self.chip]),
            None => self
                .spot
                .bet(table.wheel())
                .map(|bet| words::bet(bet, table.wheel()))
                .unwrap_or_default(),
        };
        let idle = if self.has_moved {
            "Place your bets."
        } else {
            "Move with the arrow keys, and place a chip with Enter."
        };
        let (message, prompt) = match self.settled() {
            _ if self.before.is_some() => {
                ("No more bets!".to_owned(), words::prospects(table).unwrap_or_default())
            }
            Some(spin) => {
                (words::pocket(spin.pocket), top_up_offer(cx).unwrap_or(words::settlement(spin)))
            }
            None => (
                words::prospects(table).unwrap_or(idle.to_owned()),
                top_up_offer(cx).unwrap_or(about_cursor),
            ),
        };
        let purse =
            self.before.as_ref().map_or(cx.arcade.profile().purse.balance(), |&(_, purse)| purse);
        let rule =
            words::zero_rule(table.zero_rule()).map(|rule| format!(", {rule}")).unwrap_or_default();
        Captions {
            title: "Roulette",
            subtitle: capitalized(table.wheel().name()) + &rule,
            status: format!("Purse {purse}"),
            message,
            is_good_news: self.settled().is_some_and(|spin| spin.net() > Money::ZERO),
            prompt,
        }
    }

    fn render(&self, painter: &mut Painter, body: Rect, cx: &Context) {
        stage::render(self, painter, body, cx);
        if self.before.is_none() && cx.playback.is_some() {
            confetti::render(painter, body, cx.elapsed());
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        words::RULES
    }

    fn enter(&mut self, _: &mut Context) {
        (self.result, self.call) = (None, None);
    }

    fn finish(&mut self, cx: &mut Context) {
        let is_big =
            |spin: &Spin| spin.wagered() > Money::ZERO && spin.paid() >= spin.wagered() * BIG_WIN;
        if self.before.take().is_some() && self.result.as_ref().is_some_and(is_big) {
            cx.animate(confetti::SECONDS);
        }
    }

    fn click(&mut self, item: usize, cx: &mut Context) {
        if let Some(chip) = item.checked_sub(FIRST_CHIP_ITEM) {
            self.chip = chip;
            return;
        }
        match &mut self.call {
            Some(call) => {
                *call = racetrack::rows(cx.arcade.profile().roulette.wheel()).concat()[item];
            }
            None => self.spot = Spot::all().nth(item).unwrap_or(self.spot),
        }
        self.place(cx);
    }
}
