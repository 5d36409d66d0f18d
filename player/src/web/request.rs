//! What the page's script can ask for. `Requests` in its `types.d.ts` has the answers.

use ferric64_inspect::explain::start::Habit;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Request {
    /// Chooses the game, and tells the key under which its files are kept.
    Open(Opening),
    /// The bytes are a file that the browser has kept.
    Stock {
        name: String,
    },
    /// Starts the game, from the saves in stock.
    Start {},
    /// Starts afresh from the untouched media. The bytes are an input script.
    Replay {
        frames: u64,
    },
    /// The bytes are a state, a recording or a save.
    Import {
        name: String,
    },
    Play(Play),
    Inside(Inside),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Opening {
    pub mods: Vec<String>,
    /// On a page with no game, the names and sizes of the files that make up the bytes.
    #[cfg(feature = "load")]
    pub files: Vec<(String, usize)>,
    #[cfg(feature = "load")]
    pub known_games: Vec<crate::load::KnownGame>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Play {
    /// Runs the frames that are due, and answers with their sound. Sticks are bits, as at a port.
    Tick {
        milliseconds: f64,
        sticks: [u8; 2],
    },
    Key {
        code: String,
        is_down: bool,
    },
    ReleaseKeys {},
    /// By its name in a config file.
    Act {
        action: String,
    },
    Pause {
        on: bool,
    },
    /// Pauses, and goes forward or back.
    GoTo {
        frame: u64,
    },
    Status {},
    Picture {},
    Help {},
    State {},
    Recording {},
    /// Takes what the game has written, even if it has not finished.
    Flush {},
    /// Takes one of the files that the browser is to store.
    Unstored {},
    Files {},
    File {
        name: String,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Inside {
    Round {
        round: String,
        habit: Habit,
    },
    /// The frames up to the current one that the page has not been told of.
    Frames {},
    Listing {
        function: usize,
    },
    Disassembly {
        /// By default, where the CPU is.
        address: Option<u16>,
    },
    Memory {},
    Cast {},
    /// The bytes of the answer are the pixels.
    Graphics {},
    Clue(Clue),
    Found {},
    /// Searches one stretch of the frames before this one, and tells where that began.
    LastWrite {
        address: u16,
        before: u64,
    },
    /// With no value, it thaws.
    Freeze {
        address: u16,
        value: Option<u8>,
    },
    Frozen {},
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Clue {
    Anew {},
    Value(u32),
    /// Since the last clue, in the words of `find --changes`.
    Change(String),
}
