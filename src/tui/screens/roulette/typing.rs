//! Typing a bet at the table. The cursor follows what is typed.

use tui_input::InputRequest;

use super::{Action, PLACE, Roulette, table};
use crate::games::Money;
use crate::games::roulette::Bet;
use crate::narration::roulette as words;
use crate::text::counted;
use crate::tui::context::Context;
use crate::tui::input::Key::{Char, Down, Left, Right, Up};
use crate::tui::keys::{Direction, Keymap, Keys, Pad};
use crate::tui::widgets::{Field, Spot};
use crate::typed::bets;

const LONGEST_ENTRY: usize = 40;
const SHORT_FORMS: &str =
    "r red, b black, o odd, e even, l low, h high, d1-d3 dozens, c1-c3 columns";

pub(super) fn keys() -> Keymap<Action> {
    let mut keys = Keymap::new();
    keys.add(PLACE, "Bet", Action::PlaceTyped);
    keys.add(Keys::new("+", &[Char('+')]), "Chip", Action::ChangeChip(1));
    for (key, across, down) in [(&[Left], -1, 0), (&[Right], 1, 0), (&[Up], 0, -1), (&[Down], 0, 1)]
    {
        keys.add(Keys::new("←↑↓→", key), "Move", Action::Move(Direction { across, down }))
            .shown_if(across > 0);
    }
    keys.add_pad(Pad::TEXT, "36, 5 red or 25 split 17/20", Action::Edit);
    keys.add(Keys::ESC, "Back", Action::StopTyping);
    keys
}

impl Roulette {
    /// The chip and the spots that the entry means so far.
    fn typed(&self, cx: &Context) -> Result<(Money, Vec<Bet>), String> {
        let text = self.entry.as_ref().map(|entry| entry.text().trim().to_lowercase());
        bets::parse_or(self.chip, &text.unwrap_or_default(), table(cx).wheel())
    }

    pub(super) fn type_in(&mut self, edit: Option<InputRequest>, cx: &Context) {
        let entry = self.entry.get_or_insert_with(|| Field::new("", LONGEST_ENTRY));
        if let Some(edit) = edit {
            entry.edit(edit);
        }
        (self.result, self.call, self.has_moved) = (None, None, true);
        if let Ok((_, bets)) = self.typed(cx) {
            self.spot = Spot::of(bets[0], table(cx).wheel()).unwrap_or(self.spot);
        }
    }

    pub(super) fn place_typed(&mut self, cx: &mut Context) {
        match self.typed(cx) {
            Ok((chip, bets)) => _ = self.change(cx, |table, purse| table.place(&bets, chip, purse)),
            Err(advice) => cx.refuse(advice),
        }
    }

    /// The entry, and what Enter would do with it.
    pub(super) fn typing_words(&self, entry: &Field, cx: &Context) -> (String, String) {
        let meaning = match self.typed(cx) {
            Ok((chip, bets)) if bets.len() == 1 => {
                format!("{chip}: {}", words::bet(bets[0], table(cx).wheel()))
            }
            Ok((chip, bets)) => format!("{} of {chip}.", counted(bets.len(), "chip")),
            Err(_) => SHORT_FORMS.to_owned(),
        };
        (format!("Bet: {}_", entry.text()), meaning)
    }
}
