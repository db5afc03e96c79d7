//! `spincade trace`.

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::Error;
use super::options::choice;
use super::output::write_json;
use crate::games::Choice;
use crate::games::recursion::{CodeLanguage, Function};
use crate::narration::handout::Sheet;
use crate::user_input::{checked_lesson, parse_lesson};

#[derive(Clone, Debug, Args)]
#[command(after_help = "Examples:\n  \
    spincade trace 27\n  \
    spincade trace 17 5 --function modulo --code python --blank\n  \
    spincade trace 5 --function fibonacci\n  \
    spincade trace 71 --function generate")]
pub(super) struct Trace {
    /// 1 to 99 for the hailstone sequence, 100 to 199 for the odd numbers, 200 to 299 for modulo;
    /// or a call, such as "modulo(17, 5)"
    value: String,
    /// The divisor, from 2 to 10, for a value from 200 [default: 7]
    #[arg(value_name = "DIVISOR")]
    second: Option<u32>,
    /// The same as DIVISOR
    #[arg(long, value_name = "D", conflicts_with = "second")]
    divisor: Option<u32>,
    /// Run this function with any arguments from 1 to 299, or from 0 to 12 for factorial and
    /// fibonacci. For odds, DIVISOR is the number to
    /// count up to, and for generate, VALUE is a seed
    #[arg(long, value_name = "NAME", value_parser = choice::<Function>())]
    function: Option<Function>,
    /// The language of the code [default: the last one chosen in the game, at first rust]
    #[arg(long, value_name = "LANGUAGE", value_parser = choice::<CodeLanguage>())]
    code: Option<CodeLanguage>,
    /// Print a worksheet, with blanks for the later arguments and for the results
    #[arg(long, conflicts_with = "json")]
    blank: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Trace {
    /// Prints the trace. The code is in the `saved` language unless `--code` names another.
    pub(super) fn run(self, saved: CodeLanguage, out: &mut impl Write) -> Result<(), Error> {
        let lesson = match (self.function, self.second.or(self.divisor)) {
            (None, None) if self.value.contains('(') => parse_lesson(&self.value),
            (function, second) => checked_lesson(function, &self.value, second),
        }
        .map_err(Error::usage)?;
        if !self.json {
            let sheet = if self.blank { Sheet::Worksheet } else { Sheet::Handout };
            return Ok(write!(out, "{}", sheet.text(&lesson, self.code.unwrap_or(saved)))?);
        }
        let run = lesson.run();
        let calls: Vec<_> = run
            .calls()
            .iter()
            .map(|call| json!({ "arguments": call.arguments, "returned": call.returned, "depth": call.depth }))
            .collect();
        let mut document = json!({ "function": run.function.name(), "answer": run.answer(), "printed": run.printed(), "calls": calls });
        if !run.draws.is_empty() {
            document["draws"] = json!(run.draws);
        }
        write_json(&document, out)
    }
}
