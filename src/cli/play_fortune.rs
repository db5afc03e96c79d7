//! `spincade play fortune`: its options, and how they become a set-up.

use std::io;
use std::path::PathBuf;

use clap::{Args, value_parser};

use super::Error;
use super::environment::confirm;
use super::options::choice;
use super::output::PrintableWriter;
use super::pack::ListArgs;
use crate::arcade::{Arcade, NewMatch, StartError, StartScreen, languages, wheels};
use crate::games::fortune::{Contestant, Format, Refusal};
use crate::narration::{lists, setup as words};
use crate::packs::{Import, Library, ListOptions, OnConflict, Source};
use crate::profile::{ClassError, Hints, SaveState, Setup};
use crate::user_input::{make_names_unique, parse_players, parse_prizes};

#[derive(Debug, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct FortuneArgs {
    /// Play for this class, with the options that it had last; a new name adds a class
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// Play the words that were hard in earlier games, hardest first
    #[arg(long, conflicts_with_all = ["pack", "category"])]
    review: bool,
    /// One puzzle, the television show, or a race for every team at once [default: classic]
    #[arg(long, value_parser = ["classic", "show", "race"])]
    rules: Option<String>,

    /// One to eight names; bot:easy, bot:normal or bot:hard is the computer [default: three people]
    #[arg(long, value_name = "NAMES", value_parser = |names: &str| parse_players(names).map(Players))]
    players: Option<Players>,

    /// Play a short show: this many rounds and the bonus round; or a race of this many puzzles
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

    /// Put prizes on the wheel, with commas between them
    #[arg(long, value_name = "LABELS", value_parser = |labels: &str| parse_prizes(labels).map(Prizes))]
    prizes: Option<Prizes>,
    /// The language of what the audience reads: en, de, es, fr, pl, ru or a TOML file
    #[arg(long, value_name = "CODE|FILE")]
    screen_language: Option<PathBuf>,
    /// Show a leading article, such as der, la or to, from the start
    #[arg(long)]
    show_articles: bool,
    /// Leave out the bonus round, so that everyone plays to the end
    #[arg(long)]
    no_bonus: bool,

    /// After this many minutes, make the next puzzle the last
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(Setup::MAX_MINUTES)))]
    minutes: Option<u16>,

    /// Go on with more rounds until those minutes are up
    #[arg(long, requires = "minutes", conflicts_with = "rounds")]
    until_time_up: bool,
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

/// The value of `--prizes`, wrapped for the same reason.
#[derive(Clone, Debug)]
struct Prizes(Vec<String>);

/// The value of `--rounds` is not a number of rounds that a short show can have.
#[derive(Debug, thiserror::Error)]
#[error("a short show or a race has 1 to {} rounds", Format::MAX_ROUNDS)]
struct RoundsError;

fn parse_rounds(text: &str) -> Result<u8, RoundsError> {
    text.parse().ok().filter(|&rounds| Format::ShortShow(rounds).is_playable()).ok_or(RoundsError)
}

