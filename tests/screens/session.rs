//! Someone at the keyboard, and a clock that moves only when it is told to.

use std::cell::OnceCell;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use spincade::tui::App;

use crate::journeys::Camera;

pub(crate) const SMALL: Size = Size::new(80, 24);
pub(crate) const LARGE: Size = Size::new(120, 40);

/// A little more than the time between two frames of an animation.
const FRAME: Duration = Duration::from_millis(17);

/// Plays a list whose answers the tests know. The first is SOMEWHERE OVER THE RAINBOW.
pub(crate) const FORTUNE: &str = "play fortune --pack tests/screens/puzzles.csv --in-order";

pub(crate) struct Session {
    pub(crate) app: App,
    now: Duration,
    size: Size,
    /// Drawing is most of what a test costs, so a frame is kept until the next event or tick.
    frame: OnceCell<Buffer>,
    pub(crate) camera: Option<Camera>,
}

impl Session {
    pub(crate) fn new(arguments: &str) -> Self {
        let app = spincade::cli::app(arguments.split_whitespace()).unwrap();
        Self { app, now: Duration::ZERO, size: SMALL, frame: OnceCell::new(), camera: None }
    }

    pub(crate) fn send(&mut self, event: &Event) -> &mut Self {
        self.app.update(event, self.now);
        self.frame.take();
        self
    }

    pub(crate) fn resize(&mut self, size: Size) -> &mut Self {
        self.size = size;
        self.send(&Event::Resize(size.width, size.height))
    }

    /// Presses keys, given as characters or names with spaces between, and lets no time pass.
    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.send(&Event::Key(key(name).into()));
        }
        self
    }

    /// Presses keys, and watches each one's animation to its end.
    pub(crate) fn play(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.settle().press(name);
        }
        self.settle()
    }

    /// Plays the same keys again and again, until some text is on the screen.
    #[track_caller]
    pub(crate) fn play_until(&mut self, keys: &str, wanted: &str) -> &mut Self {
        for _ in 0..300 {
            if self.play(keys).text().contains(wanted) {
                break;
            }
        }
        self.sees(wanted)
    }

    pub(crate) fn write(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.send(&Event::Key(KeyCode::Char(character).into()));
        }
        self
    }

    pub(crate) fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&Event::Paste(text.to_owned()))
    }

    pub(crate) fn click(&mut self, Position { x: column, y: row }: Position) -> &mut Self {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks on the first place where `text` stands.
    pub(crate) fn click_on(&mut self, text: &str) -> &mut Self {
        self.click(self.find(text))
    }

    /// Lets time pass, and wakes the app whenever it asks, as the event loop does.
    pub(crate) fn wait(&mut self, seconds: f64) -> &mut Self {
        let until = self.now + Duration::from_secs_f64(seconds);
        while let Some(wake) = self.app.next_wake().filter(|&wake| wake < until) {
            self.app.tick(wake);
        }
        self.now = until;
        self.app.tick(until);
        self.frame.take();
        self
    }

    /// Lets the animation, and any that follows it, run out.
    pub(crate) fn settle(&mut self) -> &mut Self {
        let deadline = self.now + Duration::from_secs(15);
        while self.is_animating() {
            assert!(self.now < deadline, "an animation does not end:\n{}", self.text());
            self.wait(0.25);
        }
        // Calls unfold by the clock, for up to half a minute.
        if self.app.next_wake().is_some() && self.footer().contains(" Pause") {
            self.wait(30.0);
        }
        // The player pauses, which shows that the last key is not held down.
        if self.app.next_wake().is_none_or(|wake| wake <= self.now + Duration::from_millis(100)) {
            self.wait(0.11);
        }
        self
    }

    /// Lets the odds lab finish its work. It does one step in each simulated millisecond.
    #[track_caller]
    pub(crate) fn await_experiment(&mut self) -> &mut Self {
        let deadline = self.now + Duration::from_secs(5);
        while self.footer().contains("Esc Cancel") {
            assert!(self.now < deadline, "an experiment does not end:\n{}", self.text());
            self.wait(0.05);
        }
        self
    }

    /// Only an animation asks for one frame after another.
    pub(crate) fn is_animating(&self) -> bool {
        self.app.next_wake().is_some_and(|wake| wake <= self.now + FRAME)
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::from((Position::ORIGIN, self.size))
    }

    /// Draws the whole frame, unless that has been done.
    pub(crate) fn draw(&self) -> &Buffer {
        self.frame.get_or_init(|| {
            let mut frame = Buffer::empty(self.area());
            self.app.render(frame.area, &mut frame);
            frame
        })
    }

    pub(crate) fn part(&self, area: Rect) -> Buffer {
        let frame = self.draw();
        Buffer { area, content: area.positions().map(|at| frame[at].clone()).collect() }
    }

    pub(crate) fn frame(&self) -> Buffer {
        self.draw().clone()
    }

    /// The frame above the messages.
    pub(crate) fn body(&self) -> Buffer {
        self.part(Rect { height: self.footer_top() - 2, ..self.area() })
    }

    pub(crate) fn text(&self) -> String {
        text_of(self.draw())
    }

    pub(crate) fn header(&self) -> String {
        self.rows(0, 1)
    }

    /// The message and the prompt.
    pub(crate) fn messages(&self) -> String {
        self.rows(self.footer_top() - 2, 2)
    }

    pub(crate) fn footer(&self) -> String {
        self.rows(self.footer_top(), self.size.height - self.footer_top())
    }

    /// The first row of the buttons, which are three rows high in a tall window.
    fn footer_top(&self) -> u16 {
        self.size.height - if self.size.height >= 50 { 3 } else { 1 }
    }

    fn rows(&self, y: u16, height: u16) -> String {
        text_of(&self.part(Rect { y, height, ..self.area() }))
    }

    pub(crate) fn find(&self, wanted: &str) -> Position {
        let text = self.text();
        let found = text.lines().zip(0..).find_map(|(line, y)| {
            Some(Position::new(line[..line.find(wanted)?].chars().count().try_into().ok()?, y))
        });
        found.unwrap_or_else(|| panic!("{wanted:?} is not in\n{text}"))
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(wanted), "{wanted:?} is not in\n{text}");
        self
    }

    /// Presses keys, which must change nothing and be answered with a reason.
    #[track_caller]
    pub(crate) fn is_refused(&mut self, keys: &str, reason: &str) {
        let before = self.body();
        assert_eq!(self.press(keys).sees(reason).body(), before);
    }

    #[track_caller]
    pub(crate) fn does_not_see(&mut self, unwanted: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} is in\n{text}");
        self
    }
}

