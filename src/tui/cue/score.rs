//! Defines the notes of each cue. All musical notes are in C major, so that overlapping cues sound
//! good together.

use super::Cue;
use super::synth::{Instrument, Note};

/// The half-life of a partial that does not fade.
const NO_DECAY: f64 = f64::INFINITY;

/// Defaults for the other instruments: a very short attack and release, and no vibrato.
const PERCUSSIVE: Instrument =
    Instrument { tones: &[], noises: &[], attack: 0.000_4, release: 0.01, vibrato: 0.0 };

/// A wood block: a few inharmonic tones that fade very quickly.
const WOOD: Instrument = Instrument {
    tones: &[(1.0, 0.6, 0.006), (1.58, 0.35, 0.004), (2.76, 0.25, 0.002_5), (0.37, 0.25, 0.007)],
    noises: &[(3.4, 0.5, 0.001_5)],
    ..PERCUSSIVE
};

/// A bell. Its two lowest tones are slightly out of tune, so that the sound pulses slowly. The high
/// tones are heard only at the start.
const BELL: Instrument = Instrument {
    tones: &[
        (1.0, 0.55, 0.2),
        (1.003, 0.15, 0.25),
        (2.0, 0.2, 0.11),
        (2.76, 0.16, 0.06),
        (5.4, 0.08, 0.02),
    ],
    attack: 0.001,
    release: 0.3,
    ..PERCUSSIVE
};

/// The metallic click of a ratchet.
const STEEL: Instrument = Instrument {
    tones: &[(1.0, 0.3, 0.004), (2.32, 0.25, 0.003), (0.13, 0.35, 0.008)],
    noises: &[(1.5, 0.7, 0.002), (0.4, 0.4, 0.005)],
    ..PERCUSSIVE
};

/// The thud of a heavy object. The noise makes it audible on small speakers.
const THUD: Instrument = Instrument {
    tones: &[(1.0, 0.7, 0.025), (2.3, 0.35, 0.015)],
    noises: &[(4.0, 0.45, 0.012)],
    ..PERCUSSIVE
};

/// A rolling ball. It fades in and out at the same rate, so that notes a tenth of a second apart
/// join into one sound.
const ROLLING: Instrument = Instrument {
    noises: &[(1.0, 0.6, NO_DECAY), (0.31, 0.5, NO_DECAY), (2.9, 0.2, NO_DECAY)],
    attack: 0.06,
    release: 0.06,
    ..PERCUSSIVE
};

/// A harsh buzz, with most of its power in the harmonics.
const BUZZER: Instrument = Instrument {
    tones: &[
        (1.0, 0.25, NO_DECAY),
        (2.0, 0.2, NO_DECAY),
        (3.0, 0.3, NO_DECAY),
        (4.0, 0.17, NO_DECAY),
        (5.0, 0.22, NO_DECAY),
        (7.0, 0.16, NO_DECAY),
        (9.0, 0.13, NO_DECAY),
        (11.0, 0.1, NO_DECAY),
        (13.0, 0.08, NO_DECAY),
        (17.0, 0.05, NO_DECAY),
        (21.0, 0.03, NO_DECAY),
    ],
    attack: 0.006,
    release: 0.04,
    ..PERCUSSIVE
};

const WHISTLE: Instrument = Instrument {
    tones: &[(1.0, 0.8, NO_DECAY), (2.0, 0.14, NO_DECAY), (3.0, 0.08, NO_DECAY)],
    noises: &[(1.0, 0.05, NO_DECAY)],
    attack: 0.015,
    release: 0.06,
    vibrato: 0.025,
};

/// A trumpet. Its higher harmonics fade first.
const BRASS: Instrument = Instrument {
    tones: &[
        (1.0, 0.4, 2.0),
        (2.0, 0.36, 1.5),
        (3.0, 0.28, 1.1),
        (4.0, 0.2, 0.8),
        (5.0, 0.14, 0.6),
        (6.0, 0.09, 0.45),
        (7.0, 0.05, 0.3),
    ],
    noises: &[],
    attack: 0.02,
    release: 0.04,
    vibrato: 0.004,
};

/// A trumpet with a long release, for the final chord.
const FADING_BRASS: Instrument = Instrument { release: 0.6, ..BRASS };

