//! One shelf of the trophy cabinet, with the trophies that stand on it.

use ratatui::layout::Rect;

use super::shape::{disc, rounded_rect};
use super::{Bounds, Canvas, Picture, Tint, float, trophy};
use crate::profile::Trophy;
use crate::tui::theme::Role;

/// A trophy, and where it stands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Exhibit {
    pub(crate) trophy: Trophy,
    pub(crate) is_earned: bool,
    /// The cells above its name plate.
    pub(crate) area: Rect,
}

/// A dark case with wooden sides. Its bottom row is the board that the trophies stand on.
#[derive(PartialEq)]
pub(crate) struct Shelf {
    pub(crate) exhibits: Vec<Exhibit>,
    /// The cells inside the wood.
    pub(crate) inside: Rect,
}

impl Picture for Shelf {
    fn background(&self) -> Role {
        Role::Wood
    }

    fn paint(&self, canvas: &mut Canvas) {
        let inside = canvas.pictures().bounds(self.inside);
        canvas.fill_rect(inside, 0.0, |_, _| Role::WedgeDark.into());
        canvas.overlay_with(rounded_rect(inside, 0.0), 0.0, |_, depth| {
            (Tint::SHADOW, (0.8 - depth * 0.6).max(0.0))
        });
        // Every figure has the size that fits the narrowest place.
        let width = self.exhibits.iter().map(|exhibit| exhibit.area.width).min().unwrap_or(0);
        for &Exhibit { trophy, is_earned, area } in &self.exhibits {
            let bounds = canvas.pictures().bounds(area);
            if is_earned {
                let radius = bounds.height().min(bounds.width()) * 0.4;
                canvas.with_clip(inside, |canvas| {
                    let glow = disc(bounds.middle(), radius);
                    canvas.overlay(glow, radius * 0.7, Role::WedgeTop.into(), 0.22);
                });
            }
            // A whole number of units keeps the edges of a small figure sharp in blocks.
            let headroom = (bounds.height() * 0.15).round();
            let figure = Bounds { top: bounds.top + headroom, ..bounds }
                .grow((float(width) - bounds.width()) / 2.0 - 1.0, 0.0);
            trophy::paint(canvas, trophy, is_earned, figure);
        }
    }
}
