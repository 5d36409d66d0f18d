//! The game's variables and tables.
#![allow(dead_code, reason = "mods may use what the game's own code does not")]
#![allow(clippy::style, reason = "the names are the profile's")]

use ferric64_runtime::native::{Abs, Zp};

/// The one being run. `$02`
pub const ACTOR: Zp = Zp(0x02);
/// Counted by the interrupt. `$9D`
pub const TICKS: Zp = Zp(0x9D);
/// Counted by the main loop. `$9E`
pub const FRAME: Zp = Zp(0x9E);
/// `$9F-$A0`
pub const RANDOM_STATE: Zp = Zp(0x9F);
/// From 0. `$A1`
pub const ROUND: Zp = Zp(0xA1);
/// `$A2`
pub const IN_STORM: Zp = Zp(0xA2);
/// `$A3`
pub const PROBE_X: Zp = Zp(0xA3);
/// `$A4`
pub const PROBE_Y: Zp = Zp(0xA4);
/// `$A5`
pub const REACH: Zp = Zp(0xA5);
/// `$A6`
pub const DISTANCE: Zp = Zp(0xA6);
/// `$A7`
pub const STRIDE: Zp = Zp(0xA7);
/// `$A8`
pub const SPEED: Zp = Zp(0xA8);
/// `$A9`
pub const MAP_COLUMN: Zp = Zp(0xA9);
/// `$AA-$AB`
pub const MAP_POINTER: Zp = Zp(0xAA);
/// `$AC-$AD`
pub const JUMP_VECTOR: Zp = Zp(0xAC);
/// `$AE-$AF`
pub const SOURCE: Zp = Zp(0xAE);
/// `$B0`
pub const COLUMN: Zp = Zp(0xB0);
/// `$B1`
pub const ROW: Zp = Zp(0xB1);
/// `$B2`
pub const COUNT: Zp = Zp(0xB2);
/// `$B3`
pub const INK: Zp = Zp(0xB3);
/// `$B4-$B5`
pub const CURSOR_A: Zp = Zp(0xB4);
/// `$B6-$B7`
pub const CURSOR_B: Zp = Zp(0xB6);
/// `$B8-$B9`
pub const CURSOR_COLOUR: Zp = Zp(0xB8);
/// `$BA-$BB`
pub const CURSOR_BACKDROP: Zp = Zp(0xBA);
/// `$BC-$BD`
pub const CURSOR_BACKDROP_COLOUR: Zp = Zp(0xBC);
/// The one being run. `$BE`
pub const BUBBLE: Zp = Zp(0xBE);
/// The one being run. `$BF`
pub const METEOR: Zp = Zp(0xBF);
/// Ten times that. `$C0`
pub const METEOR_RECORD: Zp = Zp(0xC0);
/// 0 or 1: where stamps are drawn. `$C1`
pub const HIDDEN_SCREEN: Zp = Zp(0xC1);
/// `$C2-$C3`
pub const STAMP_CURSOR: Zp = Zp(0xC2);
/// `$C4-$C5`
pub const STAMP_BACKDROP: Zp = Zp(0xC4);
/// `$C6`
pub const STAMP_CELL: Zp = Zp(0xC6);
/// `$C7`
pub const STAMP_OFFSET: Zp = Zp(0xC7);
/// `$C8`
pub const NEXT_MERGED_GLYPH: Zp = Zp(0xC8);
/// `$C9`
pub const MERGES_LEFT: Zp = Zp(0xC9);
/// The raster line from which there is no time for more. `$CA`
pub const LAST_MERGE_LINE: Zp = Zp(0xCA);
/// The VIC's x of a sprite at our x 0. `$CB`
pub const SPRITE_ORIGIN: Zp = Zp(0xCB);
/// All but the players', top first. `$CC-$D5`
pub const SPRITE_ORDER: Zp = Zp(0xCC);
/// `$D6`
pub const LIST_WRITE: Zp = Zp(0xD6);
/// `$D7`
pub const LIST_FIRST_REUSE: Zp = Zp(0xD7);
/// `$D8`
pub const HARDWARE_SPRITE: Zp = Zp(0xD8);
/// `$D9`
pub const SPRITES_USED: Zp = Zp(0xD9);
/// `$DA`
pub const LIST_NEXT: Zp = Zp(0xDA);
/// `$DB`
pub const LIST_END: Zp = Zp(0xDB);
/// `$DC`
pub const X_HIGH_BITS: Zp = Zp(0xDC);
/// `$DD-$DE`
pub const NOTE_POINTER: Zp = Zp(0xDD);
/// `$0200`
pub const LAST_TICK: Abs = Abs(0x0200);
/// How often a frame's work overran. `$0201`
pub const LATE_FRAMES: Abs = Abs(0x0201);
/// `$0202-$0203`
pub const FIRE_HELD: Abs = Abs(0x0202);
/// Since the frame before. `$0204-$0205`
pub const FIRE_PRESSED: Abs = Abs(0x0204);
/// 0, unless poked on the title screen. `$0206`
pub const FIRST_ROUND: Abs = Abs(0x0206);
/// `$0207`
pub const IN_DEMO: Abs = Abs(0x0207);
/// `$0208`
pub const DEMO_ROUND: Abs = Abs(0x0208);
/// `$0209`
pub const DEMO_TIMER: Abs = Abs(0x0209);
/// `$020A`
pub const SCENE_TIMER: Abs = Abs(0x020A);
/// `$020B`
pub const SCENE_TUNE: Abs = Abs(0x020B);
/// `$020C`
pub const BANNER_FRAME: Abs = Abs(0x020C);
/// Decimal. `$020D`
pub const SECONDS_LEFT: Abs = Abs(0x020D);
/// `$020E`
pub const SECOND_TIMER: Abs = Abs(0x020E);
/// Counts once the round is won. `$020F`
pub const CLEAR_TIMER: Abs = Abs(0x020F);
/// Enemies burst in quick succession. `$0210`
pub const CHAIN: Abs = Abs(0x0210);
/// `$0211`
pub const CHAIN_TIMER: Abs = Abs(0x0211);
/// The player who began the chain. `$0212`
pub const BURSTER: Abs = Abs(0x0212);
/// Until the round's first enemy is burst. `$0213`
pub const TREAT_DUE: Abs = Abs(0x0213);
/// `$0214-$0216`
pub const SCORE_LOW: Abs = Abs(0x0214);
/// `$0217-$0219`
pub const SCORE_MIDDLE: Abs = Abs(0x0217);
/// `$021A-$021C`
pub const SCORE_HIGH: Abs = Abs(0x021A);
/// `$0277`
pub const LAST_BUBBLE: Abs = Abs(0x0277);
/// `$02FA`
pub const METEOR_TIMER: Abs = Abs(0x02FA);
/// `$02FB-$0306`
pub const SPRITE_X: Abs = Abs(0x02FB);
/// `$0307-$0312`
pub const SPRITE_Y: Abs = Abs(0x0307);
/// 0 hides it. `$0313-$031E`
pub const SPRITE_SHAPE: Abs = Abs(0x0313);
/// `$031F-$032A`
pub const SPRITE_COLOUR: Abs = Abs(0x031F);
/// `$032B`
pub const TUNE_WANTED: Abs = Abs(0x032B);
/// `$032C`
pub const EFFECT_WANTED: Abs = Abs(0x032C);
/// `$032D`
pub const EFFECT_PLAYING: Abs = Abs(0x032D);
/// Its next note. `$032E-$0331`
pub const CHANNEL_LOW: Abs = Abs(0x032E);
/// `$0332-$0335`
pub const CHANNEL_HIGH: Abs = Abs(0x0332);
/// Frames until then; 0 when it has stopped. `$0336-$0339`
pub const CHANNEL_WAIT: Abs = Abs(0x0336);
/// `$033A-$033D`
pub const CHANNEL_AGE: Abs = Abs(0x033A);
/// `$033E-$0341`
pub const CHANNEL_NOTE: Abs = Abs(0x033E);
/// `$0342-$0345`
pub const CHANNEL_INSTRUMENT: Abs = Abs(0x0342);
/// `$0346-$0349`
pub const CHANNEL_STEP: Abs = Abs(0x0346);
/// `$034A-$034D`
pub const CHANNEL_CONTROL: Abs = Abs(0x034A);
/// `$034E-$0351`
pub const CHANNEL_FREQUENCY_LOW: Abs = Abs(0x034E);
/// `$0352-$0355`
pub const CHANNEL_FREQUENCY_HIGH: Abs = Abs(0x0352);
/// `$0356-$0359`
pub const CHANNEL_PULSE_LOW: Abs = Abs(0x0356);
/// `$035A-$035D`
pub const CHANNEL_PULSE_HIGH: Abs = Abs(0x035A);
/// Which half is finished. `$035E`
pub const LIST_READY: Abs = Abs(0x035E);
/// `$035F-$0360`
pub const LIST_ENDS: Abs = Abs(0x035F);
/// `$0361-$0362`
pub const LIST_ENABLES: Abs = Abs(0x0361);
/// The raster line from which its hardware sprite is free. `$0363-$037A`
pub const LIST_LINE: Abs = Abs(0x0363);
/// `$037B-$0392`
pub const LIST_SPRITE: Abs = Abs(0x037B);
/// `$0393-$03AA`
pub const LIST_X: Abs = Abs(0x0393);
/// `$03AB-$03C2`
pub const LIST_X_HIGH: Abs = Abs(0x03AB);
/// `$03C3-$03DA`
pub const LIST_Y: Abs = Abs(0x03C3);
/// `$03DB-$03F2`
pub const LIST_SHAPE: Abs = Abs(0x03DB);
/// `$03F3-$040A`
pub const LIST_COLOUR: Abs = Abs(0x03F3);
/// `$040B-$040C`
pub const STAMPS_END: Abs = Abs(0x040B);
/// `$040D-$042C`
pub const STAMPED_LOW: Abs = Abs(0x040D);
/// `$042D-$044C`
pub const STAMPED_HIGH: Abs = Abs(0x042D);
/// `$044D-$046C`
pub const STAMPED_CELLS: Abs = Abs(0x044D);
/// `$046D-$046E`
pub const TINTS_END: Abs = Abs(0x046D);
/// `$046F-$04BE`
pub const TINT_LOW: Abs = Abs(0x046F);
/// `$04BF-$050E`
pub const TINT_HIGH: Abs = Abs(0x04BF);
/// `$050F-$055E`
pub const TINT_COLOUR: Abs = Abs(0x050F);
/// `$055F-$05AE`
pub const TINT_UNDER: Abs = Abs(0x055F);
/// `$0801-$080A`
pub const BASIC_STUB: Abs = Abs(0x0801);
/// Decimal, by storms so far. `$0A81-$0A88`
pub const ROUND_SECONDS: Abs = Abs(0x0A81);
/// `$0A89-$0A91`
pub const DEMO_TEXT: Abs = Abs(0x0A89);
/// `$0A92-$0AB1`
pub const HURRY_TEXT: Abs = Abs(0x0A92);
/// `$0AB2-$0AD0`
pub const GAME_OVER_TEXT: Abs = Abs(0x0AB2);
/// `$0BF1-$0BF8`
pub const PROMPT_COLOURS: Abs = Abs(0x0BF1);
/// `$0BF9-$0C00`
pub const BOBBING: Abs = Abs(0x0BF9);
/// `$0C01-$0C0A`
pub const CAST_X: Abs = Abs(0x0C01);
/// `$0C0B-$0C14`
pub const CAST_Y: Abs = Abs(0x0C0B);
/// `$0C15-$0C16`
pub const CAST_DUCK_SHAPES: Abs = Abs(0x0C15);
/// `$0C17-$0C19`
pub const TITLE_SCORE_COLUMNS: Abs = Abs(0x0C17);
/// `$0C1A-$0CA8`
pub const TITLE_TEXT: Abs = Abs(0x0C1A);
/// `$0CA9-$0CDE`
pub const ENDING_TEXT: Abs = Abs(0x0CA9);
/// `$0CDF-$0CF5`
pub const SCORES_TEXT: Abs = Abs(0x0CDF);
/// `$0CF6-$0D04`
pub const PROMPT_TEXT: Abs = Abs(0x0CF6);
/// `$0D4C`
pub const AUTOPILOT: Abs = Abs(0x0D4C);
/// `$0E05-$0E06`
pub const HEADING_STICKS: Abs = Abs(0x0E05);
/// `$0F4D-$0F6C`
pub const MAP_ROWS_LOW: Abs = Abs(0x0F4D);
/// `$0F6D-$0F8C`
pub const MAP_ROWS_HIGH: Abs = Abs(0x0F6D);
/// `$1133-$1134`
pub const PLAYER_STARTS: Abs = Abs(0x1133);
/// `$1135-$1136`
pub const PLAYER_COLOURS: Abs = Abs(0x1135);
/// By heading. `$1137-$1138`
pub const PLAYER_FIRST_SHAPES: Abs = Abs(0x1137);
/// `$1139-$114C`
pub const PLAYER_ASCENT: Abs = Abs(0x1139);
/// `$114D-$1157`
pub const PLAYER_DESCENT: Abs = Abs(0x114D);
/// `$1202-$120D`
pub const STATE_ROUTINES: Abs = Abs(0x1202);
/// `$13C9-$13CE`
pub const RAFT_PLACES: Abs = Abs(0x13C9);
/// `$13CF-$13D8`
pub const LOOT_VALUES: Abs = Abs(0x13CF);
/// `$13D9-$13E2`
pub const LOOT_COLOURS: Abs = Abs(0x13D9);
/// `$13E3-$13F2`
pub const KIND_ROUTINES: Abs = Abs(0x13E3);
/// `$13F3-$13FA`
pub const KIND_SHAPES: Abs = Abs(0x13F3);
/// `$13FB-$1402`
pub const KIND_COLOURS: Abs = Abs(0x13FB);
/// Frames that each shape is shown. `$1403-$140A`
pub const KIND_BEATS: Abs = Abs(0x1403);
/// `$140B-$1412`
pub const KIND_CHASE_PERIODS: Abs = Abs(0x140B);
/// `$1413-$141A`
pub const KIND_SHOTS: Abs = Abs(0x1413);
/// `$141B-$1429`
pub const ENEMY_ASCENT: Abs = Abs(0x141B);
/// `$168C-$1693`
pub const SHOT_ROUTINES: Abs = Abs(0x168C);
/// `$171D-$1720`
pub const SHOT_STAMPS: Abs = Abs(0x171D);
/// `$1721-$1724`
pub const SHOT_COLOURS: Abs = Abs(0x1721);
/// By heading. `$18B6-$18B7`
pub const BLOWN_STEPS: Abs = Abs(0x18B6);
/// `$18B8-$18B9`
pub const BLOWN_EDGES: Abs = Abs(0x18B8);
/// `$18BA-$18C3`
pub const RESTING_PLACES: Abs = Abs(0x18BA);
/// `$18C4-$18CD`
pub const RESTING_HEIGHTS: Abs = Abs(0x18C4);
/// `$18CE-$18D7`
pub const MERGE_DEADLINES: Abs = Abs(0x18CE);
/// By a treat's low two bits. `$1916-$1919`
pub const TREAT_BITS: Abs = Abs(0x1916);
/// Calls between meteors, by storm. `$1962-$1969`
pub const METEOR_INTERVALS: Abs = Abs(0x1962);
/// `$1C46-$1C4F`
pub const RECORD_OFFSETS: Abs = Abs(0x1C46);
/// `$1C50-$1C57`
pub const ROW_OFFSETS: Abs = Abs(0x1C50);
/// `$1C58-$1C7E`
pub const STORM_TEXT: Abs = Abs(0x1C58);
/// `$1C7F-$1C99`
pub const SURVIVED_TEXT: Abs = Abs(0x1C7F);
/// `$1D1D-$1D20`
pub const RUN_CELLS: Abs = Abs(0x1D1D);
/// `$1DFE-$1E1D`
pub const SKYLINE: Abs = Abs(0x1DFE);
/// `$1E50-$1E53`
pub const FOAM_COLOURS: Abs = Abs(0x1E50);
/// `$1E7F-$1E80`
pub const SCREEN_MEMORIES: Abs = Abs(0x1E7F);
/// `$1E81-$1E82`
pub const SCREEN_PAGES: Abs = Abs(0x1E81);
/// `$1E83-$1E84`
pub const STAMPS_STARTS: Abs = Abs(0x1E83);
/// `$1E85-$1E86`
pub const TINTS_STARTS: Abs = Abs(0x1E85);
/// `$1E87-$1E88`
pub const TINTS_LIMITS: Abs = Abs(0x1E87);
/// `$1E89-$1E8A`
pub const FIRST_MERGED_GLYPHS: Abs = Abs(0x1E89);
/// `$20CB`
pub const NEXT_TEXT_BYTE: Abs = Abs(0x20CB);
/// `$211C-$2122`
pub const BANNER_FILLINGS: Abs = Abs(0x211C);
/// `$2189-$21A1`
pub const SCREEN_ROWS_LOW: Abs = Abs(0x2189);
/// `$21A2-$21BA`
pub const SCREEN_ROWS_HIGH: Abs = Abs(0x21A2);
/// `$2307-$230C`
pub const INVITATION: Abs = Abs(0x2307);
/// `$230D-$230F`
pub const SCORE_ROWS: Abs = Abs(0x230D);
/// `$2310-$2337`
pub const PANEL_TEXT: Abs = Abs(0x2310);
/// `$25BA-$25BB`
pub const LIST_STARTS: Abs = Abs(0x25BA);
/// `$25BC-$25C3`
pub const SPRITE_BITS: Abs = Abs(0x25BC);
/// Offsets of the SID's registers. `$2789-$278C`
pub const CHANNEL_VOICES: Abs = Abs(0x2789);
/// `$4000-$43FF`
pub const SCREEN_A: Abs = Abs(0x4000);
/// `$4400-$47FF`
pub const SCREEN_B: Abs = Abs(0x4400);
/// `$4800-$4FFF`
pub const PLAY_CHARSET: Abs = Abs(0x4800);
/// `$5000-$57FF`
pub const TITLE_CHARSET: Abs = Abs(0x5000);
/// `$5800-$79FF`
pub const SPRITE_SHAPES: Abs = Abs(0x5800);
/// `$7A00-$7FFF`
pub const SPARE_SHAPES: Abs = Abs(0x7A00);
/// `$803B`
pub const LOGO_CELLS: Abs = Abs(0x803B);
/// `$80FB`
pub const BADGE_CELLS: Abs = Abs(0x80FB);
/// `$8107`
pub const STAMP_FIRST_CELLS: Abs = Abs(0x8107);
/// `$8177`
pub const STAMP_OFFSETS: Abs = Abs(0x8177);
/// `$8227`
pub const STAMP_GLYPHS: Abs = Abs(0x8227);
/// `$82D7`
pub const GLYPH_ADDRESSES_LOW: Abs = Abs(0x82D7);
/// `$83D7`
pub const GLYPH_ADDRESSES_HIGH: Abs = Abs(0x83D7);
/// `$87E7`
pub const ROUND_TITLES: Abs = Abs(0x87E7);
/// `$8807`
pub const SCENES: Abs = Abs(0x8807);
/// `$8829`
pub const ROUND_LIST_ADDRESSES: Abs = Abs(0x8829);
/// `$90ED-$919C`
pub const INSTRUMENTS: Abs = Abs(0x90ED);
/// `$919D`
pub const FREQUENCIES_LOW: Abs = Abs(0x919D);
/// `$91FC`
pub const FREQUENCIES_HIGH: Abs = Abs(0x91FC);
/// The screen with nothing moving on it. `$C000-$C3FF`
pub const BACKDROP: Abs = Abs(0xC000);
/// `$C400-$C7FF`
pub const BACKDROP_COLOURS: Abs = Abs(0xC400);
/// `$C800-$CBFF`
pub const MAP: Abs = Abs(0xC800);

