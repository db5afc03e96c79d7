//! The trophy cabinet, which shows every trophy and describes the selected one.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use crate::cycle::cycle_index;
use crate::narration::profile as words;
use crate::profile::Trophy;
use crate::tui::context::{Context, Route};
use crate::tui::keys::{Direction, KeyGroup, Keymap, Keys};
use crate::tui::label::{Label, WrappedText};
use crate::tui::theme::Role;
use crate::tui::widgets::{ClickTargets, TrophyCabinet, TrophyCase};

const RULES: &[&str] = &[
    "Trophies are for skill, curiosity and rare luck. The computer earns none.",
    "A trophy that you have earned has stars beside its name. Select any trophy to read its task.",
];

#[derive(Debug, Default)]
pub(super) struct Trophies {
    /// An index into the visible trophies.
    selected: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Move(Direction),
    Select(usize),
    Menu,
}

fn visible(cx: &Context) -> Vec<Trophy> {
    words::visible_trophies(cx.arcade().is_classroom())
}

impl Trophies {
    /// Left and right visit every trophy in turn. Up and down stay in one column.
    fn move_selection(&mut self, Direction { across, down }: Direction, count: usize) {
        let (index, per_shelf) =
            (cycle_index(self.selected, across, count), TrophyCabinet::PER_SHELF);
        let (row, column) = (index / per_shelf, index % per_shelf);
        let shelves = (count - column).div_ceil(per_shelf);
        self.selected = cycle_index(row, down, shelves) * per_shelf + column;
    }
}

impl Screen for Trophies {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.add_group(KeyGroup::ARROWS, "Select", Action::Move);
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(direction) => self.move_selection(direction, visible(cx).len()),
            Action::Select(index) => self.selected = index,
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let (profile, trophy) = (cx.arcade().profile(), visible(cx)[self.selected]);
        Captions {
            title: "Trophies",
            message: words::trophy_summary(profile, trophy),
            is_good_news: profile.trophies.has(trophy),
            prompt: words::trophy_count(profile, cx.arcade().is_classroom()),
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
        let (trophies, selected) = (&visible(cx), self.selected);
        let mut area =
            body.inner(Margin::new(2 * u16::from(cx.stage().is_large()), body.height / 30));
        if cx.stage().is_large() && body.width * 3 / 4 >= TrophyCabinet::WIDTH_FOR_NAMES {
            let columns = Layout::horizontal([Fill(1), Length(area.width / 4)]).spacing(2);
            let [cabinet, side] = area.layout(&columns);
            render_close_up(trophies[selected], side, buf, cx);
            area = cabinet;
        }
        let (pictures, progress) = (cx.pictures(), &cx.arcade().profile().trophies);
        let cabinet = TrophyCabinet { pictures, trophies, progress, selected };
        targets.render(cabinet, area, buf, Action::Select);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    /// The classroom has fewer trophies, so an earlier selection may no longer exist.
    fn on_enter(&mut self, _: &mut Context) {
        *self = Self::default();
    }
}

/// Draws one trophy large, above its name, its task and the progress towards it.
fn render_close_up(trophy: Trophy, area: Rect, buf: &mut Buffer, cx: &Context) {
    let (theme, profile) = (cx.theme(), cx.arcade().profile());
    let rows = Layout::vertical([area.width / 2, 1, 2, 1].map(Length)).spacing(1);
    let [case, title, task, progress] = area.layout(&rows.flex(Flex::Center));
    let is_earned = profile.trophies.has(trophy);
    TrophyCase { pictures: cx.pictures(), trophy, is_earned }.render(case, buf);
    Label::centered(trophy.title().to_uppercase(), theme.bold(Role::Accent)).render(title, buf);
    WrappedText { text: trophy.task(), style: theme.text(Role::Text) }.render(task, buf);
    let style = if is_earned { theme.bold(Role::Good) } else { theme.text(Role::Muted) };
    Label::centered(words::trophy_progress(profile, trophy), style).render(progress, buf);
}
