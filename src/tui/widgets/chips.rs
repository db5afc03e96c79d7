//! A row of stakes to choose from.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{ClickTargets, text_row};
use crate::games::Money;
use crate::tui::art::chip::chip_role;
use crate::tui::label::{Label, cells};
use crate::tui::stage::Stage;
use crate::tui::theme::{Role, Theme};

/// A row of chips with the chosen one highlighted. A click gives a chip's value.
pub(crate) struct ChipRack<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) stage: Stage,
    pub(crate) chips: &'a [Money],
    pub(crate) selected: Money,
}

impl StatefulWidget for ChipRack<'_> {
    type State = ClickTargets<Money>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let widths = self
            .chips
            .iter()
            .map(|chip| Length(cells(chip.to_string().len() + 2).max(self.stage.control.width)));
        for (&chip, &chip_area) in
            self.chips.iter().zip(Layout::horizontal(widths).split(area).iter())
        {
            let (theme, role) = (self.theme, chip_role(chip));
            let spans = if chip == self.selected {
                vec![Span::styled(format!("({chip})"), theme.badge(role))]
            } else {
                let dot = Span::styled(if theme.has_color() { "●" } else { " " }, theme.text(role));
                vec![dot, Span::styled(chip.to_string(), theme.text(Role::Text))]
            };
            Label(spans.into()).render(text_row(chip_area), buf);
            targets.add(chip_area, format!("{chip} chip"), chip);
        }
    }
}
