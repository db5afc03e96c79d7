//! The call stack: calls go down one by one, and their answers come back up.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::games::recursion::{Call, Trace};
use crate::narration::recursion as words;
use crate::tui::draw::{Painter, float, round, row};
use crate::tui::theme::Role;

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

pub(super) struct Stack<'a> {
    name: &'a str,
    trace: &'a Trace,
    /// How many calls have been made.
    pub(super) made: usize,
    /// How many of the deepest have returned.
    returned: usize,
}

impl<'a> Stack<'a> {
    /// The stack `elapsed` seconds into the run, or at its end.
    pub(super) fn at(name: &'a str, trace: &'a Trace, elapsed: Option<f32>) -> Self {
        let total = trace.calls().len();
        let beats = elapsed.map_or(total * 2, |elapsed| round(elapsed / beat(trace) + 0.5));
        Self {
            name,
            trace,
            made: beats.clamp(1, total),
            returned: beats.saturating_sub(total).min(total),
        }
    }

    /// Draws it in a panel. The view follows the call that is running, and then `first_line`.
    pub(super) fn render(&self, painter: &mut Painter, area: Rect, first_line: usize) {
        let theme = painter.theme;
        let inside = painter.panel(area, "Calls");
        let (page, waiting) = (usize::from(inside.height), self.made - self.returned);
        let last = self.made.saturating_sub(page);
        let first =
            if waiting == 0 { first_line } else { waiting.saturating_sub(page / 2) }.min(last);
        painter.scroll_marks(area, first > 0, first < last);

        let gutter = self.trace.calls().len().to_string().len();
        let width = |call: &Call| words::call(self.name, call).len() + answer_of(call).width();
        let widest = self.trace.calls().iter().map(width).max().unwrap_or(0);
        let deepest_step = usize::from(inside.width).saturating_sub(gutter + 1 + widest);
        let calls = self.trace.calls().iter().enumerate().take(self.made).skip(first);
        for ((depth, call), index) in calls.zip(0..inside.height) {
            let (text, has_returned) = (words::call(self.name, call), depth >= waiting);
            let answer = if has_returned { answer_of(call) } else { String::new() };
            // The staircase starts again at the top of the view, so that any depth fits.
            let indent = usize::from(index).min(deepest_step);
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
            painter.line(row(inside, index), line);
        }
    }
}
