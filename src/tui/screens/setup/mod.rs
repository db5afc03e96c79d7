//! Setting up Wheel of Fortune. Enter alone starts a game like the last one.

mod rows;
mod shelf;

use ratatui::layout::Rect;

use super::{Dialog, Route, Screen, fortune};
use crate::arcade::GameKind;
use crate::games::fortune::{Refusal, Segment};
use crate::narration::fortune as words;
use crate::profile::Setup;
use crate::ring::cycle;
use crate::text::counted;
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::{Painter, centered, inset, split_left};
use crate::tui::keys::{Controls, Keymap, Keys, step};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::form::{Entry, Form};
use crate::tui::widgets::wheel::Wheel;
use rows::Row;
use shelf::Shelf;

const RULES: &[&str] = &[
    "Classic is one puzzle and a ten-wedge wheel. Show is the television game, with vowels to \
     buy, Bankrupt, toss-ups and a bonus round.",
    "One to four players or teams take part. Each is a person, or the computer at one of three \
     levels. Without timers, toss-ups advance on a key and the bonus round has no clock.",
    "Under Lists you can open a file of your own: text, CSV, JSON or a spreadsheet. No puzzle \
     comes again until its list is used up.",
];

#[derive(Debug, Default)]
pub(super) struct SetupScreen {
    setup: Setup,
    shelf: Shelf,
    chosen: usize,
    /// The checklist that is open, and the place in it.
    checklist: Option<(Checklist, usize)>,
    /// A player's name or a file's path, while it is being typed.
    field: Option<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Checklist {
    Lists,
    Categories,
}

/// Starts a game at once.
pub(super) fn start(setup: Setup, cx: &mut Context) {
    match cx.arcade.start_fortune(setup) {
        Ok(cautions) => {
            cx.go(Route::Game(GameKind::Fortune));
            if let Some(caution) = cautions.into_iter().next() {
                cx.refuse(caution);
            }
        }
        Err(error) => cx.open(Dialog::notice("The game cannot start", words::start_error(&error))),
    }
}

/// Starts a game, after asking if that would throw one away.
pub(in crate::tui) fn ask_to_replace(setup: Setup, cx: &mut Context) {
    match cx.arcade.fortune_under_way() {
        Some(latest) => {
            let text = words::would_replace(&latest.game);
            cx.open(Dialog::question("Start a new game?", text, |cx| start(setup, cx)));
        }
        None => start(setup, cx),
    }
}

impl SetupScreen {
    fn row(&self) -> Row {
        let rows = Row::all(&self.setup);
        rows[self.chosen.min(rows.len() - 1)]
    }

    fn entries(&self) -> Vec<Entry> {
        match self.checklist {
            Some((Checklist::Lists, _)) => self.shelf.list_entries(&self.setup),
            Some((Checklist::Categories, _)) => self.shelf.category_entries(&self.setup),
            None => Row::all(&self.setup).into_iter().map(|row| row.entry(&self.setup)).collect(),
        }
    }

    fn cursor(&mut self) -> &mut usize {
        self.checklist.as_mut().map_or(&mut self.chosen, |(_, place)| place)
    }

    /// Why the game cannot start, if it cannot.
    fn obstacle(&self) -> Option<String> {
        let (needed, found) = (self.setup.format.segments().len(), self.shelf.puzzles(&self.setup));
        (found < needed).then(|| words::refusal(Refusal::TooFewPuzzles { needed, found }))
    }

    fn choose(&mut self, cx: &mut Context) {
        match (self.checklist, self.row()) {
            (Some((Checklist::Lists, place)), _) if self.shelf.is_open_entry(place) => {
                self.field = Some(Field::new("", 4_096));
            }
            (Some((Checklist::Lists, place)), _) => {
                if let Err(error) =
                    self.shelf.toggle_list(place, &mut self.setup, cx.arcade.library())
                {
                    cx.refuse(error);
                }
            }
            (Some((Checklist::Categories, place)), _) => {
                self.shelf.toggle_category(place, &mut self.setup);
            }
            (None, Row::Player(_)) => self.field = Some(Field::new("", Setup::NAME_LENGTH)),
            (None, Row::Lists) => self.checklist = Some((Checklist::Lists, 0)),
            (None, Row::Categories) => self.checklist = Some((Checklist::Categories, 0)),
            (None, _) => self.begin(cx),
        }
    }

    fn begin(&mut self, cx: &mut Context) {
        if let Some(obstacle) = self.obstacle() {
            return cx.refuse(obstacle);
        }
        cx.arcade.remember_setup(self.setup.clone());
        ask_to_replace(self.setup.clone(), cx);
    }

