//! The result of a daily puzzle: the score, par, the streak and the share text. Its calendar starts
//! the puzzles of earlier days.

use chrono::{Datelike, Days, NaiveDate, TimeDelta, Weekday};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::new_game;
use super::screen::{Captions, Screen};
use crate::arcade::SessionKind;
use crate::games::fortune::daily::{BAD_LUCK, CONSONANT, SOLVE, VOWEL};
use crate::narration::daily as words;
use crate::profile::DailyResult;
use crate::tui::context::{Context, Route};
use crate::tui::input::Key::{Char, Enter, Esc};
use crate::tui::keys::{Direction, KeyGroup, Keymap, Keys};
use crate::tui::label::{Label, WrappedText};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{ClickTargets, Headline, focus, panel, text_row};

const MAX_SIZE: Size = Size::new(100, 30);
/// Explains the symbols in the row of moves.
const LEGEND: &str = "+ consonant, o vowel, x mistake, - bad spin, ★ solve";
const WEEKS: u16 = 5;
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[derive(Debug, Default)]
pub(super) struct DailyResultScreen {
    kind: SessionKind,
    /// The day whose result is shown.
    date: NaiveDate,
    /// The day that is selected in the calendar.
    selected: NaiveDate,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Move(Direction),
    /// Selects a day or, if it is selected already, plays it.
    Choose(NaiveDate),
    Copy,
    Menu,
}

impl DailyResultScreen {
    /// The weeks that the calendar shows, oldest first. They end with today's, unless the selected day
    /// is further back.
    fn days_shown(&self, today: NaiveDate) -> Vec<NaiveDate> {
        let page = u64::from(WEEKS) * 7;
        let sunday = today.week(Weekday::Mon).checked_last_day().unwrap_or(today);
        let pages_back = (sunday - self.selected).num_days().unsigned_abs() / page;
        let first = sunday.checked_sub_days(Days::new(pages_back * page + page - 1));
        first.unwrap_or(self.selected).iter_days().take(usize::from(WEEKS) * 7).collect()
    }

    fn render_calendar(
        &self,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (theme, today) = (cx.theme(), cx.arcade().today());
        let days = self.days_shown(today);
        let title = format!("From {}", days[0].format("%-d %B %Y"));
        let inside = panel(theme, &title, area, buf);
        let rows = Layout::vertical(
            (0..=WEEKS).map(|row| Length(if row == 0 { 1 } else { cx.stage().control.height })),
        )
        .flex(Flex::SpaceBetween);
        let (is_narrow, inside) = (cx.stage().is_narrow(), inside.outer(Margin::new(1, 0)));
        let columns = Layout::horizontal([Fill(1); 7]).spacing(u16::from(!is_narrow));
        let rows = rows.split(inside);
        let mut cells = rows.iter().flat_map(|row| row.layout::<7>(&columns));
        for (name, cell) in WEEKDAYS.into_iter().zip(cells.by_ref()) {
            Label::centered(name, theme.text(Role::Muted)).render(cell, buf);
        }
        for (date, cell) in days.into_iter().zip(cells).filter(|&(date, _)| date <= today) {
            let (text, style) = match cx.arcade().profile().daily.result_on(date) {
                Some(day) if is_narrow => {
                    let (mark, role) =
                        if day.is_solved() { ('+', Role::Green) } else { ('x', Role::Red) };
                    (format!("{}{mark}", date.day()), theme.badge(role))
                }
                Some(day) if day.is_solved() => {
                    (cx.unit().show(day.score), theme.badge(Role::Green))
                }
                Some(_) => ("unsolved".to_owned(), theme.badge(Role::Red)),
                None => (date.day().to_string(), theme.text(Role::Muted)),
            };
            if date == self.selected {
                Label::centered(format!("▶{text}◀"), theme.badge(Role::Accent))
                    .render(text_row(cell), buf);
                focus::mark(cell, buf);
            } else {
                Label::centered(text, style).render(text_row(cell), buf);
            }
            targets.add(cell, date.format("%-d %B").to_string(), Action::Choose(date));
        }
    }
}

