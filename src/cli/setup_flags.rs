//! The flags that come from the table of options.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::Error;
use crate::games::fortune::Format;
use crate::options::{Kind, OPTIONS, OptionError, SetupOption};
use crate::profile::Setup;

/// The name and the value of each flag that was given, in the order of the table.
#[derive(Debug)]
pub(super) struct SetupFlags(Vec<(&'static str, String)>);

fn flag(option: &'static SetupOption) -> Option<Arg> {
    let flag = Arg::new(option.name).long(option.name).help(option.help);
    let checked = |text: &str| option.set(&mut Setup::default(), text).map(|()| text.to_owned());
    Some(match option.kind {
        Kind::Switch { .. } => flag.action(ArgAction::Set).num_args(0).default_missing_value("on"),
        Kind::Value { choices, form: "RULES" | "WHEN", .. } => flag.value_parser(choices.to_vec()),
        Kind::Value { form, .. } => {
            flag.value_name(form).allow_negative_numbers(true).value_parser(checked)
        }
        Kind::File(_) => flag.value_name("NAME|FILE").value_hint(clap::ValueHint::FilePath),
        Kind::Lists | Kind::Categories => return None,
    })
}

impl Args for SetupFlags {
    fn augment_args(command: Command) -> Command {
        let command = command.args(OPTIONS.iter().filter_map(flag));
        command.mut_arg("until-time-up", |flag| flag.conflicts_with("rounds"))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SetupFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let value = |option| {
            Some((
                flag(option).map(|_| option.name)?,
                matches.get_one::<String>(option.name)?.clone(),
            ))
        };
        Ok(Self(OPTIONS.iter().filter_map(value).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl SetupFlags {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|flag| flag.0 == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Changes `setup` as the flags say. What no flag mentions stays as it is.
    pub(super) fn apply_to(&self, setup: &mut Setup) -> Result<(), Error> {
        let needs_show = ["rounds", "no-bonus", "until-time-up", "minutes"]
            .into_iter()
            .find(|name| self.has(name));
        if let (Some("classic"), Some(name)) = (self.get("rules"), needs_show) {
            return Err(Error::usage(format!(
                "Classic is one puzzle; --{name} needs --rules show"
            )));
        }
        setup.carries_on &= !self.has("in-order");
        setup.in_order |= self.has("carry-on");
        for (option, value) in
            OPTIONS.iter().filter_map(|option| Some((option, self.get(option.name)?)))
        {
            option.set(setup, value).map_err(|error| match error {
                OptionError::File(_) => Error::failure(error),
                _ => Error::usage(format!("--{}: {error}", option.name)),
            })?;
        }
        let has_own_wheel = self.has("wheel") && setup.wheel.is_some();
        if setup.format == Format::Classic
            && !self.has("rules")
            && (needs_show.is_some() || has_own_wheel)
        {
            setup.format = Format::FullShow;
        }
        Ok(())
    }
}
