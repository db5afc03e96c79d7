//! Typing a bet as text. The cursor on the table moves to the bet as it is typed.

use tui_input::InputRequest;

use super::{Action, BET_KEYS, Roulette, table};
use crate::games::Money;
use crate::games::roulette::{Bet, Refusal};
use crate::narration::roulette as words;
use crate::text::counted;
use crate::tui::context::Context;
use crate::tui::input::Key::{Char, Down, Left, Right, Up};
use crate::tui::keys::{Direction, KeyGroup, Keymap, Keys};
use crate::tui::widgets::{Field, TablePosition};
use crate::user_input::bets;

const MAX_INPUT_LENGTH: usize = 40;
/// The help that is shown while the text is not a valid bet.
const SHORT_FORMS: &str =
    "r red, b black, o odd, e even, l low, h high, d1-d3 dozens, c1-c3 columns";

pub(super) fn keys() -> Keymap<Action> {
    let mut keys = Keymap::new();
    keys.add(BET_KEYS, "Bet", Action::PlaceTyped);
    keys.add(Keys::new("+", &[Char('+')]), "Chip", Action::ChangeChip(1));
    for (key, across, down) in [(&[Left], -1, 0), (&[Right], 1, 0), (&[Up], 0, -1), (&[Down], 0, 1)]
    {
        keys.add(Keys::new("←↑↓→", key), "Move", Action::Move(Direction { across, down }))
            .without_button();
    }
    keys.add_group(KeyGroup::TEXT_FIELD, "36, 5 red or 25 split 17/20", Action::Edit);
    keys.add(Keys::ESC, "Back", Action::StopTyping);
    keys
}

impl Roulette {
    /// Parses the text typed so far into a chip value and the bets to put it on.
    fn parse_typed_bet(&self, cx: &Context) -> Result<(Money, Vec<Bet>), bets::BetError> {
        let text = self.bet_field.as_ref().map_or("", Field::text).trim().to_lowercase();
        if self.chip_before_minus.is_some() && bets::parse(&text, table(cx).wheel()).is_ok() {
            return Err(bets::BetError::Refused(Refusal::UnderMinimum));
        }
        bets::parse_with_default_chip(self.chip, &text, table(cx).wheel())
    }

    /// Opens the field if it is closed, applies `edit`, and moves the cursor to the typed bet.
    pub(super) fn edit_typed_bet(&mut self, edit: InputRequest, cx: &Context) {
        let bet_field = self.bet_field.get_or_insert_with(|| Field::new("", MAX_INPUT_LENGTH));
        bet_field.edit(edit);
        (self.result, self.call, self.has_moved) = (None, None, true);
        if let Ok((_, bets)) = self.parse_typed_bet(cx) {
            self.spot = TablePosition::of(bets[0], table(cx).wheel()).unwrap_or(self.spot);
        }
    }

    /// Places the typed bet. The field closes even if the bet is refused, so that its text does not
    /// become the start of the next bet.
    pub(super) fn place_typed(&mut self, cx: &mut Context) {
        let parsed = self.parse_typed_bet(cx);
        let Some(bet_field) = self.bet_field.take() else { return };
        let sign = self.chip_before_minus.take().filter(|_| parsed.is_err()).map_or("", |chip| {
            self.chip = chip;
            "-"
        });
        match parsed {
            Ok((chip, bets)) => {
                _ = self.change_table(cx, |table, purse| table.place(&bets, chip, purse));
            }
            Err(error) => cx.show_error(format!("\"{sign}{}\": {error}", bet_field.text().trim())),
        }
    }

    /// The message and the prompt while typing: the text so far, and the bet that Enter would
    /// place.
    pub(super) fn typing_captions(&self, bet_field: &Field, cx: &Context) -> (String, String) {
        let meaning = match self.parse_typed_bet(cx) {
            Ok((chip, bets)) if bets.len() == 1 => {
                format!("{chip}: {}", words::bet(bets[0], table(cx).wheel()))
            }
            Ok((chip, bets)) => format!("{} of {chip}.", counted(bets.len(), "chip")),
            Err(_) => SHORT_FORMS.to_owned(),
        };
        (format!("Bet: {}_", bet_field.text()), meaning)
    }
}
