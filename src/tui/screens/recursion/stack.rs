//! The call stack, and the code beside it.

use std::str::Lines;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::CODE_KEYS;
use super::stepper::Stepper;
use crate::games::Choice;
use crate::games::recursion::{CodeLanguage, Run};
use crate::narration::recursion as words;
use crate::text::capitalized;
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{Page, PanelScrollbar, panel};

/// The list of the calls made so far, with the result of each one that has returned. It scrolls to
/// keep the running call in view.
pub(super) struct CallStack<'a> {
    pub(super) theme: &'a Theme,
    pub(super) stepper: &'a Stepper,
}

impl Widget for CallStack<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, stepper } = self;
        let run = &stepper.run;
        let (made, running, count) = (stepper.calls_made(), stepper.depth(), run.calls().len());
        let title =
            running.map_or("Calls".to_owned(), |depth| format!("Calls: depth {}", depth + 1));
        let inside = panel(theme, &title, area, buf);
        let page = usize::from(inside.height);
        let first = running.unwrap_or(0).saturating_sub(page / 2).min(made.saturating_sub(page));
        PanelScrollbar { theme, first, visible: page, total: made }.render(area, buf);

        let gutter = count.to_string().len();
        let answer = |depth| format!(" = {}", words::return_value(run, depth));
        let widest =
            (0..count).map(|depth| words::call(run, depth).len() + answer(depth).len()).max();
        // Indent the calls only if all of them fit. A partial indent would show the wrong depth,
        // and the numbers give the depth anyway.
        let is_indented = gutter + count + widest.unwrap_or(0) <= usize::from(inside.width);
        for (depth, row) in (first..made).zip(inside.rows()) {
            let style = match stepper.has_returned(depth) {
                _ if Some(depth) == running => theme.badge(Role::Accent),
                true => theme.text(Role::Muted),
                false => theme.text(Role::Text),
            };
            let note = match run.duplicate_draw(depth) {
                Some(_) if stepper.has_returned(depth) => {
                    Span::styled(format!("{}, refused", answer(depth)), theme.bold(Role::Bad))
                }
                Some(number) => Span::styled(format!(" {number} refused"), theme.bold(Role::Bad)),
                None if stepper.has_returned(depth) => {
                    Span::styled(answer(depth), theme.bold(Role::Good))
                }
                None if depth + 1 == count && run.draws.is_empty() => {
                    Span::styled(" base case", theme.text(Role::Accent))
                }
                None => Span::default(),
            };
            let indent = if is_indented { depth } else { 0 };
            let number = Span::styled(
                format!("{:>gutter$} {:indent$}", depth + 1, ""),
                theme.text(Role::Muted),
            );
            Label(Line::from(vec![number, Span::styled(words::call(run, depth), style), note]))
                .render(row, buf);
        }
    }
}

/// A function's source code. The line that the call at `depth` is running is highlighted.
pub(super) struct Code<'a> {
    pub(super) theme: &'a Theme,
    pub(super) run: &'a Run,
    pub(super) language: CodeLanguage,
    pub(super) depth: Option<usize>,
}

impl Code<'_> {
    fn lines(&self) -> Lines<'static> {
        self.run.function.code(self.language).lines()
    }

    pub(super) fn height(&self) -> u16 {
        cells(self.lines().count()) + Page::FRAME.vertical * 2
    }
}

impl Widget for Code<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, highlighted) =
            (self.theme, self.depth.and_then(|depth| self.run.return_line(depth, self.language)));
        let language = capitalized(self.language.name());
        let title = format!("Code in {language} ({} changes)", CODE_KEYS.label);
        let inside = panel(theme, &title, area, buf);
        let is_narrow = self.lines().any(|line| cells(line.len()) > inside.width);
        for ((number, line), row) in self.lines().enumerate().zip(inside.rows()) {
            let line = if is_narrow { line.replace("    ", "  ") } else { line.to_owned() };
            let (code, comment) = self.language.split_comment(&line);
            let style = if highlighted == Some(number) {
                theme.badge(Role::Accent)
            } else {
                theme.text(Role::Text)
            };
            let spans =
                vec![Span::styled(code, style), Span::styled(comment, theme.bold(Role::Good))];
            Label(spans.into()).render(row, buf);
            if highlighted == Some(number) {
                Label::left("▶", style).render(row, buf);
            }
        }
    }
}