/// Where an actor is in its life.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// 0
    Absent,
    /// 1
    Waiting,
    /// 2
    Active,
    /// 3
    Trapped,
    /// 4
    Tumbling,
    /// 5
    Loot,
    /// 6
    Points,
    /// 7
    Dying,
    /// A value that has no name.
    Other(u8),
}

impl State {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Absent => 0,
            Self::Waiting => 1,
            Self::Active => 2,
            Self::Trapped => 3,
            Self::Tumbling => 4,
            Self::Loot => 5,
            Self::Points => 6,
            Self::Dying => 7,
            Self::Other(byte) => byte,
        }
    }
}

impl ferric64_runtime::tables::Value for State {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Absent,
            1 => Self::Waiting,
            2 => Self::Active,
            3 => Self::Trapped,
            4 => Self::Tumbling,
            5 => Self::Loot,
            6 => Self::Points,
            7 => Self::Dying,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// Which enemy it is: walker, shooter, hopper, two flyers, two throwers, dropper.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// 0
    Grime,
    /// 1
    Spritz,
    /// 2
    Croak,
    /// 3
    Moth,
    /// 4
    Buzz,
    /// 5
    Socko,
    /// 6
    Nipper,
    /// 7
    Drip,
    /// A value that has no name.
    Other(u8),
}

