//! Showing pictures, and not painting again those that have not changed.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Canvas;
use crate::tui::theme::{Role, Theme};

/// More than any screen shows at once.
const REMEMBERED: usize = 24;
/// Of one kind in one place, so that the frames of an animation do not push all others out.
const ALIKE: usize = 2;

/// Something that can be painted. Equal values must paint alike.
pub(crate) trait Picture: PartialEq + Any {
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
}

#[derive(Debug)]
pub(crate) struct Easel {
    theme: Theme,
    /// The most recently shown last.
    paintings: RefCell<VecDeque<Painting>>,
}

impl Easel {
    pub(crate) fn new(theme: Theme) -> Self {
        Self { theme, paintings: RefCell::default() }
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.theme
    }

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
            let mut canvas = Canvas::new(area, picture.ground(), &self.theme);
            picture.paint(&mut canvas);
            Painting { picture: Box::new(picture), cells: canvas.into_cells() }
        });
        copy(&painting.cells, buf);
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
        let easel = Easel::new(Theme::samples().remove(0));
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
