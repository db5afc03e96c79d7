//! Tests each widget on its own, at sizes from an empty area upwards.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::chart::{BarChart, Pointer, PurseChart, ShareChart, XAxis};
use super::*;
use crate::games::fortune::{Contestant, Format, Game, Lineup, Segment, Wedges};
use crate::games::puzzle::{Alphabet, Puzzle};
use crate::games::roulette::{Bet, Call, Pocket, Table};
use crate::games::slots::{Machine, Outcome, Reels};
use crate::games::{Chance, Money, Seed};
use crate::narration::{Unit, Wording};
use crate::profile::{SaveState, Trophies, Trophy};
use crate::tui::art::banner::BannerKind;
use crate::tui::art::{PictureCache, copy_cells};
use crate::tui::keys::Keys;
use crate::tui::stage::{self, Stage};
use crate::tui::theme::{Role, Theme};

const ROOMY: Size = Size::new(80, 20);
const WIDTHS: [u16; 11] = [0, 1, 2, 3, 4, 5, 9, 17, 40, ROOMY.width, 150];
const HEIGHTS: [u16; 9] = [0, 1, 2, 3, 4, 6, 11, ROOMY.height, 40];

/// Renders a widget at every size and in every look, and checks that it stays inside its area.
/// Returns what it drew at the size [`ROOMY`] in blocks, for each of [`Theme::samples`].
#[track_caller]
fn render_at_every_size(render: impl Fn(&PictureCache, Rect, &mut Buffer)) -> Vec<Buffer> {
    const UNTOUCHED: Cell = Cell::new("¤");
    let in_blocks = Theme::samples().into_iter().map(|theme| PictureCache::new(theme, None));
    let in_pixels = PictureCache::new(Theme::samples().remove(0), Some(Size::new(1, 2)));
    let mut frames = Vec::new();
    for pictures in in_blocks.chain([in_pixels]) {
        for size in
            WIDTHS.into_iter().flat_map(|width| HEIGHTS.map(|height| Size::new(width, height)))
        {
            let area = Rect::new(3, 2, size.width, size.height);
            let mut buf = Buffer::filled(area.outer(Margin::new(3, 2)), UNTOUCHED);
            Clear.render(area, &mut buf);
            render(&pictures, area, &mut buf);
            let stray = buf.area.positions().find(|&at| !area.contains(at) && buf[at] != UNTOUCHED);
            assert_eq!(stray, None, "at {size}");
            if size == ROOMY && !pictures.has_pixels() {
                let mut frame = Buffer::empty(area);
                copy_cells(&buf, &mut frame);
                frames.push(frame);
            }
        }
    }
    frames
}

/// Checks that a widget stays inside its area, and that it writes `wanted` when it has room.
#[track_caller]
fn check(wanted: &str, render: impl Fn(&PictureCache, Rect, &mut Buffer)) {
    for frame in render_at_every_size(render) {
        let text: String = frame.content.iter().map(Cell::symbol).collect();
        assert!(text.contains(wanted), "{wanted:?} is not in {frame:?}");
    }
}

/// Checks that a widget stays inside its area, and compares what it draws with the snapshot `name`.
/// The snapshot uses the theme without colour, in which the characters alone show the picture.
#[track_caller]
fn check_picture(name: &str, render: impl Fn(&PictureCache, Rect, &mut Buffer)) {
    let frame = render_at_every_size(render).pop().unwrap();
    let line = |row: Rect| row.positions().map(|at| frame[at].symbol()).collect::<String>();
    let lines: Vec<_> = frame.area.rows().map(|row| format!("|{}|", line(row))).collect();
    insta::assert_snapshot!(name, lines.join("\n"));
}

/// Renders a widget, and returns the value that a click on `text` gives.
fn click_on<T: Copy>(
    text: &str,
    widget: impl StatefulWidget<State = ClickTargets<T>>,
) -> Option<T> {
    let (mut buf, mut targets) =
        (Buffer::empty(Rect::new(0, 0, ROOMY.width, ROOMY.height)), ClickTargets::default());
    widget.render(buf.area, &mut buf, &mut targets);
    let symbols: String = buf.content.iter().map(Cell::symbol).collect();
    targets
        .at(buf.pos_of(symbols[..symbols.find(text)?].chars().count()).into())
        .map(|control| control.value)
}

