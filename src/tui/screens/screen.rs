//! The [`Screen`] trait, and [`AnyScreen`], through which the app uses screens of different types.

use std::path::Path;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::open_file;
use crate::packs::EditedList;
use crate::tui::context::Context;
use crate::tui::input::Key;
use crate::tui::keys::{KeyHint, Keymap};
use crate::tui::widgets::ClickTargets;

/// The text that a screen shows in the header and on the two message lines.
#[derive(Clone, Debug, Default)]
pub(crate) struct Captions {
    pub(crate) title: &'static str,
    pub(crate) subtitle: String,
    /// The text at the right of the header.
    pub(crate) status: String,
    /// What has just happened.
    pub(crate) message: String,
    /// Whether the message reports a success, and so is drawn in the colour for good results.
    pub(crate) is_good_news: bool,
    /// What the player can do now.
    pub(crate) prompt: String,
    /// How many bytes at the start of `message` the body shows, so that they are not shown twice.
    pub(crate) shown_in_body: usize,
    /// The title and the text of a dialog, which holds the buttons while it is open.
    pub(crate) dialog: Option<(&'static str, String)>,
}

/// One page of the arcade. It maps keys and clicks to actions, handles them, and draws itself.
pub(super) trait Screen {
    /// What a key or a click can make the screen do.
    type Action: Copy + 'static;

    /// The key bindings for the screen's current state.
    fn keys(&self, cx: &Context) -> Keymap<Self::Action>;

    /// Handles the action of a key or a click.
    fn update(&mut self, action: Self::Action, cx: &mut Context);

    fn captions(&self, cx: &Context) -> Captions;

    /// Draws the screen in `body`, and adds the areas that can be clicked to `targets`.
    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Self::Action>,
        cx: &Context,
    );

    /// The paragraphs of the help page. A screen that returns none has no help page.
    fn rules(&self, cx: &Context) -> &'static [&'static str];

    /// The action for a right click on a target, given the action for a left click on it.
    fn right_click_action(_click: Self::Action) -> Option<Self::Action> {
        None
    }

    /// Whether the action's key is handled even when it also skips an animation. This is for keys
    /// that open a text field or a panel, because the keys typed next are meant for that.
    fn acts_while_skipping(_action: Self::Action) -> bool {
        false
    }

    /// Whether the action is a buzz, which must never be taken for stray input.
    fn is_buzz(_action: Self::Action) -> bool {
        false
    }

    /// How long it is until the frame changes by itself, apart from animations and the alarm.
    fn time_to_next_change(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// Called each time the player goes to this screen.
    fn on_enter(&mut self, _cx: &mut Context) {}

    /// Called when the screen's animation ends or is skipped.
    fn on_animation_end(&mut self, _cx: &mut Context) {}

    /// Called when the alarm that was set with [`Context::set_alarm`] is due.
    fn on_alarm(&mut self, _cx: &mut Context) {}

    /// Called with the real time that has passed while this screen was the current one.
    fn on_time_passed(&mut self, _time: Duration, _cx: &mut Context) {}

    /// Called with pasted text. It may fill a text field or open a list, but never make a move.
    fn on_paste(&mut self, _text: &str, _cx: &mut Context) {}

    /// Called with a file that was dropped on the window, or chosen in the platform's file chooser.
    fn on_file(&mut self, path: &Path, cx: &mut Context) {
        open_file::open_here(path, cx);
    }

    /// Called when the player presses Ctrl-C.
    fn on_quit(&mut self, cx: &mut Context) {
        cx.quit();
    }

    /// A list whose changes would be lost if the arcade were closed now.
    fn unsaved_list(&self) -> Option<&EditedList> {
        None
    }

    /// What the body shows, in sentences for a screen reader. The captions are spoken anyway.
    fn describe(&self, _cx: &Context) -> String {
        String::new()
    }

    /// Text that should fill an area but that the pictures' font lacks. A browser can draw it.
    fn large_text(&self, _cx: &Context) -> Option<(Rect, String)> {
        None
    }

    /// Whether the player has typed text into a field. If so, `?` is text and does not open the
    /// help.
    fn is_typing(&self) -> bool {
        false
    }
}

