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
    /// The latest picture of each kind in each place, the most recently shown last.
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
        let here = paintings.iter().position(|old| old.picture.is::<P>() && old.cells.area == area);
        let kept = here.and_then(|here| paintings.remove(here));
        let painting = match kept {
            Some(old) if old.picture.downcast_ref() == Some(&picture) => old,
            _ => {
                let mut canvas = Canvas::new(area, picture.ground(), &self.theme);
                picture.paint(&mut canvas);
                Painting { picture: Box::new(picture), cells: canvas.into_cells() }
            }
        };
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
            (Role::Red, right, 3),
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
