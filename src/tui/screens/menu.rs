//! The main menu: the title, the list of items, and a picture of the selected item.

use std::cell::RefCell;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use super::{new_game, open_file};
use crate::arcade::GameKind;
use crate::games::Choice;
use crate::games::fortune::{Level, Segment, Wedges};
use crate::games::puzzle::{self, Alphabet, Puzzle};
use crate::games::roulette::Table;
use crate::games::slots::{Fruit, Reels};
use crate::narration::{self, Wording};
use crate::profile::{Setup, Trophy};
use crate::tui::context::{Context, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};
use crate::tui::label::cells;
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{BarChart, PurseChart};
use crate::tui::widgets::{
    Board, ClickTargets, Entry, Form, FormAction, FormState, Headline, RouletteWheel, SlotMachine,
    ThemeSample, Title, TrophyCase, Wheel,
};

const QUIT: Keys = Keys::new("q", &[Char('q')]);
/// How often the menu checks whether a new day has begun. It checks repeatedly, because a single
/// timer set for midnight would be late if the computer slept in between.
const DATE_CHECK_INTERVAL: Duration = Duration::from_secs(30);
const MAX_WIDTH: u16 = 150;
const LIST_WIDTH: u16 = 34;
const HEADING_ROWS: u16 = 6;

const RULES: &[&str] = &[
    "Press the key beside a game, or use the arrow keys and Enter.",
    "Every move is saved as it is made, so you can leave at any moment. Esc goes back, and never \
     throws a game away. Any key skips an animation.",
    "The buttons show the keys that work now, and ? gives the rules of the screen you are on.",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Item {
    #[default]
    Continue,
    Daily,
    Solo,
    Game(GameKind),
    Lab,
    Statistics,
    Trophies,
    OwnWords,
    Lists,
    PastGames,
    Settings,
}

/// The key of an item. The numbers match the menu of `--plain`.
fn item_keys(item: Item) -> Keys {
    match item {
        Item::Continue => Keys::new("c", &[Char('c')]),
        Item::Game(GameKind::Fortune) => Keys::new("1", &[Char('1')]),
        Item::Game(GameKind::Recursion) => Keys::new("2", &[Char('2')]),
        Item::Game(GameKind::Slots) => Keys::new("3", &[Char('3')]),
        Item::Game(GameKind::Roulette) => Keys::new("4", &[Char('4')]),
        Item::Daily => Keys::new("d", &[Char('d')]),
        Item::Solo => Keys::new("s", &[Char('s')]),
        Item::OwnWords => Keys::new("w", &[Char('w')]),
        Item::Lists => Keys::new("e", &[Char('e')]),
        Item::PastGames => Keys::new("p", &[Char('p')]),
        Item::Lab => Keys::new("5", &[Char('5')]),
        Item::Statistics => Keys::new("6", &[Char('6')]),
        Item::Trophies => Keys::new("r", &[Char('r')]),
        Item::Settings => Keys::new("o", &[Char('o')]),
    }
}

#[derive(Debug, Default)]
pub(super) struct Menu {
    selected: Item,
    /// Its selection follows `selected`, because "Continue" comes and goes.
    form: RefCell<FormState>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Form(FormAction),
    Open(Item),
    /// Changes the level of "Play the computer".
    ChangeLevel(Step),
    NextTheme,
    Quit,
    /// Esc, which only explains how to quit, because there is no screen to go back to.
    Back,
}

/// The items to show. "Continue" is left out if there is no unfinished game, and the classroom has
/// nothing that looks like gambling.
fn items(cx: &Context) -> Vec<Item> {
    use Item::{
        Continue, Daily, Game, Lab, Lists, OwnWords, PastGames, Settings, Solo, Statistics,
        Trophies,
    };
    let is_shown = |&item: &Item| match item {
        Continue => cx.arcade().saved_matches().unfinished().is_some(),
        Game(game) => cx.arcade().offers(game),
        Lab => !cx.arcade().is_classroom(),
        _ => true,
    };
    let games = [Continue, Daily, Solo].into_iter().chain(GameKind::ALL.iter().copied().map(Game));
    games
        .chain([OwnWords, Lists, PastGames, Lab, Statistics, Trophies, Settings])
        .filter(is_shown)
        .collect()
}

fn computer_level(cx: &Context) -> Level {
    cx.arcade().profile().settings.computer_level
}

impl Menu {
    /// The index of the selected item, and the item. If "Continue" is selected but not shown, this
    /// is the daily puzzle or, once that has been played, the item after it.
    fn selected(&self, cx: &Context) -> (usize, Item) {
        let items = items(cx);
        let index = items.iter().position(|&item| item == self.selected);
        let index = index.unwrap_or_else(|| {
            usize::from(!cx.arcade().profile().daily.is_due(cx.arcade().today()))
        });
        self.form.borrow_mut().selected = index;
        (index, items[index])
    }

    fn open(&mut self, item: Item, cx: &mut Context) {
        self.selected = item;
        match item {
            Item::Continue => new_game::resume(cx),
            Item::Game(GameKind::Fortune) => {
                // Select "Continue", so that Esc and then Enter return to the new game.
                self.selected = Item::Continue;
                cx.go_to(Route::Setup);
            }
            Item::Game(game) => cx.go_to(Route::Game(game)),
            Item::PastGames => {
                cx.go_to(Route::PastGames(cx.arcade().class_name().map(str::to_owned)));
            }
            Item::OwnWords => {
                self.selected = Item::Continue;
                cx.go_to(Route::OwnWords);
            }
            Item::Lists => cx.go_to(Route::Lists),
            Item::Lab => cx.go_to(Route::Lab(None)),
            Item::Statistics => cx.go_to(Route::Statistics),
            Item::Settings => cx.go_to(Route::Settings),
            Item::Trophies => cx.go_to(Route::Trophies),
            Item::Daily => new_game::open_daily(cx.arcade().today(), cx),
            Item::Solo => {
                self.selected = Item::Continue;
                cx.arcade_mut().close_class();
                new_game::confirm_and_start(Setup::solo(computer_level(cx)), cx);
            }
        }
    }
}

impl Screen for Menu {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (mut keys, selected) = (Keymap::new(), self.selected(cx).1);
        keys.add(Keys::ENTER_OR_SPACE, "Choose", Action::Open(selected));
        keys.add_group(KeyGroup::UP_DOWN, "Move", |step| Action::Form(FormAction::Move(step)));
        keys.on_wheel = Some([-1, 1].map(|step| Action::Form(FormAction::Scroll(step))));
        for item in items(cx) {
            keys.add(item_keys(item), label(item), Action::Open(item)).without_button();
        }
        keys.add_group(KeyGroup::LEFT_RIGHT, "Computer's level", Action::ChangeLevel);
        keys.add(Keys::new("t", &[Char('t')]), "Theme", Action::NextTheme)
            .detail("Try the next theme");
        if cx.features().can_quit {
            keys.add(QUIT, "Quit", Action::Quit);
        }
        keys.add(Keys::ESC, "Back", Action::Back).without_button();
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Form(FormAction::Choose(index)) => self.open(items(cx)[index], cx),
            Action::Form(action) => {
                self.form.get_mut().apply(action, items(cx).len());
                self.selected = items(cx)[self.form.get_mut().selected];
            }
            Action::Open(item) => self.open(item, cx),
            Action::ChangeLevel(step) => {
                let level = computer_level(cx).step(step);
                cx.change_setting(|settings| settings.computer_level = level);
                self.selected = Item::Solo;
            }
            Action::NextTheme => {
                cx.cycle_theme(1);
                cx.show_message(cx.appearance().theme_description());
            }
            Action::Quit => cx.quit(),
            Action::Back if !cx.features().can_quit => cx.show_message("This is the menu."),
            Action::Back => {
                cx.show_message(format!("This is the menu. Press {} to quit.", QUIT.label));
            }
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let is_classroom = cx.arcade().is_classroom();
        let message = match self.selected(cx).1 {
            Item::Continue => {
                let game = cx.arcade().saved_matches().unfinished();
                game.map(|game| narration::fortune::summary(game, cx.unit())).unwrap_or_default()
            }
            Item::Game(game) => narration::description(game).to_owned(),
            Item::Lab => {
                "Who really wins? Exact odds, and millions of plays to test them.".to_owned()
            }
            Item::OwnWords => {
                "Type or paste some words, and play them with a class or practise them.".to_owned()
            }
            Item::Lists => "Correct, rename or share the lists that you have made.".to_owned(),
            Item::Statistics => "What you have played, won and lost.".to_owned(),
            Item::PastGames => "The results of earlier games, to look at or to save.".to_owned(),
            Item::Settings => "Theme, graphics, sound, speed and the classroom switch.".to_owned(),
            Item::Daily => narration::daily::status(
                &cx.arcade().profile().daily,
                cx.arcade().today(),
                cx.unit(),
            ),
            Item::Solo => {
                "Two rounds and the bonus round against the computer. ←→ change its level."
                    .to_owned()
            }
            Item::Trophies => narration::profile::trophy_count(cx.arcade().profile(), is_classroom),
        };
        let purse = cx.arcade().profile().purse.balance();
        let status = if is_classroom { String::new() } else { format!("Purse {purse}") };
        Captions { title: "Spincade", status, message, ..Captions::default() }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (stage, item) = (cx.stage(), self.selected(cx).1);
        let entries: Vec<Entry> = items(cx).into_iter().map(|item| entry(item, cx)).collect();
        let selection = self.form.borrow();
        let mut form = Form::new(cx.theme(), stage, &selection, &entries);
        // Where one column of tall rows would not fit, there are two, and no picture.
        if stage.control.height > 1 && form.height() + HEADING_ROWS > body.height {
            form.columns = 2;
        }
        let [heading, list, picture] = areas(body, &form);

        Title { pictures: cx.pictures(), is_classroom: cx.arcade().is_classroom() }
            .render(heading, buf);
        targets.render(form, list, buf, Action::Form);
        render_picture(item, picture, buf, cx);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    /// While today's puzzle is played, the menu wakes now and then, so that it offers the next one
    /// soon after midnight.
    fn on_enter(&mut self, cx: &mut Context) {
        let is_played = !cx.arcade().profile().daily.is_due(cx.arcade().today());
        cx.set_alarm(is_played.then_some(DATE_CHECK_INTERVAL));
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        open_file::paste(text, cx);
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        self.on_enter(cx);
    }
}

/// The areas of the title, the list and the picture.
fn areas(body: Rect, form: &Form) -> [Rect; 3] {
    let bare_rows = cells(form.count).div_ceil(form.columns) * form.stage.control.height;
    let rows_within = |room: u16| if form.height() <= room { form.height() } else { bare_rows };
    if form.stage.is_narrow() || form.columns > 1 {
        let title_rows = body.height.saturating_sub(bare_rows).min(HEADING_ROWS + 2);
        let rows =
            Layout::vertical([title_rows, rows_within(body.height - title_rows)].map(Length));
        let [heading, list] = body.layout(&rows.flex(Flex::SpaceEvenly));
        return [
            heading,
            list.centered_horizontally(Length(LIST_WIDTH * form.columns)),
            Rect::ZERO,
        ];
    }
    // The last row stays empty, to keep everything away from the description below.
    let body = Rect { height: body.height.saturating_sub(1), ..body };
    if form.stage.is_large() && form.height() + body.height / 4 + 3 <= body.height {
        let rows = Layout::vertical([Length(1), Length(body.height / 4 + 2), Fill(1)]);
        let [_, heading, rest] = body.centered_horizontally(Length(MAX_WIDTH)).layout(&rows);
        let [list, picture] = rest.layout(&Layout::horizontal([Percentage(40), Fill(1)]));
        return [
            heading,
            list.centered(Length(LIST_WIDTH), Length(form.height())),
            picture.inner(Margin::new(3, 0)),
        ];
    }
    let [left, picture] = body.layout(&Layout::horizontal([Length(body.width / 2 + 1), Fill(1)]));
    // The title gives up a row, if the groups can then stand apart.
    let spare = left.height.saturating_sub(form.height());
    let title_rows =
        if spare + 1 >= HEADING_ROWS { spare } else { left.height.saturating_sub(bare_rows) }
            .min(HEADING_ROWS);
    let rows = Layout::vertical([title_rows, rows_within(left.height - title_rows)].map(Length));
    let [heading, list] = left.layout(&rows.flex(Flex::Center));
    [heading, list.centered_horizontally(Length(LIST_WIDTH)), picture]
}

fn label(item: Item) -> &'static str {
    match item {
        Item::Continue => "Continue your game",
        Item::Daily => "Today's puzzle",
        Item::Solo => "Play the computer",
        Item::Game(game) => narration::title(game),
        Item::Lab => "Odds lab",
        Item::Statistics => "Statistics",
        Item::Trophies => "Trophies",
        Item::OwnWords => "Play your own words",
        Item::Lists => "Your lists",
        Item::PastGames => "Past games",
        Item::Settings => "Settings",
    }
}