impl Kind {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Grime => 0,
            Self::Spritz => 1,
            Self::Croak => 2,
            Self::Moth => 3,
            Self::Buzz => 4,
            Self::Socko => 5,
            Self::Nipper => 6,
            Self::Drip => 7,
            Self::Other(byte) => byte,
        }
    }
}

impl ferric64_runtime::tables::Value for Kind {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Grime,
            1 => Self::Spritz,
            2 => Self::Croak,
            3 => Self::Moth,
            4 => Self::Buzz,
            5 => Self::Socko,
            6 => Self::Nipper,
            7 => Self::Drip,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// 0
    Right,
    /// 1
    Left,
    /// A value that has no name.
    Other(u8),
}

impl Heading {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Right => 0,
            Self::Left => 1,
            Self::Other(byte) => byte,
        }
    }
}

impl ferric64_runtime::tables::Value for Heading {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Right,
            1 => Self::Left,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// What a burst enemy leaves: six ranks, by its place in a chain, and then the treats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loot {
    /// 0
    Soap,
    /// 1
    Sponge,
    /// 2
    Toothbrush,
    /// 3
    Shampoo,
    /// 4
    Boat,
    /// 5
    Crown,
    /// 6
    Wand,
    /// 7
    Boots,
    /// 8
    BathBomb,
    /// 9
    Fizz,
    /// A value that has no name.
    Other(u8),
}

