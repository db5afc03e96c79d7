//! Multiple-choice quizzes, in which one column says which of several options is correct.

use super::Table;
use crate::packs::error::Cause;
use crate::packs::options::Field;
use crate::packs::read::keywords::{NameKind, best_match, has_correct_word, is_option_word};
use crate::packs::read::proportion::{SAMPLE_ROWS, at_least_half, nearly_all};
use crate::packs::read::row::Row;

/// The columns of a multiple-choice quiz.
pub(super) struct Quiz {
    /// The index of the column of correct answers.
    answers: usize,
    /// The index of each column of options, and that option's number.
    options: Vec<(usize, u32)>,
}

impl Quiz {
    /// Finds the columns, if the table is a multiple-choice quiz. It fails if the table is such a
    /// quiz, but does not say for certain which options are correct.
    pub(super) fn find(table: &Table) -> Result<Option<Self>, Cause> {
        let (names, rows) = (table.names(), &table.rows);
        let numbered = names.iter().enumerate();
        let options: Vec<_> =
            numbered.filter_map(|(at, name)| Some((at, option_number(name)?))).collect();
        let kind =
            |name: &String| NameKind::of_any_word(name).filter(|_| option_number(name).is_none());
        let kinds: Vec<_> = names.iter().map(kind).collect();
        if !kinds.contains(&Some(NameKind::Definition)) {
            return Ok(None);
        }

        // An index may count from 0 or from 1, so a column that is named as one is not used.
        let may_have_answers = |&at: &usize| {
            (has_correct_word(&names[at]) || kinds[at].is_some_and(NameKind::always_means_phrase))
                && !names[at].to_lowercase().contains("index")
        };
        let candidates = (0..names.len()).filter(may_have_answers);
        let mut quizzes = candidates.map(|answers| Self { answers, options: options.clone() });
        if let Some(quiz) = quizzes.find(|quiz| quiz.names_correct_options(rows)) {
            return Ok(Some(quiz));
        }

        let is_quiz_without_answers = match best_match(&kinds, Field::Phrase) {
            Some(at) => {
                let cells = || rows.iter().map(|row| row.cell(at));
                at_least_half(cells(), |cell| option_number(cell).is_some())
                    || options.len() > 1 && cells().all(str::is_empty)
            }
            // Fewer than three answers may be different ways to say the same thing.
            None => nearly_all(rows, |row| {
                options.iter().filter(|&&(at, _)| !row.cell(at).is_empty()).count() > 2
            }),
        };
        if is_quiz_without_answers { Err(Cause::MultipleChoice) } else { Ok(None) }
    }

    /// Whether the column of answers names an option in at least half of the rows. A 0 that matches
    /// no option shows that the column counts from 0, so then none of its numbers can be trusted.
    fn names_correct_options(&self, rows: &[Row]) -> bool {
        let is_unmatched_zero =
            |row: &Row| row.cell(self.answers) == "0" && self.correct_option(row).is_none();
        at_least_half(rows, |row| self.correct_option(row).is_some())
            && !rows.iter().any(is_unmatched_zero)
    }

    /// Writes the text of each correct option into the column of correct answers. A number or a
    /// letter that matches no option is erased, so that its row is reported as skipped.
    pub(super) fn spell_out_answers(&self, rows: &mut [Row]) {
        for row in rows {
            if let Some(text) = self.correct_option(row).map(str::to_owned) {
                row.cells[self.answers] = text;
            } else if answer_number(row.cell(self.answers)).is_some() {
                row.cells[self.answers].clear();
            }
        }
    }

    /// Changes `fields` so that the correct answers are the phrases, and the options are not used.
    pub(super) fn assign_roles(&self, fields: &mut [Field]) {
        for (column, field) in fields.iter_mut().enumerate() {
            if column == self.answers {
                *field = Field::Phrase;
            } else if *field == Field::Phrase || self.options.iter().any(|&(at, _)| at == column) {
                *field = Field::Unused;
            }
        }
    }

    /// The option that a row's correct answer names by its text, number or letter. If it names
    /// several, the first is used.
    fn correct_option<'a>(&self, row: &'a Row) -> Option<&'a str> {
        let given = Some(row.cell(self.answers)).filter(|given| !given.is_empty())?;
        let number = answer_number(given);
        let by_text = self.options.iter().find(|&&(at, _)| row.cell(at) == given);
        let by_number = self.options.iter().find(|&&(_, own)| Some(own) == number);
        by_text.or(by_number).map(|&(at, _)| row.cell(at))
    }
}

/// The number of the first option that a correct answer names, as in `2`, `B)` or `1,3`.
fn answer_number(answer: &str) -> Option<u32> {
    answer.split([',', ';', '.', ')']).next().and_then(option_number)
}

/// Whether several lines are questions with options below them, such as `A. Heron` and `B. Owl`.
pub(in crate::packs::read) fn is_quiz_in_lines(text: &str) -> bool {
    let lines: Vec<&str> = text.lines().map(str::trim).take(SAMPLE_ROWS).collect();
    let has_letter = |line: &str, letter| {
        line.split_once(['.', ')', ':'])
            .is_some_and(|(label, _)| label.eq_ignore_ascii_case(letter))
    };
    let is_question = |lines: &&[&str]| {
        lines[0].ends_with('?') && has_letter(lines[1], "a") && has_letter(lines[2], "b")
    };
    lines.windows(3).filter(is_question).count() > 1
}

/// The number of the option in a name such as `Answer 1`, `optionB (optional)` or `C`. The letter A
/// counts as 1.
pub(super) fn option_number(name: &str) -> Option<u32> {
    let mut characters = name.split(['(', '-']).next()?.trim().chars();
    let number = match characters.next_back()?.to_ascii_uppercase() {
        letter @ 'A'..='H' => u32::from(letter) - u32::from('A') + 1,
        other => other.to_digit(10)?,
    };
    let word = characters.as_str();
    let is_option = word.is_empty() || is_option_word(word) && !word.ends_with(char::is_numeric);
    is_option.then_some(number)
}
