//! The keys of Wheel of Fortune.

use crossterm::event::KeyCode;

use super::{Fortune, Intent, Mover, blank_guess, game, has_timers, host, is_persons_turn};
use crate::games::fortune::{Game, Move, Phase, Refusal, Seat};
use crate::narration::fortune as words;
use crate::ring::cycle;
use crate::tui::Context;
use crate::tui::keys::{Controls, Keymap, Keys, letter, step};
use crate::tui::screens::{Route, Screen, setup};

impl Controls for Fortune {
    fn keys(&self, cx: &Context) -> Keymap<Self> {
        let mut keys = Keymap::new();
        match (game(cx), &self.host) {
            (Some(_), Some(panel)) => host::add_keys(&mut keys, panel),
            (Some(game), None) => {
                // First, so that they take every letter while one is asked for.
                self.add_spelling(&mut keys, game);
                self.add_turn(&mut keys, game);
                add_between_turns(&mut keys, game, cx);
                self.add_extras(&mut keys, game, cx);
            }
            (None, _) => _ = keys.add_menu(),
        }
        keys
    }
}

impl Fortune {
    fn add_spelling(&self, keys: &mut Keymap<Self>, game: &Game) {
        let (wants_letter, wants_guess) = (self.wants_letter(game), self.wants_guess(game));
        keys.add(Keys::LETTERS, "Pick a letter", |screen, key, cx| {
            screen.call(key.as_char().unwrap_or(' '), cx);
        })
        .when(wants_letter);
        keys.add(Keys::new("←→", &[KeyCode::Right, KeyCode::Left]), "Point", Self::point)
            .when(wants_letter)
            .detail("Point at a letter that your keyboard lacks");
        keys.add(Keys::ENTER, "Call it", |screen, _, cx| {
            screen.call(screen.cursor.unwrap_or(' '), cx);
        })
        .when(wants_letter && self.cursor.is_some())
        .detail("Call that letter");
        keys.add(Keys::TEXT, "your answer", |screen, key, _| screen.guess.press(key))
            .when(wants_guess)
            .detail("Type your answer");
        keys.add(Keys::ENTER, "Send", |screen, _, cx| {
            screen.play(Move::Solve(screen.guess.text().to_owned()), cx);
        })
        .when(wants_guess)
        .detail("Send your answer");
    }

    fn add_turn(&self, keys: &mut Keymap<Self>, game: &Game) {
        let is_free = is_persons_turn(game) && self.intent.is_none();
        let (is_turn, is_final_solve) =
            (*game.phase() == Phase::Turn, matches!(game.phase(), Phase::FinalSolve(_)));
        keys.add(letter!("1", '1', ' '), "Spin", |screen, _, cx| screen.play(Move::Spin, cx))
            .when(is_free && (is_turn || *game.phase() == Phase::FinalWheel))
            .shown_if(game.can_spin().is_ok())
            .detail("Spin; Space too");
        let solve = if game.is_show() { "Solve" } else { "Guess the puzzle" };
        keys.add(letter!("2", '2'), solve, |screen, _, _| screen.intent = Some(Intent::Solve))
            .when(is_free && (is_turn || is_final_solve));
        if !game.is_show() {
            return;
        }
        keys.add(letter!("3", '3'), "Buy a vowel", |screen, _, cx| {
            match super::game(cx).map(Game::can_buy) {
                Some(Err(refusal)) => cx.refuse(words::refusal(refusal)),
                _ => screen.intent = Some(Intent::Buy),
            }
        })
        .when(is_free && is_turn)
        .shown_if(game.can_buy().is_ok());
        keys.add(letter!("4", '4'), "Pass", |screen, _, cx| screen.play(Move::Pass, cx))
            .when(is_free && (is_turn || is_final_solve))
            .shown_if(game.is_stuck() || is_final_solve);
    }

