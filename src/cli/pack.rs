//! `spincade pack`: checking, installing, sharing and removing puzzle lists.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;
use clap::{Args, Subcommand};
use serde::Serialize;

use super::{Error, output};
use crate::arcade::Arcade;
use crate::games::Seed;
use crate::games::fortune::ShowSlot;
use crate::narration::lists::left_without_list;
use crate::packs::link::{self, Address};
use crate::packs::{
    Added, Cause, Charset, Entry, Fields, Language, Library, LineKinds, ListOptions, ListToEdit,
    Pack, Separator, Source, Span, Warning,
};
use crate::profile::{ClassFiles, Store};
use crate::storage::DataFolder;
use crate::text::counted;

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Edit a list: an installed one, a copy of a file, or a new one
    Edit(Edit),
    #[command(flatten)]
    Other(PackCommand),
}

#[derive(Debug, Args)]
pub(super) struct Edit {
    /// An installed list, a file, or a name for a new list
    #[arg(value_name = "NAME|FILE")]
    list: PathBuf,
    #[command(flatten)]
    options: ListArgs,
}

impl Edit {
    /// The list to edit. A name that matches no file and no list starts a new list.
    pub(super) fn list(self, library: &Library) -> Result<ListToEdit, Error> {
        let source = library.source(&self.list, &self.options.into());
        let name = self.list.to_string_lossy();
        // A name with an extension is treated as a mistyped file name, and not as a new list.
        let is_new = self.list.extension().is_none() && library.check_name(&name, None).is_ok();
        match &source {
            Source::File { path, .. } if !path.exists() && is_new => {
                return Ok(ListToEdit::New(name.into_owned()));
            }
            Source::File { path, .. } if !path.is_file() => {
                library.load(&source).map_err(Error::failure)?;
            }
            _ => {}
        }
        Ok(ListToEdit::Existing(source))
    }
}

#[derive(Debug, Subcommand)]
pub(super) enum PackCommand {
    /// Say how a file is read, without showing its answers
    Check {
        /// A text, CSV, JSON, xlsx or ods file
        file: PathBuf,
        /// Show the answers too
        #[arg(long)]
        reveal: bool,
        /// Print JSON, which has every answer
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        list: ListArgs,
    },
    /// Install a list, so that the set-up screen offers it
    Add {
        /// A text, CSV, JSON, xlsx or ods file
        file: PathBuf,
        /// What to call it [default: the file's name]
        #[arg(long)]
        name: Option<String>,
        /// Replace a different list of the same name
        #[arg(long)]
        replace: bool,
        #[command(flatten)]
        list: ListArgs,
    },
    /// Print a link that opens Practice with a list
    Link {
        /// An installed list, or a file
        #[arg(value_name = "NAME|FILE")]
        name: PathBuf,
        /// Where the web page is served; it is remembered
        #[arg(long, value_name = "URL")]
        address: Option<Address>,
        #[command(flatten)]
        list: ListArgs,
    },
    /// Name the installed lists
    List,
    /// Remove an installed list; the file it came from is not touched
    Remove {
        /// Its name, as `pack list` gives it
        name: String,
    },
}

/// The options that override how a list is read.
#[derive(Debug, Args)]
#[command(next_help_heading = "List options, for a file that is misread")]
pub(super) struct ListArgs {
    /// What the columns hold, from the left: phrase, category, hint, place, or - to skip one
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    fields: Option<Fields>,

    /// What separates the fields: any text, tab, blanks (lined-up columns), line (a field on each
    /// line) or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<Separator>,

    /// The file's encoding, such as utf-8 or windows-1250
    #[arg(long, value_name = "NAME")]
    encoding: Option<Charset>,

    /// The language whose alphabet is used, such as en, es or ru
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,

    /// Whether the first row names the columns
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,

