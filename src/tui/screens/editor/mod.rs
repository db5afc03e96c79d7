//! The editor of lists.

mod card;
mod keys;
mod view;

use std::io::ErrorKind;
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::curtain;
use super::screen::{Captions, Screen};
use crate::packs::{self, Edited, Entry, Source};
use crate::ring::cycle;
use crate::storage;
use crate::text::counted;
use crate::tui::context::{Context, Route};
use crate::tui::keys::{Keymap, Scroll, Step};
use crate::tui::widgets::{Field, Targets};
use crate::typed::parse_path;
use card::{Card, LABELS};
use keys::Action;

const LONGEST_ENTRY: usize = 4_096;

const RULES: &[&str] = &[
    "Every change is saved at once, as an installed list. Your own file is never touched.",
    "Paste many lines to add them all: one puzzle to a line, or rows copied from a spreadsheet.",
    "A puzzle with a place is played there, such as in the bonus round. The others fill the rest.",
];

#[derive(Debug, Default)]
pub(super) struct Editor {
    list: Edited,
    chosen: usize,
    mode: Mode,
    /// What was last searched for.
    sought: String,
    /// Why the last change is not saved, if it is not.
    trouble: Option<String>,
}

#[derive(Debug, Default)]
enum Mode {
    #[default]
    Curtain,
    Browsing,
    Typing(Box<Card>),
    Searching(Field),
    Exporting(Field),
}

impl Editor {
    fn entry(&self) -> Option<&Entry> {
        self.list.entries().get(self.chosen)
    }

    /// The place after the chosen puzzle, where new ones go.
    fn gap(&self) -> Range<usize> {
        let place = (self.chosen + 1).min(self.list.entries().len());
        place..place
    }

    /// Makes a change, chooses the last puzzle that it put in, and saves.
    fn replace(&mut self, places: Range<usize>, entries: Vec<Entry>, cx: &mut Context) -> bool {
        let last = places.start + entries.len().saturating_sub(1);
        let outcome = self.list.replace(places, entries).map_err(|reason| cx.refuse(reason));
        outcome.map(|()| self.save(last, cx)).is_ok()
    }

    fn save(&mut self, chosen: usize, cx: &Context) {
        self.chosen = chosen.min(self.list.entries().len().saturating_sub(1));
        self.trouble = self.list.save(cx.arcade().library()).err().map(|error| error.to_string());
    }

    /// A new puzzle is likely to share the category of the one before.
    fn add(&mut self) {
        let category = self.entry().and_then(|entry| entry.category.clone());
        self.mode =
            Mode::Typing(Card::new(self.gap(), &Entry { category, ..Entry::default() }).into());
    }

    fn submit(&mut self, cx: &mut Context) {
        match &self.mode {
            Mode::Typing(card) => {
                let (entry, places) = (card.entry(), card.places.clone());
                if entry.phrase.is_empty() && places.is_empty() {
                    self.mode = Mode::Browsing;
                } else if let Some(objection) = self.list.objection(&entry, &places) {
                    cx.refuse(objection);
                } else if self.replace(places.clone(), vec![entry], cx) {
                    if places.is_empty() { self.add() } else { self.mode = Mode::Browsing }
                }
            }
            Mode::Searching(field) => {
                (self.sought, self.mode) = (field.text().trim().to_owned(), Mode::Browsing);
                self.find(self.chosen, cx);
            }
            Mode::Exporting(field) => match export(field.text(), self.list.entries()) {
                Ok(news) => {
                    cx.say(news);
                    self.mode = Mode::Browsing;
                }
                Err(reason) => cx.refuse(reason),
            },
            Mode::Curtain | Mode::Browsing => {}
        }
    }

    fn find(&mut self, start: usize, cx: &mut Context) {
        match self.list.find(&self.sought, start) {
            Some(place) => self.chosen = place,
            None => cx.refuse(format!("No puzzle has \"{}\".", self.sought)),
        }
    }

    fn reorder(&mut self, step: Step, cx: &mut Context) {
        let entries = self.list.entries();
        let Some(to) = self.chosen.checked_add_signed(step).filter(|&to| to < entries.len()) else {
            return;
        };
        let first = to.min(self.chosen);
        self.replace(
            first..first + 2,
            vec![entries[first + 1].clone(), entries[first].clone()],
            cx,
        );
        self.chosen = to;
    }

    fn paste_lines(&mut self, text: &str, cx: &mut Context) {
        match self.list.read_paste(text) {
            Ok(pack) if self.replace(self.gap(), pack.entries().to_vec(), cx) => {
                let (added, report) = (counted(pack.entries().len(), "puzzle"), pack.report());
                let left_out = match report.skipped.len() + report.duplicates {
                    0 => String::new(),
                    lines => format!(", and left out {}", counted(lines, "line")),
                };
                cx.say(format!("Added {added}{left_out}. {}", report.warnings().join(" ")));
                if matches!(self.mode, Mode::Typing(_)) {
                    self.add();
                }
            }
            Ok(_) => {}
            Err(error) => cx.refuse(error.to_string()),
        }
    }

    fn play(&self, cx: &mut Context) {
        let mut setup = cx.arcade().profile().fortune.setup.clone();
        setup.lists = vec![Source::Installed(self.list.name().to_owned())];
        cx.arcade_mut().remember_setup(setup);
        cx.go(Route::Setup);
    }
}