fn stage() -> Stage {
    Stage::new(Rect::new(0, 0, 80, 24), stage::Pointer::TERMINAL, false)
}

fn pictures() -> PictureCache {
    PictureCache::new(Theme::samples().remove(0), None)
}

fn game() -> Game {
    let lineup = Lineup::new(vec![Puzzle::new("Rock & roll", Alphabet::english())]);
    let players = ["Ana", "Ben", "Cy"].map(Contestant::person).into();
    Game::new(Format::Classic, players, lineup, &mut Chance::new(&Seed::new("1"))).unwrap()
}

fn table() -> Table {
    let mut table = Table::default();
    let red = Bet::named(table.wheel(), "red").unwrap();
    table.place(&[red], Money::dollars(25), Money::dollars(100)).unwrap();
    table
}

#[test]
fn the_widgets_of_wheel_of_fortune_fit_any_area() {
    let game = &game();
    let (tiles, unit) = (&game.board().tiles(), Unit::Dollars);
    let (wording, results) = (Wording::english(unit), &game.results(None));
    check("&", |pictures, area, buf| {
        Board {
            pictures,
            tiles,
            motions: &[TileMotion { index: 0, turned: 0.4 }],
            frame: Role::Board,
            has_large_letters: false,
        }
        .render(area, buf);
    });
    check("$5,000", |pictures, area, buf| {
        Wheel::fortune(pictures, &Wedges::standard(Segment::Classic), wording)
            .at(7)
            .render(area, buf);
    });
    check("$", |pictures, area, buf| {
        Wheel::fortune(pictures, &Wedges::standard(Segment::Round(1)), wording)
            .spinning(0, 3, 1.0)
            .arc()
            .render(area, buf);
    });
    check_picture("cards", |pictures, area, buf| {
        Cards { pictures, game, wording, stage: stage() }.render(area, buf);
    });
    check_picture("podium", |pictures, area, buf| {
        Podium { pictures, results, wording }.render(area, buf);
    });
    check("Ben", |pictures, area, buf| {
        Cards { pictures, game, wording, stage: stage() }
            .render(Rect { height: area.height.min(2), ..area }, buf);
    });
    check_picture("open_envelope", |pictures, area, buf| {
        Envelope { pictures, opened: 1.0, prize: "$5".to_owned() }.render(area, buf);
    });
    check("猫", |pictures, area, buf| {
        Banner {
            pictures,
            kind: BannerKind::Win,
            title: "猫",
            amount: Some(Money::dollars(5)),
            wording,
            elapsed: 0.5,
        }
        .render(area, buf);
    });
    check("X  Y  Z", |pictures, area, buf| {
        let letters = Letters {
            pictures,
            game,
            cursor: Some('B'),
            stage: stage(),
            mode: LettersMode::Calling,
        };
        letters.render(area, buf, &mut ClickTargets::default());
    });
}

#[test]
fn the_casino_widgets_fit_any_area() {
    let (table, chips) = (&table(), Machine::House.stakes());
    check_picture("spinning_slot_machine", |pictures, area, buf| {
        SlotMachine::new(pictures, Machine::House, Reels::default())
            .spinning(Reels::default(), 1.0)
            .render(area, buf);
    });
    check("▶Three peaches", |pictures, area, buf| {
        let (paytable, won) = (Machine::House.paytable(), Some(Outcome::Jackpot));
        PayTable { pictures, paytable, stake: chips[1], won }.render(area, buf);
    });
    check("32", |pictures, area, buf| {
        RouletteWheel::new(pictures, table, Role::Felt).spinning(table, 1.0).render(area, buf);
    });
    check("CALLS", |pictures, area, buf| {
        RouletteTable {
            pictures,
            table,
            cursor: Some(TablePosition::default()),
            winner: Some(Pocket::ZERO),
            is_upright: false,
        }
        .render(area, buf, &mut ClickTargets::default());
    });
    check("TIERS", |pictures, area, buf| {
        Racetrack { pictures, table, selected: Call::Voisins }.render(
            area,
            buf,
            &mut ClickTargets::default(),
        );
    });
    check("$25 red", |pictures, area, buf| {
        BettingSlip::stakes(pictures.theme(), table).render(area, buf);
    });
    check("($5)", |pictures, area, buf| {
        ChipRack { theme: pictures.theme(), stage: stage(), chips, selected: chips[1] }.render(
            area,
            buf,
            &mut ClickTargets::default(),
        );
    });
}