impl Loot {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Soap => 0,
            Self::Sponge => 1,
            Self::Toothbrush => 2,
            Self::Shampoo => 3,
            Self::Boat => 4,
            Self::Crown => 5,
            Self::Wand => 6,
            Self::Boots => 7,
            Self::BathBomb => 8,
            Self::Fizz => 9,
            Self::Other(byte) => byte,
        }
    }
}

impl ferric64_runtime::tables::Value for Loot {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Soap,
            1 => Self::Sponge,
            2 => Self::Toothbrush,
            3 => Self::Shampoo,
            4 => Self::Boat,
            5 => Self::Crown,
            6 => Self::Wand,
            7 => Self::Boots,
            8 => Self::BathBomb,
            9 => Self::Fizz,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShotKind {
    /// 0
    NoShot,
    /// 1
    Squirt,
    /// 2
    Lint,
    /// 3
    Peg,
    /// 4
    Bolt,
    /// A value that has no name.
    Other(u8),
}

impl ShotKind {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::NoShot => 0,
            Self::Squirt => 1,
            Self::Lint => 2,
            Self::Peg => 3,
            Self::Bolt => 4,
            Self::Other(byte) => byte,
        }
    }
}

impl ferric64_runtime::tables::Value for ShotKind {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::NoShot,
            1 => Self::Squirt,
            2 => Self::Lint,
            3 => Self::Peg,
            4 => Self::Bolt,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// Only a blown bubble catches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BubbleState {
    /// 0
    NoBubble,
    /// 1
    Blown,
    /// 2
    Drifting,
    /// 3
    Popping,
    /// A value that has no name.
    Other(u8),
}

