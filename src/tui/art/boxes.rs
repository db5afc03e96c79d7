//! Coloured boxes on the felt, as the roulette table and its racetrack have.

use super::{Canvas, Patch, Picture};
use crate::tui::theme::Role;

/// Later boxes lie on top of earlier ones.
#[derive(PartialEq)]
pub(crate) struct Boxes(pub(in crate::tui) Vec<(Patch, Role)>);

impl Picture for Boxes {
    fn ground(&self) -> Role {
        Role::Felt
    }

    fn paint(&self, canvas: &mut Canvas) {
        for &(face, role) in &self.0 {
            canvas.fill(face, canvas.theme()[role]);
        }
    }
}