impl FortuneArgs {
    /// Continues the saved game or starts a new one, or returns a screen that asks the player
    /// first.
    pub(super) fn prepare(
        mut self,
        arcade: &mut Arcade,
        notices: &mut Vec<String>,
        is_plain: bool,
        is_interactive: bool,
    ) -> Result<StartScreen, Error> {
        let class = self.class.take();
        let is_new_class = class.as_deref().is_some_and(|name| !arcade.has_class(name));
        arcade.open_class(class.as_deref().filter(|_| !is_new_class)).map_err(Error::failure)?;
        let remembered = arcade.saved_matches().setup.clone();
        let is_known_class = class.is_some() && !is_new_class;
        let base = if is_known_class { remembered.clone() } else { Setup::default() };
        let (is_new, rounds) = (self.new, self.rounds);
        let has_no_rules_or_players = self.rules.is_none() && self.players.is_none();
        let names_lists = !self.pack.is_empty();
        let mut requested = self.apply_to(base.clone(), arcade.library())?;
        // A guest plays from the file, and keeps nothing.
        if names_lists && *arcade.save_state() != SaveState::Guest {
            for list in &mut requested.lists {
                take_in(list, class.as_deref(), arcade, notices, is_interactive)?;
            }
        }
        let has_no_options = has_no_rules_or_players && requested == base;
        // Scripts rely on a bare `--plain play fortune` always dealing the same kind of game.
        let uses_remembered = has_no_options && !is_plain && class.is_none();
        let mut setup = if uses_remembered { remembered } else { requested.clone() };
        let rename_notice = words::renamed_players(&make_names_unique(&mut setup.players));

        let in_progress = arcade.saved_matches().in_progress().filter(|_| !is_new && !is_new_class);
        // A game saved by an older version can have duplicate names, so compare with the setup
        // before renaming too.
        let is_same =
            in_progress.is_some_and(|latest| [&setup, &requested].contains(&&latest.setup));
        if in_progress.is_some() && (is_same || has_no_options) {
            return Ok(StartScreen::Continuing((!has_no_options).then_some(setup)));
        }
        let must_ask = in_progress.is_some();
        if let Some(import) = arcade.changed_file(&NewMatch::With(setup.clone())) {
            accept_import(import, arcade, notices, is_interactive)?;
        }
        let warnings = match arcade.dealer().preview(&setup) {
            Ok(_) if is_new_class && setup.is_review => Err(StartError::NothingToReview),
            Ok((game, warnings)) => {
                check_race_length(rounds, game.format(), &setup).map(|()| warnings)
            }
            // The set-up screen offers to find a class's list.
            Err(StartError::List(_) | StartError::NoList) if !names_lists && !is_plain => {
                return Ok(StartScreen::Setup(setup));
            }
            Err(_) if uses_remembered => return Ok(StartScreen::Setup(setup)),
            Err(error) => Err(error),
        };
        let warnings = warnings.map_err(|error| to_error(&error))?;
        match &class {
            Some(name) if is_new_class => {
                arcade.add_class(name, setup.clone()).map_err(class_error)?;
            }
            // A review is an exception, so its rules are not those of the class's next game.
            Some(_) if !setup.is_review => arcade.remember_setup(setup.clone()),
            _ => {}
        }
        notices.extend(rename_notice);
        if !warnings.is_empty() && !is_new && !uses_remembered {
            return Ok(StartScreen::Setup(setup));
        } else if must_ask {
            return Ok(StartScreen::ConfirmNewGame(setup));
        }
        let warnings = arcade.dealer().start(NewMatch::With(setup));
        warnings.map(StartScreen::Playing).map_err(|error| to_error(&error))
    }

    /// Changes `setup` as the options say. What no option mentions stays as it is.
    fn apply_to(self, mut setup: Setup, library: &Library) -> Result<Setup, Error> {
        let wheel =
            self.wheel.as_deref().map(wheels::resolve).transpose().map_err(Error::failure)?;
        setup.format = self.format(setup.format, matches!(wheel, Some(Some(_))))?;
        let options = ListOptions::from(self.list);
        let lists: Vec<Source> =
            self.pack.iter().map(|name| library.source(name, &options)).collect();
        if options != ListOptions::default()
            && !lists.iter().any(|list| matches!(list, Source::File { .. }))
        {
            return Err(Error::usage("list options say how to read a file; name it with --pack"));
        }
        if !lists.is_empty() || !self.category.is_empty() {
            setup.categories = self.category;
        }
        if !lists.is_empty() {
            setup.lists = lists;
        }
        if self.in_order || self.carry_on {
            (setup.in_order, setup.carries_on) = (true, self.carry_on);
        }
        if let Some(language) = self.screen_language {
            setup.screen_language = languages::resolve(&language).map_err(Error::failure)?;
        }
        Ok(Setup {
            players: self.players.map_or(setup.players, |Players(players)| players),
            prizes: self.prizes.map_or(setup.prizes, |Prizes(prizes)| prizes),
            wheel: wheel.unwrap_or(setup.wheel),
            timers: setup.timers && !self.no_timers,
            no_bonus: setup.no_bonus || self.no_bonus,
            minutes: self.minutes.or(setup.minutes),
            until_time_is_up: setup.until_time_is_up || self.until_time_up,
            hints: self.hints.unwrap_or(setup.hints),
            shows_articles: setup.shows_articles || self.show_articles,
            is_review: self.review,
            ..setup
        })
    }

