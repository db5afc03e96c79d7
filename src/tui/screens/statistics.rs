//! What has been played, won and lost.

use ratatui::layout::Rect;

use super::{Dialog, Screen};
use crate::games::Purse;
use crate::narration::{self, odds::dollars};
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::{Painter, centered, row, split_left, split_top};
use crate::tui::keys::{Controls, Keymap, letter};
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{self, Lines};

const RULES: &[&str] = &[
    "Return is the share of your stakes that has come back. Exact is what those same bets return \
     in the long run. The more you play, the closer the two come.",
    "The chart shows the purse's latest 200 changes; the dotted line is the $1,000 it began with.",
    "Wheel of Fortune money is a score, and never enters the purse. Each name keeps its best.",
];

#[derive(Debug)]
pub(super) struct Statistics;

impl Controls for Statistics {
    fn keys(&self, _: &Context) -> Keymap<Self> {
        let mut keys = Keymap::<Self>::new();
        keys.add(letter!("s", 's'), "Start afresh", |_, _, cx| {
            let warning = narration::profile::START_AFRESH.to_owned();
            cx.open(Dialog::question("Start afresh?", warning, |cx| {
                cx.arcade.start_afresh();
                cx.say("You start afresh.");
            }));
        });
        keys.add_menu();
        keys
    }
}

impl Screen for Statistics {
    fn captions(&self, cx: &Context) -> Captions {
        let profile = cx.arcade.profile();
        Captions {
            title: "Statistics",
            message: narration::profile::purse(profile),
            prompt: narration::profile::recursion(profile),
            ..Captions::default()
        }
    }

    fn render(&self, painter: &mut Painter, body: Rect, cx: &Context) {
        let (theme, profile) = (painter.theme, cx.arcade.profile());
        let (top, bottom) = split_top(centered(body, 130, 40), 5);
        let casino = painter.panel(top, "Casino");
        for (cells, index) in narration::profile::tallies(profile).iter().zip(0..) {
            let style = if index == 0 { theme.text(Role::Muted) } else { theme.bold(Role::Text) };
            let (name, mut rest) = split_left(row(casino, index), 8);
            painter.left(name, &cells[0], theme.text(Role::Muted));
            for (text, share) in cells[1..].iter().zip([9, 13, 13, 13, 10, 10]) {
                let place;
                (place, rest) = split_left(rest, casino.width.saturating_sub(8) * share / 68);
                painter.right(place, text, style);
            }
        }

        let (left, right) = split_left(bottom, bottom.width.saturating_sub(34));
        render_purse(painter, left, cx);
        let scores = painter.panel(right, "Best Wheel of Fortune scores");
        let record = &profile.statistics.fortune;
        for (best, index) in record.best_scores.iter().zip(0..) {
            painter.left(
                row(scores, index),
                &format!("{:>2}. {}", index + 1, best.name),
                theme.text(Role::Text),
            );
            painter.right(row(scores, index), &best.score.to_string(), theme.bold(Role::Accent));
        }
        let finished = format!("{} finished", crate::text::counted(record.games, "game"));
        painter.center(
            row(scores, scores.height.saturating_sub(1)),
            &finished,
            theme.text(Role::Muted),
        );
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }
}

/// The purse's history, in a panel.
pub(super) fn render_purse(painter: &mut Painter, area: Rect, cx: &Context) {
    let inside = painter.panel(area, "Purse");
    let history = &cx.arcade.profile().statistics.purse_history;
    if history.len() < 2 {
        let middle = centered(inside, inside.width, 1);
        return painter.center(
            middle,
            "Play slots or roulette to chart it",
            painter.theme.text(Role::Muted),
        );
    }
    let points = chart::in_order(history.iter().map(|balance| balance.as_dollars()));
    Lines {
        series: vec![(points, Role::Accent)],
        guide: Some(Purse::START.as_dollars()),
        height_label: &|amount| dollars(amount).to_string(),
        ends: None,
    }
    .render(painter, inside);
}
