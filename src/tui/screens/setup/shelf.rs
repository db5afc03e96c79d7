//! The lists and categories on offer. Only counts are kept, so no answer can show here.

use std::path::PathBuf;

use crate::arcade::categories;
use crate::packs::{Library, ListOptions, Source};
use crate::profile::Setup;
use crate::text::group_digits;
use crate::tui::widgets::Entry;

#[derive(Debug, Default)]
pub(super) struct Shelf {
    lists: Vec<Source>,
    /// The categories of the ticked lists, with their sizes.
    categories: Vec<(String, usize)>,
    /// How many puzzles the ticked lists have.
    total: usize,
}

fn tick_box(label: &str, is_ticked: bool) -> String {
    format!("[{}] {label}", if is_ticked { 'x' } else { ' ' })
}

impl Shelf {
    /// Gathers every list that is known. If the set-up's own have gone, it falls back on the
    /// built-in one, and says why.
    pub(super) fn stock(
        setup: &mut Setup,
        recent: &[Source],
        library: &Library,
    ) -> (Self, Option<String>) {
        let mut shelf = Self { lists: vec![Source::BuiltIn], ..Self::default() };
        let installed = library.installed().into_iter().map(Source::Installed);
        for list in installed.chain(setup.lists.iter().chain(recent).cloned()) {
            shelf.offer(list);
        }
        let trouble = shelf.tick(setup.lists.clone(), setup, library).err();
        if trouble.is_some() {
            // The built-in list is tested to load.
            let _ = shelf.tick(Vec::new(), setup, library);
        }
        (shelf, trouble)
    }

    fn offer(&mut self, list: Source) {
        if !self.lists.contains(&list) {
            self.lists.push(list);
        }
    }

    /// Makes these the lists to play from, if all of them load. None means the built-in one.
    fn tick(
        &mut self,
        mut lists: Vec<Source>,
        setup: &mut Setup,
        library: &Library,
    ) -> Result<(), String> {
        if lists.is_empty() {
            lists.push(Source::BuiltIn);
        }
        let packs: Result<Vec<_>, _> = lists.iter().map(|list| library.load(list)).collect();
        let packs = packs.map_err(|error| error.to_string())?;
        self.categories = categories(&packs);
        self.total = packs.iter().map(|pack| pack.entries().len()).sum();
        setup.categories.retain(|taken| self.categories.iter().any(|(name, _)| name == taken));
        setup.lists = lists;
        Ok(())
    }

    pub(super) fn toggle_list(
        &mut self,
        place: usize,
        setup: &mut Setup,
        library: &Library,
    ) -> Result<(), String> {
        let is_ticked =
            |(index, list): &(usize, &Source)| setup.lists.contains(list) != (*index == place);
        let lists = self.lists.iter().enumerate().filter(is_ticked).map(|(_, list)| list.clone());
        self.tick(lists.collect(), setup, library)
    }

    /// Plays from the file at `path`, and from it alone.
    pub(super) fn open(
        &mut self,
        path: &str,
        setup: &mut Setup,
        library: &Library,
    ) -> Result<(), String> {
        let list = library.source(&dropped_path(path), &ListOptions::default());
        self.tick(vec![list.clone()], setup, library)?;
        self.offer(list);
        Ok(())
    }

    /// The first place is "All".
    pub(super) fn toggle_category(&self, place: usize, setup: &mut Setup) {
        match place.checked_sub(1).and_then(|place| self.categories.get(place)) {
            Some((name, _)) if setup.categories.contains(name) => {
                setup.categories.retain(|taken| taken != name);
            }
            Some((name, _)) => setup.categories.push(name.clone()),
            None => setup.categories.clear(),
        }
    }

    pub(super) fn puzzles(&self, setup: &Setup) -> usize {
        if setup.categories.is_empty() {
            return self.total;
        }
        self.categories
            .iter()
            .filter(|(name, _)| setup.categories.contains(name))
            .map(|(_, size)| size)
            .sum()
    }

    pub(super) fn is_open_entry(&self, place: usize) -> bool {
        place == self.lists.len()
    }

    pub(super) fn list_entries(&self, setup: &Setup) -> Vec<Entry> {
        let entry =
            |list: &Source| Entry::plain(tick_box(&list.name(), setup.lists.contains(list)), "");
        self.lists.iter().map(entry).chain([Entry::plain("Open a file...", "")]).collect()
    }

    pub(super) fn category_entries(&self, setup: &Setup) -> Vec<Entry> {
        let all =
            Entry::plain(tick_box("All", setup.categories.is_empty()), group_digits(self.total));
        let entry = |(name, size): &(String, usize)| {
            Entry::plain(tick_box(name, setup.categories.contains(name)), group_digits(size))
        };
        [all].into_iter().chain(self.categories.iter().map(entry)).collect()
    }
}

/// A path without the quotes or backslashes that terminals add to a dropped file.
fn dropped_path(text: &str) -> PathBuf {
    let bare = text.trim().trim_matches(['\'', '"']);
    let path = PathBuf::from(bare);
    if path.exists() { path } else { bare.replace("\\ ", " ").into() }
}
