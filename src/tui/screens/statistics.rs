//! The statistics screen: the casino's totals, the purse's history and the best scores.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use crate::narration;
use crate::profile::FortuneStatistics;
use crate::text::counted;
use crate::tui::context::{Context, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{Keymap, Keys};
use crate::tui::label::Label;
use crate::tui::theme::Role;
use crate::tui::widgets::chart::PurseChart;
use crate::tui::widgets::{ClickTargets, NamedValues, TextTable, panel};

const MAX_SIZE: Size = Size::new(130, 40);
const CASINO_ROWS: u16 = 5;
const SCORES_WIDTH: u16 = 34;
const SCORES_HEIGHT: u16 = 14;

const RULES: &[&str] = &[
    "Return is the share of your stakes that has come back. Expected is what those same bets \
     and holds return in the long run. The more you play, the closer the two come.",
    "The best payout includes its stake. Best holds are those as good as any other.",
    "The chart shows the purse's latest 200 changes; the dotted line is the $1,000 it began with.",
    "Wheel of Fortune money is a score, and never enters the purse. Each name keeps its best.",
];

#[derive(Debug, Default)]
pub(super) struct Statistics;

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    StartAfresh,
    Menu,
}

impl Screen for Statistics {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.add(Keys::new("s", &[Char('s')]), "Start afresh", Action::StartAfresh);
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::StartAfresh => {
                let warning = narration::profile::start_afresh_warning(cx.arcade().is_classroom());
                cx.confirm("Start afresh?", warning, |cx| {
                    cx.arcade_mut().start_afresh();
                    cx.show_message("You start afresh.");
                });
            }
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let profile = cx.arcade().profile();
        let mut casino = vec![narration::profile::purse_summary(profile)];
        casino.extend(narration::profile::holds_summary(profile));
        Captions {
            title: "Statistics",
            message: if cx.arcade().is_classroom() { String::new() } else { casino.join(" ") },
            prompt: format!(
                "Daily streak: {}. {}",
                counted(profile.daily.streak(cx.arcade().today()), "day"),
                narration::profile::recursion_summary(profile)
            ),
            ..Captions::default()
        }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, _: &mut ClickTargets<Action>, cx: &Context) {
        let (theme, profile) = (cx.theme(), cx.arcade().profile());
        if cx.arcade().is_classroom() {
            let area = body.centered(Length(SCORES_WIDTH * 3 / 2), Length(SCORES_HEIGHT));
            return render_scores(&profile.statistics.fortune, area, buf, cx);
        }
        let content = body.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height));
        let [casino, rest] = content.layout(&Layout::vertical([Length(CASINO_ROWS), Fill(1)]));
        let [purse, scores] = rest.layout(&if cx.stage().is_narrow() {
            Layout::vertical([Fill(1); 2])
        } else {
            Layout::horizontal([Fill(1), Length(SCORES_WIDTH)])
        });

        TextTable { theme, rows: narration::profile::casino_table(profile).map(Vec::from).into() }
            .render(panel(theme, "Casino", casino, buf), buf);
        PurseChart { pictures: cx.pictures(), history: &profile.statistics.purse_history }
            .render(purse, buf);
        render_scores(&profile.statistics.fortune, scores, buf, cx);
    }

    fn rules(&self, cx: &Context) -> &'static [&'static str] {
        if cx.arcade().is_classroom() { &["Each name keeps its best score."] } else { RULES }
    }
}

fn render_scores(record: &FortuneStatistics, area: Rect, buf: &mut Buffer, cx: &Context) {
    let theme = cx.theme();
    let inside = panel(theme, "Best Wheel of Fortune scores", area, buf);
    let [list, count] = inside.layout(&Layout::vertical([Fill(1), Length(1)]));
    let ranked = record.best_scores.iter().zip(1..);
    let rows = ranked
        .map(|(best, rank)| (format!("{rank:>2}. {}", best.name), cx.unit().show(best.score)));
    NamedValues {
        rows: rows.collect(),
        name: theme.text(Role::Text),
        value: theme.bold(Role::Accent),
    }
    .render(list, buf);
    let finished = format!("{} finished", counted(record.games, "game"));
    Label::centered(finished, theme.text(Role::Muted)).render(count, buf);
}
