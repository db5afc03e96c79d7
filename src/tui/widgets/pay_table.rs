//! What a slot machine pays.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use crate::games::slots::{Outcome, Paytable};
use crate::games::{Choice, Money};
use crate::text::capitalized;
use crate::tui::theme::{Role, Theme};

const PRIZE_WIDTH: u16 = 8;

pub(crate) struct PayTable<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) paytable: Paytable,
    pub(crate) stake: Money,
    pub(crate) won: Option<Outcome>,
}

impl Widget for PayTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, paytable, stake, won } = self;
        let paying = || Outcome::ALL.iter().copied().filter(|&outcome| paytable.pays(outcome) > 0);
        let row = |outcome: Outcome| {
            let prize = Span::styled(
                (stake * paytable.pays(outcome)).to_string(),
                theme.bold(Role::Accent),
            );
            let prize = Line::from(vec![prize, " ".into()]).right_aligned();
            Row::new([capitalized(outcome.name()).into(), prize]).top_margin(1)
        };
        let table = Table::new(paying().map(row), [Fill(1), Length(PRIZE_WIDTH)])
            .column_spacing(0)
            .highlight_symbol("▶")
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(theme.badge(Role::Accent));
        let mut state =
            TableState::new().with_selected(paying().position(|outcome| Some(outcome) == won));
        StatefulWidget::render(table, area, buf, &mut state);
    }
}
