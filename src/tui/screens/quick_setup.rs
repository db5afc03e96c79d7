//! The short set-up for a list that has just been imported: the rules, the teams, the class, and Start.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use super::{answer_sheet, new_game, open_file, share};
use crate::arcade::languages;
use crate::cycle::{cycle_index, cycle_option};
use crate::games::fortune::{Format, Game};
use crate::narration::setup as words;
use crate::packs::{List, Pack, Source};
use crate::profile::{Hints, Setup};
use crate::text::{counted, sentence};
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::context::{Context, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};
use crate::tui::label::WrappedText;
use crate::tui::theme::Role;
use crate::tui::widgets::{ClickTargets, Entry, Field, Form, FormAction, FormState};

const WIDTH: u16 = 100;
const FORM_WIDTH: u16 = 48;

/// The rules on offer, each with what it is for.
const CHOICES: [(Format, &str); 3] = [
    (Format::RACE, "Every team at once, on paper"),
    (Format::ShortShow(3), "Teams take turns at the wheel"),
    (Format::PRACTICE, "One player types each word"),
];
/// The index of the show in [`CHOICES`].
const SHOW: usize = 1;

const RULES: &[&str] = &[
    "In a Race every team plays every word on paper, and the host marks who has it. Show is the \
     television game. In Practice one player types each word from its meaning.",
    "More options has the names of the teams, the length, the order, the wheel and the rest. Share \
     gives pupils a link on which they practise these words.",
];

#[derive(Debug, Default)]
pub(super) struct QuickSetup {
    /// It is not saved until the host goes on, so that looking at a class changes nothing in it.
    setup: Setup,
    pack: Option<Pack>,
    form: FormState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Start,
    Teams,
    Class,
    Name,
    MoreOptions,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Form(FormAction),
    ChooseRules(usize),
    Share,
    SaveAnswerSheet,
    Menu,
}

impl QuickSetup {
    fn rows(&self, cx: &Context) -> Vec<Row> {
        let is_shown = |row: &Row| match row {
            Row::Teams | Row::Class if self.setup.format.is_practice() => false,
            Row::Class => !cx.arcade().class_names().is_empty(),
            _ => true,
        };
        [Row::Start, Row::Teams, Row::Class, Row::Name, Row::MoreOptions]
            .into_iter()
            .filter(is_shown)
            .collect()
    }

    fn entry(&self, row: Row, cx: &Context) -> Entry {
        match row {
            Row::Start => Entry::plain("Start the game", "").ending_group(),
            Row::Teams => Entry::adjustable("Teams", self.setup.players.len().to_string()),
            Row::Class => {
                Entry::adjustable("Class", cx.arcade().class_name().unwrap_or("No class"))
            }
            Row::Name => Entry::plain("List name", cx.arcade().library().names(&self.setup.lists))
                .ending_group(),
            Row::MoreOptions => Entry::plain("More options...", ""),
        }
    }

    /// The index in [`CHOICES`] of the rules that are chosen.
    fn choice(&self) -> usize {
        let is_chosen = |&(format, _): &(Format, _)| {
            words::rules_name(format) == words::rules_name(self.setup.format)
        };
        CHOICES.iter().position(is_chosen).unwrap_or(0)
    }

    /// Chooses rules, with a length that the list allows. A show follows the list's running order.
    fn choose_rules(&mut self, index: usize) {
        let (Some(pack), (format, _)) = (&self.pack, CHOICES[index]) else { return };
        let (setup, count, places) =
            (&mut self.setup, pack.entries().len(), pack.places().collect::<Vec<_>>());
        (setup.format, setup.no_bonus) = (format, count == 1);
        if let Format::ShortShow(rounds) = format {
            setup.format = if places.is_empty() {
                format.with_length((count - 1).min(rounds.into()))
            } else {
                Format::Classic
            };
            setup.follow_running_order(&places, count);
        }
    }

