//! Plays cues through Web Audio.

use std::collections::HashMap;

use super::host;
use crate::tui::cue::synth::Note;
use crate::tui::cue::{Cue, score};

/// Half the terminal's rate. A cue is synthesized between two frames, so that must be quick.
const SAMPLE_RATE: u32 = 24_000;

/// Keeps the samples of each cue that has been played.
#[derive(Default)]
pub(super) struct Speaker(HashMap<Cue, Vec<f32>>);

impl Speaker {
    pub(super) fn play(&mut self, cues: &[Cue]) {
        for &cue in cues {
            if cue == Cue::StopAll {
                host::stop_sounds();
            } else {
                host::play_sound(self.0.entry(cue).or_insert_with(|| synthesize(cue)), SAMPLE_RATE);
            }
        }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the lost precision is not audible")]
fn synthesize(cue: Cue) -> Vec<f32> {
    let notes = score::notes(cue);
    let end = notes.iter().map(Note::end).fold(0.0, f64::max);
    let times = (0..u32::MAX).map(|index| f64::from(index) / f64::from(SAMPLE_RATE));
    let sample = |time| notes.iter().map(|note| note.sample(time, 0.0)).sum::<f64>() as f32;
    times.take_while(|&time| time <= end).map(sample).collect()
}
