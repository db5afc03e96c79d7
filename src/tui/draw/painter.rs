//! The brush that every screen and widget draws with.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Canvas, Point, ascii, canvas, cells, centered, float, inset, round, row};
use crate::text::is_invisible;
use crate::tui::theme::{Paint, Role, Theme};

/// What a click on some part of the screen means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    /// The same as pressing this key.
    Key(KeyCode),
    /// One of the screen's own things, by its number.
    Item(usize),
}

/// A buffer and a theme. Everything is clipped to the buffer, so no size can make drawing panic.
pub(crate) struct Painter<'a> {
    buffer: &'a mut Buffer,
    pub(crate) theme: &'a Theme,
    targets: Vec<(Rect, Click)>,
}

impl<'a> Painter<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, theme: &'a Theme) -> Self {
        Self { buffer, theme, targets: Vec::new() }
    }

    /// Blanks an area, and gives it a role's colour.
    pub(crate) fn clear(&mut self, area: Rect, role: Role) {
        let style = match role {
            Role::Background | Role::Surface => {
                Style::reset().fg(self.theme[Role::Text].color).bg(self.theme[role].color)
            }
            _ => self.theme.on(self.theme[role]),
        };
        let mut blank = ratatui::buffer::Cell::EMPTY;
        blank.set_style(style);
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].clone_from(&blank);
        }
    }

    pub(crate) fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Writes a line in the first row of `area`. One that is too long ends in an ellipsis.
    pub(crate) fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        let (mut line, area) = (line.into(), row(area, 0));
        // The last guard: whatever a list, a name or a saved file holds stays text.
        for span in line.spans.iter_mut().filter(|span| span.content.contains(is_invisible)) {
            span.content = span.content.replace(is_invisible, "").into();
        }
        if line.width() <= usize::from(area.width) {
            self.widget(area, line);
        } else if !area.is_empty() {
            self.widget(area, line.left_aligned());
            self.widget(Rect { x: area.right() - 1, width: 1, ..area }, "…");
        }
    }

    pub(crate) fn left(&mut self, area: Rect, text: &str, style: Style) {
        self.line(area, Span::styled(text, style));
    }

    pub(crate) fn center(&mut self, area: Rect, text: &str, style: Style) {
        self.line(area, Span::styled(text, style).into_centered_line());
    }

    pub(crate) fn right(&mut self, area: Rect, text: &str, style: Style) {
        self.line(area, Span::styled(text, style).into_right_aligned_line());
    }

    /// Writes bold text on a patch of `paint`, centred on a point of a picture.
    pub(crate) fn label(&mut self, middle: Point, text: &str, paint: Paint) {
        self.left(label_area(middle, text), text, self.theme.bold_on(paint));
    }

    /// Puts a mark in a cell, unless something is written or drawn there.
    pub(crate) fn sprinkle(&mut self, position: Position, symbol: &str, role: Role) {
        if let Some(cell) = self.buffer.cell_mut(position).filter(|cell| cell.symbol() == " ") {
            cell.set_symbol(symbol).set_fg(self.theme[role].color);
        }
    }

    /// Draws a titled frame, and gives the room inside it.
    pub(crate) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let frame = Block::bordered().border_type(BorderType::Rounded);
        self.widget(area, frame.border_style(self.theme.text(Role::Border)));
        if !title.is_empty() {
            self.left(inset(area, 1, 0), &format!(" {title} "), self.theme.bold(Role::Accent));
        }
        inset(area, 2, 1)
    }

    /// Marks the frame of a panel where there is more above or below what it shows.
    pub(crate) fn scroll_marks(&mut self, panel: Rect, above: bool, below: bool) {
        let (edge, style) = (inset(panel, 2, 0), self.theme.text(Role::Muted));
        if above {
            self.right(edge, " ▲ more ", style);
        }
        if below {
            self.right(row(edge, edge.height.saturating_sub(1)), " ▼ more ", style);
        }
    }

    /// Writes `text` in large letters where they fit, and in bold where they do not.
    pub(crate) fn headline(&mut self, area: Rect, text: &str, ink: Role, ground: Role) {
        let (mut canvas, paint) = (self.canvas(area, ground), self.theme[ink]);
        if canvas.lettering(area, &text.to_uppercase(), |row| paint.shade(24 - row * 7)) {
            self.show(&canvas);
        } else {
            self.center(centered(area, area.width, 1), text, self.theme.bold(ink));
        }
    }

    /// A blank picture for `area`.
    pub(crate) fn canvas(&self, area: Rect, ground: Role) -> Canvas {
        Canvas::new(area.intersection(self.buffer.area), self.theme[ground], self.theme.is_ascii())
    }

    /// Puts a picture on the screen.
    pub(crate) fn show(&mut self, picture: &Canvas) {
        let area = picture.area();
        for Position { x, y } in area.positions() {
            canvas::fit(
                &mut self.buffer[(x, y)],
                picture.quarters(x - area.x, y - area.y),
                self.theme,
            );
        }
    }

    /// Makes an area answer to the mouse. Later targets lie on top of earlier ones.
    pub(crate) fn target(&mut self, area: Rect, click: Click) {
        self.targets.push((area, click));
    }

    pub(crate) fn forget_targets(&mut self) {
        self.targets.clear();
    }

    pub(crate) fn target_at(&self, position: Position) -> Option<Click> {
        self.targets.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, click)| click)
    }

    /// Ends a frame, leaving only ASCII and the player's own text if the theme asks for that.
    pub(crate) fn finish(self, area: Rect) {
        if self.theme.is_ascii() {
            for position in area.intersection(self.buffer.area).positions() {
                let cell = &mut self.buffer[position];
                if let Some(plain) = cell.symbol().chars().next().and_then(ascii::stand_in) {
                    cell.set_char(plain);
                }
            }
        }
    }
}

/// The cells that [`Painter::label`] writes in.
pub(crate) fn label_area(middle: Point, text: &str) -> Rect {
    let width = cells(text.width());
    Rect::new(round(middle.x - float(width) / 2.0), round(middle.y / 2.0 - 0.5), width, 1)
}

/// Breaks text into lines of at most `width` columns: at its own line ends, at spaces, and
/// inside a word only if that is longer than a line.
pub(crate) fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(1));
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            if !line.is_empty() && line.width() + 1 + word.width() > width {
                lines.push(std::mem::take(&mut line));
            } else if !line.is_empty() {
                line.push(' ');
            }
            for character in word.chars() {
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
