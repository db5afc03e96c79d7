//! What each cue sounds like. Whatever has a pitch is in C major, so that cues may overlap.

use super::synth::{Instrument, Note};
use crate::tui::cue::Cue;

/// The half-life of a partial that does not die away.
const HELD: f64 = f64::INFINITY;

const STRUCK: Instrument =
    Instrument { tones: &[], noises: &[], attack: 0.000_4, release: 0.01, vibrato: 0.0 };

/// A block of wood: a few modes that are no harmonics, gone in a moment.
const WOOD: Instrument = Instrument {
    tones: &[(1.0, 0.6, 0.006), (1.58, 0.35, 0.004), (2.76, 0.25, 0.002_5), (0.37, 0.25, 0.007)],
    noises: &[(3.4, 0.5, 0.001_5)],
    ..STRUCK
};

/// A chime. Its lowest two tones beat slowly, and the high ones are only its strike.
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
    ..STRUCK
};

/// A pawl on a steel ratchet.
const STEEL: Instrument = Instrument {
    tones: &[(1.0, 0.3, 0.004), (2.32, 0.25, 0.003), (0.13, 0.35, 0.008)],
    noises: &[(1.5, 0.7, 0.002), (0.4, 0.4, 0.005)],
    ..STRUCK
};

/// A heavy thing that stops. The noise lets small speakers show it.
const THUD: Instrument = Instrument {
    tones: &[(1.0, 0.7, 0.025), (2.3, 0.35, 0.015)],
    noises: &[(4.0, 0.45, 0.012)],
    ..STRUCK
};

/// It swells and fades evenly, so that one a tenth of a second after another joins it.
const ROLLING: Instrument = Instrument {
    noises: &[(1.0, 0.6, HELD), (0.31, 0.5, HELD), (2.9, 0.2, HELD)],
    attack: 0.06,
    release: 0.06,
    ..STRUCK
};

/// A rasp, with most of its power in the harmonics.
const BUZZER: Instrument = Instrument {
    tones: &[
        (1.0, 0.25, HELD),
        (2.0, 0.2, HELD),
        (3.0, 0.3, HELD),
        (4.0, 0.17, HELD),
        (5.0, 0.22, HELD),
        (7.0, 0.16, HELD),
        (9.0, 0.13, HELD),
        (11.0, 0.1, HELD),
        (13.0, 0.08, HELD),
        (17.0, 0.05, HELD),
        (21.0, 0.03, HELD),
    ],
    attack: 0.006,
    release: 0.04,
    ..STRUCK
};

const WHISTLE: Instrument = Instrument {
    tones: &[(1.0, 0.8, HELD), (2.0, 0.14, HELD), (3.0, 0.08, HELD)],
    noises: &[(1.0, 0.05, HELD)],
    attack: 0.015,
    release: 0.06,
    vibrato: 0.025,
};

/// A trumpet, brightest as a note begins.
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

/// The same, for a last chord.
const FADING_BRASS: Instrument = Instrument { release: 0.6, ..BRASS };

pub(super) fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Tick => vec![WOOD.play(1_150.0, 0.05, 0.42)],
        Cue::Ding => vec![BELL.play(pitch(16), 1.0, 0.3)],
        Cue::BuzzIn => vec![
            WHISTLE.play(pitch(7), 0.13, 0.22),
            WHISTLE.play(pitch(12), 0.26, 0.22).at(0.09),
            BELL.play(pitch(12), 0.5, 0.15).at(0.09),
        ],
        // Two that are out of tune with each other.
        Cue::Buzzer => vec![BUZZER.play(116.0, 0.55, 0.2), BUZZER.play(123.0, 0.55, 0.16)],
        Cue::Bankrupt => vec![
            WHISTLE.play(1_250.0, 0.95, 0.24).sliding_to(170.0),
            THUD.play(110.0, 0.25, 0.5).sliding_to(55.0).at(0.93),
        ],
        Cue::Countdown => {
            vec![WOOD.play(820.0, 0.06, 0.4), STEEL.play(2_600.0, 0.03, 0.1).at(0.045)]
        }
        Cue::LastSeconds => {
            vec![WOOD.play(1_050.0, 0.06, 0.4), WHISTLE.play(pitch(9), 0.16, 0.22)]
        }
        Cue::ReelClick => {
            vec![STEEL.play(2_100.0, 0.04, 0.24), STEEL.play(1_600.0, 0.04, 0.1).at(0.03)]
        }
        Cue::ReelStop => {
            vec![THUD.play(150.0, 0.16, 0.4).sliding_to(90.0), STEEL.play(1_300.0, 0.05, 0.25)]
        }
        // Long enough to leave no gap at the slow speed.
        Cue::BallRoll => vec![ROLLING.play(900.0, 0.22, 0.11)],
        Cue::BallBounce => vec![
            WOOD.play(2_500.0, 0.04, 0.4),
            WOOD.play(2_900.0, 0.04, 0.2).at(0.065),
            WOOD.play(2_650.0, 0.04, 0.1).at(0.105),
        ],
        Cue::Win => chimes(&[0, 4, 7, 12, 16], 0.0, 0.2).collect(),
        Cue::Fanfare => fanfare(),
        Cue::Hush => Vec::new(),
    }
}

/// A call in two parts, and then a full chord with a drum and bells.
fn fanfare() -> Vec<Note> {
    const CHORD: f64 = 1.08;
    let call = [
        (0.0, 0.1, [-5, -8]),
        (0.12, 0.1, [-5, -8]),
        (0.24, 0.1, [-5, -8]),
        (0.36, 0.34, [0, -5]),
        (0.72, 0.16, [0, -3]),
        (0.9, 0.16, [2, -1]),
    ];
    let call = call.into_iter().flat_map(|(start, seconds, parts)| {
        parts.map(|part| BRASS.play(pitch(part), seconds, 0.18).at(start))
    });
    let chord = [-24, -5, 0, 4].map(|part| FADING_BRASS.play(pitch(part), 1.4, 0.13).at(CHORD));
    let drum = [0.36, CHORD].map(|start| THUD.play(98.0, 0.3, 0.22).at(start));
    call.chain(chord).chain(drum).chain(chimes(&[12, 16, 19, 24], CHORD + 0.15, 0.08)).collect()
}

/// A run of bells, one soon after another.
fn chimes(run: &[i8], start: f64, level: f64) -> impl Iterator<Item = Note> {
    (0..).zip(run).map(move |(order, &semitones)| {
        BELL.play(pitch(semitones), 0.9, level).at(start + f64::from(order) * 0.08)
    })
}

/// The hertz of the note this many semitones from the C above middle C.
fn pitch(semitones: i8) -> f64 {
    523.25 * libm::exp2(f64::from(semitones) / 12.0)
}