    fn submit(&mut self, cx: &mut Context) {
        let Some(field) = self.field.take().filter(|field| !field.text().trim().is_empty()) else {
            return;
        };
        if let (None, Row::Player(seat)) = (self.checklist, self.row()) {
            self.setup.players[seat] =
                Setup::contestant(seat, field.text(), self.setup.players[seat].computer);
        } else if let Err(error) =
            self.shelf.open(field.text(), &mut self.setup, cx.arcade.library())
        {
            cx.refuse(error);
            self.field = Some(field);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.checklist.take().is_none() {
            cx.arcade.remember_setup(self.setup.clone());
            cx.go(Route::Menu);
        }
    }
}

impl Controls for SetupScreen {
    fn keys(&self, _: &Context) -> Keymap<Self> {
        let mut keys = Keymap::<Self>::new();
        if self.field.is_some() {
            let what =
                if self.checklist.is_some() { "a path, or drop a file here" } else { "a name" };
            keys.add(Keys::TEXT, what, |screen, key, _| {
                screen.field.iter_mut().for_each(|field| field.press(key));
            });
            keys.add(Keys::ENTER, "Done", |screen, _, cx| screen.submit(cx));
            keys.add(Keys::ESC, "Back", |screen, _, _| screen.field = None);
            return keys;
        }
        let action = match (self.checklist, self.row()) {
            (Some(_), _) => "Tick",
            (None, Row::Player(_)) => "Rename",
            (None, Row::Lists | Row::Categories) => "Choose",
            (None, _) => "Start",
        };
        keys.add(Keys::ENTER_OR_SPACE, action, |screen, _, cx| screen.choose(cx));
        keys.add(Keys::UP_DOWN, "Move", |screen, key, _| {
            let count = screen.entries().len();
            *screen.cursor() = cycle(*screen.cursor(), step(key), count);
        });
        keys.add(Keys::LEFT_RIGHT, "Change", |screen, key, _| {
            screen.row().turn(step(key), &mut screen.setup);
        })
        .when(self.checklist.is_none() && self.row().entry(&self.setup).turns);
        keys.add(
            Keys::ESC,
            if self.checklist.is_some() { "Done" } else { "Menu" },
            |screen, _, cx| screen.leave(cx),
        );
        keys
    }
}

impl Screen for SetupScreen {
    fn captions(&self, _: &Context) -> Captions {
        let message = match self.checklist {
            Some((Checklist::Lists, _)) => {
                "Tick the lists to play from, or open a file of your own."
            }
            Some((Checklist::Categories, _)) => "Tick the categories to play from.",
            None => self.row().explanation(&self.setup),
        };
        let stock = format!("{} to draw from.", counted(self.shelf.puzzles(&self.setup), "puzzle"));
        Captions {
            title: "Wheel of Fortune",
            subtitle: "Set-up".to_owned(),
            message: message.to_owned(),
            prompt: self.obstacle().unwrap_or(stock),
            ..Captions::default()
        }
    }

    fn render(&self, painter: &mut Painter, body: Rect, _: &Context) {
        let (left, right) = split_left(centered(body, 140, 40), 48);
        let segment = if self.setup.format.segments().len() > 1 {
            Segment::Round(1)
        } else {
            Segment::Classic
        };
        Wheel { sectors: &fortune::sectors(segment), position: 7.0, has_landed: false }
            .disc(painter, right);

        let (title, chosen, label_width) = match self.checklist {
            Some((Checklist::Lists, place)) => ("Lists", place, 30),
            Some((Checklist::Categories, place)) => ("Categories", place, 30),
            None => ("New game", self.chosen, 12),
        };
        let entries = self.entries();
        let form = Form { entries: &entries, chosen, label_width };
        let panel = centered(left, 48, form.height().saturating_add(4).max(20));
        let inside = inset(painter.panel(panel, title), 0, 1);
        let (value, shown) = (form.render(painter, inside), form.shown(inside));
        painter.scroll_marks(panel, shown.start > 0, shown.end < entries.len());
        if let Some(field) = &self.field {
            painter.forget_targets();
            field.render(
                painter,
                if self.checklist.is_some() {
                    Rect { x: inside.x, width: inside.width, ..value }
                } else {
                    value
                },
            );
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn enter(&mut self, cx: &mut Context) {
        let mut setup = cx.arcade.profile().fortune.setup.clone();
        let recent = cx.arcade.fortune().map_or(&[][..], |latest| &latest.setup.lists);
        let (stocked, trouble) = Shelf::stock(&mut setup, recent, cx.arcade.library());
        *self = Self { setup, shelf: stocked, ..Self::default() };
        if let Some(trouble) = trouble {
            cx.refuse(trouble);
        }
    }

    fn click(&mut self, item: usize, cx: &mut Context) {
        *self.cursor() = item;
        if self.checklist.is_none() && self.row().entry(&self.setup).turns {
            self.row().turn(1, &mut self.setup);
        } else {
            self.choose(cx);
        }
    }

    fn paste(&mut self, text: &str, _: &Context) {
        if let Some(field) = &mut self.field {
            field.paste(text);
        }
    }

    fn is_typing(&self) -> bool {
        self.field.as_ref().is_some_and(|field| !field.text().is_empty())
    }
}
