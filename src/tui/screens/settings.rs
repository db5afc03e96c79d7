//! The settings screen. Each change takes effect at once, so the screen is also a preview.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use super::open_file;
use super::screen::{Captions, Screen};
use crate::games::Choice;
use crate::narration::backup;
use crate::profile::SaveState;
use crate::tui::Features;
use crate::tui::context::{Context, Effect, OpenPurpose, Route};
use crate::tui::cue::Cue;
use crate::tui::keys::{Keymap, Keys, Step};
use crate::tui::widgets::{ClickTargets, Entry, Form, FormAction, FormState, ThemeSample, panel};

const MAX_SIZE: Size = Size::new(130, 40);

const RULES: &[&str] = &[
    "A setting takes effect at once and is remembered. In a terminal, a flag such as --theme or \
     --speed overrides it for one run.",
    "A theme of your own is a TOML file, which you open as you would open a list.",
    "A backup is one file with your profile, classes, results, lists and themes. The terminal and \
     the web page read each other's backups.",
];

/// One row of the screen.
struct Setting {
    label: &'static str,
    help: &'static str,
    is_offered: fn(Features) -> bool,
    /// Its value. A command has none.
    value: fn(&Context) -> Option<&str>,
    /// Changes it to its previous or next value, or runs the command.
    change: fn(Step, &mut Context),
}

/// A setting of the display that is a [`Choice`]. It changes from the value in effect, which a flag
/// may have set.
macro_rules! choice {
    ($field:ident, $label:literal, $help:literal) => {
        Setting {
            label: $label,
            help: $help,
            is_offered: |features| features.has_display_settings,
            value: |cx| Some(cx.appearance().settings().$field.name()),
            change: |step, cx| {
                let value = cx.appearance().settings().$field.step(step);
                cx.change_setting(|settings| settings.$field = value);
            },
        }
    };
}

const SETTINGS: [Setting; 12] = [
    Setting {
        label: "Theme",
        help: "",
        is_offered: |_| true,
        value: |cx| cx.appearance().settings().theme.rsplit(['/', '\\']).next(),
        change: |step, cx| cx.cycle_theme(step),
    },
    choice!(
        graphics,
        "Graphics",
        "Pictures are in blocks. Real pixels need kitty or sixel graphics."
    ),
    Setting {
        is_offered: |_| true,
        change: change_sound,
        ..choice!(sound, "Sound", "Ticks, dings, buzzers and fanfares.")
    },
    Setting {
        is_offered: |_| true,
        ..choice!(speed, "Speed", "How long wheels and reels take. Any key skips them too.")
    },
    choice!(color, "Colours", "How many colours your terminal has. Auto asks the environment."),
    choice!(ascii, "ASCII only", "Draw with plain ASCII, for a terminal or font without blocks."),
    Setting {
        label: "Mouse",
        help: "Turn the mouse off to select text in your terminal as usual.",
        is_offered: |features| features.has_display_settings,
        value: |cx| Some(if cx.appearance().settings().mouse { "on" } else { "off" }),
        change: |_, cx| {
            let is_on = !cx.appearance().settings().mouse;
            cx.change_setting(|settings| settings.mouse = is_on);
        },
    },
    Setting {
        label: "Start in",
        help: "Lines of text suit a screen reader. There, type plain off to come back.",
        is_offered: |features| features.has_display_settings,
        value: |cx| Some(if cx.appearance().settings().plain { "lines" } else { "full screen" }),
        change: |_, cx| {
            let is_on = !cx.appearance().settings().plain;
            cx.change_setting(|settings| settings.plain = is_on);
        },
    },
    Setting {
        label: "Classroom",
        help: "For schools: only the word game and recursion, with scores in points.",
        is_offered: |_| true,
        value: |cx| Some(if cx.arcade().is_classroom() { "on" } else { "off" }),
        change: |_, cx| {
            let is_on = !cx.arcade().is_classroom();
            if let Err(refusal) = cx.arcade_mut().set_classroom(is_on) {
                cx.show_error(refusal.to_string());
            }
        },
    },
    Setting {
        label: "Save a backup",
        help: "Save your profile, classes, results, lists and themes as one file.",
        is_offered: |_| true,
        value: |_| None,
        change: |_, cx| save_backup(cx),
    },
    Setting {
        label: "Restore a backup...",
        help: "Replace your profile, classes and lists with those of a backup.",
        is_offered: |_| true,
        value: |_| None,
        change: |_, cx| open_file::choose(OpenPurpose::Restore, cx),
    },
    Setting {
        label: "Licences...",
        help: "The licences of the code and the fonts in this page.",
        is_offered: |features| features.can_save_page,
        value: |_| None,
        change: |_, cx| cx.request_effect(Effect::ShowLicences),
    },
];

