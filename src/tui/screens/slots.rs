//! The slot machine and its pay table.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::purse;
use super::screen::{Captions, Screen};
use crate::arcade::{Advice, Snapshot};
use crate::cycle::cycle_option;
use crate::games::slots::{Machine, Outcome, Play};
use crate::games::{Choice, Money};
use crate::narration;
use crate::narration::{Unit, Wording};
use crate::odds::MachineSpec;
use crate::text::capitalized;
use crate::tui::art::banner::BannerKind;
use crate::tui::context::{Context, Route};
use crate::tui::cue::Cue;
use crate::tui::input::Key::Char;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};
use crate::tui::label::Label;
use crate::tui::theme::Role;
use crate::tui::widgets::banner::{COUNT_UP_SECONDS, counted_up};
use crate::tui::widgets::reels::REEL_STOP_SECONDS;
use crate::tui::widgets::{
    Banner, ChipRack, ClickTargets, Confetti, Headline, NamedValues, PayTable, SlotMachine,
    confetti, panel, text_row,
};

const SPIN_KEYS: Keys = Keys::SPACE;

#[derive(Debug, Default)]
pub(super) struct Slots {
    /// The last finished play.
    last_play: Option<Play>,
    /// The coach's advice on the reels that were held in the last play.
    advice: Option<Advice>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Spin,
    /// Holds or releases the reel at this index.
    Hold(usize),
    ToggleCoach,
    ChangeStake(Step),
    SelectStake(Money),
    ChangeMachine(Step),
    TopUp,
    Menu,
}

impl Slots {
    fn spin(&mut self, cx: &mut Context) {
        let before = cx.arcade().snapshot().clone();
        match cx.arcade_mut().casino().spin_slots() {
            Ok(result) => {
                let (last_play, advice) = result.unzip();
                *self = Self { last_play, advice: advice.flatten() };
                cx.hide_result(before);
                cx.animate(REEL_STOP_SECONDS[2] + 0.05);
                cx.play_sounds(SlotMachine::sounds());
            }
            Err(refusal) => {
                cx.show_error(narration::slots::refusal(
                    refusal,
                    cx.arcade().profile().roulette.total(),
                ));
            }
        }
    }

    /// The last play, once the reels have stopped.
    fn visible_play(&self, cx: &Context) -> Option<Play> {
        self.last_play.filter(|_| !cx.is_result_hidden())
    }

    /// Draws the pay table, the stake, the machine's return and the amount paid.
    fn render_panel(
        &self,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (theme, slots, result) =
            (cx.theme(), cx.arcade().profile().slots, self.visible_play(cx));
        let inside = panel(theme, "Pays, stake included", area, buf);
        let rack_rows = cx.stage().control.height;
        // Each of the four prizes has from one row to five.
        let prize_rows = (inside.height.saturating_sub(rack_rows + 3 + inside.height / 21 * 5) / 4)
            .clamp(1, 5)
            * 4;
        let gap = Length((inside.height >= prize_rows + rack_rows + 3).into());
        let rows = [gap, Length(prize_rows), Length(rack_rows), gap, Length(1), Fill(1)];
        let [_, prizes, stake, _, returns, display] = inside.layout(&Layout::vertical(rows));
        let [stake, chips] = stake.layout(&Layout::horizontal([Length(6), Fill(1)]));

        let (paytable, won) = (slots.machine.paytable(), result.map(|play| play.reels.outcome()));
        PayTable { pictures: cx.pictures(), paytable, stake: slots.stake, won }
            .render(prizes.outer(Margin::new(1, 0)), buf);
        Label::left("Stake", theme.text(Role::Muted)).render(text_row(stake), buf);
        let rack = ChipRack {
            theme,
            stage: cx.stage(),
            chips: slots.machine.stakes(),
            selected: slots.stake,
        };
        targets.render(rack, chips, buf, Action::SelectStake);
        let name = if slots.machine == Machine::Hold { "Best return" } else { "True return" };
        let rows = vec![(name, MachineSpec::from(slots.machine).exact_return().percent())];
        NamedValues { rows, name: theme.text(Role::Muted), value: theme.bold(Role::Text) }
            .render(returns, buf);
        if let Some(paid) = result.map(|play| play.paid).filter(|&paid| paid > Money::ZERO) {
            let paid =
                if cx.is_animating() { counted_up(paid, cx.animation_elapsed()) } else { paid };
            // Large digits need three rows, and an empty one above and below.
            let (text, display) = if display.height < 5 {
                (format!("PAID {paid}"), display.rows().next_back().unwrap_or_default())
            } else {
                (paid.to_string(), display.inner(Margin::new(1, 1)))
            };
            Headline::new(cx.pictures(), &text, Role::Good).render(display, buf);
        }
    }
}

