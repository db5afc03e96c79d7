//! `spincade play`: the options of each game, and how they are applied.

use clap::Subcommand;

use super::options::{check_zero_rule, choice};
use super::play_fortune::FortuneArgs;
use super::{Error, not_in_classroom};
use crate::arcade::{Arcade, GameKind, StartScreen, Startup};
use crate::games::recursion::{CodeLanguage, Function};
use crate::games::roulette::{Wheel, ZeroRule};
use crate::games::slots::Machine;
use crate::user_input::checked_lesson;

#[derive(Debug, Subcommand)]
pub(super) enum Game {
    /// Wheel of Fortune; without options, it continues a game in progress
    #[command(after_help = "Examples:\n  \
        spincade play fortune --players Ana,Ben,bot:hard\n  \
        spincade play fortune --rules show --pack words.xlsx --players Reds,Blues\n  \
        spincade play fortune --class 7A --rules race --pack words.xlsx --players 6")]
    Fortune(Box<FortuneArgs>),
    /// The recursion wheel
    Recursion {
        /// Run this value, from 1 to 299, in place of a spin
        #[arg(long, value_name = "N")]
        value: Option<String>,
        /// The divisor, from 2 to 10, for a value from 200 [default: 7]
        #[arg(long, value_name = "D", requires = "value")]
        divisor: Option<u32>,
        /// Run this function with any arguments from 1 to 299, or from 0 to 12 for factorial and
        /// fibonacci. For odds, D is the number to count up to, and for generate, N is a seed
        #[arg(long, value_name = "NAME", requires = "value", value_parser = choice::<Function>())]
        function: Option<Function>,
        /// The language of the code [default: the last one chosen, at first rust]
        #[arg(long, value_name = "LANGUAGE", value_parser = choice::<CodeLanguage>())]
        code: Option<CodeLanguage>,
    },
    /// The slot machine
    Slots {
        /// Which machine [default: the last one played, at first classic]
        #[arg(long, value_parser = choice::<Machine>())]
        machine: Option<Machine>,
    },
    /// Roulette
    Roulette {
        /// Which wheel [default: the last one played, at first european]
        #[arg(long, value_parser = choice::<Wheel>())]
        wheel: Option<Wheel>,
        /// What a zero does to even-money bets, on the european wheel
        #[arg(long, value_name = "RULE", value_parser = choice::<ZeroRule>())]
        zero_rule: Option<ZeroRule>,
    },
}

impl Game {
    /// Applies the options to the arcade, and sets the first screen in `startup`.
    pub(super) fn prepare(
        self,
        arcade: &mut Arcade,
        startup: &mut Startup,
        is_plain: bool,
        is_interactive: bool,
    ) -> Result<(), Error> {
        startup.screen = match self {
            Self::Slots { .. } | Self::Roulette { .. } if arcade.is_classroom() => {
                return Err(not_in_classroom());
            }
            Self::Fortune(options) => {
                options.prepare(arcade, &mut startup.notices, is_plain, is_interactive)?
            }
            Self::Recursion { value, divisor, function, code } => {
                let lesson = value.map(|value| checked_lesson(function, &value, divisor));
                let lesson = lesson.transpose().map_err(Error::usage)?;
                if let Some(code) = code {
                    arcade.change_settings(|settings| settings.code = code);
                }
                lesson.map_or(StartScreen::Game(GameKind::Recursion), StartScreen::Lesson)
            }
            Self::Slots { machine } => {
                if let Some(machine) = machine {
                    let stake = arcade.profile().slots.stake;
                    let result = arcade.casino().choose_machine(machine, stake);
                    startup.notices.extend(result.err().map(|refusal| refusal.to_string()));
                }
                StartScreen::Game(GameKind::Slots)
            }
            Self::Roulette { wheel, zero_rule } => {
                set_table(wheel, zero_rule, arcade, startup)?;
                StartScreen::Game(GameKind::Roulette)
            }
        };
        Ok(())
    }
}

/// Applies `--wheel` and `--zero-rule` to the roulette table.
fn set_table(
    wheel: Option<Wheel>,
    rule: Option<ZeroRule>,
    arcade: &mut Arcade,
    startup: &mut Startup,
) -> Result<(), Error> {
    // A zero rule without `--wheel` implies the European wheel, the only one that allows it.
    let wheel = wheel.or(rule.filter(|&rule| rule != ZeroRule::None).map(|_| Wheel::European));
    if let Some((wheel, rule)) = wheel.zip(rule) {
        check_zero_rule(wheel, rule)?;
    }
    if wheel.is_some() || rule.is_some() {
        let result = arcade.casino().change_table(|table, _| {
            table.set_wheel(wheel.unwrap_or(table.wheel()))?;
            table.set_zero_rule(rule.unwrap_or(table.zero_rule()))
        });
        startup.notices.extend(result.err().map(|refusal| refusal.to_string()));
    }
    Ok(())
}
