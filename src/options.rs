//! The options of a game of Wheel of Fortune. Each is described once, here. The set-up screen,
//! `--plain` and the command line are three views of this table.

use std::path::Path;

use itertools::Itertools;

use crate::arcade::{FileError, languages, wheels};
use crate::cycle::cycle_index;
use crate::games::Choice;
use crate::games::fortune::{Contestant, Format};
use crate::narration::setup::rules_name;
use crate::profile::{Hints, Setup, TomlChoice};
use crate::user_input::{PlayersError, PrizesError, parse_path, parse_players, parse_prizes};

pub(crate) struct SetupOption {
    /// The name of its flag, which is also its word in `--plain`.
    pub(crate) name: &'static str,
    /// Its name on the set-up screen.
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
    /// Whether it has any effect on a game with this set-up.
    pub(crate) applies: fn(&Setup) -> bool,
    pub(crate) kind: Kind,
}

type Set = fn(&mut Setup, &str) -> Result<(), OptionError>;

pub(crate) enum Kind {
    /// On or off. The screen has its own words for off and for on.
    Switch {
        field: fn(&mut Setup) -> &mut bool,
        words: [&'static str; 2],
    },
    /// Text, or one of some `choices` if there are any. `form` says how it is written.
    Value {
        form: &'static str,
        choices: &'static [&'static str],
        get: fn(&Setup) -> String,
        set: Set,
    },
    /// One that is built in, or the host's own file.
    File(FileOption),
    /// The front ends set these two themselves, because they need the lists.
    Lists,
    Categories,
}

pub(crate) struct FileOption {
    pub(crate) field: fn(&mut Setup) -> &mut Option<TomlChoice>,
    built_in: fn() -> Vec<TomlChoice>,
    resolve: fn(&Path) -> Result<Option<TomlChoice>, FileError>,
    name: fn(Option<&TomlChoice>) -> String,
}