    /// The format that the options ask for. `current` is the one to keep if they ask for none.
    fn format(&self, current: Format, has_wheel: bool) -> Result<Format, Error> {
        let needs_show = self.no_bonus || self.minutes.is_some();
        Ok(match (self.rules.as_deref(), self.rounds) {
            (Some("classic"), _) if needs_show => {
                return Err(Error::usage("Classic is one puzzle; that option needs --rules show"));
            }
            (Some("classic"), Some(_)) => {
                return Err(Error::usage("Classic is one puzzle; --rounds needs --rules show"));
            }
            (Some("classic"), None) => Format::Classic,
            (Some("race"), rounds) => rounds.map_or(Format::RACE, Format::Race),
            (Some(_), rounds) => rounds.map_or(Format::FullShow, Format::ShortShow),
            (None, Some(rounds)) => current.with_length(rounds.into()),
            (None, None) if current == Format::Classic && (needs_show || has_wheel) => {
                Format::FullShow
            }
            (None, None) => current,
        })
    }
}

/// Replaces a file with the list that the library makes of it.
fn take_in(
    list: &mut Source,
    class: Option<&str>,
    arcade: &Arcade,
    notices: &mut Vec<String>,
    is_interactive: bool,
) -> Result<(), Error> {
    if let Source::File { path, options } = &*list {
        let pack = arcade.library().load(list).map_err(Error::failure)?;
        let import = arcade.import((path, options), &pack, class);
        *list = accept_import(import, arcade, notices, is_interactive)?;
    }
    Ok(())
}

/// Stages an import, so that it is saved only if the game starts. If it may be another class's
/// words, it asks whether to update the old list.
fn accept_import(
    import: Import,
    arcade: &Arcade,
    notices: &mut Vec<String>,
    is_interactive: bool,
) -> Result<Source, Error> {
    let out = &mut PrintableWriter(io::stdout());
    let choice = match lists::conflict(&import, arcade).filter(|_| is_interactive) {
        Some(text) if confirm(&format!("{text}\nUpdate the list?"), out)? => OnConflict::Update,
        _ => OnConflict::KeepBoth,
    };
    let (old, list) =
        (import.conflict(), Source::Installed(arcade.library().accept(import, choice)));
    notices.extend(lists::kept_both(old.as_ref(), &list, arcade.library()));
    Ok(list)
}

/// Fails if `--rounds` asks for a longer race than the list allows. Otherwise a race is shortened
/// to fit its list.
fn check_race_length(rounds: Option<u8>, dealt: Format, setup: &Setup) -> Result<(), StartError> {
    match (rounds, dealt) {
        (Some(needed), Format::Race(found)) if found < needed && !setup.is_review => {
            Err(Refusal::TooFewPuzzles { needed: needed.into(), found: found.into() }.into())
        }
        _ => Ok(()),
    }
}

fn to_error(error: &StartError) -> Error {
    match error {
        StartError::NoSuchCategory { .. } | StartError::Refused(Refusal::ComputerInRace) => {
            Error::usage(words::start_error(error))
        }
        _ => Error::failure(words::start_error(error)),
    }
}

fn class_error(error: ClassError) -> Error {
    if matches!(error, ClassError::NameLength) {
        Error::usage(error)
    } else {
        Error::failure(error)
    }
}