pub(crate) fn key(name: &str) -> KeyCode {
    match name {
        "enter" => KeyCode::Enter,
        "esc" => KeyCode::Esc,
        "tab" => KeyCode::Tab,
        "space" => KeyCode::Char(' '),
        "backspace" => KeyCode::Backspace,
        "delete" => KeyCode::Delete,
        "up" => KeyCode::Up,
        "down" => KeyCode::Down,
        "left" => KeyCode::Left,
        "right" => KeyCode::Right,
        "end" => KeyCode::End,
        "f1" => KeyCode::F(1),
        "f2" => KeyCode::F(2),
        "f4" => KeyCode::F(4),
        _ => KeyCode::Char(name.parse().unwrap()),
    }
}

pub(crate) fn text_of(buffer: &Buffer) -> String {
    let line = |row: Rect| {
        let line: String = row.positions().map(|position| buffer[position].symbol()).collect();
        line.trim_end().to_owned()
    };
    buffer.area.rows().map(line).collect::<Vec<_>>().join("\n")
}

/// Every sum of money in some text, in cents.
pub(crate) fn amounts(text: &str) -> Vec<i64> {
    let amount = |(at, _)| {
        let is_part = |character: &char| matches!(character, '0'..='9' | ',' | '.');
        let number: String = text[at + 1..].chars().take_while(is_part).collect();
        let number = number.trim_end_matches('.').replace(',', "");
        let cents = if number.contains('.') { number.replace('.', "") } else { number + "00" };
        cents.parse::<i64>().unwrap() * if text[..at].ends_with('-') { -1 } else { 1 }
    };
    text.match_indices('$').map(amount).collect()
}
