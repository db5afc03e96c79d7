//! The pictures. Each is a value that paints itself on a [`Canvas`], and an [`Easel`] shows it.

mod ascii;
pub(super) mod bars;
mod blocks;
pub(super) mod board;
pub(super) mod bowl;
pub(super) mod boxes;
pub(super) mod cabinet;
mod canvas;
mod easel;
mod fruit;
mod lettering;
pub(super) mod motion;
mod point;
pub(super) mod wheel;
pub(super) mod words;

pub(super) use ascii::reduce_to_ascii;
use canvas::Canvas;
pub(super) use canvas::Patch;
use easel::Picture;
pub(super) use easel::{Easel, copy};
use point::Point;
pub(super) use point::{float, round};
