//! Tests of which sounds are played, and when. The clock jumps to each time that the app asks to be
//! woken at.

use std::collections::HashSet;
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::Cue;
use crate::tui::App;
use crate::tui::art::motion::SPIN_SECONDS;
use crate::tui::input::Input;
use crate::tui::input::Key;

/// A little more than the time between two frames.
const FRAME: f32 = 0.018;
/// When each reel stops, in seconds at normal speed.
const REEL_STOP_TIMES: [f32; 3] = [0.8, 1.12, 1.45];

const FORTUNE: &str = "play fortune --pack tests/screens/puzzles.csv --in-order";
/// The first puzzle of that list.
const ANSWER: &str = "somewhere over the rainbow";
/// The arguments that open each game, and the keys that start a spin in it.
const SPINS: [(&str, &str); 4] =
    [(FORTUNE, "1"), ("play recursion", " "), ("play slots", " "), ("play roulette", "\n ")];

/// Sounds, each with its time in seconds since listening began.
type TimedCues = Vec<(f32, Cue)>;

/// Runs an app on a simulated clock, and records the sounds that it plays.
struct Listener {
    app: App,
    now: Duration,
}

impl Listener {
    fn new(arguments: &str, seed: u32) -> Self {
        Self::from_arguments(&format!("{arguments} --sound on --seed {seed}"))
    }

    /// Starts an app with exactly these arguments, and waits for any opening animation to end.
    fn from_arguments(arguments: &str) -> Self {
        let app = crate::cli::app(arguments.split_whitespace()).unwrap();
        let mut listener = Self { app, now: Duration::ZERO };
        listener.listen(5.0);
        listener
    }

    fn key(&mut self, key: Key) -> &mut Self {
        self.app.handle(Input::Key(key), self.now);
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.key(if key == '\n' { Key::Enter } else { Key::Char(key) });
        }
        self
    }

    /// Advances the clock by `seconds`, and returns the sounds that were played.
    fn listen(&mut self, seconds: f32) -> TimedCues {
        let (start, mut heard) = (self.now, TimedCues::new());
        let end = start + Duration::from_secs_f32(seconds);
        loop {
            let time = self.now.saturating_sub(start).as_secs_f32();
            heard.extend(self.app.take_cues().into_iter().map(|cue| (time, cue)));
            let wake = self.app.next_wake().filter(|&wake| wake <= end);
            self.now = wake.unwrap_or(end);
            self.app.tick(self.now);
            if wake.is_none() {
                return heard;
            }
        }
    }

    fn cues(&mut self, seconds: f32) -> Vec<Cue> {
        self.listen(seconds).into_iter().map(|(_, cue)| cue).collect()
    }

    fn frame(&self) -> Buffer {
        let mut frame = Buffer::empty(Rect::new(0, 0, 80, 24));
        self.app.render(frame.area, &mut frame);
        frame
    }

    fn shows(&self, words: &str) -> bool {
        self.frame().content.iter().map(Cell::symbol).collect::<String>().contains(words)
    }
}

fn times_of(heard: &TimedCues, wanted: Cue) -> Vec<f32> {
    heard.iter().filter(|(_, cue)| *cue == wanted).map(|&(time, _)| time).collect()
}

/// Asserts that each sound was played within one frame of the time when it was due.
#[track_caller]
fn assert_on_time(heard: &[f32], due: &[f32]) {
    let is_on_time = |(heard, due): (&f32, &f32)| (-0.001..FRAME).contains(&(heard - due));
    assert!(heard.len() == due.len() && heard.iter().zip(due).all(is_on_time), "{heard:?}");
}

/// A game of Fortune in which the wheel has stopped on money.
fn game_awaiting_letter() -> Listener {
    let spun = |seed| {
        let mut listener = Listener::new(FORTUNE, seed);
        (!listener.press("1").cues(6.0).contains(&Cue::Bankrupt)).then_some(listener)
    };
    (0..9).find_map(spun).unwrap()
}

#[test]
fn nothing_is_heard_until_sound_is_asked_for() {
    for (game, keys) in SPINS {
        let mut listener = Listener::from_arguments(&format!("{game} --seed 1"));
        assert_eq!(listener.press(keys).cues(1.0), [], "{game}");
        assert_eq!(listener.press(" ").cues(6.0), [], "{game}");
    }
}

#[test]
fn skipping_a_spin_stops_its_sounds_and_plays_no_more() {
    for (game, keys) in SPINS {
        for seed in 0..12 {
            let mut listener = Listener::new(game, seed);
            assert_ne!(listener.press(keys).cues(0.5), [], "{game}");
            assert_eq!(listener.press(" ").cues(6.0), [Cue::StopAll], "{game}, seed {seed}");
        }
    }
}

#[test]
fn a_wheel_ticks_ever_more_slowly_and_does_nothing_else_until_it_stops() {
    for (game, keys) in &SPINS[..2] {
        let mut endings = HashSet::new();
        for seed in 0..24 {
            let mut listener = Listener::new(game, seed);
            let heard = listener.press(keys).listen(SPIN_SECONDS + FRAME);
            let ticks = times_of(&heard, Cue::Tick);
            assert!(ticks.len() == heard.len() && ticks.len() >= 15, "{heard:?}");
            let gaps: Vec<f32> = ticks.array_windows().map(|[one, next]| next - one).collect();
            assert!(gaps.is_sorted_by(|one, next| next + 2.0 * FRAME > *one), "{gaps:?}");
            assert!(gaps[gaps.len() - 1] > 4.0 * gaps[0], "{gaps:?}");
            endings.insert(listener.cues(3.0));
        }
        let losses = (*game == FORTUNE).then(|| vec![Cue::Bankrupt]);
        assert_eq!(endings, losses.into_iter().chain([Vec::new()]).collect(), "{game}");
    }
}

