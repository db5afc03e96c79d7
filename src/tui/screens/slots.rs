//! The slot machine and its pay table.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Screen;
use crate::games::slots::{Fruit, Outcome, Play, Reels};
use crate::games::{Choice, Money};
use crate::ring::cycle;
use crate::text::capitalized;
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::{Click, Painter, centered, row, split_left, split_top};
use crate::tui::keys::{Controls, Keymap, Keys, letter, step};
use crate::tui::theme::Role;
use crate::tui::widgets::cabinet::{Cabinet, STOPS};
use crate::tui::widgets::{chips, confetti, motion};
use crate::{narration, odds};

/// A payout of this many stakes or more is celebrated.
const BIG_WIN: u32 = 9;

#[derive(Debug, Default)]
pub(super) struct Slots {
    last: Option<Play>,
    showing: Showing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Showing {
    #[default]
    Result,
    /// The reels are on their way from this stop.
    Spin(Reels),
    Celebration,
}

impl Slots {
    fn spin(&mut self, cx: &mut Context) {
        let from = cx.arcade.profile().slots.reels;
        match cx.arcade.play_slots() {
            Ok(play) => {
                (self.last, self.showing) = (Some(play), Showing::Spin(from));
                cx.animate(STOPS[2] + 0.05);
            }
            Err(refusal) => {
                cx.refuse(narration::slots::refusal(refusal, cx.arcade.profile().roulette.total()));
            }
        }
    }

    fn change_stake(&mut self, steps: isize, cx: &mut Context) {
        let slots = cx.arcade.profile().slots;
        let stakes = slots.machine.stakes();
        if stakes.len() == 1 {
            return cx.refuse(narration::slots::stakes(slots.machine));
        }
        let here = stakes.iter().position(|&stake| stake == slots.stake).unwrap_or(0);
        self.choose_stake(cycle(here, steps, stakes.len()), cx);
    }

    fn choose_stake(&mut self, index: usize, cx: &mut Context) {
        let machine = cx.arcade.profile().slots.machine;
        if let Some(&stake) = machine.stakes().get(index) {
            cx.arcade.choose_machine(machine, stake);
            self.last = None;
        }
    }

    /// The last play, once the reels have shown it.
    fn result(&self) -> Option<Play> {
        self.last.filter(|_| !matches!(self.showing, Showing::Spin(_)))
    }

