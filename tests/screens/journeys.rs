//! Ways through every screen and phase. Each stops at named places for a camera.

use std::rc::Rc;

use crate::session::{FORTUNE, SMALL, Session};

/// The daily puzzle of the day that these tests are played on.
pub(crate) const CHRISTMAS: &str = "Cross that bridge when you come to it";

pub(crate) type Journey = fn(&Camera);
type Shoot = dyn Fn(&str, &mut Session);

/// The options that a journey is made with, and what is done at each of its stops.
#[derive(Clone)]
pub(crate) struct Camera {
    options: String,
    shoot: Rc<Shoot>,
}

impl Camera {
    pub(crate) fn new(options: &str, shoot: impl Fn(&str, &mut Session) + 'static) -> Self {
        Self { options: options.to_owned(), shoot: Rc::new(shoot) }
    }

    fn open(&self, arguments: &str) -> Session {
        let mut session = Session::new(&format!("{arguments} {}", self.options));
        session.camera = Some(self.clone());
        session
    }
}

impl Session {
    /// The camera may choose any size, and the journey goes on at the smallest.
    fn shot(&mut self, name: &str) -> &mut Self {
        (self.camera.clone().unwrap().shoot)(name, self);
        self.resize(SMALL)
    }

    fn answer(&mut self, phrase: &str) -> &mut Self {
        self.write(phrase).play("enter")
    }
}

pub(crate) fn menu_and_pages(camera: &Camera) {
    let mut session = camera.open("--seed 1");
    session.shot("menu").press("?").shot("menu-help").press("esc");
    session.press("o").shot("settings").press("esc");
    session.press("3").play(&"space ".repeat(12)).press("esc 4").play("enter space");
    session.press("esc 6").shot("statistics").press("s").shot("statistics-afresh");
}

pub(crate) fn set_up(camera: &Camera) {
    let mut session = camera.open("--seed 1");
    session.press("1").shot("setup").press("down down right").shot("setup-show");
    session.click_on("Lists").shot("setup-lists").press("esc");
    session.click_on("Categories").shot("setup-categories");
}

pub(crate) fn classic(camera: &Camera) {
    let mut session = camera.open(&format!("{FORTUNE} --seed 2"));
    session.shot("classic-welcome").press("?").shot("classic-help").press("esc");
    session.press("1").wait(1.0).shot("classic-spinning").wait(2.0).shot("classic-landed");
    session.settle().shot("classic-letter").press("e").wait(0.9).shot("classic-turning");
    session.play("5 2").write("somewhere").shot("classic-guess");
    session.press("tab").shot("classic-host").press("c").shot("classic-correct").press("esc esc");
    session.write(" over the rainbow").press("enter").wait(2.6).shot("classic-celebration");
    session.settle().shot("classic-over");
}

pub(crate) fn show(camera: &Camera) {
    let mut session = camera.open(&format!("{FORTUNE} --rules show --players Ana,Ben,Cy --seed 1"));
    session.shot("show-welcome").press("space").wait(7.0).shot("show-toss-up");
    session.press("1").shot("show-buzzed").answer("no idea").shot("show-locked-out");
    session.press("2").answer("somewhere over the rainbow").shot("show-break");
    session.press("enter space 2").answer("jack in the box").press("enter").shot("show-round");
    session.press("1").wait(1.0).shot("show-spinning").settle().play("h 3").shot("show-vowel");
    session.play("i 2").answer("fish and chips");
    session.play(&"enter tab a ".repeat(2)).play(&"enter space 2 tab a ".repeat(3));
    session.play("enter").shot("show-final-spin").play("1").shot("show-final-letter");
    session.play("g").shot("show-final-solve").play("2").answer("walking the dog");
    session.play("enter p w").shot("show-bonus-picks").play("c a").wait(4.0).shot("show-bonus");
    session.wait(27.0).settle().shot("show-over");
}

pub(crate) fn eight_teams(camera: &Camera) {
    let teams = "Owls,Foxes,Red_Dragons,Bees,Otters,Sharks,Lions,Newts";
    let mut session = camera.open(&format!("{FORTUNE} --rules show --players {teams} --seed 1"));
    session.press("space 5").answer("no idea").shot("teams-toss-up");
    session.press("tab").shot("teams-host").play("o").play("enter space 8 tab a enter 1 h");
    session.shot("teams-round").press("tab t").shot("teams-rename").play("esc e y enter");
    session.shot("teams-podium").press("enter").shot("teams-recap");
}