    /// Read only this sheet of a workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

impl From<ListArgs> for ListOptions {
    fn from(ListArgs { fields, separator, encoding, language, header, sheet }: ListArgs) -> Self {
        Self { fields, separator, encoding, language, header, sheet, ..Self::default() }
    }
}

pub(super) fn run(
    command: PackCommand,
    data_dir: Option<&Path>,
    out: &mut impl Write,
) -> Result<(), Error> {
    let folder = DataFolder::open(data_dir);
    let library = &Library::new(&folder);
    let load =
        |path, options| library.load(&Source::File { path, options }).map_err(Error::failure);
    match command {
        PackCommand::Check { file, json: true, list, .. } => {
            write_json(&load(file, list.into())?, out)?;
        }
        PackCommand::Check { file, reveal, list, .. } => {
            write!(out, "{}", load(file, list.into())?.summary(reveal))?;
        }
        PackCommand::Add { file, name, replace, list } => {
            let options = ListOptions::from(list);
            let pack = load(file.clone(), options.clone())?;
            let import = library.import(&file, &options, &pack);
            let (added, name) =
                library.add(import, name.as_deref(), replace).map_err(Error::failure)?;
            let done = match added {
                Added::New => "Added",
                Added::Replaced => "Replaced",
                Added::Unchanged => "Already installed:",
            };
            writeln!(out, "{}\n{done} {name}", pack.summary(false))?;
        }
        PackCommand::Link { name, address, list } => {
            let source = library.source(&name, &list.into());
            let pack = library.load(&source).map_err(Error::failure)?;
            let name = match &source {
                Source::File { path, .. } => {
                    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
                }
                _ => library.name(&source),
            };
            let encoded = link::encode(&name, &pack).map_err(Error::failure)?;
            pack.caution().inspect(|caution| eprintln!("{caution}"));
            writeln!(out, "{}", page_address(address, data_dir)?.list_link(&encoded))?;
        }
        PackCommand::List => write_lists(library, out)?,
        PackCommand::Remove { name } => {
            let Some(Source::Installed(id)) = library.find_by_name(&name) else {
                return Err(Error::failure(Cause::NotInstalled.for_list(name)));
            };
            library.remove(&id).map_err(Error::failure)?;
            writeln!(out, "Removed {name}")?;
            let classes = ClassFiles::list(&folder).using(&Source::Installed(id));
            left_without_list(&classes).map_or(Ok(()), |line| writeln!(out, "{line}"))?;
        }
    }
    Ok(())
}

/// The address that was given, which is remembered, or else the one that is known.
fn page_address(given: Option<Address>, data_dir: Option<&Path>) -> Result<Address, Error> {
    let opened = if given.is_some() { Store::open(data_dir) } else { Store::read_only(data_dir) };
    let mut arcade = Arcade::new(opened.profile, opened.store, &Seed::new(""));
    if given.is_some() {
        arcade.change_settings(|settings| settings.address = given);
    }
    arcade.address().ok_or_else(|| {
        Error::usage(
            "a link needs the address at which the web page is served; give it once with --address",
        )
    })
}

fn write_json(pack: &Pack, out: &mut impl Write) -> Result<(), Error> {
    #[derive(Serialize)]
    struct CheckOutput<'a> {
        encoding: Option<String>,
        layout: String,
        language: &'a str,
        letters: String,
        puzzles: Vec<Puzzle<'a>>,
        duplicates: usize,
        skipped: Vec<SkippedLine>,
        warnings: Vec<String>,
        lines: &'a LineKinds,
        unused_columns: &'a BTreeSet<usize>,
    }

    /// A puzzle in the JSON output. Unlike a saved entry, it always has a `place` key.
    #[derive(Serialize)]
    struct Puzzle<'a> {
        phrase: &'a str,
        category: Option<&'a str>,
        hint: Option<&'a str>,
        place: Option<ShowSlot>,
    }

    #[derive(Serialize)]
    struct SkippedLine {
        #[serde(flatten)]
        span: Span,
        reason: String,
    }

    let report = pack.report();
    let skipped = report.skipped.iter().map(|skipped| SkippedLine {
        span: skipped.span,
        reason: skipped.reason.for_command_line(),
    });
    let puzzles = pack.entries().iter().map(|Entry { phrase, category, hint, place }| Puzzle {
        phrase,
        category: category.as_deref(),
        hint: hint.as_deref(),
        place: *place,
    });
    let document = CheckOutput {
        encoding: report.encoding.map(|encoding| encoding.to_string()),
        layout: report.layout_summary(),
        language: pack.language().name(),
        letters: pack.alphabet().letters().collect(),
        puzzles: puzzles.collect(),
        duplicates: report.duplicates(),
        skipped: skipped.collect(),
        warnings: report.warnings().iter().map(Warning::for_command_line).collect(),
        lines: &report.lines,
        unused_columns: &report.unused_columns,
    };
    output::write_json(&document, out)
}

fn write_lists(library: &Library, out: &mut impl Write) -> io::Result<()> {
    let installed = library.installed().into_iter().map(|(id, _)| Source::Installed(id));
    for source in Source::BUILT_IN.into_iter().chain(installed) {
        match library.load(&source) {
            Ok(pack) => {
                let puzzles = counted(pack.entries().len(), "puzzle");
                writeln!(out, "{}: {puzzles}, {}", library.name(&source), pack.language().name())?;
            }
            // One damaged list should not hide the others.
            Err(error) => writeln!(out, "{error}")?,
        }
    }
    library.check_folder().or_else(|error| writeln!(out, "{error}"))
}
