//! The keys `model`, `sid` and `cia`, which say what C64 a game was written for.

use std::str::FromStr;

use ferric64_runtime::UnknownPart;
use toml::{Spanned, Value};

use super::source::{Result, Source};

/// Reads one of the keys, if it is there. A chip's number needs no quotes.
pub(super) fn read_part<P: FromStr<Err = UnknownPart>>(
    part: &mut Option<P>,
    value: Option<Spanned<Value>>,
    source: &Source,
) -> Result<()> {
    let Some(value) = value else { return Ok(()) };
    let word =
        (value.get_ref().as_str()).map_or_else(|| value.get_ref().to_string(), str::to_owned);
    let refuse = |problem: String| source.error_at(value.span(), problem);
    let found = word
        .parse()
        .map_err(|why: UnknownPart| refuse(why.to_string()))?;
    match part.replace(found) {
        Some(_) => Err(refuse("another of the profile's files has this key".into())),
        None => Ok(()),
    }
}
