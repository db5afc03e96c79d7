//! Sentences for a game of Wheel of Fortune that has started.

use super::daily::DailyWording;
use crate::arcade::{FortuneSession, TurnChoice};
use crate::games::Money;
use crate::games::fortune::{
    Account, Event, Game, LabeledWedge, Move, Phase, Player, Refusal, Seat, Segment, TossUp, Wedge,
};
use crate::text::counted;

const WELCOME: &str = "Welcome to the Wheel of Fortune!";
pub(crate) const COMPUTERS_BUZZER: &str = "That buzzer is the computer's.";
pub(crate) const UNDONE: &str = "The last move is taken back.";
pub(crate) const OVERRULED: &str = "Overruled.";
pub(crate) const LATE_BUZZ: &str = "That buzz came too late.";

const CLASSIC_RULES: &[&str] = &[
    "Find the hidden phrase. On your turn, spin the wheel or guess the puzzle.",
    "Land on money and pick any available letter, vowels included. You earn the wedge for each \
     time it appears, and go again. A miss costs no money, but the turn passes.",
    "The -$1,000 wedge takes $1,000 and the turn, even below zero. $0 takes only the turn.",
    "A right guess wins, and so does turning the last letter, whoever has the most money. A wrong \
     guess passes the turn. Case, spaces, punctuation and accents do not matter.",
];

const SHOW_RULES: &[&str] = &[
    "Rounds: spin and call a consonant, buy a vowel for $250, or solve. A miss passes the turn. \
     Bankrupt takes this round's money. Only the solver banks, and banks at least $1,000.",
    "Toss-ups: letters appear one at a time. Buzz with your number; a wrong answer locks you \
     out. Winning all three of the triple toss-up pays $10,000.",
    "On other wheels, a right letter holds a prize, which solving wins. Mystery may be flipped for \
     $10,000 or Bankrupt. The Express pays $1,000 a letter without spinning, and a miss is Bankrupt.",
    "Final spin: every consonant pays the wedge plus $1,000, and vowels are free. A turn is one \
     letter and, after a hit, one chance to solve.",
    "Bonus round: the leader is given six letters, picks three consonants and a vowel, and \
     guesses as often as the clock allows.",
];

/// The sentences in which a match and the daily puzzle differ.
pub(super) trait Wording {
    fn rules(&self, game: &Game) -> &'static [&'static str];
    fn title(&self, game: &Game) -> String;
    fn greeting(&self, game: &Game) -> String;
    /// Announces that the player in `seat` has solved the puzzle and won an amount.
    fn solved(&self, game: &Game, seat: Seat, won: Money) -> String;
    /// The banner at the end of the game.
    fn final_headline(&self, game: &Game) -> String;
    /// The last message of the game, with the winner's total.
    fn final_score(&self, game: &Game, winner: Seat) -> String;
}

/// Chooses the wording for a game. Only the daily puzzle has lives.
fn wording(game: &Game) -> Box<dyn Wording> {
    match game.lives() {
        Some(lives) => Box::new(DailyWording { lives }),
        None => Box::new(MatchWording),
    }
}

struct MatchWording;

impl Wording for MatchWording {
    fn rules(&self, game: &Game) -> &'static [&'static str] {
        if game.is_show() { SHOW_RULES } else { CLASSIC_RULES }
    }

    fn title(&self, game: &Game) -> String {
        let (Segment::Round(number), false) = (game.segment(), game.is_over()) else {
            return segment(game.segment());
        };
        let to_come = game
            .remaining_segments()
            .into_iter()
            .filter(|later| matches!(later, Segment::Round(_)));
        format!("Round {number} of {}", usize::from(number) + to_come.count())
    }

    fn greeting(&self, game: &Game) -> String {
        if game.is_in_progress() {
            format!("Welcome back to the Wheel of Fortune. Continuing your game: {}.", title(game))
        } else if game.is_over() {
            format!("Welcome back to the Wheel of Fortune: {}.", title(game))
        } else if game.is_show() {
            format!("{WELCOME} {}", puzzle_intro(game))
        } else {
            WELCOME.to_owned()
        }
    }

    fn solved(&self, game: &Game, seat: Seat, won: Money) -> String {
        if game.is_show() {
            format!("{} solves it and banks {won}!", name(game, seat))
        } else {
            format!("{} has solved it!", name(game, seat))
        }
    }

    fn final_headline(&self, game: &Game) -> String {
        match winners(game)[..] {
            [winner] => format!("{winner} wins!"),
            _ => "A tie!".to_owned(),
        }
    }

    fn final_score(&self, game: &Game, winner: Seat) -> String {
        let total = game.players().get(winner.0).map(Player::total).unwrap_or_default();
        match &winners(game)[..] {
            [winner] => format!("Congratulations! {winner} wins with {total}."),
            [one, other] => format!("Congratulations! {one} and {other} tie with {total}."),
            many => format!("Congratulations! {} players tie with {total}.", many.len()),
        }
    }
}

