//! Widgets and functions that fit text into a fixed width. Text from lists, names and saved files
//! is drawn through them, because they remove the invisible characters that could control a
//! terminal.

use std::borrow::Cow;

use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::is_invisible;

/// Converts a count to a number of cells. A count that is too large becomes `u16::MAX`.
pub(super) fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// One line, which ends in an ellipsis if it is too long.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Label<'a>(pub(super) Line<'a>);

impl<'a> Label<'a> {
    pub(super) fn left(text: impl Into<Cow<'a, str>>, style: Style) -> Self {
        Self(Span::styled(text, style).into())
    }

    pub(super) fn centered(text: impl Into<Cow<'a, str>>, style: Style) -> Self {
        Self(Span::styled(text, style).into_centered_line())
    }

    pub(super) fn right(text: impl Into<Cow<'a, str>>, style: Style) -> Self {
        Self(Span::styled(text, style).into_right_aligned_line())
    }
}

impl Widget for Label<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut line = self.0;
        for span in line.spans.iter_mut().filter(|span| span.content.contains(is_invisible)) {
            span.content = span.content.replace(is_invisible, "").into();
        }
        // A picture marks its cells as one column wide. Remove that mark, since text may be wider.
        if line.spans.iter().any(|span| !span.content.is_ascii()) {
            for position in area.intersection(buf.area).positions().take(area.width.into()) {
                buf[position].diff_option = CellDiffOption::None;
            }
        }
        if line.width() <= usize::from(area.width) {
            line.render(area, buf);
        } else if let Some(last) = area.columns().next_back() {
            // The last cell is left free, because half of a wide character would hide the ellipsis.
            let style = line.spans.last().map_or(line.style, |span| line.style.patch(span.style));
            line.left_aligned().render(Rect { width: area.width - 1, ..area }, buf);
            Span::styled("…", style).render(last, buf);
        }
    }
}

/// Wrapped text, centred in its area. If it is too long, it ends in an ellipsis.
#[derive(Clone, Copy)]
pub(super) struct WrappedText<'a> {
    pub(super) text: &'a str,
    pub(super) style: Style,
}

impl Widget for WrappedText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut lines = wrap(self.text, area.width);
        if let Some(last) =
            usize::from(area.height).checked_sub(1).filter(|&last| last < lines.len())
        {
            let rest = lines.split_off(last).join(" ");
            lines.push(rest);
        }
        let margin = usize::from(area.height).saturating_sub(lines.len()) / 2;
        for (line, row) in lines.into_iter().zip(area.rows().skip(margin)) {
            Label::centered(line, self.style).render(row, buf);
        }
    }
}

/// Breaks text into lines of at most `width` columns. It breaks at line ends and spaces, and inside
/// a word only if the word is longer than a line. Unlike ratatui's `Paragraph`, this lets the
/// caller count the lines.
pub(super) fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(1));
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_ascii_whitespace() {
            if !line.is_empty() && line.width() + 1 + word.width() > width {
                lines.push(std::mem::take(&mut line));
            } else if !line.is_empty() {
                line.push(' ');
            }
            for character in word.chars().filter(|&character| !is_invisible(character)) {
                if word.len() > width && line.width() + character.width().unwrap_or(0) > width {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(character);
            }
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(text: &str, width: u16) -> String {
        let mut buf = Buffer::empty(Rect::new(0, 0, width, 1));
        Label::left(text, Style::new()).render(buf.area, &mut buf);
        buf.content.iter().map(|cell| cell.symbol().trim()).collect()
    }

    #[test]
    fn text_is_cut_or_wrapped_by_columns_and_loses_its_invisible_characters() {
        assert_eq!(drawn("猫\u{202e}ab", 6), "猫ab");
        assert_eq!(drawn("猫犬ab", 4), "猫…");
        assert_eq!(drawn("ab", 0), "");
        assert_eq!(wrap("ab \u{202e}cd efghijk\nl", 5), ["ab cd", "efghi", "jk", "l"]);
        let mut buf = Buffer::empty(Rect::new(0, 0, 4, 1));
        Label::right("a\u{202e}bcde", Style::new()).render(buf.area, &mut buf);
        assert_eq!(buf, Buffer::with_lines(["abc…"]));
    }
}
