//! `spincade play fortune`: its options, and how they become a set-up.

use std::io;
use std::path::PathBuf;

use clap::Args;

use super::Error;
use super::environment::confirm;
use super::output::PrintableWriter;
use super::pack::ListArgs;
use super::setup_flags::SetupFlags;
use crate::arcade::{Arcade, NewMatch, StartError, StartScreen};
use crate::games::fortune::{Format, Refusal};
use crate::narration::{lists, setup as words};
use crate::packs::{Import, Library, ListOptions, OnConflict, Source};
use crate::profile::{ClassError, SaveState, Setup};
use crate::user_input::make_names_unique;

#[derive(Debug, Args)]
pub(super) struct FortuneArgs {
    /// Play for this class, with the options that it had last; a new name adds a class
    #[arg(long, value_name = "NAME")]
    class: Option<String>,

    /// A puzzle list: a file, or the name of an installed one; may be repeated
    #[arg(long, value_name = "FILE", conflicts_with = "review")]
    pack: Vec<PathBuf>,

    /// Play only this category; may be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "review")]
    category: Vec<String>,

    #[command(flatten)]
    flags: SetupFlags,

    /// Start a new game without asking, even if one is under way
    #[arg(long)]
    new: bool,

    #[command(flatten)]
    list: ListArgs,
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
        let (is_new, rounds) =
            (self.new, self.flags.get("rounds").and_then(|rounds| rounds.parse().ok()));
        let has_no_rules_or_players = !self.flags.has("rules") && !self.flags.has("players");
        let names_lists = !self.pack.is_empty();
        let mut requested = self.apply_to(base.clone(), arcade.library())?;
        // A guest plays from the file, and keeps nothing.
        if names_lists && *arcade.save_state() != SaveState::Guest {
            for list in &mut requested.lists {
                take_in(list, class.as_deref(), arcade, notices, is_interactive)?;
            }
        }
        let has_no_options = has_no_rules_or_players && requested == base;
        let uses_remembered = has_no_options && class.is_none();
        let mut setup = if uses_remembered { remembered } else { requested.clone() };
        let rename_notice = words::renamed_players(&make_names_unique(&mut setup.players));

        let class = class.filter(|_| !setup.format.is_practice());
        let is_new_class = is_new_class && class.is_some();
        let in_progress = arcade.prepare_for(&setup).filter(|_| !is_new && !is_new_class);
        // A game that an earlier release saved can have duplicate names.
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
            Ok((game, warnings)) => check_length(rounds, game.format(), &setup).map(|()| warnings),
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
        self.flags.apply_to(&mut setup)?;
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
        Ok(setup)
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

/// Fails if `--rounds` asks for a longer race or practice than the list allows. Otherwise it is
/// shortened to fit its list.
fn check_length(rounds: Option<u8>, dealt: Format, setup: &Setup) -> Result<(), StartError> {
    match (rounds, dealt) {
        (Some(needed), Format::Race(found) | Format::Practice(found))
            if found < needed && !setup.is_review =>
        {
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
