//! The bonus round's envelope, with the prize inside.

use super::motion::progress;
use super::shape::{polygon, rounded, star};
use super::{Bounds, Canvas, Picture, Tint, at};
use crate::tui::theme::Role;

#[derive(PartialEq)]
pub(crate) struct Envelope {
    /// From 0, sealed, to 1, with the card drawn out.
    pub(crate) opened: f32,
    pub(crate) prize: String,
}

impl Picture for Envelope {
    fn paint(&self, canvas: &mut Canvas) {
        let room = canvas.easel().bounds(canvas.area());
        let (width, relief) = ((room.width() - 2.0).min(room.height() * 1.7), canvas.relief());
        let height = (width * 0.55).min(room.height() * 0.6).floor();
        let (flap, card) = (progress(self.opened, 0.4), progress(self.opened - 0.4, 0.6));
        let rise = (height * 0.62).min(room.height() - height);
        // It sinks as it opens, so that the whole stays in the middle.
        let body = Bounds::holding([room.middle() + at(0.0, (rise * flap / 2.0).floor())])
            .grow(width / 2.0, height / 2.0);
        if height < 2.0 {
            return;
        }
        let ([left, right, low_right, low_left], paper) = (body.corners(), Role::WedgeTop);
        let tip = body.at(0.5, 0.0) + at(0.0, height * 0.6 - (height * 0.6 + rise) * flap);

        canvas.glow(rounded(body, 0.5).moved(at(0.2, 0.5)), 0.7, Tint::SHADOW, 0.5);
        canvas.slab(body, 0.0, |_, _| paper.lit(-0.5));
        if tip.y < body.top {
            canvas.fill(polygon([left, right, tip]), paper.lit(-0.3));
        }
        let sheet = body.grow(-width * 0.05, -height * 0.06).moved(at(0.0, -rise * card));
        canvas.plate(sheet, 0.4, Role::Tile);
        for corners in [[left, body.at(0.5, 0.6), low_left], [right, body.at(0.5, 0.6), low_right]]
        {
            canvas.draw(polygon(corners), |point, _| {
                paper.lit(-0.1 - relief * 0.2 * body.share_down(point))
            });
        }
        let pocket = polygon([low_left, body.at(0.5, 0.45), low_right]);
        canvas.glow(pocket, 0.3, Tint::SHADOW, 0.3);
        canvas.draw(pocket, |point, _| paper.lit(relief * (0.4 - 0.5 * body.share_down(point))));
        if tip.y > body.top {
            let cover = polygon([left, right, tip]);
            canvas.clipped(body, |canvas| {
                canvas.glow(cover.moved(at(0.0, 0.3)), 0.4, Tint::SHADOW, 0.5);
            });
            canvas.draw(cover, |point, _| {
                paper.lit(0.2 + relief * (0.2 - 0.4 * body.share_down(point)))
            });
        }
        if flap <= 0.0 {
            canvas.ball(tip, (height * 0.17).max(1.2), Role::Red);
            canvas.glow(star(tip, height * 0.11), 0.0, paper.lit(0.3), 1.0);
        }
        let (writing, ink) =
            (Bounds { bottom: sheet.top + rise, ..sheet }.grow(-1.0, 0.0), canvas.ink(Role::Tile));
        if card >= 1.0 && !canvas.lettering(writing, &self.prize, &|_| ink.into()) {
            canvas.label(writing.middle(), &self.prize, Role::Tile);
        }
    }
}
