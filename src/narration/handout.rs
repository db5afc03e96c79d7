//! The handout and the worksheet of a recursive function, which `spincade trace` prints and the
//! recursion wheel saves.

use std::io;
use std::path::PathBuf;

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::recursion::{answer, call, question, return_value};
use crate::games::Choice;
use crate::games::recursion::{CodeLanguage, Lesson, StepKind, Trace};
use crate::storage;

/// After this many levels the indentation starts again, so that the lines fit on a page.
const MAX_INDENT_LEVELS: usize = 20;
const NUMBERS_PER_LINE: usize = 14;
/// The space for one number on a worksheet.
const BLANK: &str = "_____";
/// The space for a list of numbers, or for a name.
const LONG_BLANK: &str = "____________________";

/// A page with the code, and a line for each call and each return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Sheet {
    /// Everything is filled in, between a question and its answer.
    Handout,
    /// The arguments after the first call and all the results are left blank.
    Worksheet,
}

fn worksheet_heading(run: &Trace) -> String {
    format!(
        "Name: {LONG_BLANK}\n\nTrace {}. First fill in the arguments of each call.\n\
         Then fill in what each call returns, starting from the base case.",
        call(run, 0)
    )
}

/// The lines that a student needs in order to follow `generate`. Other functions have none.
fn about_draws(run: &Trace, language: CodeLanguage) -> String {
    if run.draws.is_empty() {
        return String::new();
    }
    let length = if language == CodeLanguage::C {
        "The calls leave out n, the list's length.\n"
    } else {
        ""
    };
    format!(
        "draw(300) gives these random numbers in turn: {}.\n\
         generate adds them to a list, and returns how many it added.\n{length}",
        run.draws.iter().join(", ")
    )
}

impl Sheet {
    pub(crate) fn text(self, lesson: &Lesson, language: CodeLanguage) -> String {
        let run = lesson.run();
        let (heading, ending) = match self {
            Self::Handout => (question(&run), format!("\n{}\n", answer(&run))),
            // A worksheet does not ask the question, because counting its rows would often answer it.
            Self::Worksheet => (worksheet_heading(&run), String::new()),
        };
        let note = if run.calls().iter().any(|call| call.depth > MAX_INDENT_LEVELS) {
            format!(" (the indent starts again after every {MAX_INDENT_LEVELS})")
        } else {
            String::new()
        };
        let (code, rows, output) =
            (run.function.code(language), self.rows(&run), self.output(&run, language));
        format!(
            "{heading}\n{}\n{code}\nDepth{note}\n{rows}\n{output}{ending}",
            about_draws(&run, language)
        )
    }

    /// What the function prints, under a heading. It is empty if the code has nothing that prints.
    fn output(self, run: &Trace, language: CodeLanguage) -> String {
        let text = match self {
            _ if !run.function.code(language).contains("print") => return String::new(),
            Self::Handout if run.printed().is_empty() => "(nothing)".to_owned(),
            Self::Handout => {
                run.printed().chunks(NUMBERS_PER_LINE).map(|line| line.iter().join(" ")).join("\n")
            }
            Self::Worksheet => LONG_BLANK.repeat(3),
        };
        format!("\nIt prints:\n{text}\n")
    }

    /// A row for each call and for each return, in the order in which they happen.
    fn rows(self, run: &Trace) -> String {
        let row = |index: usize, ending: &str| {
            let depth = run.calls()[index].depth;
            let indent = "  ".repeat((depth - 1) % MAX_INDENT_LEVELS);
            format!("{depth:>5}  {indent}{}{ending}", self.call(run, index))
        };
        let call_row = |index: usize| {
            let base_case = if run.calls()[index].callees.is_empty() { "   base case" } else { "" };
            let repeat =
                if run.is_repeat(index) && self == Self::Handout { "   repeat" } else { "" };
            row(index, &[base_case, repeat].concat())
        };
        let later = run.steps.iter().filter_map(|step| match (step.kind, self) {
            (StepKind::Recurse(inner), _) => Some(call_row(inner)),
            (StepKind::Return, Self::Handout) => {
                Some(row(step.call, &format!(" = {}", return_value(run, step.call))))
            }
            (StepKind::Return, Self::Worksheet) => Some(row(step.call, &format!(" = {BLANK}"))),
            _ => None,
        });
        [call_row(0)].into_iter().chain(later).join("\n")
    }

    fn call(self, run: &Trace, index: usize) -> String {
        let name = run.function.name();
        if self == Self::Handout || index == 0 {
            call(run, index)
        } else if run.draws.is_empty() {
            format!("{name}({})", vec![BLANK; run.calls()[index].arguments.len()].join(", "))
        } else {
            format!("{name}([{LONG_BLANK}])")
        }
    }

    /// Saves the sheet as a new file that is named for its first call, and returns its path.
    pub(crate) fn save(self, lesson: &Lesson, language: CodeLanguage) -> io::Result<PathBuf> {
        let run = lesson.run();
        let mut parts = vec![self.name().to_owned(), run.function.name().to_owned()];
        parts.extend(run.calls()[0].arguments.iter().map(u32::to_string));
        parts.push(language.name().to_owned());
        storage::export_as_new(&parts.join("-"), "txt", self.text(lesson, language).as_bytes())
    }

    /// Says where the sheet was saved, or why it was not.
    pub(crate) fn save_outcome(self, saved: &io::Result<PathBuf>) -> String {
        match saved {
            Ok(path) => format!("Saved the {} as {}.", self.name(), path.display()),
            Err(cause) => format!("The {} cannot be saved: {cause}.", self.name()),
        }
    }
}
