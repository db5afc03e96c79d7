//! The game's wheel: at rest beside the board, or spinning in its place.

use ratatui::layout::Rect;

use crate::games::Money;
use crate::games::fortune::{Game, Segment, Wedge};
use crate::narration::fortune as words;
use crate::tui::draw::{Painter, centered, float, inset, row, split_left, split_top};
use crate::tui::theme::Role;
use crate::tui::widgets::motion::{SPIN, Turn, progress};
use crate::tui::widgets::wheel::{Sector, Wheel};

/// A segment's wedges, as they are drawn.
pub(in crate::tui::screens) fn sectors(segment: Segment) -> Vec<Sector> {
    let wedges = segment.wheel();
    let cash = |wedge: &Wedge| if let Wedge::Cash(amount) = wedge { Some(*amount) } else { None };
    let top = wedges.iter().filter_map(cash).max();
    let sector = |(index, wedge): (usize, &Wedge)| {
        let label = words::wedge(*wedge);
        let digits = label.replace(['$', ','], "");
        let (role, short_label) = match wedge {
            Wedge::Cash(_) if cash(wedge) == top => (Role::WedgeTop, digits),
            Wedge::Cash(_) => (Role::wedge(index), digits),
            Wedge::Penalty(Money::ZERO) => (Role::WedgeLight, digits),
            Wedge::Penalty(_) => (Role::WedgeDark, digits),
            Wedge::Bankrupt => (Role::WedgeDark, "BUST".to_owned()),
            Wedge::LoseATurn => (Role::WedgeLight, "LOSE".to_owned()),
        };
        Sector { label, short_label, role }
    };
    wedges.iter().enumerate().map(sector).collect()
}

/// The wheel at one moment.
pub(super) struct WheelView<'a> {
    game: &'a Game,
    sectors: Vec<Sector>,
    position: f32,
    has_landed: bool,
}

impl<'a> WheelView<'a> {
    /// `spin` is the wedge that it is heading for, and the time since it set out.
    pub(super) fn new(game: &'a Game, spin: Option<(usize, f32)>) -> Self {
        let sectors = sectors(game.segment());
        let (position, has_landed) = spin.map_or((float(game.wedge()), false), |(to, elapsed)| {
            let turn = Turn { from: game.wedge(), to, places: sectors.len() };
            (
                turn.position(if game.is_show() { 1 } else { 2 }, progress(elapsed, SPIN)),
                elapsed >= SPIN,
            )
        });
        Self { game, sectors, position, has_landed }
    }

    /// Whether every label can be read on a disc this wide.
    pub(super) fn is_legible_in(&self, area: Rect) -> bool {
        area.width.min(area.height * 2) >= if self.game.is_show() { 58 } else { 42 }
    }

    fn wheel(&self) -> Wheel<'_> {
        Wheel { sectors: &self.sectors, position: self.position, has_landed: self.has_landed }
    }

    fn under_pointer(&self) -> &Sector {
        &self.sectors[self.wheel().pointed_at()]
    }

    pub(super) fn render_disc(&self, painter: &mut Painter, area: Rect) {
        self.wheel().disc(painter, area);
    }

    /// Writes what is under the pointer, as large as fits.
    pub(super) fn render_value(&self, painter: &mut Painter, area: Rect) {
        let ink = if self.has_landed { Role::Accent } else { Role::Text };
        painter.headline(area, &self.under_pointer().label, ink, Role::Background);
    }

    /// Fills the stage: ten wedges fit a whole disc, and twenty-four need the top of a larger one.
    pub(super) fn render_large(&self, painter: &mut Painter, area: Rect) {
        let (theme, sector) = (painter.theme, self.under_pointer());
        let category =
            self.game.board().puzzle().category.as_deref().unwrap_or_default().to_uppercase();
        if self.game.is_show() {
            self.wheel().arc(painter, area);
            let corners = row(inset(area, 2, 0), 1);
            painter.left(
                split_left(corners, corners.width / 4).0,
                &category,
                theme.bold(Role::Accent),
            );
            painter.right(corners, &format!(" {} ", sector.label), theme.badge(sector.role));
        } else {
            let floor = centered(area, area.height * 4, area.height);
            let (disc, side) = split_left(floor, floor.width / 2 + 2);
            self.wheel().disc(painter, disc);
            let (heading, value) = split_top(centered(side, side.width - 2, side.height / 2), 2);
            painter.center(heading, &category, theme.text(Role::Muted));
            self.render_value(painter, value);
        }
    }
}
