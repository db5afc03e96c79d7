//! The call stack: calls go down one by one, and their answers come back up.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::games::recursion::{Call, Trace};
use crate::narration::recursion as words;
use crate::tui::art::{float, round};
use crate::tui::label::Label;
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{ScrollMarks, panel};

/// How long one call or one return is shown: slowly in a short run, quickly in a long one.
fn beat(trace: &Trace) -> f32 {
    (3.0 / float(trace.calls().len())).min(0.2)
}

/// How long a run takes to unfold, in seconds at normal speed.
pub(super) fn seconds(trace: &Trace) -> f32 {
    beat(trace) * float(trace.calls().len() * 2)
}

fn answer_of(call: &Call) -> String {
    format!(" → {}", call.returned)
}

/// The view follows the call that is running, and then `first_line`.
pub(super) struct Stack<'a> {
    theme: &'a Theme,
    name: &'a str,
    trace: &'a Trace,
    /// How many calls have been made.
    pub(super) made: usize,
    /// How many of the deepest have returned.
    returned: usize,
    pub(super) first_line: usize,
}

impl<'a> Stack<'a> {
    /// The stack `elapsed` seconds into the run, or at its end.
    pub(super) fn at(
        theme: &'a Theme,
        name: &'a str,
        trace: &'a Trace,
        elapsed: Option<f32>,
    ) -> Self {
        let total = trace.calls().len();
        let beats = elapsed.map_or(total * 2, |elapsed| round(elapsed / beat(trace) + 0.5));
        Self {
            theme,
            name,
            first_line: 0,
            trace,
            made: beats.clamp(1, total),
            returned: beats.saturating_sub(total).min(total),
        }
    }
}

impl Widget for Stack<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, first_line, .. } = self;
        let inside = panel(theme, "Calls", area, buf);
        let (page, waiting) = (usize::from(inside.height), self.made - self.returned);
        let last = self.made.saturating_sub(page);
        let first =
            if waiting == 0 { first_line } else { waiting.saturating_sub(page / 2) }.min(last);
        ScrollMarks { theme, first, page, total: self.made }.render(area, buf);

        let gutter = self.trace.calls().len().to_string().len();
        let width = |call: &Call| words::call(self.name, call).len() + answer_of(call).width();
        let widest = self.trace.calls().iter().map(width).max().unwrap_or(0);
        let deepest_step = usize::from(inside.width).saturating_sub(gutter + 1 + widest);
        let calls = self.trace.calls().iter().enumerate().take(self.made).skip(first);
        for ((depth, call), row) in calls.zip(inside.rows()) {
            let (text, has_returned) = (words::call(self.name, call), depth >= waiting);
            let answer = if has_returned { answer_of(call) } else { String::new() };
            // The staircase starts again at the top of the view, so that any depth fits.
            let indent = (depth - first).min(deepest_step);
            let style = if depth + 1 == waiting {
                theme.badge(Role::Accent)
            } else {
                theme.text(if has_returned { Role::Muted } else { Role::Text })
            };
            let line = Line::from(vec![
                Span::styled(
                    format!("{:>gutter$} {:indent$}", depth + 1, ""),
                    theme.text(Role::Muted),
                ),
                Span::styled(text, style),
                Span::styled(answer, theme.bold(Role::Good)),
            ]);
            Label(line).render(row, buf);
        }
    }
}
