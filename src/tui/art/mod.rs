//! The pictures. Each is a value that paints itself on a [`Canvas`], from shapes and tints, and an
//! [`Easel`] shows it: in blocks, or in real pixels.

mod ascii;
pub(super) mod banner;
pub(super) mod bars;
pub(super) mod board;
mod bounds;
pub(super) mod bowl;
pub(super) mod boxes;
pub(super) mod cabinet;
mod canvas;
pub(super) mod chip;
mod easel;
pub(super) mod envelope;
mod film;
pub(super) mod fruit;
pub(super) mod motion;
pub(super) mod plot;
mod point;
mod shape;
#[cfg(test)]
mod tests;
mod tint;
mod transform;
pub(super) mod wheel;
pub(super) mod words;

pub(super) use ascii::reduce_to_ascii;
pub(super) use bounds::Bounds;
use canvas::{Canvas, Part};
use easel::Picture;
pub(super) use easel::{Easel, copy};
pub(super) use film::{Film, Pixel};
pub(super) use point::{Point, at, float, round};
use tint::Tint;
use transform::Transform;