    /// Starts from the open class's set-up, and suits it to the list.
    fn load(&mut self, list: Source, cx: &Context) {
        let (arcade, Some(pack)) = (cx.arcade(), &self.pack) else { return };
        let mut setup = arcade.saved_matches().setup.clone();
        (setup.lists, setup.categories, setup.is_review) = (vec![list], Vec::new(), false);
        if setup.players.iter().any(|player| player.computer.is_some()) {
            setup.players = Setup::default().players;
        }
        let has_categories = pack.entries().iter().any(|entry| entry.category.is_some());
        setup.hints = if has_categories { Hints::Ask } else { Hints::Always };
        let follows_list = match &setup.screen_language {
            // A language file of the host's own is kept.
            Some(old) => languages::built_in().any(|known| known == *old),
            None => arcade.surroundings().languages.contains(&pack.language()),
        };
        if follows_list {
            setup.screen_language = languages::for_list(pack.language());
        }
        self.setup = setup;
    }

    fn change(&mut self, row: Row, step: Step, cx: &mut Context) {
        if row == Row::Teams {
            let count = cycle_index(self.setup.players.len() - 1, step, Game::MAX_PLAYERS) + 1;
            return self.setup.set_player_count(count);
        }
        let names = cx.arcade().class_names();
        let classes: Vec<_> =
            [None].into_iter().chain(names.iter().map(|name| Some(&**name))).collect();
        let open = cx.arcade().class_name().map(str::to_owned);
        if let Err(error) =
            cx.arcade_mut().open_class(cycle_option(&classes, open.as_deref(), step))
        {
            return cx.show_error(error.to_string());
        }
        let choice = self.choice();
        self.load(self.setup.lists[0].clone(), cx);
        self.choose_rules(choice);
    }

    fn choose(&mut self, row: Row, cx: &mut Context) {
        match row {
            Row::Name => {
                let name = cx.arcade().library().names(&self.setup.lists);
                self.form.field = Some(Field::new(&name, List::MAX_NAME_CHARS));
            }
            Row::MoreOptions => {
                cx.arcade_mut().remember_setup(self.setup.clone());
                cx.go_to(Route::Setup);
            }
            _ => {
                // For a practice this closes the class, whose set-up would otherwise be replaced.
                cx.arcade_mut().prepare_for(&self.setup);
                cx.arcade_mut().remember_setup(self.setup.clone());
                new_game::confirm_and_start(self.setup.clone(), cx);
            }
        }
    }

    fn rename(&mut self, cx: &mut Context) {
        let [Source::Installed(id)] = &self.setup.lists[..] else { return };
        match cx.arcade().library().rename(id, self.form.text()) {
            Ok(()) => self.form.field = None,
            Err(error) => cx.show_error(sentence(error.cause())),
        }
    }

    fn render_choices(
        &self,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let columns = Layout::horizontal([Fill(1); 3]).spacing(1).split(area);
        for (index, (&column, (format, purpose))) in columns.iter().zip(CHOICES).enumerate() {
            let [card, below] = column.layout(&Layout::vertical([Fill(1), Length(3)]));
            let (name, is_chosen) = (words::rules_name(format), index == self.choice());
            let role = if is_chosen { Role::Accent } else { Role::Surface };
            let texts = vec![(card.inner(Margin::new(1, card.height / 5)), name.to_owned())];
            cx.pictures().draw(
                TextBoxes(vec![TextBox { area: card, role, is_lit: is_chosen, texts }]),
                card,
                buf,
            );
            let style = cx.theme().text(if is_chosen { Role::Text } else { Role::Muted });
            WrappedText { text: purpose, style }.render(below, buf);
            targets.add(column, name, Action::ChooseRules(index));
        }
    }
}

