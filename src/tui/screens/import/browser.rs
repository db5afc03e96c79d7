//! The file browser, in which the host moves through folders, or types or drops a path.

use std::io;
use std::path::{Path, PathBuf};

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use crate::storage::{self, Kind};
use crate::tui::context::Context;
use crate::tui::widgets::{
    ClickTargets, Entry, Field, FieldView, Form, FormAction, FormState, panel,
};
use crate::user_input::parse_path;

const MAX_PATH_CHARS: usize = 4_096;
/// The most entries that are listed. In a larger folder, the host may have to type a file's whole
/// name.
const MAX_ENTRIES: usize = 20_000;
const MAX_WIDTH: u16 = 100;

#[derive(Debug, thiserror::Error)]
pub(super) enum BrowseError {
    #[error("There is no such file; check its name and its folder.")]
    NoSuchFile,
    #[error("That folder cannot be read: {0}.")]
    UnreadableFolder(io::Error),
}

#[derive(Debug)]
pub(super) struct Browser {
    folder: PathBuf,
    /// The folder's entries, with folders first. Each has its displayed name and its path.
    listing: Vec<(String, PathBuf)>,
    /// A path, or a part of a name to look for.
    typed: Field,
    /// The list of the entries that match the typed text.
    form: FormState,
}

impl Default for Browser {
    fn default() -> Self {
        Self {
            folder: PathBuf::new(),
            listing: Vec::new(),
            typed: Field::new("", MAX_PATH_CHARS),
            form: FormState::default(),
        }
    }
}

impl Browser {
    /// Reads the current folder again. The first time, that is the working directory.
    pub(super) fn refresh(&mut self) -> Result<(), BrowseError> {
        let is_new = self.folder.as_os_str().is_empty();
        self.enter(&if is_new { storage::absolute(Path::new(".")) } else { self.folder.clone() })
    }

    pub(super) fn is_typing(&self) -> bool {
        !self.typed.text().is_empty()
    }

    pub(super) fn edit(&mut self, edit: InputRequest) {
        self.typed.edit(edit);
        self.form.selected = 0;
    }

    /// Inserts a pasted path. It avoids `Field::paste`, which would change the spaces in the path.
    pub(super) fn paste(&mut self, text: &str) {
        for character in text.trim().chars().take(MAX_PATH_CHARS) {
            self.edit(InputRequest::InsertChar(character));
        }
    }

    pub(super) fn apply(&mut self, action: FormAction) {
        self.form.apply(action, self.matches().count());
    }

    /// Opens the entry that was clicked, typed or selected. It enters a folder, and returns the
    /// path of a file.
    pub(super) fn choose(
        &mut self,
        clicked: Option<usize>,
    ) -> Result<Option<PathBuf>, BrowseError> {
        let typed = [self.folder.join(self.typed.text()), parse_path(self.typed.text())];
        let is_typed_path =
            |path: &PathBuf| clicked.is_none() && self.is_typing() && storage::kind(path).is_some();
        let listed = || Some(self.matches().nth(clicked.unwrap_or(self.form.selected))?.1.clone());
        match typed.into_iter().find(is_typed_path).or_else(listed) {
            Some(folder) if storage::kind(&folder) == Some(Kind::Folder) => {
                self.enter(&folder).map(|()| None)
            }
            Some(file) => Ok(Some(storage::absolute(&file))),
            None => Err(BrowseError::NoSuchFile),
        }
    }

    fn enter(&mut self, folder: &Path) -> Result<(), BrowseError> {
        let files = storage::list(folder).map_err(BrowseError::UnreadableFolder)?;
        let mut listing: Vec<_> = (files.take(MAX_ENTRIES))
            .filter_map(|path| {
                let kind = storage::kind(&path).filter(|&kind| kind != Kind::Other)?;
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                Some((kind == Kind::File, name, path))
            })
            .filter(|(_, name, _)| !name.starts_with('.'))
            .collect();
        listing.sort_by_cached_key(|(is_file, name, _)| (*is_file, name.to_lowercase()));
        let folder = storage::absolute(folder);
        let up = folder.parent().map(|parent| (".. (up)".to_owned(), parent.to_owned()));
        let named = |(is_file, name, path)| (if is_file { name } else { format!("{name}/") }, path);
        let listing = up.into_iter().chain(listing.into_iter().map(named)).collect();
        *self = Self { folder, listing, ..Self::default() };
        Ok(())
    }

    /// The entries whose names contain the typed text.
    fn matches(&self) -> impl Iterator<Item = &(String, PathBuf)> {
        let typed = self.typed.text().to_lowercase();
        self.listing
            .iter()
            .filter(move |(name, _)| typed.is_empty() || name.to_lowercase().contains(&typed))
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<super::Action>,
        cx: &Context,
    ) {
        let (theme, frame) = (cx.theme(), body.centered_horizontally(Length(MAX_WIDTH)));
        let rows = Layout::vertical([Length(1), Fill(1)]).spacing(1);
        let [field, list] = panel(theme, "Open a file", frame, buf).layout(&rows);
        let entries: Vec<_> = self.matches().map(|(name, _)| Entry::plain(name, "")).collect();

        FieldView { theme, field: &self.typed }.render(field, buf);
        let form = Form { panel: frame, ..Form::new(theme, cx.stage(), &self.form, &entries) };
        targets.render(form, list, buf, super::Action::Browse);
    }
}
