//! `spincade pack`: checking, installing and removing puzzle lists.

use clap::Args;
use clap::builder::BoolishValueParser;

use crate::packs::{Charset, Fields, Language, ListOptions, Separator};

/// What detection cannot know about a list.
#[derive(Debug, Args)]
#[command(next_help_heading = "List options, for a file that is misread")]
pub(super) struct ListArgs {
    /// What the columns hold, from the left: phrase, category, hint, or - to skip one
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    fields: Option<Fields>,

    /// What separates the fields: a character, tab, line (a field on each line) or none
    #[arg(long, value_name = "CHAR")]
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
        Self { fields, separator, encoding, language, header, sheet }
    }
}
