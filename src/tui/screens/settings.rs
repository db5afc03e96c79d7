//! The settings. Each takes effect at once, so the screen is its own preview.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Screen;
use crate::games::Choice;
use crate::games::slots::{Fruit, Reels};
use crate::ring::cycle;
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::{Painter, centered, row, split_left, split_top};
use crate::tui::keys::{Controls, Keymap, Keys, step};
use crate::tui::theme::Role;
use crate::tui::widgets::cabinet::Cabinet;
use crate::tui::widgets::form::{Entry, Form};

const RULES: &[&str] = &[
    "A setting takes effect at once and is remembered. A flag such as --theme or --speed \
     overrides it for one run.",
    "To make a theme of your own, run `spincade themes`: it names the folder to put it in.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Theme,
    Speed,
    Color,
    Ascii,
    Mouse,
}

const SETTINGS: [Setting; 5] =
    [Setting::Theme, Setting::Speed, Setting::Color, Setting::Ascii, Setting::Mouse];

#[derive(Debug, Default)]
pub(super) struct SettingsScreen {
    chosen: usize,
}

impl SettingsScreen {
    fn turn(&self, steps: isize, cx: &mut Context) {
        // From the value in force, which a flag may have set.
        let now = cx.look.settings().clone();
        match SETTINGS[self.chosen] {
            Setting::Theme => cx.cycle_theme(steps),
            Setting::Speed => cx.change_setting(|settings| settings.speed = now.speed.step(steps)),
            Setting::Color => cx.change_setting(|settings| settings.color = now.color.step(steps)),
            Setting::Ascii => cx.change_setting(|settings| settings.ascii = now.ascii.step(steps)),
            Setting::Mouse => cx.change_setting(|settings| settings.mouse = !now.mouse),
        }
    }
}

impl Controls for SettingsScreen {
    fn keys(&self, _: &Context) -> Keymap<Self> {
        let mut keys = Keymap::<Self>::new();
        keys.add(Keys::UP_DOWN, "Move", |screen, key, _| {
            screen.chosen = cycle(screen.chosen, step(key), SETTINGS.len());
        });
        keys.add(Keys::LEFT_RIGHT, "Change", |screen, key, cx| screen.turn(step(key), cx));
        keys.add(Keys::SPACE, "Next value", |screen, _, cx| screen.turn(1, cx)).shown_if(false);
        keys.add_menu();
        keys
    }
}

impl Screen for SettingsScreen {
    fn captions(&self, cx: &Context) -> Captions {
        let message = match SETTINGS[self.chosen] {
            Setting::Theme => &theme_line(cx),
            Setting::Speed => "How long wheels and reels take. Any key skips them too.",
            Setting::Color => "How many colours your terminal has. Auto asks the environment.",
            Setting::Ascii => "Draw with plain ASCII, for a terminal or font without blocks.",
            Setting::Mouse => "Turn the mouse off to select text in your terminal as usual.",
        };
        Captions { title: "Settings", message: message.to_owned(), ..Captions::default() }
    }

    fn render(&self, painter: &mut Painter, body: Rect, cx: &Context) {
        let now = cx.look.settings();
        let entries = SETTINGS.map(|setting| {
            let (label, value) = match setting {
                Setting::Theme => {
                    ("Theme", now.theme.rsplit(['/', '\\']).next().unwrap_or_default())
                }
                Setting::Speed => ("Speed", now.speed.name()),
                Setting::Color => ("Colours", now.color.name()),
                Setting::Ascii => ("ASCII only", now.ascii.name()),
                Setting::Mouse => ("Mouse", if now.mouse { "on" } else { "off" }),
            };
            Entry::dial(label, value).ending_group()
        });
        let form = Form { entries: &entries, chosen: self.chosen, label_width: 12 };
        let (left, right) = split_left(centered(body, 130, 40), 36);
        form.render(painter, centered(left, 32, form.height()));
        let preview = painter.panel(right, "Preview");
        render_sample(painter, preview);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn click(&mut self, item: usize, cx: &mut Context) {
        self.chosen = item;
        self.turn(1, cx);
    }
}

/// The theme in force, and what it says of itself.
pub(super) fn theme_line(cx: &Context) -> String {
    match cx.look.theme_description() {
        "" => format!("Theme: {}.", cx.look.settings().theme),
        description => format!("Theme: {}. {description}.", cx.look.settings().theme),
    }
}

/// A little of the arcade, to judge a theme by.
pub(super) fn render_sample(painter: &mut Painter, area: Rect) {
    let area = centered(area, 76, (area.width / 3 + 5).min(30));
    let (machine, strips) = split_top(area, area.height.saturating_sub(3));
    let reels = Reels([Fruit::Apple, Fruit::Lime, Fruit::Peach]);
    Cabinet::at_rest("Slots", reels, |_| false).render(painter, machine);
    let wedges =
        [" $100 ", " $300 ", " $500 ", " $700 ", " $900 "].into_iter().zip((0..).map(Role::wedge));
    let pockets = [
        (" 0 ", Role::Green),
        (" 32 red ", Role::Red),
        (" 15 black ", Role::Black),
        (" (5) ", Role::Chip),
        (" (+) ", Role::Cursor),
    ];
    for (swatches, index) in [wedges.collect(), pockets.to_vec()].into_iter().zip(1..) {
        let spans =
            swatches.into_iter().map(|(text, role)| Span::styled(text, painter.theme.badge(role)));
        painter.line(row(strips, index), spans.collect::<Line>().centered());
    }
}
