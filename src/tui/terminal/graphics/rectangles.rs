//! Which cells need their pixels sent, and a few rectangles that hold them and no text.

use std::mem;

use ratatui::layout::{Position, Rect, Size};

/// How many columns of unchanged pixels are sent to join two changes. The first that leaves few
/// images is used.
const REACHES: [u16; 3] = [2, 8, 32];
/// Each image costs a terminal as much as thousands of pixels do.
const FEW: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Text,
    /// The terminal has its pixels.
    Shown,
    Stale,
}

/// What is in each cell. Whatever lies outside it counts as text.
#[derive(Clone)]
pub(super) struct Sheet {
    area: Rect,
    /// Of a rectangle.
    largest: Size,
    spots: Vec<Spot>,
}

impl Sheet {
    pub(super) fn new(area: Rect, largest: Size) -> Self {
        Self { area, largest, spots: vec![Spot::Text; area.area() as usize] }
    }

    /// Gives what was there before.
    pub(super) fn set(&mut self, position: Position, spot: Spot) -> Spot {
        self.index(position).map_or(Spot::Text, |index| mem::replace(&mut self.spots[index], spot))
    }

    /// Has the pixels in `area` sent again.
    pub(super) fn spoil(&mut self, area: Rect) {
        self.turn(area, Spot::Shown, Spot::Stale);
    }

    pub(super) fn has_text(&self, area: Rect) -> bool {
        self.has(area, Spot::Text)
    }

    /// Rectangles over all stale cells, which then count as shown. No two overlap.
    pub(super) fn gather(&mut self) -> Vec<Rect> {
        let mut areas = Vec::new();
        for reach in REACHES {
            areas = self.clone().cover(reach);
            if areas.len() <= FEW {
                break;
            }
        }
        self.turn(self.area, Spot::Stale, Spot::Shown);
        areas
    }

    /// Rectangles over just those pixels of `old` areas that lie in no `new` one.
    pub(super) fn remainders(&self, old: impl Iterator<Item = Rect>, new: &[Rect]) -> Vec<Rect> {
        let mut rest = Self::new(self.area, self.largest);
        for position in old.flat_map(Rect::positions).filter(|&at| self.get(at) != Spot::Text) {
            rest.set(position, Spot::Stale);
        }
        for &area in new {
            rest.turn(area, Spot::Stale, Spot::Text);
        }
        rest.cover(0)
    }

    fn cover(mut self, reach: u16) -> Vec<Rect> {
        let mut areas = Vec::new();
        for position in self.area.positions() {
            if self.get(position) == Spot::Stale {
                let area = self.grow(Rect::from((position, Size::new(1, 1))), reach);
                area.positions().for_each(|taken| _ = self.set(taken, Spot::Text));
                areas.push(area);
            }
        }
        areas
    }

    /// Nothing above `area` is stale, so it grows only sideways and down.
    fn grow(&self, mut area: Rect, reach: u16) -> Rect {
        loop {
            let start = area;
            let left =
                |area: Rect, gap| Some(Rect { x: area.x.checked_sub(gap + 1)?, width: 1, ..area });
            let right = |area: Rect, gap| Some(Rect { x: area.right() + gap, width: 1, ..area });
            let below = |area: Rect, gap| Some(Rect { y: area.bottom() + gap, height: 1, ..area });
            area = self.extend(area, reach, right);
            area = self.extend(area, reach, left);
            area = self.extend(area, reach / 2, below);
            if area == start {
                return area;
            }
        }
    }

    /// Adds the strips on one side of `area`, for as long as a stale one is within reach.
    fn extend(&self, mut area: Rect, reach: u16, side: impl Fn(Rect, u16) -> Option<Rect>) -> Rect {
        let fits =
            |area: &Rect| area.width <= self.largest.width && area.height <= self.largest.height;
        while let Some(larger) = (0..=reach)
            .map_while(|gap| side(area, gap).filter(|&strip| !self.has_text(strip)))
            .find(|&strip| self.has(strip, Spot::Stale))
            .map(|strip| area.union(strip))
            .filter(fits)
        {
            area = larger;
        }
        area
    }

    fn turn(&mut self, area: Rect, from: Spot, to: Spot) {
        for position in area.intersection(self.area).positions() {
            if self.get(position) == from {
                self.set(position, to);
            }
        }
    }

    fn has(&self, area: Rect, spot: Spot) -> bool {
        area.positions().any(|position| self.get(position) == spot)
    }

    fn get(&self, position: Position) -> Spot {
        self.index(position).map_or(Spot::Text, |index| self.spots[index])
    }

    fn index(&self, position: Position) -> Option<usize> {
        self.area.contains(position).then(|| {
            usize::from(position.y - self.area.y) * usize::from(self.area.width)
                + usize::from(position.x - self.area.x)
        })
    }
}
