//! What `pack check` prints.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};

use super::Pack;
use super::read::is_usual_category;
use super::report::Certainty;
use crate::text::{counted, group_digits};

pub(super) struct Summary<'a> {
    pub(super) pack: &'a Pack,
    pub(super) reveal: bool,
}

impl Display for Summary<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.write_reading(out)?;
        self.write_categories(out)?;
        if self.reveal {
            self.write_puzzles(out)?;
        }
        let report = self.pack.report();
        if !report.skipped.is_empty() {
            writeln!(out, "\nSkipped")?;
        }
        report.skipped.iter().try_for_each(|skipped| writeln!(out, "  {skipped}"))?;
        report.warnings().iter().try_for_each(|warning| writeln!(out, "\nWarning: {warning}"))
    }
}

impl Summary<'_> {
    fn write_reading(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (report, entries) = (self.pack.report(), self.pack.entries());
        if let Some(encoding) = &report.encoding {
            writeln!(out, "Encoding    {encoding}")?;
        }
        let letters: String = self.pack.alphabet().letters().collect();
        let hints = entries.iter().filter(|entry| entry.hint.is_some()).count();
        writeln!(out, "Layout      {}", report.layout.join("; "))?;
        if !report.unused_columns.is_empty() {
            let numbers: Vec<_> = report.unused_columns.iter().map(usize::to_string).collect();
            let columns = if numbers.len() == 1 { "column" } else { "columns" };
            writeln!(out, "Not used    {columns} {}", numbers.join(", "))?;
        }
        writeln!(out, "Language    {}: {letters}", report.language)?;
        writeln!(
            out,
            "Puzzles     {}, {} with a hint",
            group_digits(entries.len()),
            group_digits(hints)
        )?;
        writeln!(out, "Duplicates  {} dropped", group_digits(report.duplicates))?;
        writeln!(out, "Skipped     {}", counted(report.skipped.len(), "line"))
    }

    fn write_categories(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let counts = self.category_counts();
        if counts.is_empty() {
            return Ok(());
        }
        let (pack, report) = (self.pack, self.pack.report());
        let is_safe = |name: &str, count: usize| match report.categories {
            Certainty::Stated => true,
            Certainty::Inferred => count > 1 || is_usual_category(name),
            Certainty::Guessed => false,
        };
        let (shown, withheld): (Vec<_>, Vec<_>) =
            counts.iter().partition(|&&(name, count)| self.reveal || is_safe(name, count));

        writeln!(out, "\nCategories")?;
        let mut line =
            |count: usize, name: &str| writeln!(out, "{:>9}  {name}", group_digits(count));
        shown.iter().try_for_each(|&&(name, count)| line(count, name))?;
        if !withheld.is_empty() {
            let count = withheld.iter().map(|(_, count)| count).sum();
            let names = counted(withheld.len(), "name");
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
