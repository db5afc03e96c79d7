//! The settings screen. Each change takes effect at once, so the screen is also a preview.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::open_file;
use super::screen::{Captions, Screen};
use crate::cycle::cycle_index;
use crate::games::Choice;
use crate::narration::backup;
use crate::profile::SaveState;
use crate::tui::context::{Context, OpenPurpose, Route};
use crate::tui::cue::Cue;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};
use crate::tui::widgets::{ClickTargets, Entry, Form, ThemeSample, panel};

const MAX_SIZE: Size = Size::new(130, 40);
const FORM_WIDTH: u16 = 32;

const RULES: &[&str] = &[
    "A setting takes effect at once and is remembered. In a terminal, a flag such as --theme or \
     --speed overrides it for one run.",
    "A theme of your own is a TOML file, which you open as you would open a list.",
    "A backup is one file with your profile, classes, results, lists and themes. The terminal and \
     the web page read each other's backups.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Theme,
    Graphics,
    Sound,
    Speed,
    Color,
    Ascii,
    Mouse,
    Plain,
    Classroom,
    SaveBackup,
    RestoreBackup,
}

/// The rows that this platform has.
fn rows(cx: &Context) -> &'static [Setting] {
    use Setting::{
        Ascii, Classroom, Color, Graphics, Mouse, Plain, RestoreBackup, SaveBackup, Sound, Speed,
        Theme,
    };
    if cx.features().has_display_settings {
        &[
            Theme,
            Graphics,
            Sound,
            Speed,
            Color,
            Ascii,
            Mouse,
            Plain,
            Classroom,
            SaveBackup,
            RestoreBackup,
        ]
    } else {
        &[Theme, Sound, Speed, Classroom, SaveBackup, RestoreBackup]
    }
}

#[derive(Debug, Default)]
pub(super) struct SettingsScreen {
    selected: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Move(Step),
    Change(Step),
    /// Selects the setting at this index, and changes it to its next value.
    Click(usize),
    Menu,
}

impl SettingsScreen {
    /// Changes the selected setting to its previous or next value, or runs the selected command.
    fn cycle_selected(&self, steps: Step, cx: &mut Context) {
        // Start from the value in effect, which a flag may have set.
        let current = cx.appearance().settings().clone();
        match rows(cx)[self.selected] {
            Setting::Theme => cx.cycle_theme(steps),
            Setting::Graphics => {
                cx.change_setting(|settings| settings.graphics = current.graphics.step(steps));
            }
            Setting::Sound => {
                cx.change_setting(|settings| settings.sound = current.sound.step(steps));
                cx.play_sounds([(0.0, Cue::Ding)]);
            }
            Setting::Speed => {
                cx.change_setting(|settings| settings.speed = current.speed.step(steps));
            }
            Setting::Color => {
                cx.change_setting(|settings| settings.color = current.color.step(steps));
            }
            Setting::Ascii => {
                cx.change_setting(|settings| settings.ascii = current.ascii.step(steps));
            }
            Setting::Mouse => cx.change_setting(|settings| settings.mouse = !current.mouse),
            Setting::Plain => cx.change_setting(|settings| settings.plain = !current.plain),
            Setting::Classroom => {
                let is_on = !cx.arcade().is_classroom();
                if let Err(refusal) = cx.arcade_mut().set_classroom(is_on) {
                    cx.show_error(refusal.to_string());
                }
            }
            Setting::SaveBackup if *cx.arcade().save_state() == SaveState::Guest => {
                cx.show_error("You are playing as a guest, so there is no profile to back up.");
            }
            Setting::SaveBackup => match cx.arcade().save_backup(None) {
                Ok(saved) if saved.left_out.is_empty() => cx.show_message(backup::saved(&saved)),
                Ok(saved) => cx.show_page("The backup is not complete", backup::saved(&saved)),
                Err(error) => cx.show_error(error.to_string()),
            },
            Setting::RestoreBackup => open_file::choose(OpenPurpose::Restore, cx),
        }
    }
}