/// The paragraphs of a game's help page.
pub(crate) fn rules(game: &Game) -> &'static [&'static str] {
    wording(game).rules(game)
}

/// The heading for the current part of the game: "Round 2 of 4" or, in the daily puzzle, "3 lives
/// left".
pub(crate) fn title(game: &Game) -> String {
    wording(game).title(game)
}

fn segment(segment: Segment) -> String {
    match segment {
        Segment::Classic => "Classic".to_owned(),
        Segment::TossUp(TossUp::Triple(number)) => format!("Triple toss-up {number} of 3"),
        Segment::TossUp(TossUp::TieBreak) => "Tie-break toss-up".to_owned(),
        Segment::TossUp(toss_up) => format!("{} toss-up", toss_up.prize()),
        Segment::Round(number) => format!("Round {number}"),
        Segment::FinalSpin => "Final spin".to_owned(),
        Segment::Bonus => "Bonus round".to_owned(),
    }
}

/// The text for a wedge of the wheel: the name of its prize if it has one, or else a label such as
/// "$500".
pub(crate) fn wedge_label(slot: &LabeledWedge) -> String {
    slot.prize.clone().unwrap_or_else(|| wedge(slot.wedge))
}

fn wedge(wedge: Wedge) -> String {
    match wedge {
        Wedge::Prize => "PRIZE".to_owned(),
        Wedge::Mystery => "MYSTERY".to_owned(),
        Wedge::Express => "EXPRESS".to_owned(),
        Wedge::Cash(amount) => amount.to_string(),
        Wedge::Penalty(fine) => (-fine).to_string(),
        Wedge::Bankrupt => "BANKRUPT".to_owned(),
        Wedge::LoseATurn => "LOSE A TURN".to_owned(),
    }
}

/// The first message of a game, whether it is new or continued.
pub(crate) fn greeting(game: &Game) -> String {
    wording(game).greeting(game)
}

/// Says who is calling or buying a letter, for a player who cannot see whose turn it is: "Chip
/// calls T."
pub(crate) fn letter_announcement(game: &Game, action: &Move) -> Option<String> {
    let who = game.current().name();
    match action {
        Move::Call(_) if game.segment() == Segment::Bonus => None,
        Move::Call(letter) => Some(format!("{who} calls {letter}.")),
        Move::Buy(vowel) => Some(format!("{who} buys {vowel}.")),
        _ => None,
    }
}

/// Describes the events of one move. `game` is the state after the move.
pub(crate) fn events(game: &Game, events: &[Event]) -> String {
    events.iter().filter_map(|one| event(game, one)).collect::<Vec<_>>().join(" ")
}

fn event(game: &Game, event: &Event) -> Option<String> {
    let name = |seat| name(game, seat);
    Some(match *event {
        Event::Began(_) => puzzle_intro(game),
        Event::Landed(seat, on) => spin_result(game, seat, on),
        Event::Called { letter, count, earned, .. } => letter_result(letter, count, earned),
        Event::OnlyVowelsRemain => "Only vowels remain.".to_owned(),
        Event::NoMoreVowels => "No more vowels.".to_owned(),
        Event::VowelGiven(vowel) => format!("Nobody can move, so {vowel} is free."),
        Event::TileTurned => return None,
        Event::Buzzed(seat) => format!("{} buzzes!", name(seat)),
        Event::Wrong(seat, Some(ref guess)) if is_computer(game, seat) => {
            let full_stop = if guess.ends_with(['.', '?', '!', '…']) { "" } else { "." };
            format!("Incorrect: {} said {guess}{full_stop}", name(seat))
        }
        Event::Wrong(..) => "Incorrect.".to_owned(),
        Event::Passed(seat) => format!("{} passes.", name(seat)),
        Event::LifeLost(_) => format!("{}.", title(game)),
        Event::Solved(seat, won) => wording(game).solved(game, seat, won),
        Event::Swept(_, total) => format!("All three: {total} in all!"),
        Event::Unsolved => "Nobody scores.".to_owned(),
        Event::DrawnByLot(seat) => format!("{} wins the tie by lot.", name(seat)),
        Event::Picked(letter) => format!("{} picks {letter}.", game.current().name()),
        Event::PicksTurned(count) => format!("The picks turn {}.", counted(count, "tile")),
        Event::BonusLost(prize) => format!("Not this time. The prize was {prize}."),
        Event::Corrected(seat, which, amount) => {
            format!("{}'s {} is now {amount}.", name(seat), account_name(game, which))
        }
        Event::Skipped => "That puzzle is skipped.".to_owned(),
        Event::PrizeHeld(seat, ref prize) => format!("{} holds the prize: {prize}.", name(seat)),
        Event::PrizeWon(_, ref prize) => format!("And the prize: {prize}!"),
        Event::Declined(seat) => format!("{} plays it safe.", name(seat)),
        Event::Flipped(seat, found) => format!("{} flips the wedge: {found}!", name(seat)),
        Event::Boarded(seat) => format!("{} rides the Express!", name(seat)),
        Event::Bankrupted(seat) => format!("BANKRUPT. {} loses this round's money.", name(seat)),
        Event::TimeIsUp => "Time is up, so this puzzle is the last.".to_owned(),
        Event::Finished => "The host ends the game.".to_owned(),
    })
}