impl BubbleState {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::NoBubble => 0,
            Self::Blown => 1,
            Self::Drifting => 2,
            Self::Popping => 3,
            Self::Other(byte) => byte,
        }
    }
}

impl ferric64_runtime::tables::Value for BubbleState {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::NoBubble,
            1 => Self::Blown,
            2 => Self::Drifting,
            3 => Self::Popping,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// A row of `meteor_types`, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MeteorType {
    /// 0
    Free,
    /// 1
    LargeMeteor,
    /// 2
    SmallMeteor,
    /// 3
    SmartBomb,
    /// 4
    Explosion,
    /// A value that has no name.
    Other(u8),
}

impl MeteorType {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Free => 0,
            Self::LargeMeteor => 1,
            Self::SmallMeteor => 2,
            Self::SmartBomb => 3,
            Self::Explosion => 4,
            Self::Other(byte) => byte,
        }
    }
}

impl ferric64_runtime::tables::Value for MeteorType {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Free,
            1 => Self::LargeMeteor,
            2 => Self::SmallMeteor,
            3 => Self::SmartBomb,
            4 => Self::Explosion,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// Rows 0 and 1 are the ducks, and 2 to 7 the enemies.
pub mod actors {
    use ferric64_runtime::native::Zp;
    use ferric64_runtime::tables;
    /// `$03-$0A`
    pub const STATE: Zp = Zp(0x03);
    /// `$0B-$12`
    pub const KIND: Zp = Zp(0x0B);
    /// Its middle, in pixels from the left of the field. `$13-$1A`
    pub const X: Zp = Zp(0x13);
    /// The line just under its feet, from the top of the field. `$1B-$22`
    pub const Y: Zp = Zp(0x1B);
    /// `$23-$2A`
    pub const HEADING: Zp = Zp(0x23);
    /// Steps of a jump's ascent still to come. `$2B-$32`
    pub const RISE: Zp = Zp(0x2B);
    /// It moves forward while in the air. `$33-$3A`
    pub const LEAPING: Zp = Zp(0x33);
    /// A flyer is on its way up. `$3B-$42`
    pub const SOARING: Zp = Zp(0x3B);
    /// How long the present state lasts. `$43-$4A`
    pub const TIMER: Zp = Zp(0x43);
    /// The duck that it chases. `$4B-$52`
    pub const TARGET: Zp = Zp(0x4B);
    /// Calls until `climbing` flips. `$53-$5A`
    pub const CHASE_TIMER: Zp = Zp(0x53);
    /// It wants to climb. `$5B-$62`
    pub const CLIMBING: Zp = Zp(0x5B);
    /// `$63-$6A`
    pub const ANGRY: Zp = Zp(0x63);
    /// Calls until a prepared shot leaves, or that a hopper has crouched. `$6B-$72`
    pub const WINDUP: Zp = Zp(0x6B);
    /// How long until it may blow or drop again. `$73-$7A`
    pub const RELOAD: Zp = Zp(0x73);
    /// `$7B-$82`
    pub const LOOT: Zp = Zp(0x7B);
    /// `$83-$8A`
    pub const SHAPE: Zp = Zp(0x83);
    /// `$8B-$92`
    pub const COLOUR: Zp = Zp(0x8B);
    /// How many rows there are.
    pub const ROWS: u16 = 8;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn state(self) -> tables::Field<super::State> {
            tables::Field::in_row(0x03, 1, self.0)
        }
        pub const fn kind(self) -> tables::Field<super::Kind> {
            tables::Field::in_row(0x0B, 1, self.0)
        }
        /// Its middle, in pixels from the left of the field.
        pub const fn x(self) -> tables::Field<u8> {
            tables::Field::in_row(0x13, 1, self.0)
        }
        /// The line just under its feet, from the top of the field.
        pub const fn y(self) -> tables::Field<u8> {
            tables::Field::in_row(0x1B, 1, self.0)
        }
        pub const fn heading(self) -> tables::Field<super::Heading> {
            tables::Field::in_row(0x23, 1, self.0)
        }
        /// Steps of a jump's ascent still to come.
        pub const fn rise(self) -> tables::Field<u8> {
            tables::Field::in_row(0x2B, 1, self.0)
        }
        /// It moves forward while in the air.
        pub const fn leaping(self) -> tables::Field<bool> {
            tables::Field::in_row(0x33, 1, self.0)
        }
        /// A flyer is on its way up.
        pub const fn soaring(self) -> tables::Field<bool> {
            tables::Field::in_row(0x3B, 1, self.0)
        }
        /// How long the present state lasts.
        pub const fn timer(self) -> tables::Field<u8> {
            tables::Field::in_row(0x43, 1, self.0)
        }
        /// The duck that it chases.
        pub const fn target(self) -> tables::Field<u8> {
            tables::Field::in_row(0x4B, 1, self.0)
        }
        /// Calls until `climbing` flips.
        pub const fn chase_timer(self) -> tables::Field<u8> {
            tables::Field::in_row(0x53, 1, self.0)
        }
        /// It wants to climb.
        pub const fn climbing(self) -> tables::Field<bool> {
            tables::Field::in_row(0x5B, 1, self.0)
        }
        pub const fn angry(self) -> tables::Field<bool> {
            tables::Field::in_row(0x63, 1, self.0)
        }
        /// Calls until a prepared shot leaves, or that a hopper has crouched.
        pub const fn windup(self) -> tables::Field<u8> {
            tables::Field::in_row(0x6B, 1, self.0)
        }
        /// How long until it may blow or drop again.
        pub const fn reload(self) -> tables::Field<u8> {
            tables::Field::in_row(0x73, 1, self.0)
        }
        pub const fn loot(self) -> tables::Field<super::Loot> {
            tables::Field::in_row(0x7B, 1, self.0)
        }
        pub const fn shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x83, 1, self.0)
        }
        pub const fn colour(self) -> tables::Field<u8> {
            tables::Field::in_row(0x8B, 1, self.0)
        }
    }
}

