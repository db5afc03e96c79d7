//! A row of stakes to choose from.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Targets;
use crate::games::Money;
use crate::tui::art::chip::role_of;
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};

pub(crate) struct ChipRack<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) chips: &'a [Money],
    pub(crate) chosen: Money,
}

impl StatefulWidget for ChipRack<'_> {
    type State = Targets<Money>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let widths = self.chips.iter().map(|chip| Length(cells(chip.to_string().len() + 2)));
        for (&chip, &place) in self.chips.iter().zip(Layout::horizontal(widths).split(area).iter())
        {
            let (theme, role) = (self.theme, role_of(chip));
            let spans = if chip == self.chosen {
                vec![Span::styled(format!("({chip})"), theme.badge(role))]
            } else {
                let spot =
                    Span::styled(if theme.has_color() { "●" } else { " " }, theme.text(role));
                vec![spot, Span::styled(chip.to_string(), theme.text(Role::Text))]
            };
            Label(spans.into()).render(place, buf);
            targets.add(place, chip);
        }
    }
}