fn entry(item: Item, cx: &Context) -> Entry {
    let (profile, label) = (cx.arcade().profile(), label(item));
    let text = match item {
        Item::Continue if let Some(class) = cx.arcade().class_name() => {
            format!("Continue with {class}")
        }
        Item::Daily if !cx.stage().is_narrow() => {
            narration::daily::title(&profile.daily, cx.arcade().today())
        }
        Item::Solo if !cx.stage().is_narrow() => format!("{label}, {}", computer_level(cx).name()),
        Item::Game(GameKind::Slots) if profile.slots.hold.is_some() => {
            format!("{label}, a stake waits")
        }
        _ => label.to_owned(),
    };
    let last_game = items(cx).into_iter().rfind(|item| matches!(item, Item::Game(_)));
    let ends_group = [last_game, Some(Item::PastGames)].contains(&Some(item));
    let key =
        if cx.stage().is_touch { String::new() } else { format!("{}  ", item_keys(item).label) };
    Entry { ends_group, ..Entry::plain(key + &text, "") }
}

fn render_picture(item: Item, area: Rect, buf: &mut Buffer, cx: &Context) {
    let (pictures, margin) = (cx.pictures(), area.height / 6);
    let is_classroom = cx.arcade().is_classroom();
    match item {
        Item::Continue
        | Item::Daily
        | Item::Solo
        | Item::PastGames
        | Item::Game(GameKind::Fortune) => {
            let wedges = Wedges::standard(Segment::Classic);
            let wheel = Wheel::fortune(pictures, &wedges, Wording::english(cx.unit()));
            wheel.at(wedges.top_index()).render(area, buf);
        }
        Item::Game(GameKind::Recursion) => {
            Wheel::recursion(pictures, &[27, 194, 299, 6, 150]).render(area, buf);
        }
        Item::Game(GameKind::Slots) => {
            let reels = Reels([Fruit::Cherry, Fruit::Peach, Fruit::Banana]);
            let area = area.centered_vertically(Length(area.width * 2 / 5));
            SlotMachine::sample(pictures, reels).render(area, buf);
        }
        Item::Game(GameKind::Roulette) => {
            RouletteWheel::new(pictures, &Table::default(), Role::Background).render(area, buf);
        }
        Item::OwnWords | Item::Lists => {
            let tiles =
                puzzle::Board::new(Puzzle::new("Your own words", Alphabet::english())).answer();
            Board::new(pictures, &tiles).render(area, buf);
        }
        Item::Statistics if !is_classroom => {
            let history = &cx.arcade().profile().statistics.purse_history;
            PurseChart { pictures, history }.render(area.inner(Margin::new(1, margin)), buf);
        }
        Item::Lab | Item::Statistics => {
            BarChart { pictures, bars: bell_curve() }
                .render(area.inner(Margin::new(0, margin)), buf);
        }
        Item::Trophies => {
            let (earned, total) =
                narration::profile::trophy_tally(cx.arcade().profile(), is_classroom);
            let rows = Layout::vertical([Fill(1), Length(area.height / 4)]).spacing(1);
            let [case, count] = area.inner(Margin::new(2, 1)).layout(&rows);
            TrophyCase { pictures, trophy: Trophy::FirstSolve, is_earned: true }.render(case, buf);
            Headline::new(pictures, &format!("{earned}/{total}"), Role::Accent).render(count, buf);
        }
        Item::Settings => {
            ThemeSample { pictures, is_classroom }.render(area.inner(Margin::new(1, 1)), buf);
        }
    }
}

/// The bars of the odds lab's picture: the number of ways to get 0 to 12 heads in 12 coin tosses.
fn bell_curve() -> Vec<(u64, Role)> {
    let mut ways = 1;
    let bar = |heads: u64| {
        let bar = (ways, if heads > 6 { Role::Good } else { Role::Bad });
        ways = ways * (12 - heads) / (heads + 1);
        bar
    };
    (0..=12).map(bar).collect()
}
