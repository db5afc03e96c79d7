//! The tree of calls, and the code beside it.

use std::str::Lines;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::stepper::Stepper;
use crate::games::Choice;
use crate::games::recursion::{CodeLanguage, Function, Step, Trace};
use crate::narration::recursion as words;
use crate::text::capitalized;
use crate::tui::art::PictureCache;
use crate::tui::art::large_text::Listing;
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{Page, PanelScrollbar, panel};

const REPEAT_NOTE: &str = " repeat";

/// The calls made so far, each under its caller, with the result of each one that has returned. It
/// scrolls to keep the running call in view.
pub(super) struct CallTree<'a> {
    pub(super) theme: &'a Theme,
    pub(super) stepper: &'a Stepper,
}

/// The lines that join a call to its caller, with `indent` columns for each level.
fn branches(trace: &Trace, index: usize, indent: usize) -> String {
    let (depth, later) = (trace.calls()[index].depth, &trace.calls()[index + 1..]);
    let level = |level: usize| {
        let next = later.iter().find(|call| call.depth <= level);
        let has_sibling = next.is_some_and(|call| call.depth == level);
        let branch = match (level == depth, has_sibling) {
            (true, true) => "├─ ",
            (true, false) => "└─ ",
            (false, true) => "│  ",
            (false, false) => "   ",
        };
        branch.chars().take(indent)
    };
    (2..=depth).flat_map(level).collect()
}

impl Widget for CallTree<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (Self { theme, stepper }, run) = (&self, &self.stepper.run);
        let (made, running) = (stepper.calls_made(), stepper.current().map(|step| step.call));
        let is_branching = run.function == Function::Fibonacci;
        let title = match running {
            _ if is_branching => format!("Calls: {made}, with {}", words::repeats(run, made)),
            Some(index) => format!("Calls: depth {}", run.calls()[index].depth),
            None => "Calls".to_owned(),
        };
        let inside = panel(theme, &title, area, buf);
        let page = usize::from(inside.height);
        let first = running.unwrap_or(0).saturating_sub(page / 2).min(made.saturating_sub(page));
        PanelScrollbar { theme, first, visible: page, total: made }.render(area, buf);

        let deepest = run.calls().iter().map(|call| call.depth).max().unwrap_or(1);
        let gutter = deepest.to_string().len();
        let answer = |index| format!(" = {}", words::return_value(run, index));
        let fits = |indent: &usize| {
            run.calls().iter().enumerate().all(|(index, call)| {
                let text = words::call(run, index).len() + answer(index).len();
                let note = REPEAT_NOTE.len() * usize::from(is_branching);
                gutter + 1 + (call.depth - 1) * indent + text + note <= inside.width.into()
            })
        };
        // A chain of calls that is too deep to indent still shows its depths as numbers.
        let indent = (1..=3).rev().find(fits).unwrap_or(is_branching.into());
        for (index, row) in (first..made).zip(inside.rows()) {
            let (call, has_returned) = (&run.calls()[index], stepper.has_returned(index));
            let style = match running {
                Some(running) if running == index => theme.badge(Role::Accent),
                _ if has_returned => theme.text(Role::Muted),
                _ => theme.bold(Role::Accent),
            };
            let result = match call.callees[..] {
                _ if has_returned => Span::styled(answer(index), theme.bold(Role::Good)),
                [] if run.draws.is_empty() => Span::styled(" base case", theme.text(Role::Accent)),
                _ => Span::default(),
            };
            let note = match run.duplicate_draw(index) {
                Some(_) if has_returned => ", refused".to_owned(),
                Some(number) => format!(" {number} refused"),
                None => REPEAT_NOTE.repeat(run.is_repeat(index).into()),
            };
            let margin = format!("{:>gutter$} {}", call.depth, branches(run, index, indent));
            let spans = vec![
                Span::styled(margin, theme.text(Role::Muted)),
                Span::styled(words::call(run, index), style),
                result,
                Span::styled(note, theme.bold(Role::Bad)),
            ];
            Label(Line::from(spans)).render(row, buf);
        }
    }
}

/// A function's source code. The line that `step` runs is highlighted. In pixels, the text
/// grows to fill its area.
#[derive(Clone, Copy)]
pub(super) struct Code<'a> {
    pub(super) pictures: &'a PictureCache,
    pub(super) run: &'a Trace,
    pub(super) language: CodeLanguage,
    pub(super) step: Option<Step>,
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
        let (Self { pictures, run, language, step }, theme) = (self, self.pictures.theme());
        let highlighted = step.and_then(|step| run.line(step, language));
        let inside = panel(theme, &format!("Code in {}", capitalized(language.name())), area, buf);
        let lines = self.lines().map(|line| language.split_comment(line)).collect();
        let listing = Listing { lines, highlighted };
        if listing.is_larger_than_text(inside, pictures) {
            return pictures.draw(listing, inside, buf);
        }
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