#[test]
fn the_shared_widgets_fit_any_area() {
    check("SLOTS · House", |pictures, area, buf| {
        let save_state = &SaveState::Guest;
        Header {
            theme: pictures.theme(),
            title: "Slots",
            subtitle: "House",
            status: "$1",
            save_state,
            trophies: &[],
        }
        .render(area, buf);
    });
    check("Go on", |pictures, area, buf| {
        let (theme, role) = (pictures.theme(), Role::Good);
        Messages { theme, message: "Well done", role, is_notice: false, prompt: "Go on" }
            .render(area, buf);
    });
    check("Esc Back", |pictures, area, buf| {
        let hints = &[Keys::ENTER.key_hint("Go"), Keys::ESC.key_hint("Back")];
        // Buttons may reach above their area, but never outside their buffer.
        let mut own = Buffer::empty(area);
        Buttons { pictures, stage: stage(), hints, arrangement: Arrangement::Bar }.render(
            area,
            &mut own,
            &mut ClickTargets::default(),
        );
        copy_cells(&own, buf);
    });
    check("needs 80x20", |pictures, area, buf| {
        TooSmall { theme: pictures.theme(), window: area.as_size(), needed: ROOMY }
            .render(area, buf);
    });
    check("▼", |pictures, area, buf| {
        DialogBox { theme: pictures.theme(), title: "Long", text: &"line\n".repeat(30) }
            .render(area, buf);
    });
    check("◀ fast ", |pictures, area, buf| {
        let entries =
            &[Entry::plain("Start", "").ending_group(), Entry::adjustable("Speed", "fast")];
        Form::new(pictures.theme(), stage(), &FormState::selecting(1), entries).render(
            area,
            buf,
            &mut ClickTargets::default(),
        );
    });
    check("Zoë", |pictures, area, buf| {
        FieldView { theme: pictures.theme(), field: &Field::new("Zoë", 9) }.render(area, buf);
    });
    check("Net", |_, area, buf| {
        NamedValues {
            rows: vec![("Net", "$5".to_owned())],
            name: Style::new(),
            value: Style::new(),
        }
        .render(area, buf);
    });
}

#[test]
fn charts_and_large_text_fit_any_area() {
    let history = &[900, 1_200].map(Money::dollars);
    check("$1,200", |pictures, area, buf| {
        PurseChart { pictures, history }.render(area, buf);
    });
    check_picture("bars", |pictures, area, buf| {
        BarChart { pictures, bars: vec![(1, Role::Good), (9, Role::Bad)] }.render(area, buf);
    });
    check("90 mean", |pictures, area, buf| {
        let (bars, x_axis) = (vec![(10.0, Role::Good), (90.0, Role::Bad)], XAxis::linear("n", 100));
        let pointer = (Pointer::X(90.0), "90 mean".to_owned());
        ShareChart { pictures, title: "Bars", key: Vec::new(), bars, x_axis, pointer }
            .render(area, buf);
    });
    check("猫", |pictures, area, buf| {
        Headline::new(pictures, "猫", Role::Accent).render(area, buf);
    });
    check_picture("title", |pictures, area, buf| {
        Title { pictures, is_classroom: false }.render(area, buf);
    });
    check("32 red", |pictures, area, buf| {
        ThemeSample { pictures, is_classroom: false }.render(area, buf);
    });
    check_picture("confetti", |pictures, area, buf| {
        Confetti { pictures, elapsed: 1.0 }.render(area, buf);
    });
}

#[test]
fn the_trophy_widgets_fit_any_area() {
    let mut progress = Trophies::default();
    progress.raise_to(Trophy::OwnWords, 1);
    check("In your own words", |pictures, area, buf| {
        let cabinet =
            TrophyCabinet { pictures, trophies: Trophy::ALL, progress: &progress, selected: 1 };
        cabinet.render(area, buf, &mut ClickTargets::default());
    });
    check_picture("trophy_case", |pictures, area, buf| {
        TrophyCase { pictures, trophy: Trophy::FirstSolve, is_earned: true }.render(area, buf);
    });
}

