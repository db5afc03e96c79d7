//! Sprites: the parts of a picture that look the same in every frame, even if they move. In pixels
//! each sprite is painted once and cached, and a frame only copies it into position.

use std::any::Any;
use std::cell::RefCell;

use super::blocks::BlockGrid;
use super::pixels::{Pixmap, floor_u32};
use super::sprite_image::SpriteImage;
use super::{Canvas, Surface};
use crate::tui::art::{Bounds, Pixel, Transform, xy};

/// How many sprites are cached. This is more than any screen shows at once.
const MAX_SPRITES: usize = 200;
/// The oldest sprites are dropped when the cache holds more pixels than this.
const MAX_PIXELS: usize = 12_000_000;
/// A background with fewer cells than this is quicker to paint again than to cache.
const MIN_BACKGROUND_CELLS: u32 = 1_000;

/// A part of a picture that can be cached. Equal values must paint the same thing, because the
/// value is the key of the cache.
pub(in crate::tui::art) trait Sprite: PartialEq + Any {
    /// Returns a rectangle that contains everything the sprite paints, including its shadow.
    fn bounds(&self) -> Bounds;

    fn paint(&self, canvas: &mut Canvas);
}

/// A sprite's value and the density that it was painted at, and its pixels.
type CachedSprite = (Box<dyn Any>, SpriteImage);

/// The painted sprites, ordered from the least recently used to the most recently used.
#[derive(Debug, Default)]
pub(in crate::tui::art) struct SpriteCache(RefCell<Vec<CachedSprite>>);

impl SpriteCache {
    /// Removes the entry with this key from the cache and returns it, if it is there.
    fn take<S: Sprite>(&self, key: &(S, f32)) -> Option<CachedSprite> {
        let mut sprites = self.0.borrow_mut();
        let index = sprites.iter().rposition(|(old, _)| old.downcast_ref() == Some(key))?;
        Some(sprites.remove(index))
    }

    /// Adds an entry as the most recently used, after dropping old ones if the cache is full.
    fn insert(&self, entry: CachedSprite) {
        let mut sprites = self.0.borrow_mut();
        let pixels =
            |all: &[CachedSprite]| all.iter().map(|(_, old)| old.pixel_count()).sum::<usize>();
        while sprites.len() >= MAX_SPRITES || pixels(&sprites) > MAX_PIXELS {
            sprites.remove(0);
        }
        sprites.push(entry);
    }
}

/// The last background that was painted: its key, and the samples that it produced.
#[derive(Debug, Default)]
pub(in crate::tui::art) struct BackgroundCache(RefCell<Option<(Box<dyn Any>, Background)>>);

#[derive(Debug)]
enum Background {
    Blocks(BlockGrid),
    Pixels(Vec<Pixel>),
}

impl Canvas<'_> {
    /// Draws a large sprite that does not move. The whole canvas is cached with it, in blocks too.
    /// Call this before painting anything else, because a cached background replaces the canvas.
    pub(in crate::tui::art) fn draw_background(
        &mut self,
        sprite: impl Sprite + Copy,
        transform: Transform,
    ) {
        let (key, mut cached) = (
            (sprite, transform, self.area, self.density),
            self.pictures.background_cache().0.borrow_mut(),
        );
        let found = cached.as_ref().filter(|(old, _)| old.downcast_ref() == Some(&key));
        match (found, &mut self.surface) {
            (Some((_, Background::Blocks(old))), Surface::Blocks(grid)) => grid.clone_from(old),
            (Some((_, Background::Pixels(old))), Surface::Pixels(pixmap, _)) => {
                pixmap.pixels.clone_from(old);
            }
            _ => {
                self.draw_sprite(sprite, transform);
                if self.area.area() >= MIN_BACKGROUND_CELLS {
                    let background = match &self.surface {
                        Surface::Blocks(grid) => Background::Blocks(grid.clone()),
                        Surface::Pixels(pixmap, _) => Background::Pixels(pixmap.pixels.clone()),
                    };
                    *cached = Some((Box::new(key), background));
                }
            }
        }
    }

    /// Draws a sprite, moved into position by `transform`.
    pub(in crate::tui::art) fn draw_sprite(&mut self, sprite: impl Sprite, transform: Transform) {
        let Surface::Pixels(_, sprites) = self.surface else {
            return self.with_transform(transform, |canvas| sprite.paint(canvas));
        };
        // The sprite's pixmap is aligned with the canvas's pixels, and has a transparent border.
        let bounds =
            Transform::IDENTITY.scaled(self.density, self.density).apply_to_bounds(sprite.bounds());
        let corner = xy(bounds.left.floor() - 1.0, bounds.top.floor() - 1.0);
        let to_pixmap = Transform::translation(corner * -1.0).scaled(self.density, self.density);
        let [width, height] =
            [bounds.width(), bounds.height()].map(|side| floor_u32(side) as usize + 4);
        let to_canvas = self.transform.after(transform).after(to_pixmap.inverse());
        let covered = self.transform.after(transform).apply_to_bounds(sprite.bounds());

        let key = (sprite, self.density);
        let (key, image) = sprites.take(&key).unwrap_or_else(|| {
            let surface =
                Surface::Pixels(Pixmap { width, pixels: vec![0; width * height] }, sprites);
            let mut canvas = Canvas::with_surface(surface, to_pixmap, self.area, self.pictures);
            key.0.paint(&mut canvas);
            (Box::new(key), SpriteImage::new(canvas.surface.into_pixmap()))
        });
        // Scaling by the density and back again leaves a rounding error, which would blur the
        // sprite.
        let mut to_canvas = Transform { origin: to_canvas.origin, ..transform };
        // A sprite whose columns line up with the canvas's is sharper, and quicker to draw.
        if to_canvas.keeps_columns() {
            to_canvas.origin.x = to_canvas.origin.x.round();
        }
        let samples = self.samples(covered);
        if let Surface::Pixels(pixmap, _) = &mut self.surface {
            image.draw(pixmap, to_canvas.inverse(), samples);
        }
        sprites.insert((key, image));
    }
}
