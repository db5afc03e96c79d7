//! Words in large letters.

use ratatui::layout::Rect;

use super::tint::polish;
use super::{Bounds, Canvas, Easel, Part, Picture, Tint, Transform, at, canvas};
use crate::tui::theme::Role;

/// How large letters catch the light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Flat,
    Soft,
    /// Polished, and standing out from the wall.
    Metal,
}

#[derive(PartialEq)]
pub(crate) struct Words {
    pub(crate) text: String,
    pub(crate) ink: Role,
    pub(crate) finish: Finish,
}

#[derive(PartialEq)]
struct Inscription {
    text: String,
    bounds: Bounds,
    ink: Role,
    finish: Finish,
}

pub(crate) fn fit(text: &str, area: Rect, easel: &Easel) -> bool {
    canvas::fits(&text.to_uppercase(), room(area, easel), easel)
}

/// Real type would fill its area to the edge.
fn room(area: Rect, easel: &Easel) -> Bounds {
    let margin = if easel.is_fine() { (f32::from(area.height) * 0.12).min(0.45) } else { 0.0 };
    easel.bounds(area).grow(-margin, -margin)
}

impl Picture for Words {
    fn paint(&self, canvas: &mut Canvas) {
        canvas.inscribe(canvas.area(), &self.text, self.ink, self.finish);
    }
}

impl Canvas<'_> {
    /// Writes `text` in large capitals, and says whether there was room.
    pub(super) fn inscribe(&mut self, area: Rect, text: &str, ink: Role, finish: Finish) -> bool {
        let has_room = fit(text, area, self.easel());
        if has_room {
            let (text, bounds) = (text.to_uppercase(), room(area, self.easel()));
            self.place(Inscription { text, bounds, ink, finish }, Transform::NONE);
        }
        has_room
    }

    /// Writes on a colour: large if there is room, and otherwise small.
    pub(super) fn announce(&mut self, area: Rect, text: &str, on: Role) {
        if !self.inscribe(area, text, self.ink(on), Finish::Flat) && !area.is_empty() {
            self.caption(Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area }, text, on);
        }
    }
}

impl Part for Inscription {
    fn bounds(&self) -> Bounds {
        self.bounds.grow(1.0, 1.0)
    }

    fn paint(&self, canvas: &mut Canvas) {
        let Self { ref text, bounds, ink, finish } = *self;
        let is_fine = canvas.is_fine();
        if is_fine && finish == Finish::Metal {
            let thickness = (bounds.height() * 0.045).min(bounds.width() * 0.012);
            for (back, light) in
                [(1.0, -0.85), (0.75, -0.6), (0.5, -0.5), (0.25, -0.42), (-0.14, 0.8)]
            {
                let layer = bounds.moved(at(0.5, 1.0) * thickness * back);
                canvas.lettering(layer, text, &|_| ink.lit(light));
            }
        }
        canvas.lettering(bounds, text, &|down| match finish {
            Finish::Flat => Tint::from(ink),
            Finish::Soft => ink.lit(0.25 - down * if is_fine { 0.4 } else { 0.25 }),
            Finish::Metal if is_fine => ink.lit(polish(down)),
            Finish::Metal => ink.lit(0.45 - down * 0.7),
        });
    }
}
