//! The handout and the worksheet of a recursive function, which `spincade trace` prints and the
//! recursion wheel saves.

use std::io;
use std::path::PathBuf;

use super::recursion::{answer, call, join_numbers, question, return_value, sectors};
use crate::games::Choice;
use crate::games::recursion::{CodeLanguage, Lesson, Run};
use crate::storage;

/// After this many levels the indentation starts again, so that the lines fit on a page.
const MAX_INDENT_LEVELS: usize = 20;
/// The space for one number on a worksheet.
const BLANK: &str = "_____";
/// The space for a list of numbers, or for a name.
const LONG_BLANK: &str = "____________________";

/// A page with the code, and a line for each call and each return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    /// Everything is filled in, between a question and its answer.
    Handout,
    /// The arguments after the first call and all the results are left blank.
    Worksheet,
}

impl Choice for Sheet {
    const ALL: &'static [Self] = &[Self::Handout, Self::Worksheet];

    fn name(self) -> &'static str {
        match self {
            Self::Handout => "handout",
            Self::Worksheet => "worksheet",
        }
    }
}

fn worksheet_heading(run: &Run) -> String {
    format!(
        "Name: {LONG_BLANK}\n\nTrace {}. First fill in the arguments of each call.\n\
         Then fill in what each call returns, starting from the base case.",
        call(run, 0)
    )
}

/// The lines that a student needs in order to follow `generate`. Other functions have none.
fn about_draws(run: &Run, language: CodeLanguage) -> String {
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
        join_numbers(&run.draws, ", ")
    )
}

impl Sheet {
    pub(crate) fn text(self, lesson: &Lesson, language: CodeLanguage) -> String {
        let run = lesson.run();
        let (heading, ending) = match (self, lesson) {
            (Self::Handout, Lesson::Exercise(exercise)) => {
                (question(*exercise), format!("\n{}\n", answer(*exercise)))
            }
            (Self::Handout, Lesson::Generate(wheel)) => (
                "Which five numbers go on the wheel?".to_owned(),
                format!("\n{}\n", sectors(wheel)),
            ),
            // A worksheet does not ask the question, because counting its rows would often answer it.
            (Self::Worksheet, _) => (worksheet_heading(&run), String::new()),
        };
        let note = if run.calls().len() > MAX_INDENT_LEVELS {
            format!(" (the indent starts again after every {MAX_INDENT_LEVELS})")
        } else {
            String::new()
        };
        let (code, rows) = (run.function.code(language), self.rows(&run).join("\n"));
        format!("{heading}\n{}\n{code}\nDepth{note}\n{rows}\n{ending}", about_draws(&run, language))
    }

    /// A row for each call, and then a row for each return.
    fn rows(self, run: &Run) -> Vec<String> {
        let row = |depth: usize, ending: &str| {
            let (indent, call) = ("  ".repeat(depth % MAX_INDENT_LEVELS), self.call(run, depth));
            format!("{:>5}  {indent}{call}{ending}", depth + 1)
        };
        let depths = 0..run.calls().len();
        let calls = depths.clone().map(|depth| {
            row(depth, if run.inner_result(depth).is_none() { "   base case" } else { "" })
        });
        let returns = depths.rev().map(|depth| match self {
            Self::Handout => row(depth, &format!(" = {}", return_value(run, depth))),
            Self::Worksheet => row(depth, &format!(" = {BLANK}")),
        });
        calls.chain(returns).collect()
    }

    fn call(self, run: &Run, depth: usize) -> String {
        let name = run.function.name();
        if self == Self::Handout || depth == 0 {
            call(run, depth)
        } else if run.draws.is_empty() {
            format!("{name}({})", vec![BLANK; run.calls()[depth].arguments.len()].join(", "))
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
