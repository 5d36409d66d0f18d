//! The options that say which C64 to be, which the tool and every game share.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferric64_runtime::{CiaModel, HardwareChoice, Part, SidModel, Standard, UnknownPart};

/// The parts that were asked for. The others are left to a profile, a state or a recording.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Args)]
#[command(about = None, long_about = None)]
pub struct HardwareOptions {
    /// The video standard [default: the game's own, else pal]
    #[arg(long, global = true, value_parser = part::<Standard>(), ignore_case = true)]
    pub model: Option<Standard>,
    /// The sound chip [default: the game's own, else 6581]
    #[arg(long, global = true, value_parser = part::<SidModel>())]
    pub sid: Option<SidModel>,
    /// The timer chips [default: the game's own, else old]
    #[arg(long, global = true, value_parser = part::<CiaModel>(), ignore_case = true)]
    pub cia: Option<CiaModel>,
}

impl From<HardwareOptions> for HardwareChoice {
    fn from(HardwareOptions { model, sid, cia }: HardwareOptions) -> HardwareChoice {
        HardwareChoice {
            standard: model,
            sid,
            cia,
        }
    }
}

fn part<P>() -> impl TypedValueParser<Value = P>
where
    P: Part + std::str::FromStr<Err = UnknownPart> + Send + Sync,
{
    PossibleValuesParser::new(P::ALL.iter().map(|part| part.name()))
        .try_map(|name| name.parse::<P>())
}