/// An event that the app passes to a screen.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ScreenEvent<'a> {
    Key(Key),
    /// The mouse wheel, given as an arrow key. Unlike a key, it shows no error if it has no action.
    MouseWheel(Key),
    Click(Position),
    RightClick(Position),
    Paste(&'a str),
    OpenFile(&'a Path),
    Entered,
    Quit,
    AnimationEnded,
    Alarm,
    TimePassed(Duration),
}

/// A [`Screen`] without its action type, so that it can be used as a trait object.
pub(crate) trait AnyScreen {
    fn handle(&mut self, event: ScreenEvent, cx: &mut Context);
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint>;
    fn captions(&self, cx: &Context) -> Captions;
    fn render(&self, body: Rect, buf: &mut Buffer, cx: &Context) -> ClickTargets<()>;
    fn rules(&self, cx: &Context) -> &'static [&'static str];
    fn is_typing(&self) -> bool;
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a web page asks"))]
    fn describe(&self, cx: &Context) -> String;
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a web page asks"))]
    fn unsaved_list(&self) -> Option<&EditedList>;
    fn acts_while_skipping(&self, key: Key, cx: &Context) -> bool;
    fn is_buzz(&self, key: Key, cx: &Context) -> bool;
    fn time_to_next_change(&self, cx: &Context) -> Option<Duration>;
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a web page asks"))]
    fn large_text(&self, cx: &Context) -> Option<(Rect, String)>;
}

/// The action of the control at `position`. The screen is drawn again, so that it matches what is shown.
fn action_at<S: Screen>(position: Position, screen: &S, cx: &Context) -> Option<S::Action> {
    let (body, mut targets) = (cx.stage().body, ClickTargets::default());
    screen.render(body, &mut Buffer::empty(body), &mut targets, cx);
    targets.at(position).map(|control| control.value)
}

impl<S: Screen> AnyScreen for S {
    fn handle(&mut self, event: ScreenEvent, cx: &mut Context) {
        let action = match event {
            ScreenEvent::Key(key) => self.keys(cx).action(key),
            ScreenEvent::MouseWheel(key) => {
                let keys = self.keys(cx);
                keys.on_wheel
                    .map(|actions| actions[usize::from(key == Key::Down)])
                    .or(keys.action(key))
            }
            ScreenEvent::Click(position) => {
                let action = action_at(position, self, cx).inspect(|_| cx.clear_notice());
                if let Some((field, accept)) = self.keys(cx).on_click_outside
                    && !field.contains(position)
                {
                    self.update(accept, cx);
                }
                // The field stays open if its text has been refused.
                action.filter(|_| self.keys(cx).on_click_outside.is_none())
            }
            ScreenEvent::RightClick(position) => action_at(position, self, cx)
                .and_then(Self::right_click_action)
                .inspect(|_| cx.clear_notice()),
            ScreenEvent::Paste(text) => return self.on_paste(text, cx),
            ScreenEvent::OpenFile(path) => return self.on_file(path, cx),
            ScreenEvent::Entered => return self.on_enter(cx),
            ScreenEvent::Quit => return self.on_quit(cx),
            ScreenEvent::AnimationEnded => return self.on_animation_end(cx),
            ScreenEvent::TimePassed(time) => return self.on_time_passed(time, cx),
            ScreenEvent::Alarm => return self.on_alarm(cx),
        };
        match (action, event) {
            (Some(action), _) => self.update(action, cx),
            (None, ScreenEvent::Key(key)) => {
                cx.show_error(format!("{} is not a valid input here.", key_name(key)));
            }
            (None, _) => {}
        }
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        self.keys(cx).into_key_hints()
    }

    fn captions(&self, cx: &Context) -> Captions {
        Screen::captions(self, cx)
    }

    fn render(&self, body: Rect, buf: &mut Buffer, cx: &Context) -> ClickTargets<()> {
        let (mut targets, mut areas) = (ClickTargets::default(), ClickTargets::default());
        Screen::render(self, body, buf, &mut targets, cx);
        areas.extend(targets, drop);
        areas
    }

    fn rules(&self, cx: &Context) -> &'static [&'static str] {
        Screen::rules(self, cx)
    }

    fn is_typing(&self) -> bool {
        Screen::is_typing(self)
    }

    fn describe(&self, cx: &Context) -> String {
        Screen::describe(self, cx)
    }

    fn unsaved_list(&self) -> Option<&EditedList> {
        Screen::unsaved_list(self)
    }

    fn acts_while_skipping(&self, key: Key, cx: &Context) -> bool {
        self.keys(cx).action(key).is_some_and(<S as Screen>::acts_while_skipping)
    }

    fn is_buzz(&self, key: Key, cx: &Context) -> bool {
        self.keys(cx).action(key).is_some_and(<S as Screen>::is_buzz)
    }

    fn time_to_next_change(&self, cx: &Context) -> Option<Duration> {
        Screen::time_to_next_change(self, cx)
    }

    fn large_text(&self, cx: &Context) -> Option<(Rect, String)> {
        Screen::large_text(self, cx)
    }
}

fn key_name(key: Key) -> String {
    match key {
        Key::Char(' ') => "Space".to_owned(),
        Key::Char(character) => format!("\"{character}\""),
        Key::Enter => "Enter".to_owned(),
        _ => "That key".to_owned(),
    }
}
