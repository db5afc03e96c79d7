//! The calls of a function together with its source code, for a learner to step through.
//!
//! The files in `shown` are the same functions without the tracing. A test compiles them, and
//! checks for every value that their calls, their results and the highlighted line match the real
//! functions.

use super::{Call, Function, Task, Trace, Wheel};

/// One run of a recursive function: its name, the code that is shown, and the calls it made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) name: &'static str,
    pub(crate) code: &'static str,
    pub(crate) trace: Trace,
    /// The number that each call drew, if the function draws any.
    pub(crate) draws: Vec<u32>,
}

impl Run {
    /// Runs the task's function.
    pub(crate) fn of(task: Task) -> Self {
        let (name, code) = match task.function() {
            Function::Hailstone => ("hailstone", include_str!("shown/hailstone.rs")),
            Function::Odds => ("odds", include_str!("shown/odds.rs")),
            Function::Modulo => ("modulo", include_str!("shown/modulo.rs")),
        };
        Self { name, code, trace: task.run(), draws: Vec::new() }
    }

    /// The run that drew the wheel's numbers.
    pub(crate) fn of_wheel(wheel: &Wheel) -> Self {
        let (trace, draws) = (wheel.trace.clone(), wheel.draws.clone());
        Self { name: "generate", code: include_str!("shown/generate.rs"), trace, draws }
    }

    pub(crate) fn calls(&self) -> &[Call] {
        self.trace.calls()
    }

    /// What the call at `depth` got back from its recursive call. The base case gives `None`.
    pub(crate) fn inner_result(&self, depth: usize) -> Option<u32> {
        self.calls().get(depth + 1).map(|inner| inner.returned)
    }

    /// The number that the call at `depth` drew, if it was rejected as a duplicate.
    pub(crate) fn duplicate_draw(&self, depth: usize) -> Option<u32> {
        self.draws.get(depth).copied().filter(|number| self.draws[..depth].contains(number))
    }

    /// The line of the shown code where the call at `depth` returns, counted from 0.
    pub(crate) fn return_line(&self, depth: usize) -> usize {
        let lines = || self.code.lines().enumerate();
        let mut returns = lines().filter(|(_, line)| line.contains("return")).map(|(at, _)| at);
        let (base_case, early) = (returns.next(), returns.next());
        let is_early = match self.calls()[depth].arguments.first() {
            _ if !self.draws.is_empty() => self.duplicate_draw(depth).is_some(),
            n => n.is_some_and(|n| n.is_multiple_of(2)),
        };
        let line =
            if self.inner_result(depth).is_none() { base_case } else { early.filter(|_| is_early) };
        line.unwrap_or(lines().count() - 2)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::games::{Chance, Seed};

    thread_local! {
        static CHANCE: RefCell<Chance> = Chance::new(&Seed::new("")).into();
    }

    #[expect(clippy::manual_is_multiple_of, reason = "learners know the % operator")]
    mod shown {
        fn draw(bound: u32) -> u32 {
            super::CHANCE.with_borrow_mut(|chance| chance.below(bound))
        }

        include!("shown/generate.rs");
        include!("shown/hailstone.rs");
        include!("shown/odds.rs");
        include!("shown/modulo.rs");

        pub(super) fn call(name: &str, arguments: &[u32]) -> u32 {
            match (name, arguments) {
                ("hailstone", &[n]) => hailstone(n),
                ("odds", &[n, to]) => odds(n, to),
                ("modulo", &[n, d]) => modulo(n, d),
                _ => panic!("{name}{arguments:?}"),
            }
        }

        pub(super) fn sectors() -> (Vec<u32>, u32) {
            let mut drawn = Vec::new();
            let added = generate(&mut drawn);
            (drawn, added)
        }
    }

    /// Checks that the highlighted line makes the next call in the trace, and that it explains the
    /// difference between the two return values.
    fn assert_highlighted_line_ran(run: &Run, depth: usize) {
        let (line, call) =
            (run.code.lines().nth(run.return_line(depth)).unwrap(), &run.calls()[depth]);
        assert_eq!(line.contains("base case"), depth + 1 == run.calls().len());
        let Some(inner) = run.calls().get(depth + 1) else { return };
        assert_eq!(
            call.returned,
            inner.returned + u32::from(line.contains(&format!("1 + {}", run.name)))
        );
        let next = match (
            line.split_once('(').unwrap().1.split([',', ')']).next().unwrap(),
            &call.arguments[..],
        ) {
            ("drawn", drawn) => {
                return assert_eq!(line.contains("refused"), inner.arguments == drawn);
            }
            ("n / 2", [n]) => n / 2,
            ("3 * n + 1", [n]) => 3 * n + 1,
            ("n + 1", [n, _]) => n + 1,
            ("n + 2", [n, _]) => n + 2,
            ("n - d", [n, d]) => n - d,
            other => panic!("{other:?}"),
        };
        assert_eq!(inner.arguments[0], next);
    }

    #[test]
    fn the_shown_game_functions_match_the_real_ones() {
        for task in
            (1..300).flat_map(|value| (2..=10).filter_map(move |divisor| Task::new(value, divisor)))
        {
            let run = Run::of(task);
            for (depth, call) in run.calls().iter().enumerate() {
                assert_eq!(shown::call(run.name, &call.arguments), call.returned);
                assert_highlighted_line_ran(&run, depth);
            }
        }
    }

    #[test]
    fn the_shown_generate_function_matches_the_real_one() {
        let mut duplicates = 0;
        for seed in (0..200).map(|seed| Seed::new(seed.to_string())) {
            CHANCE.set(Chance::new(&seed));
            let wheel = Wheel::generate(&mut Chance::new(&seed));
            let run = Run::of_wheel(&wheel);
            assert_eq!(shown::sectors(), (wheel.sectors().to_vec(), run.trace.answer()));
            (0..run.calls().len()).for_each(|depth| assert_highlighted_line_ran(&run, depth));
            duplicates += run.draws.len() - wheel.sectors().len();
        }
        assert!(duplicates > 0);
    }
}
