//! The menu: the title, what there is to do, and a picture of the chosen thing.

use ratatui::layout::Rect;

use super::{Route, Screen, fortune, recursion, settings, statistics};
use crate::arcade::GameKind;
use crate::games::Choice;
use crate::games::fortune::Segment;
use crate::games::roulette::{Pocket, Wheel as Roulette};
use crate::games::slots::{Fruit, Reels};
use crate::narration;
use crate::ring::cycle;
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::{Painter, centered, inset, row, split_left, split_top};
use crate::tui::keys::{Controls, Keymap, Keys, letter, step};
use crate::tui::theme::Role;
use crate::tui::widgets::cabinet::Cabinet;
use crate::tui::widgets::chart;
use crate::tui::widgets::form::{Entry, Form};
use crate::tui::widgets::roulette_wheel::RouletteWheel;
use crate::tui::widgets::wheel::Wheel;

const RULES: &[&str] = &[
    "Four games of the spinning kind. Choose one with the arrow keys, and press Enter.",
    "Every move is saved as it is made, so you can leave at any moment. Esc goes back, and never \
     bets or throws a game away. Any key skips an animation.",
    "The bottom line shows the keys that work now, and ? gives the rules of the screen you are on.",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Item {
    #[default]
    Continue,
    Game(GameKind),
    Lab,
    Statistics,
    Settings,
    Quit,
}

#[derive(Debug, Default)]
pub(super) struct Menu {
    chosen: Item,
}

fn items(cx: &Context) -> Vec<Item> {
    let games = GameKind::ALL.iter().copied().map(Item::Game);
    let rest = [Item::Lab, Item::Statistics, Item::Settings, Item::Quit];
    cx.arcade
        .fortune_unfinished()
        .map(|_| Item::Continue)
        .into_iter()
        .chain(games)
        .chain(rest)
        .collect()
}

impl Menu {
    /// The chosen item and its place. Without a game to continue, that is the first game.
    fn chosen(&self, cx: &Context) -> (usize, Item) {
        let items = items(cx);
        let place = items.iter().position(|&item| item == self.chosen).unwrap_or(0);
        (place, items[place])
    }

    fn open(&mut self, item: Item, cx: &mut Context) {
        self.chosen = item;
        match item {
            Item::Continue => cx.go(Route::Game(GameKind::Fortune)),
            Item::Game(GameKind::Fortune) => {
                // Esc and Enter should then lead back to the game that is about to be set up.
                self.chosen = Item::Continue;
                cx.go(Route::Setup);
            }
            Item::Game(game) => cx.go(Route::Game(game)),
            Item::Lab => cx.go(Route::Lab),
            Item::Statistics => cx.go(Route::Statistics),
            Item::Settings => cx.go(Route::Settings),
            Item::Quit => cx.quit(),
        }
    }
}

impl Controls for Menu {
    fn keys(&self, _: &Context) -> Keymap<Self> {
        let mut keys = Keymap::<Self>::new();
        keys.add(Keys::UP_DOWN, "Move", |menu, key, cx| {
            let items = items(cx);
            menu.chosen = items[cycle(menu.chosen(cx).0, step(key), items.len())];
        });
        let choose = Keys::ENTER_OR_SPACE;
        keys.add(choose, "Choose", |menu, _, cx| menu.open(menu.chosen(cx).1, cx));
        keys.add(letter!("1-4", '1', '2', '3', '4'), "Go straight to a game", |menu, key, cx| {
            let number = key.as_char().and_then(|digit| digit.to_digit(10)).unwrap_or(1);
            menu.open(Item::Game(GameKind::ALL[number as usize - 1]), cx);
        })
        .shown_if(false);
        keys.add(letter!("t", 't'), "Theme", |_, _, cx| {
            cx.cycle_theme(1);
            cx.say(settings::theme_line(cx));
        })
        .detail("Try the next theme");
        keys.add(letter!("q", 'q'), "Quit", |_, _, cx| cx.quit());
        keys.add(Keys::ESC, "Back", |_, _, cx| cx.say("This is the menu. Press q to quit."))
            .shown_if(false);
        keys
    }
}

impl Screen for Menu {
    fn captions(&self, cx: &Context) -> Captions {
        let message = match self.chosen(cx).1 {
            Item::Continue => {
                cx.arcade.fortune_unfinished().map(narration::fortune::summary).unwrap_or_default()
            }
            Item::Game(game) => narration::blurb(game).to_owned(),
            Item::Lab => {
                "Who really wins? Exact odds, and millions of plays to test them.".to_owned()
            }
            Item::Statistics => "What you have played, won and lost.".to_owned(),
            Item::Settings => "Theme, speed, colours and the mouse.".to_owned(),
            Item::Quit => "Come back soon.".to_owned(),
        };
        let status = format!("Purse {}", cx.arcade.profile().purse.balance());
        Captions { title: "Spincade", status, message, ..Captions::default() }
    }

    fn render(&self, painter: &mut Painter, body: Rect, cx: &Context) {
        let (place, item) = self.chosen(cx);
        let entries: Vec<Entry> = items(cx).into_iter().map(entry).collect();
        let form = Form { entries: &entries, chosen: place, label_width: 0 };
        let (title, list, picture) = if body.width >= 100 && body.height >= 30 {
            let (_, floor) = split_top(centered(body, 150, body.height), 1);
            let (title, rest) = split_top(floor, body.height / 4 + 2);
            let (list, picture) = split_left(rest, rest.width * 2 / 5);
            (title, list, inset(picture, 3, 0))
        } else {
            let (left, picture) = split_left(body, body.width / 2 + 1);
            let (title, list) = split_top(centered(left, left.width, form.height() + 8), 7);
            (title, list, picture)
        };
        render_title(painter, title);
        form.render(painter, centered(list, 32, form.height()));
        render_picture(painter, picture, item, cx);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn click(&mut self, item: usize, cx: &mut Context) {
        if let Some(&item) = items(cx).get(item) {
            self.open(item, cx);
        }
    }
}

fn entry(item: Item) -> Entry {
    let plain = |label| Entry::plain(label, "");
    match item {
        Item::Continue => plain("Continue Wheel of Fortune"),
        Item::Game(game) if GameKind::ALL.last() == Some(&game) => {
            plain(narration::title(game)).ending_group()
        }
        Item::Game(game) => plain(narration::title(game)),
        Item::Lab => plain("Odds lab"),
        Item::Statistics => plain("Statistics"),
        Item::Settings => plain("Settings"),
        Item::Quit => plain("Quit"),
    }
}

fn render_title(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let (area, motto) = split_top(area, area.height.saturating_sub(2));
    painter.center(motto, "four games of the spinning kind", theme.text(Role::Muted));
    let mut canvas = painter.canvas(area, Role::Background);
    if canvas.lettering(area, "SPINCADE", |row| theme[Role::Accent].shade(45 - row * 11)) {
        painter.show(&canvas);
    } else {
        let plate = centered(area, 27, 3);
        painter.clear(plate, Role::Accent);
        painter.center(row(plate, 1), "S P I N C A D E", theme.badge(Role::Accent));
    }
}

fn render_picture(painter: &mut Painter, area: Rect, item: Item, cx: &Context) {
    let disc = |painter: &mut Painter, sectors: &[_], position| {
        Wheel { sectors, position, has_landed: false }.disc(painter, area);
    };
    match item {
        Item::Continue | Item::Game(GameKind::Fortune) | Item::Quit => {
            disc(painter, &fortune::sectors(Segment::Classic), 7.0);
        }
        Item::Game(GameKind::Recursion) => {
            disc(painter, &recursion::sectors(&[27, 194, 299, 6, 150]), 0.0);
        }
        Item::Game(GameKind::Slots) => {
            let reels = Reels([Fruit::Cherry, Fruit::Peach, Fruit::Banana]);
            Cabinet::at_rest("Slots", reels, |_| false)
                .render(painter, centered(area, 84, area.width * 2 / 5));
        }
        Item::Game(GameKind::Roulette) => {
            RouletteWheel::at_rest(Roulette::European, Pocket::ZERO).render(
                painter,
                area,
                Role::Background,
            );
        }
        Item::Lab => {
            // A row of Pascal's triangle: the shape that many even chances make.
            let mut ways = 1;
            let bars: Vec<(u64, Role)> = (0..=12)
                .map(|heads| {
                    let bar = (ways, if heads > 6 { Role::Good } else { Role::Bad });
                    ways = ways * (12 - heads) / (heads + 1);
                    bar
                })
                .collect();
            chart::bars(painter, inset(area, 0, area.height / 6), &bars);
        }
        Item::Statistics => statistics::render_purse(painter, inset(area, 1, area.height / 6), cx),
        Item::Settings => settings::render_sample(painter, inset(area, 1, 1)),
    }
}
