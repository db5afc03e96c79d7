//! `spincade play`: the options of each game, and how they are applied.

use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};

use super::Error;
use super::options::{check_zero_rule, choice};
use super::pack::ListArgs;
use crate::arcade::{Arcade, GameKind, NewMatch, StartError, StartScreen, Startup, wheels};
use crate::games::fortune::{Contestant, Format};
use crate::games::roulette::{Wheel, ZeroRule};
use crate::games::slots::Machine;
use crate::narration;
use crate::packs::{Library, ListOptions, Source};
use crate::profile::{Hints, Setup};
use crate::user_input::{checked_task, make_names_unique, parse_players};

#[derive(Debug, Subcommand)]
pub(super) enum Game {
    /// Wheel of Fortune; without options, it continues a game in progress
    #[command(after_help = "Examples:\n  \
        spincade play fortune --players Ana,Ben,bot:hard\n  \
        spincade play fortune --rules show --pack words.xlsx --players Reds,Blues")]
    Fortune(Box<Fortune>),
    /// The recursion wheel
    Recursion {
        /// Run this value, from 1 to 299, in place of a spin
        #[arg(long, value_name = "N")]
        value: Option<u32>,
        /// The divisor, from 2 to 10, for a value from 200 [default: 7]
        #[arg(long, value_name = "D", requires = "value")]
        divisor: Option<u32>,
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

#[derive(Debug, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Fortune {
    /// One puzzle, or the television show [default: classic]
    #[arg(long, value_parser = ["classic", "show"])]
    rules: Option<String>,

    /// One to eight names; bot:easy, bot:normal or bot:hard is the computer [default: three people]
    #[arg(long, value_name = "NAMES", value_parser = |names: &str| parse_players(names).map(Players))]
    players: Option<Players>,

    /// Play a short show: this many rounds and the bonus round
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_rounds)]
    rounds: Option<u8>,

    /// A puzzle list: a file, or the name of an installed one; may be repeated
    #[arg(long, value_name = "FILE")]
    pack: Vec<PathBuf>,

    /// Play only this category; may be repeated
    #[arg(long, value_name = "NAME")]
    category: Vec<String>,

    /// Play the puzzles in the list's order, from the first
    #[arg(long)]
    in_order: bool,

    /// Play them in order, from where the last game stopped
    #[arg(long)]
    carry_on: bool,

    /// The wheel: standard, deluxe or a TOML file
    #[arg(long, value_name = "NAME|FILE")]
    wheel: Option<PathBuf>,

    /// Leave out the bonus round, so that everyone plays to the end
    #[arg(long)]
    no_bonus: bool,

    /// After this many minutes, make the next puzzle the last
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(Setup::MAX_MINUTES)))]
    minutes: Option<u16>,

    /// When a puzzle's hint is shown [default: ask]
    #[arg(long, value_name = "WHEN", value_parser = choice::<Hints>())]
    hints: Option<Hints>,

    /// Start a new game without asking, even if one is under way
    #[arg(long)]
    new: bool,

    /// Advance toss-ups on a key, and take the clock off the bonus round
    #[arg(long)]
    no_timers: bool,

    #[command(flatten)]
    list: ListArgs,
}

/// The value of `--players`. The wrapper makes clap treat the list as one value.
#[derive(Clone, Debug)]
struct Players(Vec<Contestant>);

/// The value of `--rounds` is not a number of rounds that a short show can have.
#[derive(Debug, thiserror::Error)]
#[error("a short show has 1 to {} rounds", Format::MAX_ROUNDS)]
struct RoundsError;

fn parse_rounds(text: &str) -> Result<u8, RoundsError> {
    text.parse().ok().filter(|&rounds| Format::ShortShow(rounds).is_playable()).ok_or(RoundsError)
}