/// A few words about an event, short enough for a banner: "BANKRUPT" or "Ana solves it!"
pub(crate) fn headline(game: &Game, event: &Event) -> String {
    match (game.phase(), event) {
        (Phase::Over { .. }, _) => wording(game).final_headline(game),
        (_, Event::Bankrupted(_)) => wedge(Wedge::Bankrupt),
        (_, Event::Flipped(..)) => wedge(Wedge::Mystery),
        (_, &Event::Solved(seat, _)) => format!("{} solves it!", name(game, seat)),
        (_, Event::Landed(_, Wedge::Penalty(Money::ZERO))) => wedge(Wedge::LoseATurn),
        (_, &Event::Landed(_, on)) => wedge(on),
        (_, Event::Called { letter, .. }) => format!("No {letter}"),
        _ => "Incorrect".to_owned(),
    }
}

/// The bonus round's free letters and picked letters, with a blank for each pick that is left:
/// "Free RSTLNE  Picks CD__".
pub(crate) fn bonus_letters(game: &Game) -> String {
    let (board, (consonants, vowels)) = (game.board(), game.picks_left());
    let given: String = board.alphabet().given().collect();
    let is_picked = |&letter: &char| board.is_called(letter) && !given.contains(letter);
    let picked = match game.phase() {
        Phase::BonusPicks(picks) => picks.clone(),
        _ => board.alphabet().letters().filter(is_picked).collect(),
    };
    format!("Free {given}  Picks {picked}{}", "_".repeat(consonants + vowels))
}

/// Announces the start of a puzzle.
fn puzzle_intro(game: &Game) -> String {
    let title = title(game);
    match game.segment() {
        Segment::Classic => "Here is another.".to_owned(),
        Segment::Round(_) if game.can_spin().is_err() => format!("{title}: only vowels remain."),
        Segment::Bonus => {
            let given: Vec<String> = game.board().alphabet().given().map(String::from).collect();
            format!("{title}: {} is given {}.", game.current().name(), given.join(" "))
        }
        _ => format!("{title}."),
    }
}

/// Says where the wheel stopped, and what follows: "You landed on BANKRUPT. Ana loses this round's
/// money."
fn spin_result(game: &Game, seat: Seat, on: Wedge) -> String {
    let who = if is_computer(game, seat) { name(game, seat) } else { "You" };
    let outcome = match (game.phase(), on) {
        (Phase::FinalWheel, _) => " The final spin is spun again.".to_owned(),
        (Phase::FinalLetter(value), _) => format!(" Each consonant pays {value}."),
        (_, Wedge::Cash(_) | Wedge::LoseATurn | Wedge::Mystery | Wedge::Express) => String::new(),
        (_, Wedge::Prize) => " A right letter holds that prize.".to_owned(),
        (_, Wedge::Penalty(Money::ZERO)) => format!(" {} loses the turn.", name(game, seat)),
        (_, Wedge::Penalty(fine)) => format!(" {} loses {fine} and the turn.", name(game, seat)),
        (_, Wedge::Bankrupt) => format!(" {} loses this round's money.", name(game, seat)),
    };
    format!("{who} landed on {}.{outcome}", wedge_label(&game.wedge_under_pointer()))
}

/// The result of calling or buying a letter: "There are 2 T's: $1,000."
fn letter_result(letter: char, count: u32, earned: Money) -> String {
    let found = match count {
        0 => format!("Incorrect: there is no {letter}"),
        1 => format!("There is one {letter}"),
        _ => format!("There are {count} {letter}'s"),
    };
    match earned {
        Money::ZERO => format!("{found}."),
        _ if earned < Money::ZERO => format!("{found}. The vowel cost {}.", -earned),
        _ => format!("{found}: {earned}."),
    }
}

/// The name of one of a player's accounts, such as "round money" or "bank".
pub(crate) fn account_name(game: &Game, account: Account) -> &'static str {
    match account {
        Account::Round if game.is_show() => "round money",
        Account::Round => "money",
        Account::Bank => "bank",
    }
}