impl Screen for DailyResultScreen {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.add(Keys::new("c", &[Char('c')]), "Copy result", Action::Copy)
            .detail("Copy the share text")
            .is_main = self.selected == self.date;
        keys.add_group(KeyGroup::ARROWS, "Another day", Action::Move);
        keys.add(Keys::ENTER, "Play that day", Action::Choose(self.selected))
            .enabled_if(self.selected != self.date);
        keys.add(Keys::new("Esc", &[Esc, Enter]), "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let today = cx.arcade().today();
        match action {
            Action::Move(Direction { across, down }) => {
                let moved =
                    self.selected.checked_add_signed(TimeDelta::days((across + down * 7) as i64));
                self.selected = moved.unwrap_or(self.selected).min(today);
            }
            Action::Choose(date) if date != self.selected => self.selected = date,
            Action::Choose(date) => new_game::open_daily(date, cx),
            Action::Copy => {
                let text =
                    words::share_text_in(cx.arcade(), self.kind, self.date).unwrap_or_default();
                cx.copy(text);
                if !cx.features().has_clipboard && !cx.arcade().is_daily_guest(self.kind) {
                    cx.show_message(
                        "Copied. If your terminal refuses to copy, run `spincade daily --share`.",
                    );
                }
            }
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let (dailies, today) = (&cx.arcade().profile().daily, cx.arcade().today());
        let prompt = match self.selected {
            day if day != self.date && day < today => format!("Enter plays {day} as a guest."),
            _ if self.date < today && cx.arcade().is_daily_guest(self.kind) => {
                "The arrow keys choose another day.".to_owned()
            }
            _ if dailies.is_due(today) => "Today's puzzle is on the menu.".to_owned(),
            _ => "There is another tomorrow.".to_owned(),
        };
        let message = if cx.arcade().is_daily_guest(self.kind) {
            "You played as a guest, so this result is not kept.".to_owned()
        } else {
            words::statistics(dailies, today)
        };
        Captions {
            title: "Daily puzzle",
            status: self.date.to_string(),
            message,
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
        let (theme, Some(day)) = (cx.theme(), cx.arcade().daily_result(self.kind, self.date))
        else {
            return;
        };
        let area = body.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height));
        let stage = cx.stage();
        let calendar_rows = WEEKS * stage.control.height.max(1 + u16::from(stage.is_large())) + 3;
        let text = Length(1 + u16::from(stage.is_narrow()));
        let rows = [
            Fill(1),
            text,
            text,
            Length((area.height > calendar_rows + 10).into()),
            Length(1 + u16::from(!stage.is_touch)),
            text,
            Length(calendar_rows),
        ];
        let [score, parts, par, _, moves, legend, weeks] = area.layout(&Layout::vertical(rows));
        let role = if day.is_solved() { Role::Accent } else { Role::Muted };
        Headline::new(cx.pictures(), &cx.unit().show(day.score), role)
            .render(score.inner(Margin::new(0, score.height / 8)), buf);
        let lines =
            [(words::score_parts(day, cx.unit()), parts), (words::par(day, cx.unit()), par)];
        for (text, row) in lines {
            WrappedText { text: &text.unwrap_or_default(), style: theme.text(Role::Text) }
                .render(row, buf);
        }
        Paragraph::new(squares(day, theme))
            .centered()
            .wrap(Wrap { trim: false })
            .render(moves, buf);
        WrappedText { text: LEGEND, style: theme.text(Role::Muted) }.render(legend, buf);
        self.render_calendar(weeks.centered_horizontally(Length(80)), buf, targets, cx);
    }

    fn describe(&self, cx: &Context) -> String {
        let Some(day) = cx.arcade().daily_result(self.kind, self.date) else {
            return String::new();
        };
        let score = format!("Your score is {}.", cx.unit().show(day.score));
        let details =
            words::score_parts(day, cx.unit()).into_iter().chain(words::par(day, cx.unit()));
        [score].into_iter().chain(details).collect::<Vec<_>>().join("\n")
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        words::RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        if let &Route::DailyResult(kind, date) = cx.route() {
            *self = Self { kind, date, selected: date.min(cx.arcade().today()) };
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