pub(crate) fn a_class_races(camera: &Camera) {
    let options = "--class 7A --rules race --rounds 2 --players Owls,Foxes,Bees --classroom";
    let mut session = camera.open(&format!("{FORTUNE} {options} --screen-language de --seed 1"));
    session
        .press("enter enter 2")
        .shot("race")
        .play("n enter n")
        .press("esc")
        .shot("classroom-menu");
    session.press("1").shot("setup-class").press("esc p down").shot("past-games");
}

pub(crate) fn long_and_cyrillic_boards(camera: &Camera) {
    let folder = tempfile::tempdir().unwrap();
    let long = "When the long winter finally ended, the twenty-two children of the village \
                carried their boats down to the quiet river";
    for (name, phrase) in [("board-long", long), ("board-cyrillic", "Тише едешь — дальше будешь")]
    {
        let list = folder.path().join("list.txt");
        std::fs::write(&list, phrase).unwrap();
        let arguments = format!("play fortune --separator none --seed 1 --pack {}", list.display());
        camera.open(&arguments).play("tab a").shot(name);
    }
}

pub(crate) fn recursion(camera: &Camera) {
    let mut session = camera.open("play recursion --seed 1");
    session.wait(0.5).shot("recursion-arriving").settle().shot("recursion-ready");
    session.press("space").wait(1.0).shot("recursion-spinning");
    session.play("1 2").shot("recursion-predicting").press("enter").wait(1.0);
    session.shot("recursion-unfolding").settle();
    session.press("v").write("27").shot("recursion-choosing");
    session.press("enter enter b right right right").shot("recursion-hailstone");
    session.press("v").write("187").press("enter enter enter").shot("recursion-odds");
    session.press("v").write("274 3").press("enter enter b").shot("recursion-modulo");
}

pub(crate) fn slots(camera: &Camera) {
    let mut session = camera.open("play slots --seed 1");
    session.shot("slots").press("space").wait(1.0).shot("slots-spinning").settle();
    session.play("tab + space").shot("slots-house");
}

pub(crate) fn hold(camera: &Camera) {
    let mut session = camera.open("play slots --machine hold --seed 1");
    session.play("space 1 3").shot("hold-choosing").play("space").shot("hold-coach");
}

pub(crate) fn daily(camera: &Camera) {
    let mut session = camera.open("daily --seed 1");
    session
        .play("2")
        .answer("no idea")
        .shot("daily")
        .play("2")
        .answer(CHRISTMAS)
        .shot("daily-solved");
    session.press("enter").shot("daily-result").press("esc r").shot("trophies");
}

pub(crate) fn jackpot(camera: &Camera) {
    let mut session = camera.open("play slots --seed 149");
    session.press("space").wait(2.3).sees("$129").shot("slots-jackpot");
}

pub(crate) fn roulette(camera: &Camera) {
    let mut session = camera.open("play roulette --seed 1");
    session.shot("roulette").press("enter left up + enter").click_on("RED").shot("roulette-bets");
    session.press("space").wait(1.0).shot("roulette-spinning").settle().shot("roulette-settled");
    session.press("tab enter").shot("roulette-racetrack").press("delete tab w w");
    session.shot("roulette-american").press("?").shot("roulette-help");
}

pub(crate) fn en_prison(camera: &Camera) {
    let mut session = camera.open("play roulette --zero-rule prison --speed instant --seed 1");
    session.click_on("EVEN").press("space").play_until("a space", "in prison");
    session.shot("roulette-zero").press("enter").shot("roulette-prison");
}

pub(crate) fn lab(camera: &Camera) {
    let mut session = camera.open("--seed 1");
    session.click_on("Odds lab").shot("lab").press("1").await_experiment().shot("lab-slots");
    session.press("tab").shot("lab-slots-money");
    session.press("tab right").shot("lab-roulette-exact");
    session.press("enter").await_experiment().press("down down right enter").await_experiment();
    session.shot("lab-roulette").press("tab").shot("lab-pockets");
    session.press("left down right enter").await_experiment();
    session.press("tab tab").shot("lab-bets");
    session.press("up up up right enter").await_experiment().shot("lab-system");
    session.press("down down down right enter").await_experiment().shot("lab-systems");
    session.press("3").await_experiment().shot("lab-zeros");
}