impl Screen for QuickSetup {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        if self.form.field.is_some() {
            return Keymap::new().with(self.form.field_keys("its name"), Action::Form);
        }
        let (row, choice) = (self.rows(cx)[self.form.selected], self.choice());
        let name = match row {
            Row::Name => "Rename",
            Row::MoreOptions => "Choose",
            _ => "Start",
        };
        let is_adjustable = self.entry(row, cx).is_adjustable;
        let mut keys = Keymap::new().with(self.form.keys(Some(name), is_adjustable), Action::Form);
        keys.add_group(KeyGroup::LEFT_RIGHT, "Rules", move |step| {
            Action::ChooseRules(cycle_index(choice, step, CHOICES.len()))
        })
        .enabled_if(!is_adjustable)
        .in_bar_if(!cx.stage().is_touch);
        keys.add(share::KEYS, "Share", Action::Share).detail(share::DETAIL);
        keys.add(answer_sheet::KEYS, "Answer sheet", Action::SaveAnswerSheet)
            .enabled_if(!self.setup.format.is_practice())
            .detail("Save the answers of this game in a text file, to print");
        keys.add(
            Keys::new("m", &[Char('m')]),
            "More options",
            Action::Form(FormAction::Choose(self.rows(cx).len() - 1)),
        )
        .without_button();
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let rows = self.rows(cx);
        match action {
            Action::Form(action) => {
                self.form.apply(action, rows.len());
                match action {
                    FormAction::Choose(index) => self.choose(rows[index], cx),
                    FormAction::Change(index, step) => self.change(rows[index], step, cx),
                    FormAction::Submit => self.rename(cx),
                    _ => {}
                }
            }
            Action::ChooseRules(index) => {
                self.choose_rules(index);
                self.form.selected = 0;
            }
            Action::Share => share::open(self.setup.lists[0].clone(), cx.route().clone(), cx),
            Action::SaveAnswerSheet => match cx.arcade_mut().dealer().preview(&self.setup) {
                Ok((game, _)) => answer_sheet::save(&game, cx),
                Err(error) => cx.show_error(words::start_error(&error)),
            },
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let count = self.pack.as_ref().map_or(0, |pack| pack.entries().len());
        let format = words::format_name(self.setup.format_for(count));
        let class = cx.arcade().class_name().filter(|_| !self.setup.format.is_practice());
        Captions {
            title: "Play your own words",
            message: format!("{format}, from a list of {}.", counted(count, "word")),
            prompt: class
                .map(|class| format!("This becomes the list of {class}."))
                .unwrap_or_default(),
            ..Captions::default()
        }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let entries: Vec<_> = self.rows(cx).into_iter().map(|row| self.entry(row, cx)).collect();
        let form = Form::new(cx.theme(), cx.stage(), &self.form, &entries);
        // There is room for every row, so that nothing moves when the rules change.
        let rows = [
            Length((body.height * 2 / 5).clamp(6, 12)),
            Length((cx.stage().control.height * 5 + 2).min(body.height * 2 / 3)),
        ];
        let content = body.centered_horizontally(Length(WIDTH)).inner(Margin::new(1, 0));
        let [choices, below] = content.layout(&Layout::vertical(rows).flex(Flex::SpaceEvenly));
        self.render_choices(choices, buf, targets, cx);
        targets.render(form, below.centered_horizontally(Length(FORM_WIDTH)), buf, Action::Form);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        let Route::QuickSetup(list) = cx.route().clone() else { return };
        *self = Self { pack: cx.arcade().library().load(&list).ok(), ..Self::default() };
        self.load(list, cx);
        // The rules of the last game stay, unless they were Classic or the list is made for a show.
        let has_places = self.pack.iter().flat_map(Pack::places).next().is_some();
        self.choose_rules(if has_places { SHOW } else { self.choice() });
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        match self.form.field {
            Some(_) => self.form.paste(text),
            None => open_file::paste(text, cx),
        }
    }

    fn is_typing(&self) -> bool {
        self.form.field.is_some()
    }
}
