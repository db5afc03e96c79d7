//! The parts of pictures that move whole or stand still. In pixels each is painted once, and a
//! frame only lays it in its place.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::blocks::Quarters;
use super::pixels::{Pixmap, whole};
use super::{Canvas, Surface};
use crate::tui::art::{Bounds, Transform, at};

/// More than any screen shows at once.
const MOST_PARTS: usize = 200;
const MOST_PIXELS: usize = 12_000_000;
/// A smaller backdrop costs more to keep than to paint.
const FEWEST_CELLS: u32 = 1_000;

/// Equal values must paint alike.
pub(in crate::tui::art) trait Part: PartialEq + Any {
    /// All that it paints on, shadows included.
    fn bounds(&self) -> Bounds;

    fn paint(&self, canvas: &mut Canvas);
}

type Sprite = (Box<dyn Any>, Rc<Pixmap>);

/// The parts that have been painted, the most recently used last.
#[derive(Debug, Default)]
pub(in crate::tui::art) struct Sprites(RefCell<Vec<Sprite>>);

impl Sprites {
    fn take<P: Part>(&self, part: &P) -> Option<Sprite> {
        let mut sprites = self.0.borrow_mut();
        let place = sprites.iter().rposition(|(old, _)| old.downcast_ref() == Some(part))?;
        Some(sprites.remove(place))
    }

    fn keep(&self, sprite: Sprite) {
        let mut sprites = self.0.borrow_mut();
        let pixels = |all: &[Sprite]| all.iter().map(|(_, old)| old.pixels.len()).sum::<usize>();
        while sprites.len() >= MOST_PARTS || pixels(&sprites) > MOST_PIXELS {
            sprites.remove(0);
        }
        sprites.push(sprite);
    }
}

/// In blocks, the latest backdrop and what it left on its canvas.
#[derive(Debug, Default)]
pub(in crate::tui::art) struct Backdrop(RefCell<Option<(Box<dyn Any>, Quarters)>>);

impl Canvas<'_> {
    /// Begins a picture with a large part that stands still, which blocks too paint only once.
    pub(in crate::tui::art) fn begin_with(&mut self, part: impl Part + Copy, place: Transform) {
        let (key, mut kept) = ((part, place, self.area), self.easel.backdrop().0.borrow_mut());
        match (&*kept, &mut self.surface) {
            (Some((old, left)), Surface::Blocks(quarters)) if old.downcast_ref() == Some(&key) => {
                quarters.clone_from(left);
            }
            _ => {
                self.place(part, place);
                if let Surface::Blocks(quarters) = &self.surface
                    && self.area.area() >= FEWEST_CELLS
                {
                    *kept = Some((Box::new(key), quarters.clone()));
                }
            }
        }
    }

    pub(in crate::tui::art) fn place(&mut self, part: impl Part, place: Transform) {
        let Surface::Pixels(_, sprites) = self.surface else {
            return self.within(place, |canvas| part.paint(canvas));
        };
        // Its own pixels: on the canvas's grid, and with a clear border.
        let bounds = Transform::NONE.stretched(self.density, self.density).bounds(part.bounds());
        let corner = at(bounds.left.floor() - 1.0, bounds.top.floor() - 1.0);
        let own = Transform::to(corner * -1.0).stretched(self.density, self.density);
        let [width, height] =
            [bounds.width(), bounds.height()].map(|side| whole(side) as usize + 4);
        let onto = self.transform.after(place).after(own.inverse());
        let reach = self.transform.after(place).bounds(part.bounds());

        let (key, sprite) = sprites.take(&part).unwrap_or_else(|| {
            let surface =
                Surface::Pixels(Pixmap { width, pixels: vec![0; width * height] }, sprites);
            let mut canvas = Canvas::on(surface, own, self.area, self.easel);
            part.paint(&mut canvas);
            (Box::new(part), Rc::new(canvas.surface.into_pixmap()))
        });
        // Multiplying by the density and dividing again is not exact, and would blur it.
        let onto = if place.only_moves() { Transform::to(onto.origin) } else { onto };
        let samples = self.samples(reach);
        if let Surface::Pixels(pixmap, _) = &mut self.surface {
            pixmap.lay(&sprite, onto.inverse(), samples);
        }
        sprites.keep((key, sprite));
    }
}