impl Screen for SettingsScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let is_command =
            matches!(rows(cx)[self.selected], Setting::SaveBackup | Setting::RestoreBackup);
        let mut keys = Keymap::new();
        keys.add_group(KeyGroup::UP_DOWN, "Move", Action::Move);
        keys.add_group(KeyGroup::LEFT_RIGHT, "Change", Action::Change).enabled_if(!is_command);
        if is_command {
            keys.add(Keys::ENTER_OR_SPACE, "Choose", Action::Change(1));
        }
        keys.add(Keys::SPACE, "Next value", Action::Change(1)).in_footer_if(false);
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(step) => self.selected = cycle_index(self.selected, step, rows(cx).len()),
            Action::Change(step) => self.cycle_selected(step, cx),
            Action::Click(index) => {
                self.selected = index;
                self.cycle_selected(1, cx);
            }
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let message = match rows(cx)[self.selected] {
            Setting::Theme => &cx.appearance().theme_description(),
            Setting::Graphics if cx.pictures().has_pixels() => "Pictures are in real pixels.",
            Setting::Graphics => {
                "Pictures are in blocks. Real pixels need kitty or sixel graphics."
            }
            Setting::Sound => "Ticks, dings, buzzers and fanfares.",
            Setting::Speed => "How long wheels and reels take. Any key skips them too.",
            Setting::Color => "How many colours your terminal has. Auto asks the environment.",
            Setting::Ascii => "Draw with plain ASCII, for a terminal or font without blocks.",
            Setting::Mouse => "Turn the mouse off to select text in your terminal as usual.",
            Setting::Plain => {
                "Lines of text suit a screen reader. There, type plain off to come back."
            }
            Setting::Classroom => {
                "For schools: only the word game and recursion, with scores in points."
            }
            Setting::SaveBackup => {
                "Save your profile, classes, results, lists and themes as one file."
            }
            Setting::RestoreBackup => {
                "Replace your profile, classes and lists with those of a backup."
            }
        };
        Captions { title: "Settings", message: message.to_owned(), ..Captions::default() }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (current, is_classroom) = (cx.appearance().settings(), cx.arcade().is_classroom());
        let entries = rows(cx)
            .iter()
            .map(|setting| {
                let (label, value) = match setting {
                    Setting::Theme => {
                        ("Theme", current.theme.rsplit(['/', '\\']).next().unwrap_or_default())
                    }
                    Setting::Graphics => ("Graphics", current.graphics.name()),
                    Setting::Sound => ("Sound", current.sound.name()),
                    Setting::Speed => ("Speed", current.speed.name()),
                    Setting::Color => ("Colours", current.color.name()),
                    Setting::Ascii => ("ASCII only", current.ascii.name()),
                    Setting::Mouse => ("Mouse", if current.mouse { "on" } else { "off" }),
                    Setting::Plain => {
                        ("Start in", if current.plain { "lines" } else { "full screen" })
                    }
                    Setting::Classroom => ("Classroom", if is_classroom { "on" } else { "off" }),
                    Setting::SaveBackup => return Entry::plain("Save a backup", ""),
                    Setting::RestoreBackup => return Entry::plain("Restore a backup...", ""),
                };
                Entry::adjustable(label, value).ending_group()
            })
            .collect::<Vec<_>>();
        let form =
            Form { theme: cx.theme(), entries: &entries, selected: self.selected, label_width: 12 };
        let content = body.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height));
        let [left, preview] =
            content.layout(&Layout::horizontal([Length(FORM_WIDTH + 4), Fill(1)]));
        let left = left.centered(Length(FORM_WIDTH), Length(Form::height(&entries)));

        targets.render(form, left, buf, Action::Click);
        ThemeSample { pictures: cx.pictures(), is_classroom }
            .render(panel(cx.theme(), "Preview", preview, buf), buf);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }
}