    fn render_pay_table(&self, painter: &mut Painter, area: Rect, cx: &Context) {
        let (theme, slots) = (painter.theme, cx.arcade.profile().slots);
        let inside = painter.panel(area, "Pays, stake included");
        let paytable = slots.machine.paytable();
        let paying = Outcome::ALL.iter().filter(|&&outcome| paytable.pays(outcome) > 0);
        for (&outcome, index) in paying.zip((1..).step_by(2)) {
            let line = row(inside, index);
            let is_won = self.result().is_some_and(|play| play.reels.outcome() == outcome);
            let (name, prize) = if is_won {
                painter.clear(Rect { x: line.x - 1, width: line.width + 2, ..line }, Role::Accent);
                painter.left(Rect { x: line.x - 1, ..line }, "▶", theme.badge(Role::Accent));
                (theme.badge(Role::Accent), theme.badge(Role::Accent))
            } else {
                (theme.text(Role::Text), theme.bold(Role::Accent))
            };
            painter.left(line, &capitalized(outcome.name()), name);
            painter.right(line, &(slots.stake * paytable.pays(outcome)).to_string(), prize);
        }
        painter.left(row(inside, 10), "Stake", theme.text(Role::Muted));
        chips::rack(painter, row(inside, 11), slots.machine.stakes(), slots.stake, 0);
        painter.left(row(inside, 13), "True return", theme.text(Role::Muted));
        painter.right(
            row(inside, 13),
            &odds::slots_return(paytable).percent(),
            theme.bold(Role::Text),
        );

        let paid = self.result().map_or(Money::ZERO, |play| play.paid);
        let (_, display) = split_top(inside, 15);
        if paid > Money::ZERO {
            let text = if display.height < 4 { format!("PAID {paid}") } else { paid.to_string() };
            painter.headline(display, &text, Role::Good, Role::Background);
        }
    }
}

impl Controls for Slots {
    fn keys(&self, cx: &Context) -> Keymap<Self> {
        let profile = cx.arcade.profile();
        let mut keys = Keymap::<Self>::new();
        add_top_up(&mut keys, cx);
        keys.add(Keys::SPACE, format!("Spin {}", profile.slots.stake), |slots, _, cx| {
            slots.spin(cx);
        });
        keys.add(Keys::PLUS_MINUS, "Stake", |slots, key, cx| slots.change_stake(step(key), cx))
            .shown_if(profile.slots.machine.stakes().len() > 1);
        keys.add(Keys::LEFT_RIGHT, "Stake", |slots, key, cx| slots.change_stake(step(key), cx))
            .shown_if(false);
        let other = format!("{} machine", capitalized(profile.slots.machine.step(1).name()));
        keys.add(Keys::TAB, other, |slots, key, cx| {
            let now = cx.arcade.profile().slots;
            cx.arcade.choose_machine(now.machine.step(step(key)), now.stake);
            slots.last = None;
        });
        keys.add_menu();
        keys
    }
}

/// The key that takes the free top-up, on any screen that spends from the purse.
pub(super) fn add_top_up<S>(keys: &mut Keymap<S>, cx: &Context) {
    keys.add(letter!("t", 't'), "Free top-up", |_, _, cx| {
        if cx.arcade.top_up() {
            cx.say(narration::TOPPED_UP);
        }
    })
    .when(cx.arcade.profile().purse.is_empty())
    .detail("Take a free $100, if the purse is empty");
}

/// The offer of a top-up, if one is due.
pub(super) fn top_up_offer(cx: &Context) -> Option<String> {
    cx.arcade.profile().purse.is_empty().then(|| format!("{} Press t.", narration::TOP_UP_OFFER))
}

impl Screen for Slots {
    fn captions(&self, cx: &Context) -> Captions {
        let profile = cx.arcade.profile();
        let about = narration::slots::machine(profile.slots.machine);
        let (purse, message, prompt) = match (self.last, self.result()) {
            (Some(play), None) => (profile.purse.balance() - play.paid, String::new(), about),
            (_, result) => (
                profile.purse.balance(),
                result.map_or("Press Space to spin.".to_owned(), |play| {
                    narration::slots::play(&play)
                }),
                top_up_offer(cx).unwrap_or(about),
            ),
        };
        Captions {
            title: "Slots",
            subtitle: capitalized(profile.slots.machine.name()),
            status: format!("Purse {purse}"),
            message,
            is_good_news: self.result().is_some_and(|play| play.paid > play.stake),
            prompt,
        }
    }

    fn render(&self, painter: &mut Painter, body: Rect, cx: &Context) {
        let slots = cx.arcade.profile().slots;
        let height = (body.height - body.height / 24 * 2).min(body.width * 3 / 10);
        let floor = centered(body, height * 4, height);
        let (machine, side) =
            split_left(floor, floor.width.saturating_sub((floor.width / 4).max(26)));
        let name = slots.machine.name();
        let outcome = self.result().map(|play| play.reels.outcome());
        let is_winner = |fruit| match outcome {
            None | Some(Outcome::Nothing) => false,
            Some(outcome) => fruit == Fruit::Peach || outcome == Outcome::ThreeOfAKind,
        };
        let cabinet = match self.showing {
            Showing::Spin(from) => Cabinet::spinning(name, from, slots.reels, cx.elapsed()),
            _ => Cabinet {
                odd_lights: !motion::blink(cx.elapsed()),
                ..Cabinet::at_rest(name, slots.reels, is_winner)
            },
        };
        let machine = Rect { x: machine.x + 1, width: machine.width.saturating_sub(1), ..machine };
        cabinet.render(painter, machine);
        painter.target(machine, Click::Key(KeyCode::Char(' ')));
        self.render_pay_table(painter, centered(side, side.width, 23), cx);
        if self.showing == Showing::Celebration {
            confetti::render(painter, body, cx.elapsed());
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        narration::slots::RULES
    }

    fn enter(&mut self, _: &mut Context) {
        self.last = None;
    }

    fn finish(&mut self, cx: &mut Context) {
        let is_big = self.last.is_some_and(|play| play.paid >= play.stake * BIG_WIN);
        self.showing = match self.showing {
            Showing::Spin(_) if is_big => {
                cx.animate(confetti::SECONDS);
                Showing::Celebration
            }
            _ => Showing::Result,
        };
    }

    fn click(&mut self, item: usize, cx: &mut Context) {
        self.choose_stake(item, cx);
    }
}