/// What only the ducks have. Row 0 is Dab, in port 2.
pub mod players {
    use ferric64_runtime::native::Zp;
    use ferric64_runtime::tables;
    /// The joystick's switches, set while held. `$93-$94`
    pub const STICK: Zp = Zp(0x93);
    /// `$95-$96`
    pub const LIVES: Zp = Zp(0x95);
    /// Frames of safety left. `$97-$98`
    pub const SHIELD: Zp = Zp(0x97);
    /// Frames since it last stood or rose. `$99-$9A`
    pub const FALL: Zp = Zp(0x99);
    /// `$9B-$9C`
    pub const TREATS: Zp = Zp(0x9B);
    /// How many rows there are.
    pub const ROWS: u16 = 2;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        /// The joystick's switches, set while held.
        pub const fn stick(self) -> tables::Field<u8> {
            tables::Field::in_row(0x93, 1, self.0)
        }
        pub const fn lives(self) -> tables::Field<u8> {
            tables::Field::in_row(0x95, 1, self.0)
        }
        /// Frames of safety left.
        pub const fn shield(self) -> tables::Field<u8> {
            tables::Field::in_row(0x97, 1, self.0)
        }
        /// Frames since it last stood or rose.
        pub const fn fall(self) -> tables::Field<u8> {
            tables::Field::in_row(0x99, 1, self.0)
        }
        pub const fn treats(self) -> tables::Field<u8> {
            tables::Field::in_row(0x9B, 1, self.0)
        }
        pub const fn wand(self) -> tables::Field<bool> {
            tables::Field::in_row(0x9B, 1, self.0).bits(0x01)
        }
        pub const fn boots(self) -> tables::Field<bool> {
            tables::Field::in_row(0x9B, 1, self.0).bits(0x02)
        }
        pub const fn fizz(self) -> tables::Field<bool> {
            tables::Field::in_row(0x9B, 1, self.0).bits(0x04)
        }
    }
}

