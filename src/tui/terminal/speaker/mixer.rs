//! Mixes the cues that are playing into one endless stream of samples that never clips.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::tui::cue::synth::{Note, SAMPLE_RATE};
use crate::tui::cue::{Cue, score};

/// Levels up to this pass through the limiter unchanged. Higher levels are compressed to stay below
/// [`MAX_LEVEL`].
const LIMITER_THRESHOLD: f64 = 0.7;
const MAX_LEVEL: f64 = 0.95;
/// How long a sound takes to fade out when it is stopped early. Without a fade, it would click.
const FADE_SECONDS: f64 = 0.01;

/// A shared handle to the sounds that are playing. One clone starts cues while another reads the
/// samples.
#[derive(Clone, Default)]
pub(super) struct Mixer(Arc<Mutex<MixerState>>);

#[derive(Default)]
struct MixerState {
    /// The time in seconds, measured by the number of samples read so far.
    now: f64,
    voices: Vec<Voice>,
}

/// A cue that is playing. `start` and `end` are in seconds, on the mixer's clock.
struct Voice {
    cue: Cue,
    notes: Vec<Note>,
    start: f64,
    end: f64,
}

impl Mixer {
    pub(super) fn play(&self, cues: &[Cue]) {
        let MixerState { now, voices } = &mut *self.lock();
        for &cue in cues {
            // At most two copies of a cue play at once, or the dings of a whole board would be too
            // loud. `StopAll` stops every cue.
            let kept_count = usize::from(cue != Cue::StopAll);
            let to_stop = voices.iter_mut().filter(|voice| cue == Cue::StopAll || voice.cue == cue);
            for voice in to_stop.rev().skip(kept_count) {
                voice.end = voice.end.min(*now + FADE_SECONDS);
            }
            let notes = score::notes(cue);
            let end = *now + notes.iter().map(Note::end).fold(0.0, f64::max);
            voices.push(Voice { cue, notes, start: *now, end });
        }
    }

    fn lock(&self) -> MutexGuard<'_, MixerState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Iterator for Mixer {
    type Item = f32;

    #[expect(clippy::cast_possible_truncation, reason = "the lost precision is not audible")]
    fn next(&mut self) -> Option<f32> {
        let MixerState { now, voices } = &mut *self.lock();
        *now += f64::from(SAMPLE_RATE).recip();
        voices.retain(|voice| voice.end > *now);
        Some(limit_level(voices.iter().map(|voice| voice.sample(*now)).sum()) as f32)
    }
}

impl Voice {
    fn sample(&self, now: f64) -> f64 {
        let noise_seed = self.start * f64::from(SAMPLE_RATE);
        let sum: f64 =
            self.notes.iter().map(|note| note.sample(now - self.start, noise_seed)).sum();
        sum * ((self.end - now) / FADE_SECONDS).min(1.0)
    }
}

fn limit_level(level: f64) -> f64 {
    let (excess, headroom) =
        ((level.abs() - LIMITER_THRESHOLD).max(0.0), MAX_LEVEL - LIMITER_THRESHOLD);
    (level.abs().min(LIMITER_THRESHOLD) + headroom * excess / (excess + headroom)).copysign(level)
}

#[cfg(test)]
mod tests {
    use super::super::IDLE_TIMEOUT;
    use super::*;

    /// Every audible cue, and its length in milliseconds.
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
    const SAMPLES_PER_MILLISECOND: usize = SAMPLE_RATE as usize / 1_000;

    fn play_and_record(mixer: &Mixer, cues: &[Cue], milliseconds: usize) -> Vec<f32> {
        mixer.play(cues);
        mixer.clone().take(milliseconds * SAMPLES_PER_MILLISECOND).collect()
    }

    fn peak(samples: &[f32]) -> f64 {
        samples.iter().map(|sample| f64::from(sample.abs())).fold(0.0, f64::max)
    }

    #[test]
    fn each_cue_has_its_length_needs_no_limiting_and_does_not_click() {
        for (cue, milliseconds) in LENGTHS {
            let samples = play_and_record(&Mixer::default(), &[cue], milliseconds + 20);
            let last = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
            assert_eq!((last + 2) / SAMPLES_PER_MILLISECOND, milliseconds, "{cue:?}");
            assert!((milliseconds as u128) < IDLE_TIMEOUT.as_millis(), "{cue:?} would be cut off");
            assert!(
                (0.05..LIMITER_THRESHOLD).contains(&peak(&samples)),
                "{cue:?}: {}",
                peak(&samples)
            );
            assert!(peak(&[samples[0], samples[last]]) < 0.02, "{cue:?}");
        }
    }

    #[test]
    fn every_cue_at_once_and_again_in_every_frame_does_not_clip() {
        let (mixer, cues) = (Mixer::default(), LENGTHS.map(|(cue, _)| cue));
        let samples: Vec<f32> = (0..12).flat_map(|_| play_and_record(&mixer, &cues, 16)).collect();
        assert!(samples.iter().all(|sample| sample.is_finite()));
        assert!((LIMITER_THRESHOLD..MAX_LEVEL).contains(&peak(&samples)), "{}", peak(&samples));
        assert!(mixer.lock().voices.len() <= 2 * cues.len());
    }

    #[test]
    fn a_hush_fades_out_everything_before_it_and_nothing_after() {
        let mixer = Mixer::default();
        play_and_record(&mixer, &[Cue::Fanfare, Cue::Buzzer], 50);
        let fading = play_and_record(&mixer, &[Cue::StopAll], 200);
        assert!(peak(&fading[..5 * SAMPLES_PER_MILLISECOND]) > 0.05);
        assert!(fading[10 * SAMPLES_PER_MILLISECOND..].iter().all(|&sample| sample == 0.0));
        assert!(
            peak(
                &play_and_record(&mixer, &[Cue::StopAll, Cue::Ding], 50)
                    [20 * SAMPLES_PER_MILLISECOND..]
            ) > 0.05
        );
    }
}
