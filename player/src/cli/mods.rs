//! `--mod`, whose values are only known once there is a game.

use std::collections::BTreeMap;

use clap::builder::{PossibleValue, PossibleValuesParser, ValueParser};
use clap::{Arg, ArgAction, ArgMatches};
use ferric64_runtime::Game;

const ID: &str = "mod";

pub(super) fn option(game: &Game) -> Arg {
    let mods = BTreeMap::from_iter((game.mods)().iter().map(|one| (one.name(), one.about())));
    let refuse =
        |_: &str| Err::<String, _>("this game has no mods; src/mods.rs is the place for them");
    let parser = if mods.is_empty() {
        ValueParser::new(refuse)
    } else {
        let values = mods
            .into_iter()
            .map(|(name, about)| PossibleValue::new(name).help(about));
        PossibleValuesParser::new(values).into()
    };
    open_option().value_parser(parser)
}

/// The same for a game that is not built yet, which takes any name.
pub(super) fn open_option() -> Arg {
    Arg::new(ID)
        .long(ID)
        .value_name("NAME")
        .help("Turn a mod on; may be repeated")
        .action(ArgAction::Append)
        .global(true)
}

pub(super) fn chosen(matches: &ArgMatches) -> Vec<String> {
    let names = matches.get_many::<String>(ID).into_iter().flatten();
    names.cloned().collect()
}