/// The prompt for a session. It asks for the answer or the vowel if the player has chosen to solve
/// or to buy, and is otherwise the same as [`prompt`].
pub(crate) fn session_prompt(session: &FortuneSession) -> String {
    let game = session.game();
    match session.pending_choice() {
        Some(TurnChoice::Buy) => vowel_prompt(game),
        Some(_) => answer_prompt(game),
        None => prompt(game),
    }
}

/// Asks for the move that the game is waiting for. When the game is over, it gives the final score.
pub(crate) fn prompt(game: &Game) -> String {
    let who = game.current().name();
    match game.phase() {
        Phase::TossUp => "Buzz with your number when you know it.".to_owned(),
        Phase::Break { .. } => "Ready for the next puzzle?".to_owned(),
        Phase::Over { winner } => wording(game).final_score(game, *winner),
        _ if game.current().computer().is_some() => format!("{who} is thinking..."),
        Phase::Turn => turn_prompt(game),
        Phase::Offer(_) if game.wedge_under_pointer().wedge == Wedge::Express => {
            format!("{who}, ride at $1,000 a letter, where a miss is Bankrupt?")
        }
        Phase::Offer(earned) => {
            format!("{who}, give up {earned} for {} or Bankrupt?", Game::MYSTERY_PRIZE)
        }
        Phase::Letter(value) if game.is_show() => format!("{who}, call a consonant for {value}."),
        Phase::Letter(_) => format!("{who}, pick an available letter."),
        Phase::Buzzed | Phase::BonusGuess => answer_prompt(game),
        Phase::FinalWheel => format!("{who}, give the wheel its final spin."),
        Phase::FinalLetter(value) => format!("{who}, call a letter. Consonants pay {value}."),
        Phase::FinalSolve(_) => format!("{who}, would you like to Solve (2) or Pass (4)?"),
        Phase::BonusPicks(_) => {
            let (consonants, vowels) = game.picks_left();
            let wanted = [(consonants, "consonant"), (vowels, "vowel")];
            let wanted = wanted.iter().filter(|(left, _)| *left > 0);
            let wanted: Vec<_> = wanted.map(|(left, kind)| counted(left, kind)).collect();
            format!("{who}, pick {}.", wanted.join(" and "))
        }
    }
}

fn turn_prompt(game: &Game) -> String {
    let spin = if game.is_on_express() { "Call" } else { "Spin" };
    let options = match (game.can_spin().is_ok(), game.can_buy().is_ok()) {
        _ if !game.is_show() => "Spin (1) or Guess (2) the puzzle".to_owned(),
        (true, true) => format!("{spin} (1), Solve (2) or Buy a vowel (3)"),
        (true, false) => format!("{spin} (1) or Solve (2)"),
        (false, true) => "Solve (2) or Buy a vowel (3)".to_owned(),
        (false, false) => "Solve (2) or Pass (4)".to_owned(),
    };
    format!("{}, would you like to {options}?", game.current().name())
}

fn answer_prompt(game: &Game) -> String {
    format!("{}, what is the puzzle?", game.current().name())
}

fn vowel_prompt(game: &Game) -> String {
    format!("{}, which vowel will you buy for {}?", game.current().name(), Game::VOWEL_PRICE)
}

/// The names of the players in first place. There are several if they are tied.
pub(crate) fn winners(game: &Game) -> Vec<&str> {
    let first = game.standings().into_iter().filter(|&(rank, ..)| rank == 1);
    first.map(|(.., player)| player.name()).collect()
}

/// The message for a computer's move that the rules refused.
pub(crate) fn computer_refused(refusal: Refusal) -> String {
    format!("The computer made a move that is not allowed, and cannot go on. {refusal}")
}

pub(crate) const LISTS_CHANGED: &str =
    "Its list has changed since it began, and only a new game has the changes.";

/// The scores of a match that is being continued, and a warning if its lists have changed.
pub(crate) fn continued(game: &Game, lists_have_changed: bool) -> String {
    let (title, scores) = (title(game), super::results::scores(game));
    let text = format!("A saved game is being continued: {title}. {scores}.");
    if lists_have_changed { format!("{text}\n{LISTS_CHANGED}") } else { text }
}

/// One line that identifies a saved game: "Round 2 of 4, with Ana, Ben".
pub(crate) fn summary(game: &Game) -> String {
    let names: Vec<&str> = game.players().iter().map(Player::name).collect();
    format!("{}, with {}", title(game), names.join(", "))
}

fn name(game: &Game, seat: Seat) -> &str {
    game.players().get(seat.0).map_or("", Player::name)
}

fn is_computer(game: &Game, seat: Seat) -> bool {
    game.players().get(seat.0).is_some_and(|player| player.computer().is_some())
}
