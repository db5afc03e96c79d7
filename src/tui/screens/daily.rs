//! The result of a daily puzzle: the score, the streak, the last few weeks and the share text.

use chrono::{Datelike, Days, NaiveDate};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row, Table, Widget, Wrap};

use super::screen::{Captions, Screen};
use crate::games::fortune::daily::{BAD_LUCK, CONSONANT, SOLVE, VOWEL};
use crate::narration::{Unit, daily as words};
use crate::profile::{DailyHistory, DailyResult};
use crate::tui::context::{Context, Effect, Route};
use crate::tui::input::Key::{Char, Enter, Esc};
use crate::tui::keys::{Keymap, Keys};
use crate::tui::label::Label;
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{ClickTargets, Headline, panel};

const MAX_SIZE: Size = Size::new(100, 30);
/// Explains the symbols in the row of moves.
const LEGEND: &str = "+ consonant   o vowel   x mistake   - bad spin   ★ solve";
const WEEKS: u16 = 5;
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[derive(Debug, Default)]
pub(super) struct DailyResultScreen {
    date: NaiveDate,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Copy,
    Menu,
}

impl DailyResultScreen {
    /// The saved result for this screen's date.
    fn day<'a>(&self, cx: &'a Context) -> Option<&'a DailyResult> {
        cx.arcade().profile().daily.result_on(self.date)
    }
}

impl Screen for DailyResultScreen {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.add(Keys::new("c", &[Char('c')]), "Copy the share text", Action::Copy);
        keys.add(Keys::new("Esc", &[Esc, Enter]), "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Copy => {
                let text = self
                    .day(cx)
                    .map(|day| words::share_text(self.date, day, cx.unit()))
                    .unwrap_or_default();
                cx.request_effect(Effect::Copy(text));
                cx.show_message(if cx.features().has_clipboard {
                    "Copied."
                } else {
                    "Some terminals refuse to copy. If nothing pastes, run `spincade daily --share`."
                });
            }
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let next = if cx.arcade().profile().daily.is_due(cx.arcade().today()) {
            "Today's puzzle is on the menu."
        } else {
            "There is another tomorrow."
        };
        Captions {
            title: "Daily puzzle",
            status: self.date.to_string(),
            message: words::statistics(&cx.arcade().profile().daily, cx.arcade().today()),
            prompt: next.to_owned(),
            ..Captions::default()
        }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, _: &mut ClickTargets<Action>, cx: &Context) {
        let (theme, Some(day)) = (cx.theme(), self.day(cx)) else { return };
        let area = body.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height));
        let rows = [Fill(1), Length(2), Length(1), Length(WEEKS * 2 + 2)];
        let [score, moves, legend, weeks] = area.layout(&Layout::vertical(rows));

        let role = if day.is_solved() { Role::Accent } else { Role::Muted };
        Headline::new(cx.pictures(), &cx.unit().show(day.score), role)
            .render(score.inner(Margin::new(0, score.height / 8)), buf);
        Paragraph::new(squares(day, theme))
            .centered()
            .wrap(Wrap { trim: false })
            .render(moves, buf);
        Label::centered(LEGEND, theme.text(Role::Muted)).render(legend, buf);
        let weeks =
            panel(theme, "The last five weeks", weeks.centered_horizontally(Length(80)), buf);
        calendar(&cx.arcade().profile().daily, self.date, cx.unit(), theme).render(weeks, buf);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        words::RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        if let &Route::DailyResult(date) = cx.route() {
            self.date = date;
        }
    }
}

/// Draws the squares of the share text as coloured symbols, since few terminals draw emoji well.
fn squares(day: &DailyResult, theme: &Theme) -> Line<'static> {
    let square = |square| {
        let (symbol, role) = match square {
            CONSONANT => (" + ", Role::Green),
            VOWEL => (" o ", Role::Active),
            SOLVE => (" ★ ", Role::WedgeTop),
            BAD_LUCK => (" - ", Role::Border),
            _ => (" x ", Role::Red),
        };
        Span::styled(symbol, theme.badge(role))
    };
    day.squares.chars().map(square).collect()
}

/// A calendar with the results of the [`WEEKS`] weeks that end with the week of `last`.
fn calendar(dailies: &DailyHistory, last: NaiveDate, unit: Unit, theme: &Theme) -> Table<'static> {
    let days_back = u64::from(WEEKS - 1) * 7 + u64::from(last.weekday().num_days_from_monday());
    let days: Vec<_> = last
        .checked_sub_days(Days::new(days_back))
        .unwrap_or(last)
        .iter_days()
        .take(usize::from(WEEKS) * 7)
        .collect();
    let cell = |&date: &NaiveDate| match dailies.result_on(date) {
        Some(day) if day.is_solved() => {
            Line::styled(unit.show(day.score), theme.badge(Role::Green))
        }
        Some(_) => Line::styled("unsolved", theme.badge(Role::Red)),
        None if date > last => Line::default(),
        None => Line::styled(date.day().to_string(), theme.text(Role::Muted)),
    };
    let week = |week: &[NaiveDate]| {
        Row::new(week.iter().map(|date| cell(date).centered())).bottom_margin(1)
    };
    let header =
        Row::new(WEEKDAYS.map(|name| Line::from(name).centered())).style(theme.text(Role::Muted));
    Table::new(days.chunks(7).map(week), [Length(10); 7]).header(header).flex(Flex::Center)
}
