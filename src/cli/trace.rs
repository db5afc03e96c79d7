//! `spincade trace`.

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::Error;
use super::output::write_json;
use crate::games::recursion::Run;
use crate::narration::recursion as words;
use crate::user_input::checked_task;

#[derive(Clone, Copy, Debug, Args)]
pub(super) struct Trace {
    /// 1 to 99 for the hailstone sequence, 100 to 199 for the odd numbers, 200 to 299 for modulo
    value: u32,
    /// The divisor, from 2 to 10, for a value from 200 [default: 7]
    #[arg(long, value_name = "D")]
    divisor: Option<u32>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Trace {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Error> {
        let task = checked_task(self.value, self.divisor).map_err(Error::usage)?;
        if !self.json {
            return Ok(writeln!(out, "{}", words::handout(task))?);
        }
        let run = Run::of(task);
        let calls = run
            .calls()
            .iter()
            .map(|call| json!({ "arguments": call.arguments, "returned": call.returned }));
        write_json(
            &json!({ "function": run.name, "answer": run.trace.answer(), "calls": calls.collect::<Vec<_>>() }),
            out,
        )
    }
}