    fn add_extras(&self, keys: &mut Keymap<Self>, game: &Game, cx: &Context) {
        let is_spelling = self.wants_letter(game) || self.wants_guess(game);
        // Not a letter, so that one typed a moment too soon gives nothing away.
        let hint = if is_spelling {
            Keys::new("F2", &[KeyCode::F(2)])
        } else {
            Keys::new("5", &[KeyCode::Char('5'), KeyCode::F(2)])
        };
        keys.add(hint, "Hint", |screen, _, _| screen.shows_hint = true)
            .when(game.board().puzzle().hint.is_some() && !self.shows_hint)
            .shown_if(!game.board().is_complete())
            .detail("Show the hint, if the list has one");
        if game.is_show() {
            keys.add(letter!("a", 'a'), "Show the answer", |screen, _, _| {
                screen.shows_answer = true;
            })
            .when(game.is_over() && !game.board().is_complete() && !self.shows_answer)
            .detail("Show the answer of a lost bonus round");
            keys.add(Keys::new("F4", &[KeyCode::F(4)]), "Give up", |screen, _, cx| {
                screen.play(Move::Pass, cx);
            })
            .when(self.wants_guess(game) && self.intent.is_none())
            .shown_if(*game.phase() == Phase::Buzzed || !has_timers(cx))
            .detail("Give no answer, after a buzz or in the bonus round");
        }
        keys.add(Keys::TAB, "Host", |screen, _, cx| host::open(screen, cx))
            .detail("Host: undo, accept, reject, pass, skip or correct");
        if self.intent.is_some() {
            keys.add(Keys::ESC, "Back", |screen, _, _| {
                (screen.intent, screen.guess) = (None, blank_guess());
            });
        } else {
            keys.add_menu();
        }
    }

    fn point(&mut self, key: KeyCode, cx: &mut Context) {
        let available: Vec<char> =
            game(cx).into_iter().flat_map(|game| game.board().available()).collect();
        let here = available.iter().position(|&letter| Some(letter) == self.cursor);
        self.cursor =
            available.get(here.map_or(0, |here| cycle(here, step(key), available.len()))).copied();
    }

    fn buzz(&mut self, key: KeyCode, cx: &mut Context) {
        let seat = key
            .as_char()
            .and_then(|digit| digit.to_digit(10))
            .map_or(0, |number| number as usize - 1);
        match game(cx).and_then(|game| game.players().get(seat)) {
            Some(player) if player.computer().is_some() => cx.refuse(words::COMPUTERS_BUZZER),
            Some(_) => self.play(Move::Buzz(Seat(seat)), cx),
            None => cx.refuse(words::refusal(Refusal::NoSuchPlayer)),
        }
    }
}

fn add_between_turns(keys: &mut Keymap<Fortune>, game: &Game, cx: &Context) {
    let is_toss_up = *game.phase() == Phase::TossUp;
    let is_break = matches!(game.phase(), Phase::Break { .. });
    if game.is_show() {
        keys.add(letter!("1-4", '1', '2', '3', '4'), "Buzz", Fortune::buzz).when(is_toss_up);
        let advance = if game.board().has_turned() { "Next letter" } else { "Start" };
        // A computer player that is about to buzz is not outrun by the key.
        keys.add(Keys::SPACE, advance, |screen, _, cx| {
            screen.make(cx.arcade.rival_move().unwrap_or(Move::TurnTile), Mover::Machine, cx);
        })
        .when(is_toss_up)
        .detail("Turn a letter of a toss-up");
        keys.add(Keys::ENTER_OR_SPACE, "Next puzzle", |screen, _, cx| screen.play(Move::Next, cx))
            .when(is_break);
    }
    keys.add(Keys::SPACE, "Hurry", |screen, _, cx| screen.ring(cx))
        .when(!is_persons_turn(game) && cx.alarm.is_some() && !is_toss_up && !is_break)
        .detail("Hurry the computer");
    keys.add(Keys::new("y", &[KeyCode::Char('y'), KeyCode::Enter]), "Play again", |_, _, cx| {
        if let Some(latest) = cx.arcade.fortune() {
            setup::start(latest.setup.clone(), cx);
        }
    })
    .when(game.is_over());
    keys.add(letter!("n", 'n'), "Stop", |_, _, cx| cx.go(Route::Menu)).when(game.is_over());
}
