//! The help page, which shows a screen's rules beside its keys.

use std::iter;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use crate::tui::context::Context;
use crate::tui::input::Key::{Char, Enter, Esc, F};
use crate::tui::keys::{KeyGroup, KeyHint, Keymap, Keys, Prominence, Scroll};
use crate::tui::label::{cells, wrap};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{ClickTargets, Page};

const MAX_SIZE: Size = Size::new(124, 32);
const LABEL_WIDTH: u16 = 7;

pub(crate) struct Help {
    title: &'static str,
    /// Paragraphs, with blank lines between them.
    rules: String,
    hints: Vec<KeyHint>,
    first_line: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Scroll(Scroll),
    Close,
}

impl Help {
    pub(crate) fn new(
        title: &'static str,
        rules: String,
        mut hints: Vec<KeyHint>,
        can_quit: bool,
    ) -> Self {
        hints.retain(|hint| hint.is_enabled && hint.prominence >= Prominence::HelpPage);
        hints.extend(can_quit.then(|| Keys::new("Ctrl-C", &[]).key_hint("Quit")));
        Self { title, rules, hints, first_line: 0 }
    }

    /// The page of rules and the page of keys, each with its area.
    fn pages<'a>(&self, body: Rect, cx: &'a Context) -> [(Page<'a>, Rect); 2] {
        let (theme, is_narrow) = (cx.theme(), cx.stage().is_narrow());
        let content = body.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height));
        let [rules_area, keys_area] = content
            .layout(&Layout::horizontal([Percentage(if is_narrow { 100 } else { 55 }), Fill(1)]));
        let rules = wrap(&self.rules, rules_area.inner(Page::FRAME).width);
        let mut rules: Vec<Line> = rules.into_iter().map(Line::from).collect();
        let width = if is_narrow { rules_area } else { keys_area }
            .inner(Page::FRAME)
            .width
            .saturating_sub(LABEL_WIDTH);
        let mut keys: Vec<Line> =
            self.hints.iter().flat_map(|hint| key_hint_lines(hint, width, theme)).collect();
        if is_narrow {
            rules.push(Line::default());
            rules.append(&mut keys);
        }

        let height = Length(cells(rules.len().max(keys.len())) + Page::FRAME.vertical * 2);
        [("Rules", rules, rules_area), ("Keys", keys, keys_area)].map(|(title, lines, area)| {
            (Page { theme, title, lines, first: self.first_line }, area.centered_vertically(height))
        })
    }

    /// How many lines fit, and how many the longer page has.
    fn line_counts(&self, cx: &Context) -> (usize, usize) {
        let [(rules, area), (keys, _)] = self.pages(cx.stage().body, cx);
        (area.inner(Page::FRAME).height.into(), rules.lines.len().max(keys.lines.len()))
    }
}

/// The lines for one key binding: its label, and its description wrapped to `width`.
fn key_hint_lines(hint: &KeyHint, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let line = |(text, label): (String, &str)| {
        let label =
            Span::styled(format!("{label:<0$}", LABEL_WIDTH.into()), theme.bold(Role::Accent));
        Line::from(vec![label, Span::styled(text, theme.text(Role::Text))])
    };
    let labels = iter::once(&*hint.label).chain(iter::repeat(""));
    wrap(hint.description(), width).into_iter().zip(labels).map(line).collect()
}

impl Screen for Help {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (page, total) = self.line_counts(cx);
        let mut keys = Keymap::new();
        keys.add_group(KeyGroup::SCROLL, "Scroll", Action::Scroll).allowed_if(total > page);
        keys.add(
            Keys::new("Esc", &[Esc, Enter, F(1), Char('?'), Char('q')]),
            "Back",
            Action::Close,
        );
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Scroll(scroll) => {
                let (page, total) = self.line_counts(cx);
                self.first_line = scroll.apply(self.first_line, page, total);
            }
            Action::Close => cx.close_overlay(),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let prompt = if cx.arcade().is_classroom() { "" } else { "All money here is play money." }
            .to_owned();
        Captions { title: self.title, subtitle: "Help".to_owned(), prompt, ..Captions::default() }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, _: &mut ClickTargets<Action>, cx: &Context) {
        for (page, area) in self.pages(body, cx) {
            page.render(area, buf);
        }
    }

    fn describe(&self, _: &Context) -> String {
        let keys = self.hints.iter().map(|hint| format!("{}: {}.", hint.label, hint.description()));
        self.rules.split("\n\n").map(str::to_owned).chain(keys).collect::<Vec<_>>().join("\n")
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        &[]
    }
}
