//! What a screen is, and how the app drives one without knowing its type.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::tui::context::Context;
use crate::tui::input::Key;
use crate::tui::keys::{Hint, Keymap};
use crate::tui::widgets::Targets;

/// What a screen says around its picture.
#[derive(Clone, Debug, Default)]
pub(crate) struct Captions {
    pub(crate) title: &'static str,
    pub(crate) subtitle: String,
    /// For the right of the header.
    pub(crate) status: String,
    /// What has just happened.
    pub(crate) message: String,
    /// Whether that is cause for joy.
    pub(crate) is_good_news: bool,
    /// What the player can do now.
    pub(crate) prompt: String,
}

/// Actions in, a tree of widgets out.
pub(super) trait Screen {
    /// Everything that a key or a click can ask of it.
    type Action: Copy + 'static;

    /// Its table of keys, as things stand.
    fn keys(&self, cx: &Context) -> Keymap<Self::Action>;

    fn update(&mut self, action: Self::Action, cx: &mut Context);

    fn captions(&self, cx: &Context) -> Captions;

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut Targets<Self::Action>,
        cx: &Context,
    );

    /// The paragraphs of its help page. With none, it has no such page.
    fn rules(&self, cx: &Context) -> &'static [&'static str];

    /// What a right click does, where a click does this.
    fn opposite(_click: Self::Action) -> Option<Self::Action> {
        None
    }

    /// Whether text is typed after this. Its key then counts even when it ends an animation, or
    /// the text would be taken for moves.
    fn opens_field(_action: Self::Action) -> bool {
        false
    }

    fn on_enter(&mut self, _cx: &mut Context) {}

    /// Its animation has ended, or has been skipped.
    fn on_animation_end(&mut self, _cx: &mut Context) {}

    fn on_alarm(&mut self, _cx: &mut Context) {}

    /// Called with the real time that has passed while this screen was the current one.
    fn on_time_passed(&mut self, _time: Duration, _cx: &mut Context) {}

    /// Only a text field takes a paste, so that one never makes a move.
    fn on_paste(&mut self, _text: &str, _cx: &mut Context) {}

    /// Whether the player is part-way through some text.
    fn is_typing(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ScreenEvent<'a> {
    Key(Key),
    /// The mouse wheel, as an arrow key. Unlike a key, it may mean nothing without being refused.
    MouseWheel(Key),
    Click(Position),
    RightClick(Position),
    Paste(&'a str),
    Entered,
    AnimationEnded,
    Alarm,
    TimePassed(Duration),
}

/// A [`Screen`], whatever its actions are.
pub(crate) trait AnyScreen {
    fn handle(&mut self, event: ScreenEvent, cx: &mut Context);
    fn hints(&self, cx: &Context) -> Vec<Hint>;
    fn captions(&self, cx: &Context) -> Captions;
    fn render(&self, body: Rect, buf: &mut Buffer, cx: &Context);
    fn rules(&self, cx: &Context) -> &'static [&'static str];
    fn is_typing(&self) -> bool;
    fn opens_field(&self, key: Key, cx: &Context) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn handle(&mut self, event: ScreenEvent, cx: &mut Context) {
        let action = match event {
            ScreenEvent::Key(key) | ScreenEvent::MouseWheel(key) => self.keys(cx).action(key),
            // The frame is drawn again to find what is there, so it is what the player saw.
            ScreenEvent::Click(position) | ScreenEvent::RightClick(position) => {
                let (body, mut targets) = (cx.body(), Targets::default());
                Screen::render(self, body, &mut Buffer::empty(body), &mut targets, cx);
                let is_left = matches!(event, ScreenEvent::Click(_));
                let action = targets.at(position);
                if is_left { action } else { action.and_then(Self::opposite) }
                    .inspect(|_| cx.clear_notice())
            }
            ScreenEvent::Paste(text) => return self.on_paste(text, cx),
            ScreenEvent::Entered => return self.on_enter(cx),
            ScreenEvent::AnimationEnded => return self.on_animation_end(cx),
            ScreenEvent::TimePassed(time) => return self.on_time_passed(time, cx),
            ScreenEvent::Alarm => return self.on_alarm(cx),
        };
        match (action, event) {
            (Some(action), _) => self.update(action, cx),
            (None, ScreenEvent::Key(key)) => {
                cx.refuse(format!("{} is not a valid input here.", key_name(key)));
            }
            (None, _) => {}
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        self.keys(cx).into_hints()
    }

    fn captions(&self, cx: &Context) -> Captions {
        Screen::captions(self, cx)
    }

    fn render(&self, body: Rect, buf: &mut Buffer, cx: &Context) {
        Screen::render(self, body, buf, &mut Targets::default(), cx);
    }

    fn rules(&self, cx: &Context) -> &'static [&'static str] {
        Screen::rules(self, cx)
    }

    fn is_typing(&self) -> bool {
        Screen::is_typing(self)
    }

    fn opens_field(&self, key: Key, cx: &Context) -> bool {
        self.keys(cx).action(key).is_some_and(<S as Screen>::opens_field)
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
