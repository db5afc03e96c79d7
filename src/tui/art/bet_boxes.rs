//! The betting boxes and chips of the roulette table.

use ratatui::layout::Rect;

use super::chip::{BlockChip, Chip};
use super::shape::{disc, polygon, rounded_rect};
use super::{Bounds, Canvas, Picture, Point, Sprite, Tint, Transform, xy};
use crate::tui::label::Label;
use crate::tui::theme::Role;

/// One labelled box that a chip can be put on.
#[derive(Clone, PartialEq)]
pub(crate) struct BetBox {
    pub(crate) bounds: Bounds,
    pub(crate) role: Role,
    /// The colour of the outline, if the box is highlighted.
    pub(crate) outline: Option<Role>,
    pub(crate) label: String,
    /// The row that the label is written in when the picture is drawn in blocks.
    pub(crate) label_row: Rect,
    /// Whether to draw a diamond, which marks a red number for players who cannot see its colour.
    pub(crate) is_red: bool,
}

/// The picture of all the boxes, with the chips on top.
#[derive(PartialEq)]
pub(crate) struct BetBoxes {
    pub(crate) boxes: Vec<BetBox>,
    /// Each chip in pixels, with the position of its middle.
    pub(crate) chips: Vec<(Point, Chip)>,
    pub(crate) block_chips: Vec<BlockChip>,
    /// The middle and radius of the ring that marks a cursor between boxes. It is drawn
    /// only in pixels.
    pub(crate) cursor: Option<(Point, f32)>,
}

impl Picture for BetBoxes {
    fn background(&self) -> Role {
        Role::Felt
    }

    fn paint(&self, canvas: &mut Canvas) {
        for bet_box in &self.boxes {
            canvas.draw_sprite(bet_box.clone(), Transform::IDENTITY);
        }
        for (middle, chip) in &self.chips {
            canvas.draw_sprite(chip.clone(), Transform::translation(*middle));
        }
        for chip in &self.block_chips {
            chip.paint(canvas);
        }
        if let Some((middle, radius)) = self.cursor {
            let ring = disc(middle, radius + 0.3).outline(0.3);
            canvas.overlay(ring.grown(0.15), 0.3, Tint::SHADOW, 0.8);
            canvas.overlay(ring, 0.0, Role::Cursor.lit(0.2), 1.0);
        }
    }
}

impl Sprite for BetBox {
    fn bounds(&self) -> Bounds {
        self.bounds.grow(0.3, 0.3)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (theme, bounds) = (canvas.theme(), self.bounds);
        // An outline needs colour and half cells to show. Without them, the box is filled.
        let outline = self.outline.filter(|_| theme.has_color() && !theme.is_ascii());
        let role = self.outline.filter(|_| outline.is_none()).unwrap_or(self.role);
        // Without colour the table is ruled with lines, and only a highlighted box is filled.
        let is_filled = theme.has_color() || matches!(role, Role::Cursor | Role::WedgeTop);
        let role = if is_filled { role } else { Role::Felt };
        let edge = if canvas.has_pixels() { xy(0.4, 0.4) } else { xy(0.5, 1.0) };
        canvas.overlay(rounded_rect(bounds.grow(0.16, 0.16), 0.3), 0.0, Role::Rim.lit(-0.1), 1.0);
        if let Some(outline) = outline {
            canvas.fill_bevelled_rect(bounds, 0.2, outline);
            canvas.fill_bevelled_rect(bounds.grow(-edge.x, -edge.y), 0.1, role);
        } else {
            canvas.fill_bevelled_rect(bounds, 0.2, role);
        }

        if canvas.has_pixels() {
            let (middle, ink) = (bounds.middle(), canvas.ink(role));
            let height = (bounds.height() * 0.3).min(bounds.width() * 0.36).min(2.4);
            let label_bounds =
                Bounds::enclosing([middle]).grow(bounds.width() * 0.36, height * 0.75);
            canvas.draw_condensed_text(label_bounds, &self.label, ink.into());
            let corners = [0.0, 0.25, 0.5, 0.75]
                .map(|turns| bounds.point_at(0.5, 0.82) + Point::polar(height * 0.24, turns));
            canvas.overlay(polygon(corners), 0.0, ink.into(), if self.is_red { 0.6 } else { 0.0 });
            return;
        }
        let label = format!("{:>2}", self.label);
        canvas.write_label(self.label_row, Label::centered(label, theme.badge(role)));
        if self.is_red {
            let tint = theme[role].shade(if role == Role::Red { 50 } else { 0 });
            let ink = if tint == theme[role] { theme.ink(tint) } else { tint };
            let diamond = Label::centered(" ◆", theme.text_on(theme[role]).fg(ink.color));
            canvas.write_label(Rect { y: self.label_row.y + 1, ..self.label_row }, diamond);
        }
    }
}
