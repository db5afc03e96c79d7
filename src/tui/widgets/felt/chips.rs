//! Fits chips onto a crowded roulette table, so that none covers another.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::tui::art::chip::{BlockChip, Chip};
use crate::tui::art::{PictureCache, Point};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};

/// The chips on one bet.
pub(super) struct Stack {
    /// The row of cells that the stack is centred in.
    pub(super) row: Rect,
    pub(super) text: String,
    pub(super) role: Role,
    /// The colour of the rim in blocks, which stands out from whatever lies under the stack.
    pub(super) rim: Role,
    /// The characters that stand for the rim, if it cannot be drawn.
    pub(super) brackets: [char; 2],
}

impl Stack {
    fn middle(&self, pictures: &PictureCache) -> Point {
        pictures.bounds(self.row).middle()
    }

    /// Returns the stack as a chip in blocks that shows `text`, and has a rim of `rings` columns.
    fn fitted(&self, text: String, rings: u16) -> Fitted<'_> {
        let width = cells(text.chars().count());
        let x = (self.row.x * 2 + self.row.width + 1).saturating_sub(width) / 2;
        Fitted { stack: self, face: Rect { x, width, ..self.row }, text, rings }
    }
}

/// Returns a disc in pixels for each stack, with its middle. A disc's radius is at most
/// `max_radius`, and at most half the distance to the nearest stack.
pub(super) fn discs(
    stacks: &[Stack],
    max_radius: f32,
    pictures: &PictureCache,
) -> Vec<(Point, Chip)> {
    let disc = |stack: &Stack| {
        let middle = stack.middle(pictures);
        let distances = stacks.iter().map(|other| (other.middle(pictures) - middle).length());
        let radius =
            distances.filter(|&distance| distance > 0.0).fold(max_radius * 2.0, f32::min) / 2.0;
        (middle, Chip { text: stack.text.clone(), role: stack.role, radius })
    };
    stacks.iter().map(disc).collect()
}

/// A stack in blocks, in the form that there is room for.
pub(super) struct Fitted<'a> {
    stack: &'a Stack,
    text: String,
    /// The cells of the text.
    face: Rect,
    /// How many columns the chip extends on each side of the text.
    rings: u16,
}

/// Whether a chip can be drawn round, which takes colour and half cells.
pub(super) fn can_be_round(theme: &Theme) -> bool {
    theme.has_color() && !theme.is_ascii()
}

impl Fitted<'_> {
    /// Returns the cells that the chip covers, wholly or in part.
    pub(super) fn area(&self, theme: &Theme) -> Rect {
        self.face.outer(Margin::new(self.rings, (self.rings > 0 && can_be_round(theme)).into()))
    }

    /// Returns the round chip that lies under the text, if there is one.
    pub(super) fn picture(&self, pictures: &PictureCache) -> Option<BlockChip> {
        let (&Stack { role, rim, .. }, face) = (self.stack, pictures.bounds(self.face));
        (self.rings > 0 && can_be_round(pictures.theme())).then(|| BlockChip {
            face,
            rings: self.rings.into(),
            role,
            rim,
        })
    }

    /// Returns the text and its cells. It has brackets if the chip cannot be drawn round.
    pub(super) fn label(&self, theme: &Theme) -> (Rect, Label<'static>) {
        let &Stack { role, rim, brackets, .. } = self.stack;
        let role = if theme.has_color() { role } else { rim };
        let text = Span::styled(self.text.clone(), theme.badge(role));
        if self.rings == 0 || can_be_round(theme) {
            return (self.face, Label(text.into()));
        }
        let [before, after] = brackets.map(|end| Span::styled(end.to_string(), theme.badge(rim)));
        (self.area(theme), Label(Line::from(vec![before, text, after])))
    }
}

/// Gives each stack the largest form that keeps clear of the others: a dot, its amount alone, or
/// its amount inside as many as `max_rings` rings.
pub(super) fn fit(stacks: &[Stack], max_rings: u16) -> Vec<Fitted<'_>> {
    let mut chips: Vec<Fitted> = stacks.iter().map(|stack| stack.fitted("●".into(), 0)).collect();
    let extent = |chip: &Fitted| chip.face.outer(Margin::new(chip.rings, chip.rings / 2));
    for rings in 0..=max_rings {
        for (index, stack) in stacks.iter().enumerate() {
            // A dollar sign makes a large chip with one digit as wide as it is high.
            let has_sign = rings > 1 && stack.text.len() == 1 && stack.text != "+";
            let text = format!("{}{}", if has_sign { "$" } else { "" }, stack.text);
            let larger = stack.fitted(text, rings);
            let needed = extent(&larger).outer(Margin::new(1, 0));
            let mut others = chips.iter().enumerate().filter(|&(other, _)| other != index);
            if !others.any(|(_, other)| extent(other).intersects(needed)) {
                chips[index] = larger;
            }
        }
    }
    chips
}
