//! The lists and categories on offer. Only counts are kept, so no answer can show here.

use std::collections::HashSet;

use crate::arcade::categories;
use crate::packs::{self, Library, Pack, Source};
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
    /// How many of them are in the ticked categories. Every frame asks, so it is kept.
    ticked: usize,
    /// What the host should know of the ticked lists.
    cautions: Vec<String>,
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
    ) -> (Self, Option<packs::Error>) {
        let mut shelf = Self { lists: Source::BUILT_IN.into(), ..Self::default() };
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
    ) -> Result<(), packs::Error> {
        if lists.is_empty() {
            lists.push(Source::BuiltIn);
        }
        let packs: Result<Vec<_>, _> = lists.iter().map(|list| library.load(list)).collect();
        let packs = packs?;
        let caution =
            |(list, pack): (&Source, &Pack)| Some(format!("{}: {}", list.name(), pack.caution()?));
        self.cautions = lists.iter().zip(&packs).filter_map(caution).collect();
        self.categories = categories(&packs);
        self.total = packs.iter().map(|pack| pack.entries().len()).sum();
        let wanted: HashSet<String> =
            setup.categories.iter().map(|name| name.to_lowercase()).collect();
        let kept = (self.categories.iter())
            .filter(|(name, _)| !wanted.is_empty() && wanted.contains(&name.to_lowercase()));
        let (names, sizes): (_, Vec<usize>) = kept.cloned().unzip();
        (setup.categories, self.ticked) = (names, sizes.iter().sum());
        setup.lists = lists;
        Ok(())
    }

    pub(super) fn toggle_list(
        &mut self,
        place: usize,
        setup: &mut Setup,
        library: &Library,
    ) -> Result<(), packs::Error> {
        let is_ticked =
            |(index, list): &(usize, &Source)| setup.lists.contains(list) != (*index == place);
        let lists = self.lists.iter().enumerate().filter(is_ticked).map(|(_, list)| list.clone());
        self.tick(lists.collect(), setup, library)
    }

    pub(super) fn toggle_category(&mut self, place: usize, setup: &mut Setup) {
        match self.category_at(place) {
            Some((name, size)) if setup.categories.contains(name) => {
                setup.categories.retain(|taken| taken != name);
                self.ticked -= *size;
            }
            Some((name, size)) => {
                setup.categories.push(name.clone());
                self.ticked += *size;
            }
            None => (setup.categories, self.ticked) = (Vec::new(), 0),
        }
    }

    /// The first place is "All", which is no category.
    fn category_at(&self, place: usize) -> Option<&(String, usize)> {
        self.categories.get(place.checked_sub(1)?)
    }

    pub(super) fn puzzles(&self, setup: &Setup) -> usize {
        if setup.categories.is_empty() { self.total } else { self.ticked }
    }

    pub(super) fn cautions(&self) -> &[String] {
        &self.cautions
    }

    pub(super) fn list(&self, place: usize) -> Option<&Source> {
        self.lists.get(place)
    }

    pub(super) fn is_open_entry(&self, place: usize) -> bool {
        place == self.lists.len()
    }

    /// How many entries the checklist of lists has.
    pub(super) fn list_places(&self) -> usize {
        self.lists.len() + 1
    }

    pub(super) fn category_places(&self) -> usize {
        self.categories.len() + 1
    }

    pub(super) fn list_entry(&self, place: usize, setup: &Setup) -> Entry {
        match self.lists.get(place) {
            Some(list) => Entry::plain(tick_box(&list.name(), setup.lists.contains(list)), ""),
            None => Entry::plain("Open a file...", ""),
        }
    }

    pub(super) fn category_entry(&self, place: usize, setup: &Setup) -> Entry {
        let (label, size) = match self.category_at(place) {
            Some((name, size)) => (tick_box(name, setup.categories.contains(name)), *size),
            None => (tick_box("All", setup.categories.is_empty()), self.total),
        };
        Entry::plain(label, group_digits(size))
    }
}
