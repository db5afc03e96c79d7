//! The bonus round's envelope, with the prize inside.

use super::motion::progress;
use super::shape::{polygon, rounded_rect, star};
use super::{Bounds, Canvas, Picture, Tint, xy};
use crate::tui::theme::Role;

#[derive(PartialEq)]
pub(crate) struct Envelope {
    /// How far it is open, from 0 (sealed) to 1 (the card is pulled out).
    pub(crate) opened: f32,
    pub(crate) prize: String,
}

impl Picture for Envelope {
    fn paint(&self, canvas: &mut Canvas) {
        let bounds = canvas.pictures().bounds(canvas.area());
        let (width, detail) = ((bounds.width() - 2.0).min(bounds.height() * 1.7), canvas.detail());
        let height = (width * 0.55).min(bounds.height() * 0.6).floor();
        let (flap, card) = (progress(self.opened, 0.4), progress(self.opened - 0.4, 0.6));
        let rise = (height * 0.62).min(bounds.height() - height);
        // The envelope moves down as its flap rises, so that the picture stays centred.
        let body = Bounds::enclosing([bounds.middle() + xy(0.0, (rise * flap / 2.0).floor())])
            .grow(width / 2.0, height / 2.0);
        if height < 2.0 {
            return;
        }
        let ([left, right, low_right, low_left], paper) = (body.corners(), Role::WedgeTop);
        let tip = body.point_at(0.5, 0.0) + xy(0.0, height * 0.6 - (height * 0.6 + rise) * flap);

        canvas.overlay(rounded_rect(body, 0.5).moved(xy(0.2, 0.5)), 0.7, Tint::SHADOW, 0.5);
        canvas.fill_rect(body, 0.0, |_, _| paper.lit(-0.5));
        if tip.y < body.top {
            canvas.fill(polygon([left, right, tip]), paper.lit(-0.3));
        }
        let sheet = body.grow(-width * 0.05, -height * 0.06).moved(xy(0.0, -rise * card));
        canvas.fill_bevelled_rect(sheet, 0.4, Role::Tile);
        for corners in
            [[left, body.point_at(0.5, 0.6), low_left], [right, body.point_at(0.5, 0.6), low_right]]
        {
            canvas.fill_with(polygon(corners), |point, _| {
                paper.lit(-0.1 - detail * 0.2 * body.fraction_down(point))
            });
        }
        let pocket = polygon([low_left, body.point_at(0.5, 0.45), low_right]);
        canvas.overlay(pocket, 0.3, Tint::SHADOW, 0.3);
        canvas.fill_with(pocket, |point, _| {
            paper.lit(detail * (0.4 - 0.5 * body.fraction_down(point)))
        });
        if tip.y > body.top {
            let cover = polygon([left, right, tip]);
            canvas.with_clip(body, |canvas| {
                canvas.overlay(cover.moved(xy(0.0, 0.3)), 0.4, Tint::SHADOW, 0.5);
            });
            canvas.fill_with(cover, |point, _| {
                paper.lit(0.2 + detail * (0.2 - 0.4 * body.fraction_down(point)))
            });
        }
        if flap <= 0.0 {
            canvas.ball(tip, (height * 0.17).max(1.2), Role::Red);
            canvas.overlay(star(tip, height * 0.11), 0.0, paper.lit(0.3), 1.0);
        }
        let (text_bounds, ink) =
            (Bounds { bottom: sheet.top + rise, ..sheet }.grow(-1.0, 0.0), canvas.ink(Role::Tile));
        if card >= 1.0 && !canvas.draw_fitted_text(text_bounds, &self.prize, &|_| ink.into()) {
            canvas.write_centered(text_bounds.middle(), &self.prize, Role::Tile);
        }
    }
}
