//! Tracks which cells need their pixels sent, and covers them with a few rectangles that contain no
//! text.

use std::mem;

use ratatui::layout::{Position, Rect, Size};

/// The widths, in columns, of the unchanged gaps that a rectangle may span to join two changes.
/// They are tried in order until at most [`TARGET_RECTANGLE_COUNT`] rectangles remain.
const MAX_GAPS: [u16; 3] = [2, 8, 32];
/// The number of rectangles to aim for. Each extra image costs a terminal as much time as thousands
/// of pixels do.
const TARGET_RECTANGLE_COUNT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellState {
    Text,
    /// Part of a picture, whose current pixels the terminal has.
    Shown,
    /// Part of a picture, whose pixels must be sent.
    Stale,
}

/// The state of each cell in an area. Cells outside the area count as text.
#[derive(Clone)]
pub(super) struct CellGrid {
    area: Rect,
    /// The size of the largest rectangle allowed, in cells.
    max_size: Size,
    states: Vec<CellState>,
}

impl CellGrid {
    pub(super) fn new(area: Rect, max_size: Size) -> Self {
        Self { area, max_size, states: vec![CellState::Text; area.area() as usize] }
    }

    /// Sets the state of a cell, and returns its previous state.
    pub(super) fn set(&mut self, position: Position, state: CellState) -> CellState {
        self.index(position)
            .map_or(CellState::Text, |index| mem::replace(&mut self.states[index], state))
    }

    /// Marks the picture cells in `area` to be sent again.
    pub(super) fn mark_stale(&mut self, area: Rect) {
        self.replace_state(area, CellState::Shown, CellState::Stale);
    }

    pub(super) fn has_text(&self, area: Rect) -> bool {
        self.contains_state(area, CellState::Text)
    }

    /// Returns rectangles that cover all stale cells without overlapping, and marks those cells as
    /// shown.
    pub(super) fn take_stale_rectangles(&mut self) -> Vec<Rect> {
        let mut areas = Vec::new();
        for max_gap in MAX_GAPS {
            areas = self.clone().cover(max_gap);
            if areas.len() <= TARGET_RECTANGLE_COUNT {
                break;
            }
        }
        self.replace_state(self.area, CellState::Stale, CellState::Shown);
        areas
    }

    /// Returns rectangles that cover exactly the picture cells that are in an `old` area and not in
    /// a `new` one.
    pub(super) fn uncovered_rectangles(
        &self,
        old: impl Iterator<Item = Rect>,
        new: &[Rect],
    ) -> Vec<Rect> {
        let mut rest = Self::new(self.area, self.max_size);
        for position in old.flat_map(Rect::positions).filter(|&at| self.get(at) != CellState::Text)
        {
            rest.set(position, CellState::Stale);
        }
        for &area in new {
            rest.replace_state(area, CellState::Stale, CellState::Text);
        }
        rest.cover(0)
    }

    /// Covers the stale cells with rectangles that span gaps of at most `max_gap` columns.
    fn cover(mut self, max_gap: u16) -> Vec<Rect> {
        let mut areas = Vec::new();
        for position in self.area.positions() {
            if self.get(position) == CellState::Stale {
                let area = self.grow(Rect::from((position, Size::new(1, 1))), max_gap);
                // Rectangles never grow over text, so this keeps later ones from overlapping.
                area.positions().for_each(|taken| _ = self.set(taken, CellState::Text));
                areas.push(area);
            }
        }
        areas
    }

    /// Grows `area` to include the stale cells near it. No cell above it is stale, so it grows only
    /// sideways and down.
    fn grow(&self, mut area: Rect, max_gap: u16) -> Rect {
        loop {
            let start = area;
            let left =
                |area: Rect, gap| Some(Rect { x: area.x.checked_sub(gap + 1)?, width: 1, ..area });
            let right = |area: Rect, gap| Some(Rect { x: area.right() + gap, width: 1, ..area });
            let below = |area: Rect, gap| Some(Rect { y: area.bottom() + gap, height: 1, ..area });
            area = self.extend(area, max_gap, right);
            area = self.extend(area, max_gap, left);
            area = self.extend(area, max_gap / 2, below);
            if area == start {
                return area;
            }
        }
    }

    /// Extends one side of `area` for as long as a stale cell is within `max_gap` of that side.
    /// `side` returns the column or row at a given distance from the area.
    fn extend(
        &self,
        mut area: Rect,
        max_gap: u16,
        side: impl Fn(Rect, u16) -> Option<Rect>,
    ) -> Rect {
        let fits =
            |area: &Rect| area.width <= self.max_size.width && area.height <= self.max_size.height;
        while let Some(larger) = (0..=max_gap)
            .map_while(|gap| side(area, gap).filter(|&strip| !self.has_text(strip)))
            .find(|&strip| self.contains_state(strip, CellState::Stale))
            .map(|strip| area.union(strip))
            .filter(fits)
        {
            area = larger;
        }
        area
    }

    fn replace_state(&mut self, area: Rect, from: CellState, to: CellState) {
        for position in area.intersection(self.area).positions() {
            if self.get(position) == from {
                self.set(position, to);
            }
        }
    }

    fn contains_state(&self, area: Rect, state: CellState) -> bool {
        area.positions().any(|position| self.get(position) == state)
    }

    pub(super) fn get(&self, position: Position) -> CellState {
        self.index(position).map_or(CellState::Text, |index| self.states[index])
    }

    fn index(&self, position: Position) -> Option<usize> {
        self.area.contains(position).then(|| {
            usize::from(position.y - self.area.y) * usize::from(self.area.width)
                + usize::from(position.x - self.area.x)
        })
    }
}
