//! The wheels of Wheel of Fortune and of the recursion game, still or spinning.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::cycle::cycle_index;
use crate::games::Money;
use crate::games::fortune::{LabeledWedge, Wedge, Wedges};
use crate::games::recursion::SECTORS;
use crate::narration::Wording;
use crate::tui::art::motion::{SPIN_SECONDS, WheelSpin, progress};
use crate::tui::art::wheel::{self as art, Sector, Shape};
use crate::tui::art::{PictureCache, float};
use crate::tui::theme::{Role, Theme};

#[derive(Clone)]
pub(crate) struct Wheel<'a> {
    pictures: &'a PictureCache,
    picture: art::Wheel,
}

impl<'a> Wheel<'a> {
    /// Creates the wheel of Wheel of Fortune with these wedges.
    pub(crate) fn fortune(pictures: &'a PictureCache, wedges: &Wedges, wording: Wording) -> Self {
        let sector = |(labeled, role): (&LabeledWedge, Role)| {
            let label = wording.wedge_label(labeled);
            let short_label = match labeled.wedge {
                Wedge::Cash(_) | Wedge::Penalty(_) => {
                    label.matches(|c: char| c.is_ascii_digit() || c == '-').collect()
                }
                Wedge::Mystery => "???".to_owned(),
                wedge => split_into_short_words(&wording.wedge(wedge)),
            };
            Sector { label, short_label, role, number: None }
        };
        let colours = wedge_colours(wedges, pictures.theme());
        Self::new(pictures, wedges.0.iter().zip(colours).map(sector).collect())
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
        let picture = art::Wheel {
            shape: Shape::Disc,
            sectors,
            position: 0.0,
            is_spinning: false,
            has_landed: false,
        };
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
        self.picture.is_spinning = !self.picture.has_landed;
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

/// Fits a wedge's name on two short lines: "BANKRUPT" becomes "BANK RUPT", and "LOSE A TURN" becomes
/// "LOSE TURN".
fn split_into_short_words(name: &str) -> String {
    const MAX_LETTERS: usize = 5;
    let mut letters: Vec<char> = name.chars().collect();
    if name.contains(' ') {
        return name
            .split(' ')
            .filter(|word| word.chars().count() > 1)
            .collect::<Vec<_>>()
            .join(" ");
    } else if letters.len() > MAX_LETTERS {
        letters.insert(letters.len() / 2, ' ');
    }
    letters.into_iter().collect()
}

/// The colour of each wedge. Each kind has its own, but a wedge takes another where it would merge
/// with a neighbour.
pub(super) fn wedge_colours(wedges: &Wedges, theme: &Theme) -> Vec<Role> {
    let usual = |(index, labeled): (usize, &LabeledWedge)| match labeled.wedge {
        Wedge::Cash(amount) if Some(amount) != wedges.top_amount() => Role::wedge(index),
        Wedge::Cash(_) | Wedge::Prize => Role::WedgeTop,
        Wedge::Penalty(Money::ZERO) | Wedge::LoseATurn => Role::WedgeLight,
        Wedge::Penalty(_) | Wedge::Bankrupt => Role::WedgeDark,
        Wedge::Mystery => Role::Active,
        Wedge::Express => Role::Red,
    };
    let looks_alike =
        |one: Role, other: Role| one == other || (theme.has_color() && theme[one] == theme[other]);
    let mut colours: Vec<Role> = wedges.0.iter().enumerate().map(usual).collect();
    for index in 0..colours.len() {
        let [before, after] = [-1, 1].map(|step| colours[cycle_index(index, step, colours.len())]);
        if looks_alike(colours[index], before) {
            let mut others: Vec<Role> = (index..index + 6).map(Role::wedge).collect();
            if wedges.0[index].wedge.value().is_none() {
                others.splice(..0, [Role::WedgeDark, Role::WedgeLight, Role::Border]);
            }
            others.retain(|&role| !looks_alike(role, before) && !looks_alike(role, after));
            colours[index] = others.first().copied().unwrap_or(colours[index]);
        }
    }
    colours
}

impl Widget for Wheel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.pictures.draw(self.picture, area, buf);
    }
}