#[test]
fn reels_and_the_ball_sound_the_same_for_a_win_and_a_loss_until_they_stop() {
    for ((game, keys), stops, wins) in [
        (SPINS[2], REEL_STOP_TIMES[2], &[Cue::Ding, Cue::Win][..]),
        (SPINS[3], SPIN_SECONDS, &[Cue::Fanfare][..]),
    ] {
        let (mut first, mut endings) = (None, HashSet::new());
        for seed in 0..150 {
            let mut listener = Listener::new(game, seed);
            let heard = listener.press(keys).listen(stops + FRAME);
            assert_eq!(first.get_or_insert_with(|| heard.clone()), &heard, "{game}, seed {seed}");
            endings.insert(listener.cues(1.0));
        }
        assert!(endings.contains(&Vec::new()), "{game}: {endings:?}");
        assert!(wins.iter().all(|&win| endings.contains(&vec![win])), "{game}: {endings:?}");
    }
}

#[test]
fn each_reel_is_heard_to_stop_when_it_does_at_any_speed() {
    for (speed, factor) in [("slow", 1.6), ("normal", 1.0), ("fast", 0.5)] {
        let heard = Listener::new(&format!("play slots --speed {speed}"), 1).press(" ").listen(6.0);
        let stops = times_of(&heard, Cue::ReelStop);
        assert_on_time(&stops, &REEL_STOP_TIMES.map(|stop| stop * factor));
        let clicks = times_of(&heard, Cue::ReelClick);
        assert!(clicks.len() > 15 && clicks.last() <= stops.last(), "{clicks:?}");
    }
}

#[test]
fn the_ball_rolls_and_then_bounces() {
    let mut cues = Listener::new("play roulette", 1).press(" ").cues(6.0);
    assert_eq!(cues.split_off(cues.len() - 3), [Cue::BallBounce; 3]);
    assert!(cues.len() > 10 && cues.iter().all(|&cue| cue == Cue::BallRoll), "{cues:?}");
}

#[test]
fn each_tile_dings_in_the_frame_that_lights_it() {
    let mut listener = game_awaiting_letter();
    let mut frame = listener.frame();
    let mut dings = 0;
    listener.press("e");
    // The puzzle has five E's. All of them light up in these 40 frames, and none turns.
    for _ in 0..40 {
        let cues = listener.cues(1.0 / 60.0 + 1e-6);
        let next = listener.frame();
        assert_eq!(cues, Vec::from_iter((next != frame).then_some(Cue::Ding)));
        (frame, dings) = (next, dings + cues.len());
    }
    assert_eq!((dings, listener.cues(6.0)), (5, Vec::new()));
}

#[test]
fn a_miss_and_a_wrong_answer_get_the_buzzer_at_once() {
    assert_eq!(game_awaiting_letter().press("z").listen(6.0), [(0.0, Cue::Buzzer)]);
    assert_eq!(Listener::new(FORTUNE, 1).press("2no\n").listen(6.0), [(0.0, Cue::Buzzer)]);
}

#[test]
fn a_toss_up_dings_for_each_tile_and_has_a_sound_for_the_buzz() {
    let mut listener = Listener::new(&format!("{FORTUNE} --rules show"), 1);
    assert_on_time(&times_of(&listener.press(" ").listen(3.0), Cue::Ding), &[0.0, 1.3, 2.6]);
    assert_eq!(listener.press("1").listen(3.0), [(0.0, Cue::BuzzIn)]);
    assert_eq!(listener.press(ANSWER).press("\n").cues(4.0).last(), Some(&Cue::Win));
}

#[test]
fn the_bonus_clock_is_heard_each_second_and_the_game_ends_with_a_fanfare() {
    let mut listener = Listener::new(&format!("{FORTUNE} --rounds 1"), 1);
    listener.press("2").press(ANSWER).press("\n").listen(6.0);
    listener.press("\n").listen(6.0);
    listener.press("bcda");
    let heard = listener.listen(90.0);
    let (early, late) = (times_of(&heard, Cue::Countdown), times_of(&heard, Cue::LastSeconds));
    assert!(early.len() > 3 && late.len() == 5, "{heard:?}");
    let seconds = [early, late].concat();
    assert!(seconds.array_windows().all(|[one, next]| (next - one - 1.0).abs() < FRAME));
    assert_eq!(heard.last().map(|&(_, cue)| cue), Some(Cue::Fanfare));
}

#[test]
fn the_set_up_turns_sound_on_with_a_ding_and_off_again() {
    let mut listener = Listener::from_arguments("--seed 1");
    assert_eq!(listener.press("1").key(Key::Up).key(Key::Right).cues(1.0), [Cue::Ding]);
    assert!(listener.shows("Ticks, dings"));
    assert_eq!(listener.key(Key::Left).cues(1.0), []);
    assert_eq!(listener.key(Key::Right).cues(1.0), [Cue::Ding]);
    assert!(listener.press("\n1").cues(1.0).contains(&Cue::Tick));
}