/// An enemy's one shot, in the row of its owner.
pub mod shots {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$021D-$0224`
    pub const KIND: Abs = Abs(0x021D);
    /// `$0225-$022C`
    pub const X: Abs = Abs(0x0225);
    /// `$022D-$0234`
    pub const Y: Abs = Abs(0x022D);
    /// `$0235-$023C`
    pub const HEADING: Abs = Abs(0x0235);
    /// In calls. `$023D-$0244`
    pub const AGE: Abs = Abs(0x023D);
    /// How many rows there are.
    pub const ROWS: u16 = 8;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn kind(self) -> tables::Field<super::ShotKind> {
            tables::Field::in_row(0x021D, 1, self.0)
        }
        pub const fn x(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0225, 1, self.0)
        }
        pub const fn y(self) -> tables::Field<u8> {
            tables::Field::in_row(0x022D, 1, self.0)
        }
        pub const fn heading(self) -> tables::Field<super::Heading> {
            tables::Field::in_row(0x0235, 1, self.0)
        }
        /// In calls.
        pub const fn age(self) -> tables::Field<u8> {
            tables::Field::in_row(0x023D, 1, self.0)
        }
    }
}

/// The empty bubbles.
pub mod bubbles {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$0245-$024E`
    pub const STATE: Abs = Abs(0x0245);
    /// `$024F-$0258`
    pub const X: Abs = Abs(0x024F);
    /// `$0259-$0262`
    pub const Y: Abs = Abs(0x0259);
    /// `$0263-$026C`
    pub const HEADING: Abs = Abs(0x0263);
    /// Calls left in this state. `$026D-$0276`
    pub const TIMER: Abs = Abs(0x026D);
    /// How many rows there are.
    pub const ROWS: u16 = 10;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn state(self) -> tables::Field<super::BubbleState> {
            tables::Field::in_row(0x0245, 1, self.0)
        }
        pub const fn x(self) -> tables::Field<u8> {
            tables::Field::in_row(0x024F, 1, self.0)
        }
        pub const fn y(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0259, 1, self.0)
        }
        pub const fn heading(self) -> tables::Field<super::Heading> {
            tables::Field::in_row(0x0263, 1, self.0)
        }
        /// Calls left in this state.
        pub const fn timer(self) -> tables::Field<u8> {
            tables::Field::in_row(0x026D, 1, self.0)
        }
    }
}

