//! Setting up Wheel of Fortune. Enter alone starts a game like the last one.

mod rows;
mod shelf;

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use super::screen::{Captions, Screen};
use super::{curtain, new_game};
use crate::arcade::wheels;
use crate::games::fortune::{Format, OwnWheel, Refusal, Segment, Wedges};
use crate::narration::{fortune as words, results};
use crate::packs::Source;
use crate::profile::Setup;
use crate::ring::cycle;
use crate::text::{clean, counted};
use crate::tui::context::{Context, Purpose, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{Keymap, Keys, Pad, Step};
use crate::tui::widgets::{
    DialogBox, Entry, Field, FieldView, Form, ScrollMarks, ScrollOffset, Targets, Wheel, panel,
};
use crate::typed::{parse_path, rename_namesake, tell_apart};
use rows::Row;
use shelf::Shelf;

const LARGEST: Size = Size::new(140, 40);
/// The form's panel, which grows taller for a long list.
const PANEL: Size = Size::new(48, 20);

/// Enough for a path, and for pointing out that a name is too long.
const LONGEST_ENTRY: usize = 4_096;
const OPEN: Keys = Keys::new("o", &[Char('o')]);

const RULES: &[&str] = &[
    "Classic is one puzzle and a ten-wedge wheel. Show is the television game, with vowels to \
     buy, Bankrupt, toss-ups and a bonus round.",
    "One to eight players or teams take part. Each is a person, or the computer at one of three \
     levels. Without timers, toss-ups advance on a key and the bonus round has no clock.",
    "Under Lists you can open a file of your own: text, CSV, JSON or a spreadsheet. No puzzle \
     comes again until its list is used up.",
];

#[derive(Debug, Default)]
pub(super) struct SetupScreen {
    setup: Setup,
    shelf: Shelf,
    chosen: usize,
    scroll: ScrollOffset,
    /// The checklist that is open, and the place in it.
    checklist: Option<(Checklist, usize)>,
    /// A player's name or a wheel's path, while it is being typed.
    field: Option<Field>,
    /// The set-up's own wheel, or why it does not load.
    wheel: Option<Result<Arc<OwnWheel>, wheels::Error>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Checklist {
    Lists,
    Categories,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Move(Step),
    Change(Step),
    Choose,
    /// Goes to the entry in this place, and changes or chooses it.
    Click(usize),
    Edit(InputRequest),
    Submit,
    CloseField,
    OpenList,
    Leave,
}

impl SetupScreen {
    fn row(&self) -> Row {
        let rows = Row::all(&self.setup);
        rows[self.chosen.min(rows.len() - 1)]
    }

    /// How many entries the form has.
    fn places(&self) -> usize {
        match self.checklist {
            Some((Checklist::Lists, _)) => self.shelf.list_places(),
            Some((Checklist::Categories, _)) => self.shelf.category_places(),
            None => Row::all(&self.setup).len(),
        }
    }

    /// As many entries as fit in `rows`, from `first`. A list may have 200,000 categories.
    fn entries(&self, first: usize, rows: u16, cx: &Context) -> Vec<Entry> {
        let entry = |place| match self.checklist {
            Some((Checklist::Lists, _)) => self.shelf.list_entry(place, &self.setup),
            Some((Checklist::Categories, _)) => self.shelf.category_entry(place, &self.setup),
            None => Row::all(&self.setup)[place].entry(&self.setup, cx),
        };
        (first..self.places()).take(rows.into()).map(entry).collect()
    }

    fn is_on_dial(&self, cx: &Context) -> bool {
        self.checklist.is_none() && self.row().entry(&self.setup, cx).turns
    }

    fn cursor(&mut self) -> &mut usize {
        self.checklist.as_mut().map_or(&mut self.chosen, |(_, place)| place)
    }

    /// Why the game cannot start, if it cannot.
    fn obstacle(&self) -> Option<String> {
        let (needed, found) = (self.setup.segments().len(), self.shelf.puzzles(&self.setup));
        let too_few =
            (found < needed).then(|| Refusal::TooFewPuzzles { needed, found }.to_string());
        too_few.or_else(|| self.wheel.as_ref()?.as_ref().err().map(ToString::to_string))
    }

    fn choose(&mut self, cx: &mut Context) {
        match (self.checklist, self.row()) {
            (Some((Checklist::Lists, place)), _) if self.shelf.is_open_entry(place) => {
                self.go(Route::Import(None, Purpose::Play), cx);
            }
            (Some((Checklist::Lists, place)), _) => {
                if let Err(error) =
                    self.shelf.toggle_list(place, &mut self.setup, cx.arcade().library())
                {
                    cx.refuse(error.to_string());
                }
            }
            (Some((Checklist::Categories, place)), _) => {
                self.shelf.toggle_category(place, &mut self.setup);
            }
            (None, Row::Player(_) | Row::Wheel) => self.field = Some(Field::new("", LONGEST_ENTRY)),
            (None, Row::RunningOrder) => match cx.arcade_mut().dealer().preview(&self.setup) {
                Ok((game, _)) => {
                    let (text, sheet) = (curtain::WARNING.to_owned(), results::sheet(&game));
                    cx.ask("Show the answers?", text, |cx| cx.show_page("Running order", sheet));
                }
                Err(error) => cx.refuse(words::start_error(&error)),
            },
            (None, Row::Lists) => self.checklist = Some((Checklist::Lists, 0)),
            (None, Row::Categories) => self.checklist = Some((Checklist::Categories, 0)),
            (None, _) => self.begin(cx),
        }
    }

    fn begin(&mut self, cx: &mut Context) {
        if let Some(obstacle) = self.obstacle() {
            return cx.refuse(obstacle);
        }
        cx.arcade_mut().remember_setup(self.setup.clone());
        new_game::ask_to_replace(self.setup.clone(), cx);
    }

    fn submit(&mut self, cx: &mut Context) {
        let field = self.field.take().filter(|field| !field.text().trim().is_empty());
        match (field, self.row()) {
            (Some(field), Row::Player(seat)) => self.rename(seat, field.text(), cx),
            (Some(field), _) => {
                self.setup.wheel = wheels::resolve(&parse_path(field.text()));
                self.load_wheel();
                cx.arcade_mut().remember_setup(self.setup.clone());
            }
            (None, _) => {}
        }
    }

    fn has_bad_wheel(&self) -> bool {
        matches!(self.wheel, Some(Err(_)))
    }

    fn load_wheel(&mut self) {
        self.wheel = self.setup.wheel.as_deref().map(wheels::load);
    }

    /// The list under the cursor or, away from the lists, the first of the player's own.
    fn list(&self) -> Option<&Source> {
        match self.checklist {
            Some((Checklist::Lists, place)) => self.shelf.list(place),
            _ => self.setup.lists.iter().find(|&list| !Source::BUILT_IN.contains(list)),
        }
    }

    fn go(&self, route: Route, cx: &mut Context) {
        cx.arcade_mut().remember_setup(self.setup.clone());
        cx.go(route);
    }

    fn rename(&mut self, seat: usize, name: &str, cx: &mut Context) {
        let player = &mut self.setup.players[seat];
        *player = Setup::contestant(seat, name, player.computer);
        if clean(name).chars().count() > Setup::NAME_LENGTH {
            cx.say(words::name_cut(seat, &player.name));
        }
        self.tell_players_apart(cx);
    }

    /// Of two players with one name, the one under the cursor has only just taken it, and yields.
    fn tell_players_apart(&mut self, cx: &mut Context) {
        let renamed = match self.row() {
            Row::Player(seat) => Vec::from_iter(rename_namesake(&mut self.setup.players, seat)),
            _ => tell_apart(&mut self.setup.players),
        };
        if let Some(news) = words::namesakes(&renamed) {
            cx.say(news);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.checklist.take().is_none() {
            self.go(Route::Menu, cx);
        }
    }
}

impl Screen for SetupScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.field.is_some() {
            let what =
                if self.row() == Row::Wheel { "a path, or drop a file here" } else { "a name" };
            keys.add_pad(Pad::TEXT, what, Action::Edit);
            keys.add(Keys::ENTER, "Done", Action::Submit);
            keys.add(Keys::ESC, "Back", Action::CloseField);
            return keys;
        }
        let choose = match (self.checklist, self.row()) {
            (Some(_), _) => "Tick",
            (None, Row::Player(_)) => "Rename",
            (None, Row::Lists | Row::Categories | Row::RunningOrder) => "Choose",
            (None, Row::Wheel) => "A file",
            (None, _) => "Start",
        };
        keys.add(Keys::ENTER_OR_SPACE, choose, Action::Choose);
        keys.add_pad(Pad::UP_DOWN, "Move", Action::Move);
        keys.add_pad(Pad::LEFT_RIGHT, "Change", Action::Change).when(self.is_on_dial(cx));
        keys.add(OPEN, "Open the list", Action::OpenList)
            .when(self.list().is_some())
            .detail("See how a file is read, or edit a list");
        keys.add(Keys::ESC, if self.checklist.is_some() { "Done" } else { "Menu" }, Action::Leave);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(step) => {
                *self.cursor() = cycle(*self.cursor(), step, self.places());
            }
            Action::Change(step) => {
                self.row().turn(step, &mut self.setup, cx);
                self.tell_players_apart(cx);
                self.load_wheel();
            }
            Action::Choose => self.choose(cx),
            Action::Click(place) => {
                *self.cursor() = place;
                self.update(
                    if self.is_on_dial(cx) { Action::Change(1) } else { Action::Choose },
                    cx,
                );
            }
            Action::Edit(edit) => self.field.iter_mut().for_each(|field| field.edit(edit)),
            Action::Submit => self.submit(cx),
            Action::CloseField => self.field = None,
            Action::OpenList => match self.list().cloned() {
                Some(file @ Source::File { .. }) => {
                    self.go(Route::Import(Some(file), Purpose::Play), cx);
                }
                Some(list) => self.go(Route::Editor(list), cx),
                None => {}
            },
            Action::Leave => self.leave(cx),
        }
    }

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
            prompt: self.obstacle().filter(|_| !self.has_bad_wheel()).unwrap_or(stock),
            ..Captions::default()
        }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>, cx: &Context) {
        let (title, chosen, label_width) = match self.checklist {
            Some((Checklist::Lists, place)) => ("Lists", place, 30),
            Some((Checklist::Categories, place)) => ("Categories", place, 30),
            None => ("New game", self.chosen, 12),
        };
        let theme = cx.theme();
        let room = body.centered(Length(LARGEST.width), Length(LARGEST.height));
        let [left, wheel] = room.layout(&Layout::horizontal([Length(PANEL.width), Fill(1)]));
        let frame = left.centered_vertically(Length(
            Form::height(&self.entries(0, room.height, cx)).saturating_add(4).max(PANEL.height),
        ));

        let is_classic = self.setup.format == Format::Classic;
        let segment = if is_classic { Segment::Classic } else { Segment::Round(2) };
        if let Some(Err(error)) = &self.wheel {
            let text = &error.to_string();
            DialogBox { theme, title: "Check your wheel", text }.render(wheel, buf);
        } else if self.shelf.cautions().is_empty() {
            let own = self.wheel.iter().flatten().map(|own| own.wedges(segment).clone()).next();
            let wedges = own.unwrap_or_else(|| Wedges::standard(segment));
            Wheel::fortune(cx.easel(), &wedges).at(7).render(wheel, buf);
        } else {
            let text = &format!(
                "{}\nPress {} to look at it.",
                self.shelf.cautions().join("\n"),
                OPEN.label
            );
            DialogBox { theme, title: "Check your list", text }.render(wheel, buf);
        }
        let inside = panel(theme, title, frame, buf).inner(Margin::new(0, 1));
        let (first, page) =
            (self.scroll.follow(chosen, inside.height, self.places()), inside.height.into());
        let entries = &self.entries(first, inside.height, cx);
        let form = Form { theme, entries, chosen: chosen.saturating_sub(first), label_width };
        targets.render(form, inside, buf, |place| Action::Click(first + place));
        ScrollMarks { theme, first, page, total: self.places() }.render(frame, buf);
        if let Some((field, line)) = self.field.as_ref().zip(targets.area_of(Action::Click(chosen)))
        {
            FieldView { theme, field }.render(form.value_area(line), buf);
            targets.clear();
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        let mut setup = cx.arcade().profile().fortune.setup.clone();
        let recent = cx
            .arcade()
            .profile()
            .fortune
            .latest
            .as_ref()
            .map_or(&[][..], |latest| &latest.setup.lists);
        let (stocked, trouble) = Shelf::stock(&mut setup, recent, cx.arcade().library());
        *self = Self { setup, shelf: stocked, ..Self::default() };
        self.load_wheel();
        self.tell_players_apart(cx);
        if let Some(trouble) = trouble {
            cx.refuse(trouble.to_string());
        }
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) {
        self.field.iter_mut().for_each(|name| name.paste(text));
    }

    fn is_typing(&self) -> bool {
        self.field.as_ref().is_some_and(|field| !field.text().is_empty())
    }
}
