//! What `pack check` prints.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};

use super::Pack;
use super::read::is_common_category;
use super::report::CategoryCertainty;
use crate::text::{counted, group_digits};

pub(super) struct Summary<'a> {
    pub(super) pack: &'a Pack,
    /// Whether to print the answers.
    pub(super) reveal: bool,
}

impl Display for Summary<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.write_overview(out)?;
        self.write_categories(out)?;
        if self.reveal {
            self.write_puzzles(out)?;
        }
        let report = self.pack.report();
        for (index, skipped) in report.unexpected_skips().enumerate() {
            writeln!(
                out,
                "{}  {}",
                if index == 0 { "\nSkipped\n" } else { "" },
                skipped.for_command_line()
            )?;
        }
        report
            .warnings()
            .iter()
            .try_for_each(|warning| writeln!(out, "\nWarning: {}", warning.for_command_line()))
    }
}

impl Summary<'_> {
    fn write_overview(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (report, entries) = (self.pack.report(), self.pack.entries());
        if let Some(encoding) = &report.encoding {
            writeln!(out, "Encoding    {encoding}")?;
        }
        let letters: String = self.pack.alphabet().letters().collect();
        let hints = entries.iter().filter(|entry| entry.hint.is_some()).count();
        writeln!(out, "Layout      {}", report.layout_summary())?;
        if !report.unused_columns.is_empty() {
            let numbers: Vec<_> = report.unused_columns.iter().map(usize::to_string).collect();
            let columns = if numbers.len() == 1 { "column" } else { "columns" };
            writeln!(out, "Not used    {columns} {}", numbers.join(", "))?;
        }
        writeln!(out, "Language    {}: {letters}", self.pack.language().name())?;
        writeln!(
            out,
            "Puzzles     {}, {} with a hint",
            group_digits(entries.len()),
            group_digits(hints)
        )?;
        writeln!(out, "Duplicates  {} dropped", group_digits(report.duplicates()))?;
        writeln!(out, "Skipped     {}", counted(report.unexpected_skips().count(), "line"))
    }

    /// Writes the size of each category. It hides the names that could be answers, unless `reveal`
    /// is set.
    fn write_categories(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let counts = self.category_counts();
        if counts.is_empty() {
            return Ok(());
        }
        let (pack, report) = (self.pack, self.pack.report());
        let is_safe = |name: &str, count: usize| match report.category_certainty {
            CategoryCertainty::Stated => true,
            CategoryCertainty::Inferred => count > 1 || is_common_category(name),
            CategoryCertainty::Guessed => false,
        };
        let (shown, hidden): (Vec<_>, Vec<_>) =
            counts.iter().partition(|&&(name, count)| self.reveal || is_safe(name, count));

        writeln!(out, "\nCategories")?;
        let mut line =
            |count: usize, name: &str| writeln!(out, "{:>9}  {name}", group_digits(count));
        shown.iter().try_for_each(|&&(name, count)| line(count, name))?;
        if !hidden.is_empty() {
            let count = hidden.iter().map(|(_, count)| count).sum();
            let names = counted(hidden.len(), "name");
            line(count, &format!("(under {names} that could be answers; --reveal shows them)"))?;
        }
        match pack.entries().iter().filter(|entry| entry.category.is_none()).count() {
            0 => Ok(()),
            count => line(count, "(no category)"),
        }
    }

    /// Each category and how many puzzles it has, in file order.
    fn category_counts(&self) -> Vec<(&str, usize)> {
        let (mut counts, mut positions) = (Vec::new(), HashMap::new());
        for name in self.pack.entries().iter().filter_map(|entry| entry.category.as_deref()) {
            let position = *positions.entry(name).or_insert_with(|| {
                counts.push((name, 0));
                counts.len() - 1
            });
            counts[position].1 += 1;
        }
        counts
    }

    fn write_puzzles(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "\nPuzzles")?;
        for entry in self.pack.entries() {
            write!(out, "  {}", entry.phrase)?;
            if let Some(category) = &entry.category {
                write!(out, "  [{category}]")?;
            }
            if let Some(hint) = &entry.hint {
                write!(out, "  (hint: {hint})")?;
            }
            if let Some(place) = entry.place {
                write!(out, "  ({place})")?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