impl Screen for Slots {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let slots = cx.arcade().profile().slots;
        let mut keys = Keymap::new();
        purse::add_top_up_key(&mut keys, Action::TopUp, cx);
        let is_holding = slots.hold.is_some();
        keys.add_group(KeyGroup::numbers(3), "Hold", Action::Hold)
            .enabled_if(is_holding)
            .detail("Hold a reel, or let it go");
        let spin =
            if is_holding { "Spin again".to_owned() } else { format!("Spin {}", slots.stake) };
        keys.add(SPIN_KEYS, spin, Action::Spin).detail("Spin");
        keys.add_group(KeyGroup::PLUS_MINUS, "Stake", Action::ChangeStake)
            .allowed_if(slots.machine.stakes().len() > 1 && !is_holding);
        keys.add_group(KeyGroup::LEFT_RIGHT, "Stake", Action::ChangeStake).without_button();
        let other = format!("{} machine", capitalized(slots.machine.step(1).name()));
        keys.add_group(KeyGroup::TAB, other, Action::ChangeMachine)
            .allowed_if(!is_holding)
            .detail("Change the machine");
        keys.add(
            Keys::new("c", &[Char('c')]),
            if cx.appearance().settings().no_coach { "Coach on" } else { "Coach off" },
            Action::ToggleCoach,
        )
        .enabled_if(slots.machine == Machine::Hold)
        .detail("Turn the Hold machine's coach off or on");
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let current = cx.arcade().profile().slots;
        let (machine, stake) = match action {
            Action::Spin => return self.spin(cx),
            Action::Hold(reel) => {
                let mut hold = current.hold.unwrap_or_default();
                hold.0[reel] ^= true;
                return cx.arcade_mut().casino().hold_reels(hold);
            }
            Action::ToggleCoach => {
                let is_off = !cx.appearance().settings().no_coach;
                cx.change_setting(|settings| settings.no_coach = is_off);
                return cx.show_message(narration::slots::coach_status(is_off));
            }
            Action::TopUp => return purse::top_up(cx),
            Action::Menu => return cx.go_to(Route::Menu),
            Action::ChangeStake(_) if current.machine.stakes().len() == 1 => {
                return cx.show_error(narration::slots::allowed_stakes(current.machine));
            }
            Action::ChangeStake(step) => {
                (current.machine, cycle_option(current.machine.stakes(), current.stake, step))
            }
            Action::SelectStake(stake) => (current.machine, stake),
            Action::ChangeMachine(step) => (current.machine.step(step), current.stake),
        };
        match cx.arcade_mut().casino().choose_machine(machine, stake) {
            Ok(()) => *self = Self::default(),
            Err(refusal) => cx.show_error(refusal.to_string()),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let Snapshot { profile, slots_gain, .. } = cx.visible_state();
        let about = narration::slots::machine_return(profile.slots.machine);
        let advice = self
            .advice
            .filter(|_| !cx.appearance().settings().no_coach)
            .map(narration::slots::advice);
        // The stake leaves the purse as soon as the reels start to turn.
        let has_just_staked = cx.is_result_hidden() && profile.slots.hold.is_none();
        let staked = if has_just_staked { profile.slots.stake } else { Money::ZERO };
        let spin = cx.stage().name_of(SPIN_KEYS.label, "the lever");
        let (message, prompt) = match self.last_play {
            _ if cx.is_result_hidden() => (String::new(), about),
            _ if profile.slots.hold.is_some() => (
                format!("{}.", narration::slots::fruit(profile.slots.reels)),
                format!("Hold any reels with 1, 2 and 3, and press {spin} to spin the rest."),
            ),
            None if let Some(last) = narration::slots::last_spin(profile.slots) => {
                (last, purse::top_up_prompt(cx).unwrap_or(format!("Press {spin} to spin.")))
            }
            last_play => (
                last_play.map_or(format!("Press {spin} to spin."), |play| {
                    narration::slots::play_result(&play)
                }),
                purse::top_up_prompt(cx).or(advice).unwrap_or(about),
            ),
        };
        Captions {
            title: "Slots",
            subtitle: capitalized(profile.slots.machine.name()),
            status: purse::status(profile.purse.balance() - staked, *slots_gain - staked, cx),
            message,
            is_good_news: self.visible_play(cx).is_some_and(|play| play.paid > play.stake),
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
        let slots = cx.arcade().profile().slots;
        let [cabinet, side] = if cx.stage().is_narrow() {
            let rows =
                Layout::vertical([Length((body.width * 2 / 5).min(body.height / 2 + 1)), Fill(1)]);
            body.layout(&rows)
        } else {
            let height = (body.height - body.height / 24 * 2).min(body.width * 3 / 10);
            let panel_width = (height * 5 / 4 + 8).clamp(31 + cx.stage().control.width * 2, 48);
            let content = body.centered(Length(height * 3 + panel_width + 1), Length(height));
            let content = content.intersection(body.inner(Margin::new(body.width / 100, 0)));
            let [_, cabinet, side] =
                content.layout(&Layout::horizontal([Length(1), Fill(1), Length(panel_width)]));
            [cabinet, side.centered_vertically(Length(34))]
        };

        let machine = SlotMachine::new(cx.pictures(), slots.machine, slots.reels);
        if slots.hold.is_none() {
            targets.add(cabinet, "Pull the lever", Action::Spin);
        }
        for (reel, window) in
            machine.reel_areas(cabinet).into_iter().enumerate().filter(|_| slots.hold.is_some())
        {
            targets.add(
                Rect { height: window.height + 2, ..window },
                format!("Hold reel {}", reel + 1),
                Action::Hold(reel),
            );
        }
        let before = cx.visible_state().profile.slots;
        match self.last_play {
            _ if cx.is_result_hidden() => {
                machine.holding(before.hold).spinning(before.reels, cx.animation_elapsed())
            }
            Some(_) => machine.showing_win(cx.animation_elapsed()),
            None => machine.holding(slots.hold),
        }
        .render(cabinet, buf);
        self.render_panel(side, buf, targets, cx);
        let celebrated = self.visible_play(cx).filter(|_| cx.is_animating());
        if let Some(play) = celebrated.filter(|play| play.reels.outcome() != Outcome::TwoPeaches) {
            let (pictures, elapsed, amount) =
                (cx.pictures(), cx.animation_elapsed(), Some(play.paid));
            Confetti { pictures, elapsed }.render(body, buf);
            if play.reels.outcome() == Outcome::Jackpot {
                let top = Rect { height: body.height * 3 / 10, ..body };
                Banner {
                    pictures,
                    kind: BannerKind::Win,
                    title: "Jackpot!",
                    amount,
                    wording: Wording::english(Unit::Dollars),
                    elapsed,
                }
                .render(top, buf);
            }
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        narration::slots::RULES
    }

    fn on_enter(&mut self, _: &mut Context) {
        *self = Self::default();
    }

    fn on_animation_end(&mut self, cx: &mut Context) {
        let was_spinning = cx.is_result_hidden();
        cx.reveal_result();
        let Some(play) = self.last_play.filter(|play| was_spinning && play.paid > play.stake)
        else {
            return;
        };
        // A rarer win gets a longer animation and a bigger sound.
        let (seconds, cue) = match play.reels.outcome() {
            Outcome::Jackpot => (confetti::SECONDS + COUNT_UP_SECONDS, Cue::Fanfare),
            Outcome::ThreeOfAKind => (confetti::SECONDS, Cue::Win),
            _ => (COUNT_UP_SECONDS, Cue::Ding),
        };
        cx.animate(seconds);
        cx.play_sounds([(0.0, cue)]);
    }
}
