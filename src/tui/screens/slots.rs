//! The slot machine and its pay table.

use std::mem;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::purse;
use super::screen::{Captions, Screen};
use crate::games::slots::{Outcome, Play, Reels};
use crate::games::{Choice, Money};
use crate::ring::turned;
use crate::text::capitalized;
use crate::tui::art::banner::Mood;
use crate::tui::context::{Context, Route};
use crate::tui::cue::Cue;
use crate::tui::keys::{Keymap, Keys, Pad, Step};
use crate::tui::label::Label;
use crate::tui::theme::Role;
use crate::tui::widgets::banner::{COUNTING, counted_up};
use crate::tui::widgets::reels::STOPS;
use crate::tui::widgets::{
    Banner, ChipRack, Confetti, Figures, Headline, PayTable, SlotMachine, Targets, confetti, panel,
};
use crate::{narration, odds};

const SPIN: Keys = Keys::SPACE;
const LEAST_PANEL_WIDTH: u16 = 26;
const PANEL_ROWS: u16 = 34;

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

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Spin,
    ChangeStake(Step),
    Stake(Money),
    ChangeMachine(Step),
    TopUp,
    Menu,
}

impl Slots {
    fn spin(&mut self, cx: &mut Context) {
        let from = cx.arcade().profile().slots.reels;
        match cx.arcade_mut().play_slots() {
            Ok(play) => {
                (self.last, self.showing) = (Some(play), Showing::Spin(from));
                cx.animate(STOPS[2] + 0.05);
                cx.sound(SlotMachine::sounds());
            }
            Err(refusal) => {
                cx.refuse(narration::slots::refusal(
                    refusal,
                    cx.arcade().profile().roulette.total(),
                ));
            }
        }
    }

    /// The last play, once the reels have shown it.
    fn result(&self) -> Option<Play> {
        self.last.filter(|_| !matches!(self.showing, Showing::Spin(_)))
    }

    fn render_panel(
        &self,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut Targets<Action>,
        cx: &Context,
    ) {
        let (theme, slots, result) = (cx.theme(), cx.arcade().profile().slots, self.result());
        let inside = panel(theme, "Pays, stake included", area, buf);
        let rows = Layout::vertical([
            Length(inside.height / 6 * 4),
            Length(1),
            Length(2),
            Length(1),
            Fill(1),
        ]);
        let [prizes, stake, chips, returns, display] = inside.layout(&rows);

        let (paytable, won) = (slots.machine.paytable(), result.map(|play| play.reels.outcome()));
        PayTable { easel: cx.easel(), paytable, stake: slots.stake, won }
            .render(prizes.outer(Margin::new(1, 0)), buf);
        Label::left("Stake", theme.text(Role::Muted)).render(stake, buf);
        let rack = ChipRack { theme, chips: slots.machine.stakes(), chosen: slots.stake };
        targets.render(rack, chips, buf, Action::Stake);
        let rows = vec![("True return", odds::slots_return(paytable).percent())];
        Figures { rows, name: theme.text(Role::Muted), value: theme.bold(Role::Text) }
            .render(returns, buf);
        if let Some(paid) = result.map(|play| play.paid).filter(|&paid| paid > Money::ZERO) {
            let is_counting = self.showing == Showing::Celebration;
            let paid = if is_counting { counted_up(paid, cx.elapsed()) } else { paid };
            let text = if display.height < 3 { format!("PAID {paid}") } else { paid.to_string() };
            Headline::new(cx.easel(), &text, Role::Good).render(display, buf);
        }
    }
}

