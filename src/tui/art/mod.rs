//! The pictures. Each one is a value that paints itself on a [`Canvas`] with shapes and colours.
//! [`PictureCache`] draws it into a frame and caches the result.
//!
//! The same code paints a picture in two ways. "In blocks" means with block characters, which
//! divide a cell into four. "In pixels" means as an image, on terminals that can show images.
//!
//! Lengths are measured in column widths, and angles in turns: 1 is a full circle.

mod ascii;
pub(super) mod banner;
pub(super) mod bars;
pub(super) mod bet_boxes;
pub(super) mod board;
mod bounds;
pub(super) mod buttons;
pub(super) mod cabinet;
mod cache;
mod canvas;
pub(super) mod chip;
pub(super) mod envelope;
pub(super) mod fruit;
pub(super) mod large_text;
pub(super) mod motion;
mod pixel_layer;
pub(super) mod plot;
mod point;
pub(super) mod qr_code;
pub(super) mod racetrack;
pub(super) mod roulette_wheel;
mod shape;
pub(super) mod shelf;
#[cfg(test)]
mod tests;
mod tint;
mod transform;
mod trophy;
pub(super) mod wheel;

pub(super) use ascii::reduce_to_ascii;
pub(super) use bounds::Bounds;
use cache::Picture;
pub(super) use cache::{PictureCache, copy_cells};
use canvas::{Canvas, Sprite};
#[cfg(target_family = "wasm")]
pub(super) use pixel_layer::SpinningImage;
pub(super) use pixel_layer::{Pixel, PixelLayer};
pub(super) use point::{Point, float, round, xy};
use tint::Tint;
use transform::Transform;
