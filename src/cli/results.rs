//! `spincade results` and `spincade host --print`. They only read the saved games, so they work
//! during a game.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::Error;
use super::output::write_json;
use crate::arcade::{GameWatcher, ResultsTable};
use crate::narration::{Unit, results as words};
use crate::profile::{ClassFiles, PastGames, Profile, SavedMatches};
use crate::storage::{self, DataFolder};

#[derive(Clone, Debug, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Results {
    /// Give this class's games [default: those of no class]
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// Give every game, oldest first
    #[arg(long, conflicts_with = "previous")]
    all: bool,
    /// Give the game before the latest
    #[arg(long)]
    previous: bool,
    /// Print JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a row for each puzzle
    #[arg(long)]
    csv: bool,
    /// Save a new file, whose name ends in .xlsx or .csv
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "csv"], value_parser = parse_output)]
    output: Option<PathBuf>,
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn parse_output(text: &str) -> Result<PathBuf, &'static str> {
    let is_known = ["xlsx", "csv"].into_iter().any(|known| has_extension(text.as_ref(), known));
    is_known.then(|| text.into()).ok_or("the file's name must end in .xlsx or .csv")
}

impl Results {
    pub(super) fn run(
        self,
        data_dir: Option<&Path>,
        unit: Unit,
        out: &mut impl Write,
    ) -> Result<(), Error> {
        let folder = DataFolder::open(data_dir);
        let (class, saved) = if let Some(name) = &self.class {
            let class = ClassFiles::list(&folder).read(name).map_err(Error::failure)?;
            (Some(class.name), class.fortune)
        } else {
            (None, Profile::read(&folder).map_err(Error::failure)?.fortune)
        };
        let PastGames { games, errors } = self.chosen_games(&saved, &folder);
        // The rest is printed, and then the command fails.
        let damage = errors
            .first()
            .map(|error| Error::failure(format!("some results are missing: {error}")));
        if games.is_empty() && damage.is_none() && !(self.all && (self.json || self.csv)) {
            let has_classes = class.is_none() && !ClassFiles::list(&folder).names().is_empty();
            return Err(no_game(if has_classes {
                "For a class's games, add --class NAME."
            } else {
                words::GUEST_GAMES_NOT_SAVED
            }));
        }
        let table = ResultsTable { class: class.as_deref(), games: &games };
        match (&self.output, &games[..]) {
            (Some(path), _) => {
                save(table, path)?;
                Ok(writeln!(out, "Saved the results as {}.", path.display())?)
            }
            _ if self.csv => Ok(out.write_all(&table.to_csv()?)?),
            _ if self.json && self.all => write_json(&table.to_json(), out),
            _ if self.json => write_json(&table.to_json().first(), out),
            (_, [game]) if game.puzzles.is_empty() => Ok(writeln!(
                out,
                "No puzzle of this game has ended. For the one before, add --previous."
            )?),
            (_, [game]) if !self.all => Ok(writeln!(out, "{}", words::report(game, None, unit))?),
            _ => games.iter().try_for_each(|game| {
                let (summary, report) =
                    (words::game_summary(game), words::report(game, None, unit));
                Ok(writeln!(out, "{summary}\n{report}\n")?)
            }),
        }?;
        damage.map_or(Ok(()), Err)
    }

    fn chosen_games(&self, saved: &SavedMatches, folder: &DataFolder) -> PastGames {
        if self.all {
            saved.past_games(folder)
        } else if self.previous {
            let mut earlier = saved.earlier_games(folder);
            PastGames { games: Vec::from_iter(earlier.games.pop()), ..earlier }
        } else {
            let games = saved.latest.iter().map(|latest| Arc::new(latest.results())).collect();
            PastGames { games, errors: Vec::new() }
        }
    }
}

fn save(table: ResultsTable, path: &Path) -> Result<(), Error> {
    // The byte order mark tells Excel that the file is in UTF-8.
    let with_mark = |csv: Vec<u8>| ["\u{feff}".as_bytes(), &csv].concat();
    let content = if has_extension(path, "csv") {
        table.to_csv().map(with_mark)
    } else {
        table.to_workbook()
    };
    content.and_then(|bytes| storage::export(path, &bytes)).map_err(|cause: io::Error| {
        Error::failure(match cause.kind() {
            ErrorKind::AlreadyExists => {
                format!("{} exists already; choose another name", path.display())
            }
            _ => format!("cannot save {}: {cause}", path.display()),
        })
    })
}

pub(super) fn print_answer_sheet(
    data_dir: Option<PathBuf>,
    class: Option<String>,
    out: &mut impl Write,
) -> Result<(), Error> {
    let watcher = GameWatcher::new(data_dir, class);
    match (watcher.read_error(), watcher.game()) {
        (Some(error), _) => Err(Error::failure(error)),
        (None, Some(game)) => Ok(writeln!(out, "{}", words::answer_sheet(game))?),
        (None, None) => Err(no_game(words::GUEST_GAMES_NOT_SAVED)),
    }
}

fn no_game(advice: &str) -> Error {
    Error::failure(format!("{}\n{advice}", words::NO_GAME))
}