impl Screen for Slots {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let slots = cx.arcade().profile().slots;
        let mut keys = Keymap::new();
        purse::add_top_up(&mut keys, Action::TopUp, cx);
        keys.add(SPIN, format!("Spin {}", slots.stake), Action::Spin).detail("Spin");
        keys.add_pad(Pad::PLUS_MINUS, "Stake", Action::ChangeStake)
            .shown_if(slots.machine.stakes().len() > 1);
        keys.add_pad(Pad::LEFT_RIGHT, "Stake", Action::ChangeStake).shown_if(false);
        let other = format!("{} machine", capitalized(slots.machine.step(1).name()));
        keys.add_pad(Pad::TAB, other, Action::ChangeMachine).detail("Change the machine");
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let now = cx.arcade().profile().slots;
        let (machine, stake) = match action {
            Action::Spin => return self.spin(cx),
            Action::TopUp => return purse::top_up(cx),
            Action::Menu => return cx.go(Route::Menu),
            Action::ChangeStake(_) if now.machine.stakes().len() == 1 => {
                return cx.refuse(narration::slots::stakes(now.machine));
            }
            Action::ChangeStake(step) => {
                (now.machine, turned(now.machine.stakes(), now.stake, step))
            }
            Action::Stake(stake) => (now.machine, stake),
            Action::ChangeMachine(step) => (now.machine.step(step), now.stake),
        };
        cx.arcade_mut().choose_machine(machine, stake);
        self.last = None;
    }

    fn captions(&self, cx: &Context) -> Captions {
        let profile = cx.arcade().profile();
        let about = narration::slots::machine(profile.slots.machine);
        let (purse, message, prompt) = match (self.last, self.result()) {
            (Some(play), None) => (profile.purse.balance() - play.paid, String::new(), about),
            (_, result) => (
                profile.purse.balance(),
                result.map_or(format!("Press {} to spin.", SPIN.label), |play| {
                    narration::slots::play(&play)
                }),
                purse::offer(cx).unwrap_or(about),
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

    fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>, cx: &Context) {
        let slots = cx.arcade().profile().slots;
        let height = (body.height - body.height / 24 * 2).min(body.width * 3 / 10);
        let floor = body.centered(Length(height * 4), Length(height));
        let panel_width = (floor.width / 4).max(LEAST_PANEL_WIDTH);
        let [_, cabinet, side] =
            floor.layout(&Layout::horizontal([Length(1), Fill(1), Length(panel_width)]));

        let machine = SlotMachine::new(cx.easel(), slots.machine, slots.reels);
        match (self.showing, self.last) {
            (Showing::Spin(from), _) => machine.spinning(from, cx.elapsed()),
            (_, Some(_)) => machine.paying(cx.elapsed()),
            (_, None) => machine,
        }
        .render(cabinet, buf);
        targets.add(cabinet, Action::Spin);
        self.render_panel(side.centered_vertically(Length(PANEL_ROWS)), buf, targets, cx);
        let celebrated = self.last.filter(|_| self.showing == Showing::Celebration);
        if let Some(play) = celebrated.filter(|play| play.reels.outcome() != Outcome::TwoPeaches) {
            let (easel, elapsed, amount) = (cx.easel(), cx.elapsed(), Some(play.paid));
            Confetti { easel, elapsed }.render(body, buf);
            if play.reels.outcome() == Outcome::Jackpot {
                let top = Rect { height: body.height * 3 / 10, ..body };
                Banner { easel, mood: Mood::Win, title: "Jackpot!", amount, elapsed }
                    .render(top, buf);
            }
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        narration::slots::RULES
    }

    fn on_enter(&mut self, _: &mut Context) {
        self.last = None;
    }

    fn on_animation_end(&mut self, cx: &mut Context) {
        let was_spinning = matches!(mem::take(&mut self.showing), Showing::Spin(_));
        let Some(play) = self.last.filter(|play| was_spinning && play.paid > play.stake) else {
            return;
        };
        // The rarer a win, the more is made of it.
        let (seconds, cue) = match play.reels.outcome() {
            Outcome::Jackpot => (confetti::SECONDS + COUNTING, Cue::Fanfare),
            Outcome::ThreeOfAKind => (confetti::SECONDS, Cue::Win),
            _ => (COUNTING, Cue::Ding),
        };
        self.showing = Showing::Celebration;
        cx.flourish(seconds);
        cx.sound([(0.0, cue)]);
    }
}