/// Writes a new file, and never over one that is there.
fn export(typed: &str, entries: &[Entry]) -> Result<String, String> {
    let path = storage::absolute(&parse_path(typed));
    match storage::export(&path, &packs::to_csv(entries)) {
        Ok(()) => Ok(format!("Exported to {}.", path.display())),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Err("A file has that name already. Choose another.".to_owned())
        }
        Err(error) => Err(format!("That file cannot be written: {error}.")),
    }
}

impl Screen for Editor {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        self.keys_now()
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let (chosen, count) = (self.chosen, self.list.entries().len());
        match (action, &mut self.mode) {
            (Action::Move(Scroll::Page(step)), _) => {
                self.chosen = Scroll::Line(step * view::page(cx.body()).cast_signed())
                    .apply(chosen, 1, count);
            }
            (Action::Move(scroll), _) => self.chosen = scroll.apply(chosen, 1, count),
            (Action::Choose(place), _) if place != chosen => self.chosen = place,
            (Action::Choose(_), _) => {
                self.mode = self.entry().map_or(Mode::Browsing, |entry| {
                    Mode::Typing(Card::new(chosen..chosen + 1, entry).into())
                });
            }
            (Action::Add, _) => self.add(),
            (Action::Delete, _) => _ = self.replace(chosen..chosen + 1, Vec::new(), cx),
            (Action::Undo, _) => {
                self.list.undo().into_iter().for_each(|place| self.save(place, cx));
            }
            (Action::Reorder(step), _) => self.reorder(step, cx),
            (Action::Search, _) => self.mode = Mode::Searching(Field::new("", LONGEST_ENTRY)),
            (Action::FindNext, _) => self.find(chosen + 1, cx),
            (Action::Export, _) => {
                self.mode = Mode::Exporting(Field::new(
                    &format!("{}.csv", self.list.name()),
                    LONGEST_ENTRY,
                ));
            }
            (Action::Play, _) => {
                self.save(chosen, cx);
                self.play(cx);
            }
            (Action::Edit(edit), Mode::Typing(card)) => card.edit(edit),
            (Action::Edit(edit), Mode::Searching(field) | Mode::Exporting(field)) => {
                field.edit(edit);
            }
            (Action::Focus(step), Mode::Typing(card)) => {
                card.focus = cycle(card.focus, step, LABELS.len());
            }
            (Action::Edit(_) | Action::Focus(_), _) => {}
            (Action::Submit, _) => self.submit(cx),
            (Action::Browse, _) => self.mode = Mode::Browsing,
            (Action::Leave, _) if self.trouble.is_some() => {
                let text =
                    "Your last changes are not saved. You could export the list first.".to_owned();
                cx.ask("Leave anyway?", text, |cx| cx.go(Route::Lists));
            }
            (Action::Leave, _) => cx.go(Route::Lists),
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let prompt = match &self.mode {
            Mode::Curtain => "",
            Mode::Browsing => "Every change is saved. Paste many lines to add them all.",
            Mode::Typing(card) if card.focus == card.fields.len() => {
                "Left and right choose its place in the show."
            }
            Mode::Typing(_) => "Type a puzzle and press Enter, or paste many lines.",
            Mode::Searching(_) => "Search the puzzles, categories and hints.",
            Mode::Exporting(_) => "Name a new CSV file.",
        };
        Captions {
            title: "Editor",
            subtitle: self.list.name().to_owned(),
            status: counted(self.list.entries().len(), "puzzle"),
            message: self
                .trouble
                .as_ref()
                .map(|why| format!("Not saved. {why}."))
                .unwrap_or_default(),
            prompt: if self.trouble.is_some() { "" } else { prompt }.to_owned(),
            ..Captions::default()
        }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>, cx: &Context) {
        match self.mode {
            Mode::Curtain => curtain::render(body, buf, cx.theme()),
            _ => self.render_list(body, buf, targets, cx.easel()),
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        let (Route::Editor(source), library) = (cx.route().clone(), cx.arcade().library()) else {
            return;
        };
        let opened = match &source {
            Source::Installed(name) if library.written(name).is_none() => {
                Edited::new(name, library)
            }
            _ => Edited::open(&source, library),
        };
        match opened {
            Ok(list) => *self = Self { list, ..Self::default() },
            Err(error) => {
                cx.go(Route::Lists);
                return cx.tell("The list cannot be edited", error.to_string());
            }
        }
        if matches!(source, Source::File { .. }) {
            // Its answers have just been shown.
            self.mode = Mode::Browsing;
            self.save(0, cx);
            cx.say(format!("This copy is the list \"{}\".", self.list.name()));
        } else if self.list.entries().is_empty() {
            self.add();
        }
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        let is_one_field = !text.trim().contains(['\n', '\r', '\t']);
        match &mut self.mode {
            Mode::Searching(field) | Mode::Exporting(field) => field.paste(text),
            Mode::Typing(card) if is_one_field || !card.fields[0].text().is_empty() => {
                card.fields.get_mut(card.focus).into_iter().for_each(|field| field.paste(text));
            }
            Mode::Typing(_) | Mode::Browsing => self.paste_lines(text, cx),
            Mode::Curtain => {}
        }
    }

    fn is_typing(&self) -> bool {
        !matches!(self.mode, Mode::Curtain | Mode::Browsing)
    }
}
