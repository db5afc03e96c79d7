//! The help page: a screen's keys, from its table, beside its rules.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Screen;
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::{Painter, cells, centered, row, split_left, wrap};
use crate::tui::keys::{Controls, Hint, Keymap, Keys, scroll};
use crate::tui::theme::{Role, Theme};

const LABEL_WIDTH: u16 = 7;

pub(in crate::tui) struct Help {
    title: &'static str,
    rules: &'static [&'static str],
    hints: Vec<Hint>,
    first_line: usize,
}

/// A framed column of the page.
struct Column {
    title: &'static str,
    area: Rect,
    lines: Vec<Line<'static>>,
}

impl Column {
    fn page(&self) -> usize {
        self.area.height.saturating_sub(2).into()
    }
}

impl Help {
    pub(in crate::tui) fn new(
        title: &'static str,
        rules: &'static [&'static str],
        mut hints: Vec<Hint>,
    ) -> Self {
        hints.push(Hint::new(Keys::new("Ctrl-C", &[]), "Quit"));
        Self { title, rules, hints, first_line: 0 }
    }

    fn columns(&self, body: Rect, theme: &Theme) -> [Column; 2] {
        let page = centered(body, 124, 32);
        let (rules, keys) = split_left(page, page.width * 11 / 20);
        let paragraphs = wrap(&self.rules.join("\n\n"), rules.width.saturating_sub(4));
        let describe = |hint: &Hint| {
            let role = if hint.works { Role::Text } else { Role::Muted };
            let text =
                wrap(hint.detail.unwrap_or(&hint.name), keys.width.saturating_sub(4 + LABEL_WIDTH));
            let labels = [hint.keys.label].into_iter().chain(std::iter::repeat(""));
            let line = move |(text, label): (String, &str)| {
                let label = format!("{label:<0$}", LABEL_WIDTH.into());
                Line::from(vec![
                    Span::styled(label, theme.bold(Role::Accent)),
                    Span::styled(text, theme.text(role)),
                ])
            };
            text.into_iter().zip(labels).map(line)
        };
        let paragraphs: Vec<Line> = paragraphs.into_iter().map(Line::from).collect();
        let hints: Vec<Line> = self.hints.iter().flat_map(describe).collect();
        let height = cells(paragraphs.len().max(hints.len()) + 2);
        [("Rules", rules, paragraphs), ("Keys", keys, hints)].map(|(title, room, lines)| Column {
            title,
            area: centered(room, room.width, height),
            lines,
        })
    }

    /// How many lines fit, and how many the longer column has.
    fn extent(&self, cx: &Context) -> (usize, usize) {
        let [rules, keys] = self.columns(cx.body(), cx.look.theme());
        (rules.page(), rules.lines.len().max(keys.lines.len()))
    }
}

impl Controls for Help {
    fn keys(&self, cx: &Context) -> Keymap<Self> {
        let (page, total) = self.extent(cx);
        let mut keys = Keymap::<Self>::new();
        keys.add(Keys::SCROLL, "Scroll", |help, key, cx| {
            let (page, total) = help.extent(cx);
            help.first_line = scroll(help.first_line, key, page, total);
        })
        .shown_if(total > page);
        let leave =
            &[KeyCode::Esc, KeyCode::Enter, KeyCode::F(1), KeyCode::Char('?'), KeyCode::Char('q')];
        keys.add(Keys::new("Esc", leave), "Back", |_, _, cx| cx.close());
        keys
    }
}

impl Screen for Help {
    fn captions(&self, _: &Context) -> Captions {
        let prompt = "All money here is play money.".to_owned();
        Captions { title: self.title, subtitle: "Help".to_owned(), prompt, ..Captions::default() }
    }

    fn render(&self, painter: &mut Painter, body: Rect, _: &Context) {
        for column in self.columns(body, painter.theme) {
            let inside = painter.panel(column.area, column.title);
            let last = column.lines.len().saturating_sub(column.page());
            let first = self.first_line.min(last);
            painter.scroll_marks(column.area, first > 0, first < last);
            for (line, index) in column.lines.into_iter().skip(first).zip(0..inside.height) {
                painter.line(row(inside, index), line);
            }
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        &[]
    }
}
