//! The notes that are sounding, as one endless stream of samples that cannot clip.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::score;
use super::synth::{Note, RATE};
use crate::tui::cue::Cue;

/// Up to this level the sum is left alone. Above it, it bends towards the ceiling.
const KNEE: f64 = 0.7;
const CEILING: f64 = 0.95;
/// The seconds in which a sound that is cut short fades, so that it does not click.
const FADE: f64 = 0.01;

/// A clone is the same mixer, for the thread that takes the samples.
#[derive(Clone, Default)]
pub(super) struct Mixer(Arc<Mutex<Mix>>);

#[derive(Default)]
struct Mix {
    /// The seconds of sound that have been taken.
    now: f64,
    voices: Vec<Voice>,
}

/// A cue that is sounding.
struct Voice {
    cue: Cue,
    notes: Vec<Note>,
    start: f64,
    end: f64,
}

impl Mixer {
    pub(super) fn play(&self, cues: &[Cue]) {
        let Mix { now, voices } = &mut *self.lock();
        for &cue in cues {
            // A cue overlaps itself only once, or a whole board of dings would be a roar.
            let kept = usize::from(cue != Cue::Hush);
            let rivals = voices.iter_mut().filter(|voice| cue == Cue::Hush || voice.cue == cue);
            for voice in rivals.rev().skip(kept) {
                voice.end = voice.end.min(*now + FADE);
            }
            let notes = score::notes(cue);
            let end = *now + notes.iter().map(Note::end).fold(0.0, f64::max);
            voices.push(Voice { cue, notes, start: *now, end });
        }
    }

    fn lock(&self) -> MutexGuard<'_, Mix> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Iterator for Mixer {
    type Item = f32;

    #[expect(clippy::cast_possible_truncation, reason = "no ear tells the difference")]
    fn next(&mut self) -> Option<f32> {
        let Mix { now, voices } = &mut *self.lock();
        *now += f64::from(RATE).recip();
        voices.retain(|voice| voice.end > *now);
        Some(limit(voices.iter().map(|voice| voice.sample(*now)).sum()) as f32)
    }
}

impl Voice {
    fn sample(&self, now: f64) -> f64 {
        let take = self.start * f64::from(RATE);
        let sum: f64 = self.notes.iter().map(|note| note.sample(now - self.start, take)).sum();
        sum * ((self.end - now) / FADE).min(1.0)
    }
}

fn limit(level: f64) -> f64 {
    let (excess, room) = ((level.abs() - KNEE).max(0.0), CEILING - KNEE);
    (level.abs().min(KNEE) + room * excess / (excess + room)).copysign(level)
}

#[cfg(test)]
mod tests {
    use super::super::LINGER;
    use super::*;

    /// Every cue that sounds, and its length in milliseconds.
    const LENGTHS: [(Cue, usize); 13] = [
        (Cue::Tick, 50),
        (Cue::Ding, 1_000),
        (Cue::BuzzIn, 590),
        (Cue::Buzzer, 550),
        (Cue::Bankrupt, 1_180),
        (Cue::Countdown, 75),
        (Cue::LastSeconds, 160),
        (Cue::ReelClick, 70),
        (Cue::ReelStop, 160),
        (Cue::BallRoll, 220),
        (Cue::BallBounce, 145),
        (Cue::Win, 1_220),
        (Cue::Fanfare, 2_480),
    ];
    const MILLISECOND: usize = RATE as usize / 1_000;

    fn hear(mixer: &Mixer, cues: &[Cue], milliseconds: usize) -> Vec<f32> {
        mixer.play(cues);
        mixer.clone().take(milliseconds * MILLISECOND).collect()
    }

    fn peak(samples: &[f32]) -> f64 {
        samples.iter().map(|sample| f64::from(sample.abs())).fold(0.0, f64::max)
    }

    #[test]
    fn a_cue_has_its_length_is_never_bent_and_begins_and_ends_without_a_click() {
        for (cue, milliseconds) in LENGTHS {
            let samples = hear(&Mixer::default(), &[cue], milliseconds + 20);
            let last = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
            assert_eq!((last + 2) / MILLISECOND, milliseconds, "{cue:?}");
            assert!((milliseconds as u128) < LINGER.as_millis(), "{cue:?} would be cut off");
            assert!((0.05..KNEE).contains(&peak(&samples)), "{cue:?}: {}", peak(&samples));
            assert!(peak(&[samples[0], samples[last]]) < 0.02, "{cue:?}");
        }
    }

    #[test]
    fn every_cue_at_once_and_again_in_every_frame_does_not_clip() {
        let (mixer, cues) = (Mixer::default(), LENGTHS.map(|(cue, _)| cue));
        let samples: Vec<f32> = (0..12).flat_map(|_| hear(&mixer, &cues, 16)).collect();
        assert!(samples.iter().all(|sample| sample.is_finite()));
        assert!((KNEE..CEILING).contains(&peak(&samples)), "{}", peak(&samples));
        assert!(mixer.lock().voices.len() <= 2 * cues.len());
    }

    #[test]
    fn a_hush_fades_out_everything_before_it_and_nothing_after() {
        let mixer = Mixer::default();
        hear(&mixer, &[Cue::Fanfare, Cue::Buzzer], 50);
        let fading = hear(&mixer, &[Cue::Hush], 200);
        assert!(peak(&fading[..5 * MILLISECOND]) > 0.05);
        assert!(fading[10 * MILLISECOND..].iter().all(|&sample| sample == 0.0));
        assert!(peak(&hear(&mixer, &[Cue::Hush, Cue::Ding], 50)[20 * MILLISECOND..]) > 0.05);
    }
}
