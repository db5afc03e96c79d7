//! Coloured boxes on the felt and the chips on them, as the roulette table and its racetrack have.

use ratatui::layout::Rect;

use super::chip::Chip;
use super::shape::{disc, polygon, rounded};
use super::{Bounds, Canvas, Part, Picture, Point, Tint, Transform, at};
use crate::tui::label::Label;
use crate::tui::theme::Role;

#[derive(Clone, PartialEq)]
pub(crate) struct Plaque {
    pub(crate) face: Bounds,
    pub(crate) role: Role,
    /// The colour of a line around it, where it is singled out.
    pub(crate) outline: Option<Role>,
    pub(crate) label: String,
    /// Where the label goes, in blocks.
    pub(crate) row: Rect,
    /// Red says so by a diamond too, for those who cannot see it.
    pub(crate) is_red: bool,
}

#[derive(PartialEq)]
pub(crate) struct Boxes {
    pub(crate) plaques: Vec<Plaque>,
    pub(crate) chips: Vec<(Point, Chip)>,
    /// A ring between the boxes, in pixels: its middle and its radius.
    pub(crate) cursor: Option<(Point, f32)>,
}

impl Picture for Boxes {
    fn ground(&self) -> Role {
        Role::Felt
    }

    fn paint(&self, canvas: &mut Canvas) {
        for plaque in &self.plaques {
            canvas.place(plaque.clone(), Transform::NONE);
        }
        for (middle, chip) in &self.chips {
            canvas.place(chip.clone(), Transform::to(*middle));
        }
        if let Some((middle, radius)) = self.cursor {
            let ring = disc(middle, radius + 0.3).outline(0.3);
            canvas.glow(ring.grown(0.15), 0.3, Tint::SHADOW, 0.8);
            canvas.glow(ring, 0.0, Role::Cursor.lit(0.2), 1.0);
        }
    }
}

impl Part for Plaque {
    fn bounds(&self) -> Bounds {
        self.face.grow(0.3, 0.3)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (theme, face) = (canvas.theme(), self.face);
        // An outline needs colour and half cells to show. Without them, the box is filled.
        let outline = self.outline.filter(|_| theme.has_color() && !theme.is_ascii());
        let role = self.outline.filter(|_| outline.is_none()).unwrap_or(self.role);
        let edge = if canvas.is_fine() { at(0.4, 0.4) } else { at(0.5, 1.0) };
        canvas.glow(rounded(face.grow(0.16, 0.16), 0.3), 0.0, Role::Rim.lit(-0.1), 1.0);
        if let Some(outline) = outline {
            canvas.plate(face, 0.2, outline);
            canvas.plate(face.grow(-edge.x, -edge.y), 0.1, role);
        } else {
            canvas.plate(face, 0.2, role);
        }

        if canvas.is_fine() {
            let (middle, ink) = (face.middle(), canvas.ink(role));
            let height = (face.height() * 0.3).min(face.width() * 0.36).min(2.4);
            let room = Bounds::holding([middle]).grow(face.width() * 0.36, height * 0.75);
            canvas.squeeze(room, &self.label, ink.into());
            let corners = [0.0, 0.25, 0.5, 0.75]
                .map(|turns| face.at(0.5, 0.82) + Point::polar(height * 0.24, turns));
            canvas.glow(polygon(corners), 0.0, ink.into(), if self.is_red { 0.6 } else { 0.0 });
            return;
        }
        let label = &self.label;
        let padded =
            if self.row.width > 4 { format!(" {label:>2} ") } else { format!("{label:>2}") };
        canvas.write(self.row, Label::centered(padded, theme.badge(role)));
        if self.is_red {
            let tint = theme[role].shade(if role == Role::Red { 50 } else { 0 });
            let ink = if tint == theme[role] { theme.ink(tint) } else { tint };
            let diamond = Label::centered(" ◆", theme.on(theme[role]).fg(ink.color));
            canvas.write(Rect { y: self.row.y + 1, ..self.row }, diamond);
        }
    }
}
