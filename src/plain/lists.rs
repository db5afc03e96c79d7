//! Makes and edits a list, one line at a time.

use std::ops::Range;

use super::console::{Console, ConsoleResult, Stop};
use super::menu;
use crate::narration::lists::{self as words, LEAVE_UNSAVED};
use crate::packs::{
    CATEGORY_CHARS, EditedList, Entry, HINT_CHARS, Import, ListInput, ListOptions, ListToEdit,
    OnConflict, Preview, Source,
};
use crate::storage;
use crate::text::{clean, counted};
use crate::user_input::parse_path;

const HELP: &str = "Type a puzzle to add it. Every change is saved at once.\n\
    /hint TEXT gives the last puzzle a hint. /category NAME is for the puzzles that you add next.\n\
    /read says every puzzle, and /read 3 says one. /remove 3 removes one, and /undo takes a \
    change back.\n\
    /rename NAME renames the list. /export FILE writes a CSV file. /play sets up a game with this list.";

/// Asks which list to edit, and edits it.
pub(super) fn choose(console: &mut Console) -> ConsoleResult {
    console.set_help(&[], "Type the name of one of your lists, or a new name to start a list.");
    let library = console.arcade.library().clone();
    match &library.installed().into_iter().map(|(_, name)| name).collect::<Vec<_>>()[..] {
        [] => console.say("You have no lists yet.")?,
        names => console.say(format_args!("Your lists: {}.", names.join(", ")))?,
    }
    let name = console.ask_text("Which list? A new name starts a new list.")?;
    match library.source(name.as_ref(), &console.arcade.options_for(name.as_ref())) {
        Source::File { path, .. } if !storage::is_file(&path) => {
            edit(console, ListToEdit::New(name))
        }
        source => edit(console, ListToEdit::Existing(source)),
    }
}

/// Takes a file into the library, and returns its list. Any other list is returned as it is. If
/// the file cannot be read, it says why and goes back to the menu.
pub(super) fn take_in(console: &mut Console, list: Source) -> ConsoleResult<Source> {
    let (Source::File { path, options }, arcade) = (&list, &*console.arcade) else {
        return Ok(list);
    };
    let import = |pack| arcade.import((path, options), &pack, arcade.class_name());
    match arcade.library().load(&list).map(import) {
        Ok(import) => accept_import(console, import),
        Err(error) => console.say(format_args!("{error}.")).and(Err(Stop::Menu)),
    }
}

/// Stores an import. If it may be another class's words, it asks whether to update the old list.
pub(super) fn accept_import(console: &mut Console, import: Import) -> ConsoleResult<Source> {
    let mut choice = OnConflict::KeepBoth;
    if let Some(text) = words::conflict(&import, console.arcade).filter(|_| console.is_interactive)
    {
        console.say(text)?;
        if console.confirm("Update the list?")? {
            choice = OnConflict::Update;
        }
    }
    let (old, list) = (import.conflict(), console.arcade.accept_import(import, choice));
    let kept_both = words::kept_both(old.as_ref(), &list, console.arcade.library());
    let mut notices = kept_both.into_iter().chain(words::not_stored(console.arcade.save_state()));
    notices.try_for_each(|notice| console.say(notice)).map(|()| list)
}

pub(super) fn edit(console: &mut Console, list: ListToEdit) -> ConsoleResult {
    let list = match list {
        ListToEdit::Existing(source) => ListToEdit::Existing(take_in(console, source)?),
        new @ ListToEdit::New(_) => new,
    };
    let list = match EditedList::open(&list, console.arcade.library()) {
        Ok(list) => list,
        Err(error) => return console.say(format_args!("{}.", error.without_advice())),
    };
    let count = counted(list.entries().len(), "puzzle");
    console.set_help(&[], HELP);
    console.say(format_args!("The list \"{}\" has {count}.\n{HELP}", list.name()))?;
    let mut editor = Editor { list, category: None };
    loop {
        let outcome = editor.ask(console);
        let is_leaving = matches!(outcome, Ok(Next::Play) | Err(Stop::Menu | Stop::Quit));
        if is_leaving && editor.list.has_unsaved_work() {
            console
                .say(format_args!("{LEAVE_UNSAVED} To export, say no and type /export FILE."))?;
            if !console.confirm("Leave anyway?")? {
                continue;
            }
        }
        if outcome? == Next::Play {
            return menu::play_list(console, editor.list.source());
        }
    }
}

#[derive(PartialEq)]
enum Next {
    Edit,
    Play,
}

struct Editor {
    list: EditedList,
    /// The category that new puzzles get.
    category: Option<String>,
}