#[test]
fn a_trophy_notice_is_shortened_and_never_cut() {
    let (pictures, save_state) = (pictures(), &SaveState::NotSaved(String::new()));
    let theme = pictures.theme();
    for status in ["", "Streak 12 · best 12", "This sitting +$1,234,567  Purse $1,234,567"] {
        for trophies in (1..=5).flat_map(|count| Trophy::ALL.windows(count)) {
            let mut buf = Buffer::empty(Rect::new(0, 0, 80, 1));
            Header { theme, title: "Slots", subtitle: "", status, save_state, trophies }
                .render(buf.area, &mut buf);
            let text: String = buf.content.iter().map(Cell::symbol).collect();
            assert!(text.contains('★') && text.contains('!') && !text.contains('…'), "{text}");
            assert!(text.contains("not saved") && text.contains(status), "{text}");
        }
    }
}

#[test]
fn a_sector_number_stays_directly_below_its_value_throughout_a_spin() {
    let (pictures, values) = (pictures(), [267, 255, 272, 299, 166]);
    for height in [16, 24, 30] {
        for tenths in 0..40_u8 {
            let mut buf = Buffer::empty(Rect::new(0, 0, height * 2 + 1, height));
            let wheel =
                Wheel::recursion(&pictures, &values).spinning(0, 3, f32::from(tenths) / 10.0);
            wheel.render(buf.area, &mut buf);
            let text: String = buf.content.iter().map(Cell::symbol).collect();
            for (value, number) in values.iter().zip(1..) {
                let index = text[..text.find(&value.to_string()).unwrap()].chars().count();
                let below = index + usize::from(buf.area.width);
                let tag: String = text.chars().skip(below).take(3).collect();
                assert_eq!(tag, format!(" {number} "), "{buf:?}");
            }
        }
    }
}

#[test]
fn a_click_gives_the_value_that_is_written_there() {
    let (pictures, game, table) = (&pictures(), &game(), &table());
    let (theme, chips) = (pictures.theme(), Machine::House.stakes());
    assert_eq!(
        click_on("$25", ChipRack { theme, stage: stage(), chips, selected: chips[0] }),
        Some(chips[2])
    );
    assert_eq!(
        click_on(
            "Q",
            Letters { pictures, game, cursor: None, stage: stage(), mode: LettersMode::Calling }
        ),
        Some(PadKey::Letter('Q'))
    );
    assert_eq!(
        click_on(
            "Q",
            Letters { pictures, game, cursor: None, stage: stage(), mode: LettersMode::Shown }
        ),
        None
    );
    assert_eq!(
        click_on("TIERS", Racetrack { pictures, table, selected: Call::Voisins }),
        Some(Call::Tiers)
    );
    assert_eq!(
        click_on(
            "17",
            RouletteTable { pictures, table, cursor: None, winner: None, is_upright: false }
        ),
        Some(Some(TablePosition { x: 12, y: 2 }))
    );
    let entries = &[Entry::plain("Start", "").ending_group(), Entry::plain("Quit", "")];
    assert_eq!(
        click_on("Quit", Form::new(theme, stage(), &FormState::default(), entries)),
        Some(FormAction::Choose(1))
    );
}

#[test]
fn neighbouring_wedges_never_share_a_colour() {
    let pictures = pictures();
    for wedges in [
        r"[100, 100, 100, 100, 100, 100, 100, 100]",
        r"[1, 2, 3, 4, 5, 9, 6, 7, 8, 1, 2, 3, 4]",
        r#"["prize: A", "prize: B", 900, "bankrupt", "bankrupt", -5, 0, "lose a turn", 900]"#,
    ] {
        let theme = pictures.theme();
        let roles = super::wheel::wedge_colours(&serde_json::from_str(wedges).unwrap(), theme);
        for (&role, &next) in roles.iter().zip(roles.iter().cycle().skip(1)) {
            assert_ne!(theme[role], theme[next], "{wedges}");
        }
    }
}
