//! The checklists of puzzle lists and categories. They keep only names and counts, so they cannot
//! show an answer.

use std::collections::HashSet;

use crate::arcade::{StartError, categories, languages};
use crate::games::fortune::ShowSlot;
use crate::narration::setup as words;
use crate::packs::{self, Cause, Language, Library, Pack, Source};
use crate::profile::Setup;
use crate::text::{group_digits, searchable};
use crate::tui::widgets::Entry;

/// The lists and categories that can be ticked. Which ones are ticked is stored in the [`Setup`].
#[derive(Debug, Default)]
pub(super) struct ListPicker {
    /// The lists, each with its name.
    lists: Vec<(Source, String)>,
    /// The first ticked list that cannot be loaded, and the reason.
    unloadable: Option<(Source, String)>,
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

fn why_unloadable(error: packs::Error) -> String {
    match error.cause() {
        Cause::Missing => format!("The file {} is missing.", error.list()),
        Cause::NotInstalled => words::start_error(&StartError::List(error)),
        _ => format!("{}.", error.without_advice()),
    }
}

impl ListPicker {
    /// Collects the built-in and installed lists, and any other that `setup` names.
    pub(super) fn new(setup: &mut Setup, library: &Library) -> Self {
        let installed = library.installed().into_iter().map(|(id, _)| Source::Installed(id));
        let mut lists: Vec<_> = Source::BUILT_IN.into_iter().chain(installed).collect();
        lists.extend(
            setup.lists.iter().filter(|list| !lists.contains(list)).cloned().collect::<Vec<_>>(),
        );
        let named = |list: Source| (list.clone(), library.name(&list));
        let mut picker = Self { lists: lists.into_iter().map(named).collect(), ..Self::default() };
        picker.load_ticked_lists(setup, library);
        picker
    }

    /// Loads the lists of `setup`. If they all load, it unticks the categories that they lack.
    fn load_ticked_lists(&mut self, setup: &mut Setup, library: &Library) {
        let mut packs = Vec::new();
        (self.unloadable, self.warnings) = (None, Vec::new());
        for list in &setup.lists {
            match library.load(list) {
                Ok(pack) => {
                    let warning =
                        packs.push_mut(pack).caution().map(|caution| caution.without_advice());
                    self.warnings
                        .extend(warning.map(|text| format!("{}: {text}", library.name(list))));
                }
                Err(error) => {
                    _ = self.unloadable.get_or_insert((list.clone(), why_unloadable(error)));
                }
            }
        }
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
        self.ticked_total = sizes.iter().sum();
        if self.unloadable.is_none() {
            setup.categories = names;
        }
    }

    /// Ticks or unticks a list. Ticking one also unticks those that cannot be loaded.
    pub(super) fn toggle_list(
        &mut self,
        index: usize,
        setup: &mut Setup,
        library: &Library,
    ) -> Result<(), packs::Error> {
        let Some(toggled) = self.list(index) else { return Ok(()) };
        if setup.lists.contains(toggled) {
            setup.lists.retain(|list| list != toggled);
        } else {
            library.load(toggled)?;
            let stays = |list: &&Source| setup.lists.contains(list) && library.load(list).is_ok();
            let all = self.lists.iter().map(|(list, _)| list);
            setup.lists = all.filter(|list| *list == toggled || stays(list)).cloned().collect();
        }
        let had_running_order = self.has_running_order();
        self.load_ticked_lists(setup, library);
        if !had_running_order {
            setup.follow_running_order(&self.places, self.total);
        }
        Ok(())
    }

    /// The first ticked list that cannot be loaded, and a sentence that says why.
    pub(super) fn unloadable(&self) -> Option<&(Source, String)> {
        self.unloadable.as_ref()
    }

    pub(super) fn ticked_names(&self, setup: &Setup) -> Vec<String> {
        let ticked = self.lists.iter().filter(|(list, _)| setup.lists.contains(list));
        ticked.map(|(_, name)| name.clone()).collect()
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
        self.language.filter(|language| languages::for_list(*language).is_some())
    }

    pub(super) fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(super) fn list(&self, index: usize) -> Option<&Source> {
        self.lists.get(index).map(|(list, _)| list)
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
            Some((list, name)) => {
                Entry::plain(checkbox_label(name, setup.lists.contains(list)), "")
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
