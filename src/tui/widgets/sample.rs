//! A preview of a theme: a slot machine, and samples of the wheel and roulette colours. In the
//! classroom it is a wheel.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::{SlotMachine, Wheel};
use crate::games::fortune::{Segment, Wedges};
use crate::games::slots::{Fruit, Reels};
use crate::narration::{Unit, Wording};
use crate::tui::art::PictureCache;
use crate::tui::theme::Role;

const LARGEST: Size = Size::new(76, 30);

pub(crate) struct ThemeSample<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) is_classroom: bool,
}

impl Widget for ThemeSample<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.is_classroom {
            let wedges = Wedges::standard(Segment::Classic);
            let wheel = Wheel::fortune(self.pictures, &wedges, Wording::english(Unit::Points));
            return wheel.at(wedges.top_index()).render(area, buf);
        }
        let height = (area.width / 3 + 5).min(LARGEST.height);
        let area = area.centered(Length(LARGEST.width), Length(height));
        let [machine, swatches] = area.layout(&Layout::vertical([Fill(1), Length(2)]).spacing(1));
        let wedges = [" $100 ", " $300 ", " $500 ", " $700 ", " $900 "];
        let wedges = wedges.into_iter().zip((0..).map(Role::wedge));
        let pockets = [
            (" 0 ", Role::Green),
            (" 32 red ", Role::Red),
            (" 15 black ", Role::Black),
            (" (1) ", Role::Chip),
            (" (+) ", Role::Cursor),
        ];
        let swatch = |(text, role)| Span::styled(text, self.pictures.theme().badge(role));
        let lines: Vec<Line> =
            vec![wedges.map(swatch).collect(), pockets.into_iter().map(swatch).collect()];

        let reels = Reels([Fruit::Apple, Fruit::Lime, Fruit::Peach]);
        SlotMachine::sample(self.pictures, reels).render(machine, buf);
        Text::from(lines).centered().render(swatches, buf);
    }
}
