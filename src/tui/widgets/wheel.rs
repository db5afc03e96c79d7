//! The wheels of Wheel of Fortune and of the recursion game, still or spinning.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::Money;
use crate::games::fortune::{LabeledWedge, Wedge, Wedges};
use crate::games::recursion::SECTORS;
use crate::narration::fortune as words;
use crate::tui::art::motion::{SPIN_SECONDS, WheelSpin, progress};
use crate::tui::art::wheel::{self as art, Sector, Shape};
use crate::tui::art::{PictureCache, float};
use crate::tui::theme::Role;

#[derive(Clone)]
pub(crate) struct Wheel<'a> {
    pictures: &'a PictureCache,
    picture: art::Wheel,
}

impl<'a> Wheel<'a> {
    /// Creates the wheel of Wheel of Fortune with these wedges.
    pub(crate) fn fortune(pictures: &'a PictureCache, Wedges(slots): &Wedges) -> Self {
        let cash =
            |wedge: &Wedge| if let Wedge::Cash(amount) = wedge { Some(*amount) } else { None };
        let top = slots.iter().filter_map(|slot| cash(&slot.wedge)).max();
        let sector = |(index, slot): (usize, &LabeledWedge)| {
            let (label, wedge) = (words::wedge_label(slot), &slot.wedge);
            let digits = label.replace(['$', ','], "");
            let (role, short_label) = match wedge {
                Wedge::Cash(_) if cash(wedge) == top => (Role::WedgeTop, digits),
                Wedge::Cash(_) => (Role::wedge(index), digits),
                Wedge::Penalty(Money::ZERO) => (Role::WedgeLight, digits),
                Wedge::Penalty(_) => (Role::WedgeDark, digits),
                Wedge::Bankrupt => (Role::WedgeDark, "BANK RUPT".to_owned()),
                Wedge::LoseATurn => (Role::WedgeLight, "LOSE TURN".to_owned()),
                Wedge::Prize => (Role::WedgeTop, "PRIZE".to_owned()),
                Wedge::Mystery => (Role::Active, "???".to_owned()),
                Wedge::Express => (Role::Red, "EXP RESS".to_owned()),
            };
            Sector { label, short_label, role, number: None }
        };
        Self::new(pictures, slots.iter().enumerate().map(sector).collect())
    }

    /// Creates the recursion wheel. Sectors beyond the end of `values` show a question mark.
    pub(crate) fn recursion(pictures: &'a PictureCache, values: &[u32]) -> Self {
        let sector = |index: usize| {
            let (label, role) = match values.get(index) {
                Some(value) => (value.to_string(), Role::wedge(index)),
                None => ("?".to_owned(), Role::Surface),
            };
            Sector { short_label: label.clone(), label, role, number: Some(index + 1) }
        };
        Self::new(pictures, (0..SECTORS).map(sector).collect())
    }

    fn new(pictures: &'a PictureCache, sectors: Vec<Sector>) -> Self {
        let picture = art::Wheel { shape: Shape::Disc, sectors, position: 0.0, has_landed: false };
        Self { pictures, picture }
    }

    /// Turns the wheel so that this sector is under the pointer.
    pub(crate) fn at(mut self, sector: usize) -> Self {
        self.picture.position = float(sector);
        self
    }

    /// Shows the wheel `elapsed` seconds into a spin from one sector to another.
    pub(crate) fn spinning(mut self, from: usize, to: usize, elapsed: f32) -> Self {
        let places = self.picture.sectors.len();
        self.picture.position =
            WheelSpin { from, to, sector_count: places }.position(progress(elapsed, SPIN_SECONDS));
        self.picture.has_landed = elapsed >= SPIN_SECONDS;
        self
    }

    /// Shows only the top of the wheel, as large as fits.
    pub(crate) fn arc(mut self) -> Self {
        self.picture.shape = Shape::Arc;
        self
    }

    pub(crate) fn has_landed(&self) -> bool {
        self.picture.has_landed
    }

    pub(crate) fn under_pointer(&self) -> &Sector {
        &self.picture.sectors[self.picture.pointed_at()]
    }
}

impl Widget for Wheel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.pictures.draw(self.picture, area, buf);
    }
}
