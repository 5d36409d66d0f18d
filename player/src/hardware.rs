//! The options that say which C64 to be, which the tool and every game share.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferric64_runtime::{CiaModel, Hardware, Part, SidModel, Standard, UnknownPart};

/// The parts that were asked for. The others are left to a profile, a state or a recording.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Args)]
#[command(about = None, long_about = None)]
pub struct HardwareOptions {
    /// The video standard [default: the game's own, else pal]
    #[arg(long, value_parser = part::<Standard>(), ignore_case = true)]
    pub model: Option<Standard>,
    /// The sound chip [default: the game's own, else 6581]
    #[arg(long, value_parser = part::<SidModel>())]
    pub sid: Option<SidModel>,
    /// The timer chips [default: the game's own, else old]
    #[arg(long, value_parser = part::<CiaModel>(), ignore_case = true)]
    pub cia: Option<CiaModel>,
}

impl HardwareOptions {
    /// `usual`, with the parts that were asked for in place of its own.
    pub fn over(self, usual: Hardware) -> Hardware {
        Hardware {
            standard: self.model.unwrap_or(usual.standard),
            sid: self.sid.unwrap_or(usual.sid),
            cia: self.cia.unwrap_or(usual.cia),
        }
    }
}

fn part<P>() -> impl TypedValueParser<Value = P>
where
    P: Part + std::str::FromStr<Err = UnknownPart> + Send + Sync,
{
    PossibleValuesParser::new(P::ALL.map(P::name)).try_map(|name| name.parse::<P>())
}