impl Editor {
    /// Asks for one puzzle or command, and carries it out.
    fn ask(&mut self, console: &mut Console) -> ConsoleResult<Next> {
        let count = self.list.entries().len();
        let entry = console.ask_text(format_args!("Puzzle {}?", count + 1))?;
        let (command, text) = entry.split_once(' ').unwrap_or((&entry, ""));
        let index = text.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
        let index = index.map(|number| number - 1);
        match (command.to_lowercase().as_str(), index) {
            ("/read", Some(index)) => console.say(self.describe(index))?,
            ("/read", None) if text.is_empty() => {
                console.say(format_args!("{}.", counted(count, "puzzle")))?;
                (0..count).try_for_each(|index| console.say(self.describe(index)))?;
            }
            ("/remove", Some(index)) => {
                let message = format!("Removed {}", self.describe(index));
                self.replace(console, index..index + 1, Vec::new(), &message)?;
            }
            ("/read" | "/remove", None) => console.refuse("Give the number of a puzzle.")?,
            ("/hint", _) => self.set_hint(console, text)?,
            ("/category", _) if text.chars().count() > CATEGORY_CHARS => {
                console.refuse(&format!("A category has at most {CATEGORY_CHARS} characters."))?;
            }
            ("/category", _) => {
                self.category = Some(text.to_owned()).filter(|text| !text.is_empty());
                let name = self.category.as_deref().unwrap_or("none");
                console.say(format_args!("The category of the next puzzles is {name}."))?;
            }
            ("/undo", _) if self.list.undo().is_some() => self.save(console, "Undone.")?,
            ("/undo", _) => console.say("There is nothing to undo.")?,
            ("/rename", _) => match self.list.rename(text, console.arcade.library()) {
                Ok(()) => self.save(console, "The list is renamed.")?,
                Err(error) => console.say(format_args!("{}.", error.without_advice()))?,
            },
            ("/export", _) => self.export(console)?,
            ("/play", _) if count > 0 => {
                self.save(console, "The list is saved.")?;
                return Ok(Next::Play);
            }
            _ if entry.is_empty() || entry.starts_with('/') => {
                console.refuse("Type a puzzle, or /help for the commands.")?;
            }
            _ => self.add(console)?,
        }
        Ok(Next::Edit)
    }

    fn describe(&self, index: usize) -> String {
        let Entry { phrase, category, hint, .. } = &self.list.entries()[index];
        let detail = |name, text: &Option<String>| {
            text.as_ref().map(|text| format!("; {name}: {text}")).unwrap_or_default()
        };
        format!("{}. {phrase}{}{}", index + 1, detail("category", category), detail("hint", hint))
    }

    /// Adds the line that was typed. A line with tabs is a row that was pasted from a spreadsheet.
    fn add(&mut self, console: &mut Console) -> ConsoleResult {
        let (line, end) = (console.last_line().trim().to_owned(), self.list.entries().len());
        if line.contains('\t') {
            let pack = Preview::of(&ListInput::Paste(line), &ListOptions::default()).pack;
            return match pack.map(|pack| self.list.insert_all(end, pack.entries())) {
                Ok(Ok(addition)) if addition.added == 1 => {
                    self.save(console, &format!("Added {}", self.describe(end)))
                }
                Ok(Ok(addition)) => self.save(console, &words::added(&addition)),
                Ok(Err(error)) => console.say(error),
                Err(error) => console.say(format_args!("{}.", error.without_advice())),
            };
        }
        let entry =
            Entry { phrase: clean(&line), category: self.category.clone(), ..Entry::default() };
        match self.list.check(&entry, &(end..end)) {
            Ok(()) => {
                let message = format!("Added the puzzle \"{}\".", entry.phrase);
                self.replace(console, end..end, vec![entry], &message)
            }
            Err(error) => console.say(error),
        }
    }

    fn set_hint(&mut self, console: &mut Console, text: &str) -> ConsoleResult {
        let end = self.list.entries().len();
        match self.list.entries().last() {
            None => console.say("Add a puzzle first."),
            Some(_) if text.chars().count() > HINT_CHARS => {
                console.refuse(&format!("A hint has at most {HINT_CHARS} characters."))
            }
            Some(last) => {
                let hint = Some(text.to_owned()).filter(|text| !text.is_empty());
                let entry = Entry { hint, ..last.clone() };
                self.replace(console, end - 1..end, vec![entry], "The hint is set.")
            }
        }
    }

    fn export(&mut self, console: &mut Console) -> ConsoleResult {
        let typed = console.last_line().trim().split_once(' ').map(|(_, path)| parse_path(path));
        let path = typed.unwrap_or_else(|| format!("{}.csv", self.list.name()).into());
        match self.list.export(&path) {
            Ok(name) => console.say(format_args!("Exported to {name}.")),
            Err(error) => console.say(error),
        }
    }

    fn replace(
        &mut self,
        console: &mut Console,
        range: Range<usize>,
        entries: Vec<Entry>,
        success: &str,
    ) -> ConsoleResult {
        match self.list.replace(range, entries) {
            Ok(()) => self.save(console, success),
            Err(error) => console.say(error),
        }
    }

    /// Saves the list, and says `success` or else why it was not saved.
    fn save(&mut self, console: &mut Console, success: &str) -> ConsoleResult {
        self.list.save(console.arcade.library());
        match self.list.save_failure() {
            Some(failure) => console.say(format_args!("{failure} /export FILE keeps your work.")),
            None => console.say(success),
        }
    }
}