impl Game {
    /// Applies the options to the arcade, and sets the first screen in `startup`.
    pub(super) fn prepare(self, arcade: &mut Arcade, startup: &mut Startup) -> Result<(), Error> {
        startup.screen = match self {
            Self::Fortune(options) => options.prepare(arcade, &mut startup.notices)?,
            Self::Recursion { value: Some(value), divisor } => {
                StartScreen::Lesson(checked_task(value, divisor).map_err(Error::usage)?)
            }
            Self::Recursion { .. } => StartScreen::Game(GameKind::Recursion),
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
            table.change_zero_rule(rule.unwrap_or(table.zero_rule()))
        });
        startup.notices.extend(result.err().map(|refusal| refusal.to_string()));
    }
    Ok(())
}

impl Fortune {
    /// Continues the saved game or starts a new one, or returns a screen that asks the player
    /// first.
    fn prepare(self, arcade: &mut Arcade, notices: &mut Vec<String>) -> Result<StartScreen, Error> {
        let (has_no_rules_or_players, is_new) =
            (self.rules.is_none() && self.players.is_none(), self.new);
        let requested = self.into_setup(arcade.library())?;
        let mut setup = requested.clone();
        let rename_notice =
            narration::setup::renamed_players(&make_names_unique(&mut setup.players));
        let in_progress = arcade.profile().fortune.in_progress().filter(|_| !is_new);
        // A game saved by an older version can have duplicate names, so compare with the setup
        // before renaming too.
        let is_same =
            in_progress.is_some_and(|latest| [&setup, &requested].contains(&&latest.setup));
        let has_no_options = has_no_rules_or_players && setup == Setup::default();
        if in_progress.is_some() && (is_same || has_no_options) {
            return Ok(StartScreen::Continuing((!has_no_options).then_some(setup)));
        }
        let must_ask = in_progress.is_some();
        let screen =
            arcade.dealer().preview(&setup).and_then(|(_, warnings)| match &warnings[..] {
                [_, ..] if !is_new => Ok(StartScreen::ListWarnings(setup)),
                _ if must_ask => Ok(StartScreen::ConfirmNewGame(setup)),
                _ => arcade.dealer().start(NewMatch::With(setup)).map(StartScreen::Playing),
            });
        notices.extend(rename_notice.filter(|_| screen.is_ok()));
        screen.map_err(|error| match error {
            StartError::NoSuchCategory { .. } => {
                Error::usage(narration::setup::start_error(&error))
            }
            _ => Error::failure(narration::setup::start_error(&error)),
        })
    }

    fn into_setup(self, library: &Library) -> Result<Setup, Error> {
        let needs_show = self.no_bonus || self.minutes.is_some();
        let wheel = self.wheel.as_deref().and_then(wheels::resolve);
        let format = match (self.rules.as_deref(), self.rounds) {
            (Some("classic"), _) if needs_show => {
                return Err(Error::usage("Classic is one puzzle; that option needs --rules show"));
            }
            (Some("classic"), Some(_)) => {
                return Err(Error::usage("Classic is one puzzle; --rounds needs --rules show"));
            }
            (_, Some(rounds)) => Format::ShortShow(rounds),
            (Some("show"), None) => Format::FullShow,
            (None, None) if needs_show || wheel.is_some() => Format::FullShow,
            _ => Format::Classic,
        };
        let options = ListOptions::from(self.list);
        let lists: Vec<Source> =
            self.pack.iter().map(|name| library.source(name, &options)).collect();
        if options != ListOptions::default()
            && !lists.iter().any(|list| matches!(list, Source::File { .. }))
        {
            return Err(Error::usage("list options say how to read a file; name it with --pack"));
        }
        let default = Setup::default();
        Ok(Setup {
            format,
            players: self.players.map_or(default.players, |Players(players)| players),
            lists: if lists.is_empty() { default.lists } else { lists },
            categories: self.category,
            in_order: self.in_order || self.carry_on,
            timers: !self.no_timers,
            carries_on: self.carry_on,
            no_bonus: self.no_bonus,
            minutes: self.minutes,
            hints: self.hints.unwrap_or_default(),
            wheel,
        })
    }
}
