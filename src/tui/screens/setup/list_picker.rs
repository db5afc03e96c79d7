//! The checklists of puzzle lists and categories. They keep only names and counts, so they cannot
//! show an answer.

use std::collections::HashSet;

use crate::arcade::{categories, languages};
use crate::games::fortune::ShowSlot;
use crate::packs::{self, Language, Library, Pack, Source};
use crate::profile::Setup;
use crate::text::{group_digits, searchable};
use crate::tui::widgets::Entry;

/// The lists and categories that can be ticked. Which ones are ticked is stored in the [`Setup`].
#[derive(Debug, Default)]
pub(super) struct ListPicker {
    lists: Vec<Source>,
    /// The categories of the ticked lists, each with its number of puzzles.
    categories: Vec<(String, usize)>,
    /// The indices in `categories` of those that the checklist shows.
    shown_categories: Vec<usize>,
    /// How many puzzles the ticked lists have.
    total: usize,
    /// How many puzzles the ticked categories have. It is cached, because every frame needs it.
    ticked_total: usize,
    /// The running order of the ticked lists.
    places: Vec<ShowSlot>,
    /// The language of the first ticked list.
    language: Option<Language>,
    /// Warnings for the host about the ticked lists.
    warnings: Vec<String>,
}

fn checkbox_label(label: &str, is_ticked: bool) -> String {
    format!("[{}] {label}", if is_ticked { 'x' } else { ' ' })
}

impl ListPicker {
    /// Collects the built-in, installed and recent lists, and those of `setup`. If the lists of
    /// `setup` do not load, ticks the built-in list instead and also returns the error.
    pub(super) fn load(
        setup: &mut Setup,
        recent: &[Source],
        library: &Library,
    ) -> (Self, Option<packs::Error>) {
        let mut picker = Self { lists: Source::BUILT_IN.into(), ..Self::default() };
        let installed = library.installed().into_iter().map(Source::Installed);
        for list in installed.chain(setup.lists.iter().chain(recent).cloned()) {
            picker.add_list(list);
        }
        let load_error = picker.set_ticked_lists(setup.lists.clone(), setup, library).err();
        if load_error.is_some() {
            // This cannot fail: a test checks that the built-in list loads.
            let _ = picker.set_ticked_lists(Vec::new(), setup, library);
        }
        (picker, load_error)
    }

    fn add_list(&mut self, list: Source) {
        if !self.lists.contains(&list) {
            self.lists.push(list);
        }
    }

    /// Ticks exactly `lists`, or the built-in list if that is empty, and unticks the categories
    /// that they lack. Changes nothing if one of them does not load.
    fn set_ticked_lists(
        &mut self,
        mut lists: Vec<Source>,
        setup: &mut Setup,
        library: &Library,
    ) -> Result<(), packs::Error> {
        if lists.is_empty() {
            lists.push(Source::BuiltIn);
        }
        let packs: Result<Vec<_>, _> = lists.iter().map(|list| library.load(list)).collect();
        let packs = packs?;
        let warning = |(list, pack): (&Source, &Pack)| {
            Some(format!("{}: {}", list.name(), pack.caution()?.without_advice()))
        };
        self.warnings = lists.iter().zip(&packs).filter_map(warning).collect();
        self.places = packs.iter().flat_map(Pack::places).collect();
        self.language = packs.first().map(Pack::language);
        self.categories = categories(&packs);
        self.search_categories("");
        self.total = packs.iter().map(|pack| pack.entries().len()).sum();
        let wanted: HashSet<String> =
            setup.categories.iter().map(|name| name.to_lowercase()).collect();
        let kept = (self.categories.iter())
            .filter(|(name, _)| !wanted.is_empty() && wanted.contains(&name.to_lowercase()));
        let (names, sizes): (_, Vec<usize>) = kept.cloned().unzip();
        (setup.categories, self.ticked_total) = (names, sizes.iter().sum());
        setup.lists = lists;
        Ok(())
    }

    pub(super) fn toggle_list(
        &mut self,
        index: usize,
        setup: &mut Setup,
        library: &Library,
    ) -> Result<(), packs::Error> {
        let is_ticked =
            |(each, list): &(usize, &Source)| setup.lists.contains(list) != (*each == index);
        let lists = self.lists.iter().enumerate().filter(is_ticked).map(|(_, list)| list.clone());
        let had_running_order = self.has_running_order();
        self.set_ticked_lists(lists.collect(), setup, library)?;
        if !had_running_order {
            setup.follow_running_order(&self.places, self.total);
        }
        Ok(())
    }

    pub(super) fn toggle_category(&mut self, index: usize, setup: &mut Setup) {
        match self.category_at(index) {
            Some((name, size)) if setup.categories.contains(name) => {
                setup.categories.retain(|taken| taken != name);
                self.ticked_total -= *size;
            }
            Some((name, size)) => {
                setup.categories.push(name.clone());
                self.ticked_total += *size;
            }
            None => (setup.categories, self.ticked_total) = (Vec::new(), 0),
        }
    }

    /// The category at an index of the checklist. Index 0 is "All", which gives `None`.
    fn category_at(&self, index: usize) -> Option<&(String, usize)> {
        self.categories.get(*self.shown_categories.get(index.checked_sub(1)?)?)
    }

    /// Shows only the categories whose names contain `text`, whatever their case and accents.
    pub(super) fn search_categories(&mut self, text: &str) {
        let text = searchable(text.trim());
        let is_match = |&index: &usize| searchable(&self.categories[index].0).contains(&text);
        self.shown_categories = (0..self.categories.len()).filter(is_match).collect();
    }

    /// How many puzzles a game can draw from.
    pub(super) fn puzzle_count(&self, setup: &Setup) -> usize {
        if setup.categories.is_empty() { self.total } else { self.ticked_total }
    }

    pub(super) fn has_running_order(&self) -> bool {
        !self.places.is_empty()
    }

    /// The language of the ticked lists, if the audience can be shown it and it is not English.
    pub(super) fn screen_language(&self) -> Option<Language> {
        self.language.filter(|language| languages::codes().any(|code| code == language.code()))
    }

    pub(super) fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(super) fn list(&self, index: usize) -> Option<&Source> {
        self.lists.get(index)
    }

    /// Whether `index` is the "Open a file..." entry, which follows the lists.
    pub(super) fn is_open_file_entry(&self, index: usize) -> bool {
        index == self.lists.len()
    }

    /// How many entries the checklist of lists has.
    pub(super) fn list_entry_count(&self) -> usize {
        self.lists.len() + 1
    }

    pub(super) fn category_entry_count(&self) -> usize {
        self.shown_categories.len() + 1
    }

    pub(super) fn list_entry(&self, index: usize, setup: &Setup) -> Entry {
        match self.lists.get(index) {
            Some(list) => {
                Entry::plain(checkbox_label(&list.name(), setup.lists.contains(list)), "")
            }
            None => Entry::plain("Open a file...", ""),
        }
    }

    pub(super) fn category_entry(&self, index: usize, setup: &Setup) -> Entry {
        let (label, size) = match self.category_at(index) {
            Some((name, size)) => (checkbox_label(name, setup.categories.contains(name)), *size),
            None => (checkbox_label("All", setup.categories.is_empty()), self.total),
        };
        Entry::plain(label, group_digits(size))
    }
}