/// Why a value was refused. Only the message about a file is a whole sentence.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OptionError {
    #[error("use {0}")]
    Expected(&'static str),
    #[error(transparent)]
    Players(#[from] PlayersError),
    #[error(transparent)]
    Prizes(#[from] PrizesError),
    #[error(transparent)]
    File(#[from] FileError),
}

const LENGTHS: &[&str] = &[
    "full", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
    "17", "18", "19", "20",
];

/// Every option, in the order in which they are offered.
pub(crate) static OPTIONS: [SetupOption; 17] = [
    SetupOption {
        name: "review",
        label: "Review",
        help: "Play the words that were hard in earlier games, hardest first",
        applies: |_| true,
        kind: Kind::Switch { field: |setup| &mut setup.is_review, words: ["No", "Yes"] },
    },
    SetupOption {
        name: "rules",
        label: "Rules",
        help: "Classic is one puzzle, show is as on television, race is for all, practice for one",
        applies: |_| true,
        kind: Kind::Value {
            form: "RULES",
            choices: &["classic", "show", "race", "practice"],
            get: |setup| rules_name(setup.format).to_lowercase(),
            set: set_rules,
        },
    },
    SetupOption {
        name: "rounds",
        label: "Rounds",
        help: "The rounds of a short show, or the puzzles of a race or a practice: 1 to 20, or full for the whole show",
        applies: |setup| setup.format != Format::Classic,
        kind: Kind::Value { form: "N", choices: LENGTHS, get: rounds, set: set_rounds },
    },
    SetupOption {
        name: "no-bonus",
        label: "Bonus round",
        help: "Without the bonus round, everyone plays to the end",
        applies: |setup| setup.format.segments().len() > 1 && has_wheel(setup) && !setup.is_review,
        kind: Kind::Switch { field: |setup| &mut setup.no_bonus, words: ["Yes", "No"] },
    },
    SetupOption {
        name: "until-time-up",
        label: "Ends",
        help: "Rounds can go on until the minutes are up, to at most 20 rounds",
        applies: has_clocks,
        kind: Kind::Switch {
            field: |setup| &mut setup.until_time_is_up,
            words: ["After its rounds", "When time is up"],
        },
    },
    SetupOption {
        name: "minutes",
        label: "Minutes",
        help: "After this many minutes, the next puzzle is the last",
        applies: has_clocks,
        kind: Kind::Value {
            form: "N",
            choices: &["none", "5", "10", "15", "20", "25", "30", "35", "40", "45", "60", "90"],
            get: |setup| {
                setup.time_limit().map_or("none".to_owned(), |minutes| minutes.to_string())
            },
            set: set_minutes,
        },
    },
    SetupOption {
        name: "no-timers",
        label: "Timers",
        help: "Without timers, letters turn on a key and the bonus round has no clock",
        applies: has_clocks,
        kind: Kind::Switch { field: |setup| &mut setup.no_timers, words: ["On", "Off"] },
    },
    SetupOption {
        name: "players",
        label: "Players",
        help: "One to eight names, with commas between them; bot:easy, bot:normal or bot:hard is the computer",
        applies: is_not_practice,
        kind: Kind::Value {
            form: "NAMES",
            choices: &[],
            get: |setup| setup.players.iter().map(describe_player).join(", "),
            set: |setup, text| Ok(parse_players(text).map(|players| setup.players = players)?),
        },
    },
    SetupOption {
        name: "pack",
        label: "Lists",
        help: "The built-in puzzles, a list of your own, or a file",
        applies: |setup| !setup.is_review,
        kind: Kind::Lists,
    },
    SetupOption {
        name: "category",
        label: "Categories",
        help: "Play every category, or only some",
        applies: |setup| !setup.is_review,
        kind: Kind::Categories,
    },
    SetupOption {
        name: "in-order",
        label: "Order",
        help: "Puzzles can come in the list's order. Shuffled, none comes again until the list is used up",
        applies: |setup| !setup.is_review,
        kind: Kind::Switch { field: |setup| &mut setup.in_order, words: ["Shuffled", "In order"] },
    },
    SetupOption {
        name: "carry-on",
        label: "Start at",
        help: "A game in order can carry on from where the last one stopped",
        applies: |setup| setup.in_order && !setup.is_review,
        kind: Kind::Switch {
            field: |setup| &mut setup.carries_on,
            words: ["The first", "The next unplayed"],
        },
    },
    SetupOption {
        name: "wheel",
        label: "Wheel",
        help: "Standard, deluxe with its Mystery and Express wedges, or a TOML file",
        applies: has_wheel,
        kind: Kind::File(FileOption {
            field: |setup| &mut setup.wheel,
            built_in: || vec![wheels::deluxe()],
            resolve: wheels::resolve,
            name: wheels::short_name,
        }),
    },
    SetupOption {
        name: "prizes",
        label: "Prizes",
        help: "Prizes for the wheel, with commas between them: No homework, Sticker",
        applies: has_wheel,
        kind: Kind::Value {
            form: "LABELS",
            choices: &[],
            get: |setup| {
                if setup.prizes.is_empty() { "none".to_owned() } else { setup.prizes.join(", ") }
            },
            set: |setup, text| {
                Ok(parse_prizes(if is_none(text) { "" } else { text })
                    .map(|prizes| setup.prizes = prizes)?)
            },
        },
    },
    SetupOption {
        name: "hints",
        label: "Hints",
        help: "A hint shows when you ask, or always",
        applies: is_not_practice,
        kind: Kind::Value {
            form: "WHEN",
            choices: &["ask", "always"],
            get: |setup| setup.hints.name().to_owned(),
            set: |setup, text| {
                Hints::from_name(text)
                    .map(|hints| setup.hints = hints)
                    .ok_or(OptionError::Expected("ask or always"))
            },
        },
    },
    SetupOption {
        name: "show-articles",
        label: "Articles",
        help: "A leading der, la or to can show from the start, and then need not be typed",
        applies: |_| true,
        kind: Kind::Switch { field: |setup| &mut setup.shows_articles, words: ["Hidden", "Shown"] },
    },
    SetupOption {
        name: "screen-language",
        label: "Language",
        help: "The language that the audience reads: en, de, es, fr, pl, ru or a TOML file",
        applies: is_not_practice,
        kind: Kind::File(FileOption {
            field: |setup| &mut setup.screen_language,
            built_in: || languages::built_in().collect(),
            resolve: languages::resolve,
            name: languages::short_name,
        }),
    },
];

fn has_clocks(setup: &Setup) -> bool {
    setup.format != Format::Classic && is_not_practice(setup)
}

fn is_not_practice(setup: &Setup) -> bool {
    !setup.format.is_practice()
}

fn has_wheel(setup: &Setup) -> bool {
    setup.format.has_wheel()
}

fn is_none(text: &str) -> bool {
    ["none", "off"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

fn describe_player(player: &Contestant) -> String {
    player
        .computer
        .map_or(player.name.clone(), |level| format!("{} ({} computer)", player.name, level.name()))
}

fn set_rules(setup: &mut Setup, text: &str) -> Result<(), OptionError> {
    let mut formats =
        [Format::Classic, Format::FullShow, Format::RACE, Format::PRACTICE].into_iter();
    let format = formats.find(|&format| rules_name(format).eq_ignore_ascii_case(text));
    format
        .map(|format| setup.format = format)
        .ok_or(OptionError::Expected("classic, show, race or practice"))
}

fn rounds(setup: &Setup) -> String {
    match setup.format {
        Format::ShortShow(count) | Format::Race(count) | Format::Practice(count) => {
            count.to_string()
        }
        _ => "full".to_owned(),
    }
}

fn set_rounds(setup: &mut Setup, text: &str) -> Result<(), OptionError> {
    setup.format = match LENGTHS.iter().position(|length| length.eq_ignore_ascii_case(text)) {
        Some(0) if has_wheel(setup) => Format::FullShow,
        Some(count @ 1..) => setup.format.with_length(count),
        _ => return Err(OptionError::Expected("1 to 20 rounds")),
    };
    Ok(())
}

fn set_minutes(setup: &mut Setup, text: &str) -> Result<(), OptionError> {
    setup.minutes = match text.parse() {
        Ok(minutes @ 1..=600) => Some(minutes),
        _ if is_none(text) => None,
        _ => return Err(OptionError::Expected("a number from 1 to 600, or none")),
    };
    Ok(())
}

impl SetupOption {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        OPTIONS.iter().find(|option| option.name == name)
    }

    /// Its value, as it would be typed. It is empty for the lists.
    pub(crate) fn get(&self, setup: &Setup) -> String {
        match &self.kind {
            Kind::Switch { field, .. } => {
                if *field(&mut setup.clone()) { "on" } else { "off" }.to_owned()
            }
            Kind::Value { get, .. } => get(setup),
            Kind::File(file) => (file.name)((file.field)(&mut setup.clone()).as_ref()),
            Kind::Categories if setup.categories.is_empty() => "all".to_owned(),
            Kind::Categories => setup.categories.join(", "),
            Kind::Lists => String::new(),
        }
    }

    /// Gives it a value that was typed. A switch needs none to be turned on.
    pub(crate) fn set(&self, setup: &mut Setup, text: &str) -> Result<(), OptionError> {
        let text = text.trim();
        match &self.kind {
            Kind::Switch { field, .. }
                if is_none(text) || ["", "on"].contains(&&*text.to_lowercase()) =>
            {
                *field(setup) = !is_none(text);
            }
            Kind::Switch { .. } => return Err(OptionError::Expected("on or off")),
            Kind::Value { set, .. } => set(setup, text)?,
            Kind::File(file) => *(file.field)(setup) = (file.resolve)(&parse_path(text))?,
            Kind::Categories if text.eq_ignore_ascii_case("all") => setup.categories.clear(),
            Kind::Categories => setup.categories = vec![text.to_owned()],
            Kind::Lists => {}
        }
        Ok(())
    }

    /// The set-ups that its arrows go through, starting with the one `step` away from `setup`.
    /// `own_file` is a file that the host gave for this option.
    pub(crate) fn steps(
        &self,
        setup: &Setup,
        step: isize,
        own_file: Option<&TomlChoice>,
    ) -> Vec<Setup> {
        let changed = |change: &dyn Fn(&mut Setup)| {
            let mut setup = setup.clone();
            change(&mut setup);
            setup
        };
        let all: Vec<Setup> = match &self.kind {
            Kind::Switch { field, .. } => {
                [false, true].map(|is_on| changed(&|setup| *field(setup) = is_on)).into()
            }
            Kind::Value { choices, set, .. } => {
                let with_choice = |choice: &&str| {
                    let mut setup = setup.clone();
                    set(&mut setup, choice).ok().map(|()| setup)
                };
                choices.iter().filter_map(with_choice).collect()
            }
            Kind::File(file) => {
                let files = [None]
                    .into_iter()
                    .chain((file.built_in)().into_iter().chain(own_file.cloned()).map(Some));
                files
                    .map(|choice| changed(&|setup| (file.field)(setup).clone_from(&choice)))
                    .collect()
            }
            Kind::Lists | Kind::Categories => Vec::new(),
        };
        let now = all.iter().rposition(|other| self.get(other) == self.get(setup)).unwrap_or(0);
        (1..=all.len())
            .map(|count| all[cycle_index(now, step * count.cast_signed(), all.len())].clone())
            .collect()
    }
}