/// Each round's enemies: six rows a round, with zeros in those that it does not use.
pub mod round_lists {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$8849-$8966`
    pub const KIND_AND_COLUMN: Abs = Abs(0x8849);
    /// `$884A-$8967`
    pub const ROW_AND_HEADING: Abs = Abs(0x884A);
    /// Calls before it starts. `$884B-$8968`
    pub const WAIT: Abs = Abs(0x884B);
    /// How many rows there are.
    pub const ROWS: u16 = 96;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn kind_and_column(self) -> tables::Field<u8> {
            tables::Field::in_row(0x8849, 3, self.0)
        }
        pub const fn kind(self) -> tables::Field<super::Kind> {
            tables::Field::in_row(0x8849, 3, self.0).bits(0x07)
        }
        pub const fn column(self) -> tables::Field<u8> {
            tables::Field::in_row(0x8849, 3, self.0).bits(0xF8)
        }
        pub const fn row_and_heading(self) -> tables::Field<u8> {
            tables::Field::in_row(0x884A, 3, self.0)
        }
        pub const fn heading(self) -> tables::Field<super::Heading> {
            tables::Field::in_row(0x884A, 3, self.0).bits(0x01)
        }
        pub const fn soaring(self) -> tables::Field<bool> {
            tables::Field::in_row(0x884A, 3, self.0).bits(0x02)
        }
        pub const fn row(self) -> tables::Field<u8> {
            tables::Field::in_row(0x884A, 3, self.0).bits(0xF8)
        }
        /// Calls before it starts.
        pub const fn wait(self) -> tables::Field<u8> {
            tables::Field::in_row(0x884B, 3, self.0)
        }
    }
}

/// The storm's types, from type 1. Any row with a width falls from the sky.
pub mod meteor_types {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$191A-$1959`
    pub const FIRST_SHAPE: Abs = Abs(0x191A);
    /// `$191B-$195A`
    pub const LAST_SHAPE: Abs = Abs(0x191B);
    /// `$191C-$195B`
    pub const PATTERNS: Abs = Abs(0x191C);
    /// `$191D-$195C`
    pub const DX: Abs = Abs(0x191D);
    /// `$191E-$195D`
    pub const DY: Abs = Abs(0x191E);
    /// Decimal tens. `$191F-$195E`
    pub const SCORE: Abs = Abs(0x191F);
    /// `$1920-$195F`
    pub const WIDTH: Abs = Abs(0x1920);
    /// `$1921-$1960`
    pub const HEIGHT: Abs = Abs(0x1921);
    /// `$1922-$1961`
    pub const COLOUR: Abs = Abs(0x1922);
    /// How many rows there are.
    pub const ROWS: u16 = 8;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn first_shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x191A, 9, self.0)
        }
        pub const fn last_shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x191B, 9, self.0)
        }
        pub const fn patterns(self) -> tables::Field<u8> {
            tables::Field::in_row(0x191C, 9, self.0)
        }
        pub const fn dx(self) -> tables::Field<i8> {
            tables::Field::in_row(0x191D, 9, self.0)
        }
        pub const fn dy(self) -> tables::Field<u8> {
            tables::Field::in_row(0x191E, 9, self.0)
        }
        /// Decimal tens.
        pub const fn score(self) -> tables::Field<u8> {
            tables::Field::in_row(0x191F, 9, self.0)
        }
        pub const fn width(self) -> tables::Field<u8> {
            tables::Field::in_row(0x1920, 9, self.0)
        }
        pub const fn height(self) -> tables::Field<u8> {
            tables::Field::in_row(0x1921, 9, self.0)
        }
        pub const fn colour(self) -> tables::Field<u8> {
            tables::Field::in_row(0x1922, 9, self.0)
        }
    }
}

/// The live meteors: a type, and then a copy of its row. Their places are in `meteors`.
pub mod meteor_records {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$0278-$02D2`
    pub const KIND: Abs = Abs(0x0278);
    /// `$0279-$02D3`
    pub const FIRST_SHAPE: Abs = Abs(0x0279);
    /// `$027A-$02D4`
    pub const LAST_SHAPE: Abs = Abs(0x027A);
    /// `$027B-$02D5`
    pub const PATTERNS: Abs = Abs(0x027B);
    /// Its sign is drawn at random when the record is filled. `$027C-$02D6`
    pub const DX: Abs = Abs(0x027C);
    /// `$027D-$02D7`
    pub const DY: Abs = Abs(0x027D);
    /// Decimal tens. `$027E-$02D8`
    pub const SCORE: Abs = Abs(0x027E);
    /// `$027F-$02D9`
    pub const WIDTH: Abs = Abs(0x027F);
    /// `$0280-$02DA`
    pub const HEIGHT: Abs = Abs(0x0280);
    /// `$0281-$02DB`
    pub const COLOUR: Abs = Abs(0x0281);
    /// How many rows there are.
    pub const ROWS: u16 = 10;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn kind(self) -> tables::Field<super::MeteorType> {
            tables::Field::in_row(0x0278, 10, self.0)
        }
        pub const fn first_shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0279, 10, self.0)
        }
        pub const fn last_shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x027A, 10, self.0)
        }
        pub const fn patterns(self) -> tables::Field<u8> {
            tables::Field::in_row(0x027B, 10, self.0)
        }
        /// Its sign is drawn at random when the record is filled.
        pub const fn dx(self) -> tables::Field<i8> {
            tables::Field::in_row(0x027C, 10, self.0)
        }
        pub const fn dy(self) -> tables::Field<u8> {
            tables::Field::in_row(0x027D, 10, self.0)
        }
        /// Decimal tens.
        pub const fn score(self) -> tables::Field<u8> {
            tables::Field::in_row(0x027E, 10, self.0)
        }
        pub const fn width(self) -> tables::Field<u8> {
            tables::Field::in_row(0x027F, 10, self.0)
        }
        pub const fn height(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0280, 10, self.0)
        }
        pub const fn colour(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0281, 10, self.0)
        }
    }
}

/// Where the meteor in the same row of `meteor_records` is, and how it looks.
pub mod meteors {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// Its middle. `$02DC-$02E5`
    pub const X: Abs = Abs(0x02DC);
    /// Its top. `$02E6-$02EF`
    pub const Y: Abs = Abs(0x02E6);
    /// `$02F0-$02F9`
    pub const SHAPE: Abs = Abs(0x02F0);
    /// How many rows there are.
    pub const ROWS: u16 = 10;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        /// Its middle.
        pub const fn x(self) -> tables::Field<u8> {
            tables::Field::in_row(0x02DC, 1, self.0)
        }
        /// Its top.
        pub const fn y(self) -> tables::Field<u8> {
            tables::Field::in_row(0x02E6, 1, self.0)
        }
        pub const fn shape(self) -> tables::Field<u8> {
            tables::Field::in_row(0x02F0, 1, self.0)
        }
    }
}