pub(super) fn change_sound(step: Step, cx: &mut Context) {
    let sound = cx.appearance().settings().sound.step(step);
    cx.change_setting(|settings| settings.sound = sound);
    cx.play_sounds([(0.0, Cue::Ding)]);
}

fn save_backup(cx: &mut Context) {
    if *cx.arcade().save_state() == SaveState::Guest {
        return cx.show_error("You are playing as a guest, so there is no profile to back up.");
    }
    match cx.arcade().save_backup(None) {
        Ok(saved) if saved.left_out.is_empty() => cx.show_message(backup::saved(&saved)),
        Ok(saved) => cx.show_page("The backup is not complete", backup::saved(&saved)),
        Err(error) => cx.show_error(error.to_string()),
    }
}

/// The rows that this platform has.
fn rows(cx: &Context) -> Vec<&'static Setting> {
    SETTINGS.iter().filter(|setting| (setting.is_offered)(cx.features())).collect()
}

#[derive(Debug, Default)]
pub(super) struct SettingsScreen {
    form: FormState,
}

/// `None` goes back to the menu.
type Action = Option<FormAction>;

impl Screen for SettingsScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let has_value = (rows(cx)[self.form.selected].value)(cx).is_some();
        let choose = if has_value { "Next value" } else { "Choose" };
        let mut keys = Keymap::new().with(self.form.keys(Some(choose), has_value), Some);
        keys.add(Keys::ESC, "Menu", None);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Some(action) = action else { return cx.go_to(Route::Menu) };
        self.form.apply(action, rows(cx).len());
        match action {
            FormAction::Choose(index) => (rows(cx)[index].change)(1, cx),
            FormAction::Change(index, step) => (rows(cx)[index].change)(step, cx),
            _ => {}
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let message = match rows(cx)[self.form.selected] {
            Setting { label: "Theme", .. } => cx.appearance().theme_description(),
            Setting { label: "Graphics", .. } if cx.pictures().has_pixels() => {
                "Pictures are in real pixels.".to_owned()
            }
            setting => setting.help.to_owned(),
        };
        Captions { title: "Settings", message, ..Captions::default() }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let entry = |setting: &Setting| match (setting.value)(cx) {
            Some(value) => Entry::adjustable(setting.label, value).ending_group(),
            None => Entry::plain(setting.label, ""),
        };
        let (stage, entries): (_, Vec<_>) = (cx.stage(), rows(cx).into_iter().map(entry).collect());
        let form = Form::new(cx.theme(), stage, &self.form, &entries);
        let content = body.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height));
        let width = if stage.is_narrow() { content.width } else { 33 + stage.control.width * 3 };
        let [left, preview] = content.layout(&Layout::horizontal([Length(width), Fill(1)]));
        let left = left.inner(Margin::new(2, 0)).centered_vertically(Length(form.height()));

        targets.render(form, left, buf, Some);
        ThemeSample { pictures: cx.pictures(), is_classroom: cx.arcade().is_classroom() }
            .render(panel(cx.theme(), "Preview", preview, buf), buf);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }
}
