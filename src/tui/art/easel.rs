//! Showing pictures, and not painting again those that have not changed.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::canvas::{Backdrop, Sprites};
use super::{Bounds, Canvas, Film, Pixel};
use crate::tui::theme::{Role, Theme};

/// More than any screen shows at once.
const REMEMBERED: usize = 32;
/// Of one kind in one place, so that the frames of an animation do not push all others out.
const ALIKE: usize = 2;

/// Something that can be painted. Equal values must paint alike.
pub(super) trait Picture: PartialEq + Any {
    /// What lies behind it.
    fn ground(&self) -> Role {
        Role::Background
    }

    fn paint(&self, canvas: &mut Canvas);
}

#[derive(Debug)]
struct Painting {
    picture: Box<dyn Any>,
    cells: Buffer,
    pixels: Option<Rc<Vec<Pixel>>>,
}

#[derive(Debug)]
pub(crate) struct Easel {
    theme: Theme,
    /// The pixels to a cell, if pictures have real ones.
    cell_size: Option<Size>,
    film: RefCell<Film>,
    sprites: Sprites,
    backdrop: Backdrop,
    /// The most recently shown last.
    paintings: RefCell<VecDeque<Painting>>,
}

impl Easel {
    pub(crate) fn new(theme: Theme, cell_size: Option<Size>) -> Self {
        let (sprites, backdrop, paintings) = Default::default();
        let film = RefCell::new(Film::new(cell_size.unwrap_or_default()));
        Self { theme, cell_size, film, sprites, backdrop, paintings }
    }

    /// Whether pictures have real pixels.
    pub(crate) fn is_fine(&self) -> bool {
        self.cell_size.is_some()
    }

    /// How many columns a row is high.
    pub(crate) fn row_height(&self) -> f32 {
        self.cell_size.map_or(2.0, |cell| f32::from(cell.height) / f32::from(cell.width))
    }

    pub(crate) fn bounds(&self, area: Rect) -> Bounds {
        let [top, bottom] = [area.top(), area.bottom()].map(|y| f32::from(y) * self.row_height());
        Bounds { left: area.left().into(), top, right: area.right().into(), bottom }
    }

    /// The pixels of what has been shown since this was last called.
    pub(crate) fn take_film(&self) -> Film {
        self.film.replace(Film::new(self.cell_size.unwrap_or_default()))
    }

    pub(super) fn cell_size(&self) -> Option<Size> {
        self.cell_size
    }

    pub(super) fn sprites(&self) -> &Sprites {
        &self.sprites
    }

    pub(super) fn backdrop(&self) -> &Backdrop {
        &self.backdrop
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.theme
    }

    #[expect(private_bounds, reason = "only `art` describes pictures")]
    pub(crate) fn show<P: Picture>(&self, picture: P, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let mut paintings = self.paintings.borrow_mut();
        let is_alike = |old: &Painting| old.picture.is::<P>() && old.cells.area == area;
        let is_same =
            |old: &Painting| is_alike(old) && old.picture.downcast_ref() == Some(&picture);
        let kept = paintings.iter().position(is_same).and_then(|place| paintings.remove(place));
        let painting = kept.unwrap_or_else(|| {
            if paintings.iter().filter(|old| is_alike(old)).count() == ALIKE {
                paintings.iter().position(is_alike).and_then(|oldest| paintings.remove(oldest));
            }
            let mut canvas = Canvas::new(area, picture.ground(), self);
            picture.paint(&mut canvas);
            let (cells, pixels) = canvas.finish(picture.ground());
            Painting { picture: Box::new(picture), cells, pixels }
        });
        copy(&painting.cells, buf);
        if let Some(pixels) = &painting.pixels {
            self.film.borrow_mut().add(area, Rc::clone(pixels));
        }
        if paintings.len() == REMEMBERED {
            paintings.pop_front();
        }
        paintings.push_back(painting);
    }
}

/// Copies the cells that two buffers share.
pub(crate) fn copy(from: &Buffer, to: &mut Buffer) {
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

    #[derive(PartialEq)]
    struct Counted(Role);

    impl Picture for Counted {
        fn ground(&self) -> Role {
            self.0
        }

        fn paint(&self, _: &mut Canvas) {
            PAINTED.set(PAINTED.get() + 1);
        }
    }

    #[test]
    fn a_picture_is_painted_again_only_when_it_or_its_place_changes() {
        let easel = Easel::new(Theme::samples().remove(0), None);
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
            easel.show(Counted(role), area, &mut buf);
            assert_eq!(
                (buf[area.as_position()].bg, PAINTED.get()),
                (easel.theme[role].color, painted)
            );
        }
    }
}
