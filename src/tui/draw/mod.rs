//! Drawing: text and patches through a [`Painter`], pictures on a [`Canvas`].

mod ascii;
mod canvas;
mod geometry;
mod lettering;
mod painter;

pub(super) use canvas::{Canvas, Patch};
pub(super) use geometry::{
    Point, cells, centered, float, inset, round, row, split_left, split_top,
};
pub(super) use painter::{Click, Painter, label_area, wrap};
