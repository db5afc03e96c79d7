//! Draws pictures into a frame, and caches them so that an unchanged one is not painted again.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::canvas::{BackgroundCache, SpriteCache};
use super::{Bounds, Canvas, Pixel, PixelLayer};
use crate::tui::theme::{Role, Theme};

/// How many painted pictures are cached. This is more than any screen shows at once.
const MAX_CACHED: usize = 32;
/// How many pictures of the same type and area are cached. Without this limit, the frames of an
/// animation would push every other picture out of the cache.
const MAX_PER_TYPE_AND_AREA: usize = 2;

/// A value that can paint itself on a canvas. Equal values must paint the same thing, because the
/// value is the key of the cache.
pub(super) trait Picture: PartialEq + Any {
    /// Returns the colour that fills the canvas before the picture is painted.
    fn background(&self) -> Role {
        Role::Background
    }

    /// Whether the picture is in the middle of a spin, and so is shown for only one frame.
    fn is_spinning(&self) -> bool {
        false
    }

    fn paint(&self, canvas: &mut Canvas);
}

/// A picture, and the result of painting it.
#[derive(Debug)]
struct CachedPicture {
    picture: Box<dyn Any>,
    cells: Buffer,
    pixels: Option<Rc<Vec<Pixel>>>,
}

/// Paints pictures in the current theme, in blocks or in pixels, and caches the results.
#[derive(Debug)]
pub(crate) struct PictureCache {
    theme: Theme,
    /// The size of a cell in pixels, or `None` if pictures are drawn in blocks.
    cell_size: Option<Size>,
    /// The pixels of the pictures that have been drawn in the current frame.
    pixel_layer: RefCell<PixelLayer>,
    /// If this is set, a spinning picture gets an image of its own, and its width and height in
    /// pixels are multiplied by this. The page enlarges that image, which a terminal cannot do.
    spin_scale: Cell<Option<f32>>,
    sprites: SpriteCache,
    background_cache: BackgroundCache,
    /// Ordered from the least recently drawn to the most recently drawn.
    cached: RefCell<VecDeque<CachedPicture>>,
}

impl PictureCache {
    pub(crate) fn new(theme: Theme, cell_size: Option<Size>) -> Self {
        let (spin_scale, sprites, background_cache, cached) = Default::default();
        let pixel_layer = RefCell::new(PixelLayer::new(cell_size.unwrap_or_default()));
        Self { theme, cell_size, pixel_layer, spin_scale, sprites, background_cache, cached }
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn set_spin_scale(&self, scale: f32) {
        self.spin_scale.set(Some(scale));
    }

    /// Whether pictures are drawn in pixels rather than in blocks.
    pub(crate) fn has_pixels(&self) -> bool {
        self.cell_size.is_some()
    }

    /// Returns the height of a cell divided by its width.
    pub(crate) fn row_height(&self) -> f32 {
        self.cell_size.map_or(2.0, |cell| f32::from(cell.height) / f32::from(cell.width))
    }

    /// Converts an area of cells to the units that pictures use.
    pub(crate) fn bounds(&self, area: Rect) -> Bounds {
        let [top, bottom] = [area.top(), area.bottom()].map(|y| f32::from(y) * self.row_height());
        Bounds { left: area.left().into(), top, right: area.right().into(), bottom }
    }

    /// Returns the pixels of the pictures drawn since the last call, and starts an empty layer.
    pub(crate) fn take_pixel_layer(&self) -> PixelLayer {
        self.pixel_layer.replace(PixelLayer::new(self.cell_size.unwrap_or_default()))
    }

    pub(crate) fn cell_size(&self) -> Option<Size> {
        self.cell_size
    }

    pub(super) fn sprites(&self) -> &SpriteCache {
        &self.sprites
    }

    pub(super) fn background_cache(&self) -> &BackgroundCache {
        &self.background_cache
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Draws `picture` in `area` of `buf`. It is painted only if it is not in the cache.
    #[expect(private_bounds, reason = "only `art` describes pictures")]
    pub(crate) fn draw<P: Picture>(&self, picture: P, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        if let Some(scale) = self.spin_scale.get().filter(|_| picture.is_spinning()) {
            let mut canvas = Canvas::new(area, picture.background(), scale, self);
            picture.paint(&mut canvas);
            let (cells, image) = canvas.finish_spinning();
            copy_cells(&cells, buf);
            return self.pixel_layer.borrow_mut().add_spinning(image);
        }
        let mut cached = self.cached.borrow_mut();
        let has_same_type_and_area =
            |old: &CachedPicture| old.picture.is::<P>() && old.cells.area == area;
        let is_same = |old: &CachedPicture| {
            has_same_type_and_area(old) && old.picture.downcast_ref() == Some(&picture)
        };
        let found = cached.iter().position(is_same).and_then(|index| cached.remove(index));
        let entry = found.unwrap_or_else(|| {
            if cached.iter().filter(|old| has_same_type_and_area(old)).count()
                == MAX_PER_TYPE_AND_AREA
            {
                cached
                    .iter()
                    .position(has_same_type_and_area)
                    .and_then(|oldest| cached.remove(oldest));
            }
            let mut canvas = Canvas::new(area, picture.background(), 1.0, self);
            picture.paint(&mut canvas);
            let (cells, pixels) = canvas.finish(picture.background());
            CachedPicture { picture: Box::new(picture), cells, pixels }
        });
        copy_cells(&entry.cells, buf);
        if let Some(pixels) = &entry.pixels {
            self.pixel_layer.borrow_mut().add(area, Rc::clone(pixels));
        }
        if cached.len() == MAX_CACHED {
            cached.pop_front();
        }
        cached.push_back(entry);
    }
}

/// Copies the cells in the area where the two buffers overlap.
pub(crate) fn copy_cells(from: &Buffer, to: &mut Buffer) {
    for row in from.area.intersection(to.area).rows().filter(|row| !row.is_empty()) {
        let (source, target) = (from.index_of(row.x, row.y), to.index_of(row.x, row.y));
        let width = usize::from(row.width);
        to.content[target..][..width].clone_from_slice(&from.content[source..][..width]);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local!(static PAINTED: Cell<u32> = const { Cell::new(0) });

    /// A picture that counts how often it is painted.
    #[derive(PartialEq)]
    struct Counted(Role);

    impl Picture for Counted {
        fn background(&self) -> Role {
            self.0
        }

        fn paint(&self, _: &mut Canvas) {
            PAINTED.set(PAINTED.get() + 1);
        }
    }

    #[test]
    fn a_picture_is_painted_again_only_when_it_or_its_area_changes() {
        let pictures = PictureCache::new(Theme::samples().remove(0), None);
        let (left, right) = (Rect::new(0, 0, 1, 1), Rect::new(1, 0, 1, 1));
        for (role, area, painted) in [
            (Role::Red, left, 1),
            (Role::Red, left, 1),
            (Role::Red, right, 2),
            (Role::Felt, left, 3),
            (Role::Red, left, 3),
            (Role::Text, left, 4),
            (Role::Felt, left, 5),
            (Role::Red, right, 5),
        ] {
            let mut buf = Buffer::empty(left.union(right));
            pictures.draw(Counted(role), area, &mut buf);
            assert_eq!(
                (buf[area.as_position()].bg, PAINTED.get()),
                (pictures.theme[role].color, painted)
            );
        }
    }
}