/// Returns the notes that make up a cue.
pub(in crate::tui) fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Tick => vec![WOOD.note(1_150.0, 0.05, 0.42)],
        Cue::Ding => vec![BELL.note(pitch(16), 1.0, 0.3)],
        Cue::BuzzIn => vec![
            WHISTLE.note(pitch(7), 0.13, 0.22),
            WHISTLE.note(pitch(12), 0.26, 0.22).starting_at(0.09),
            BELL.note(pitch(12), 0.5, 0.15).starting_at(0.09),
        ],
        // Two notes that are out of tune with each other.
        Cue::Buzzer => vec![BUZZER.note(116.0, 0.55, 0.2), BUZZER.note(123.0, 0.55, 0.16)],
        Cue::Bankrupt => vec![
            WHISTLE.note(1_250.0, 0.95, 0.24).sliding_to(170.0),
            THUD.note(110.0, 0.25, 0.5).sliding_to(55.0).starting_at(0.93),
        ],
        Cue::Countdown => {
            vec![WOOD.note(820.0, 0.06, 0.4), STEEL.note(2_600.0, 0.03, 0.1).starting_at(0.045)]
        }
        Cue::LastSeconds => {
            vec![WOOD.note(1_050.0, 0.06, 0.4), WHISTLE.note(pitch(9), 0.16, 0.22)]
        }
        Cue::ReelClick => {
            vec![STEEL.note(2_100.0, 0.04, 0.24), STEEL.note(1_600.0, 0.04, 0.1).starting_at(0.03)]
        }
        Cue::ReelStop => {
            vec![THUD.note(150.0, 0.16, 0.4).sliding_to(90.0), STEEL.note(1_300.0, 0.05, 0.25)]
        }
        // Long enough to leave no gap at the slow speed.
        Cue::BallRoll => vec![ROLLING.note(900.0, 0.22, 0.11)],
        Cue::BallBounce => vec![
            WOOD.note(2_500.0, 0.04, 0.4),
            WOOD.note(2_900.0, 0.04, 0.2).starting_at(0.065),
            WOOD.note(2_650.0, 0.04, 0.1).starting_at(0.105),
        ],
        Cue::Win => chimes(&[0, 4, 7, 12, 16], 0.0, 0.2).collect(),
        Cue::Fanfare => fanfare(),
        Cue::StopAll => Vec::new(),
    }
}

/// Returns a trumpet melody in two voices, followed by a full chord with a drum and bells.
fn fanfare() -> Vec<Note> {
    const CHORD_START: f64 = 1.08;
    let melody = [
        (0.0, 0.1, [-5, -8]),
        (0.12, 0.1, [-5, -8]),
        (0.24, 0.1, [-5, -8]),
        (0.36, 0.34, [0, -5]),
        (0.72, 0.16, [0, -3]),
        (0.9, 0.16, [2, -1]),
    ];
    let melody = melody.into_iter().flat_map(|(start, seconds, pitches)| {
        pitches.map(|semitones| BRASS.note(pitch(semitones), seconds, 0.18).starting_at(start))
    });
    let chord = [-24, -5, 0, 4]
        .map(|semitones| FADING_BRASS.note(pitch(semitones), 1.4, 0.13).starting_at(CHORD_START));
    let drum = [0.36, CHORD_START].map(|start| THUD.note(98.0, 0.3, 0.22).starting_at(start));
    melody
        .chain(chord)
        .chain(drum)
        .chain(chimes(&[12, 16, 19, 24], CHORD_START + 0.15, 0.08))
        .collect()
}

/// Returns bell notes in quick succession. `pitches` are in semitones, as for [`pitch`].
fn chimes(pitches: &[i8], start: f64, level: f64) -> impl Iterator<Item = Note> {
    (0..).zip(pitches).map(move |(order, &semitones)| {
        BELL.note(pitch(semitones), 0.9, level).starting_at(start + f64::from(order) * 0.08)
    })
}

/// Returns the frequency, in hertz, of the note that is `semitones` above C5 (the C above middle
/// C).
fn pitch(semitones: i8) -> f64 {
    523.25 * (f64::from(semitones) / 12.0).exp2()
}
