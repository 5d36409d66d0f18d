//! The addresses in a 1541 that loaders count on: the DOS's variables, its entries and the chips.

/// A byte for each buffer. With bit 7 set it orders a job, and after that it is the job's outcome.
pub const JOBS: usize = 0x00;
/// A track and a sector for each job.
pub const JOB_PLACES: usize = 0x06;
pub const DISK_ID: usize = 0x12;
/// The last header that was read: the ID, the track, the sector and the checksum.
pub const HEADER: usize = 0x16;
pub const DISK_CHANGED: usize = 0x1C;
pub const LAST_BARRIER: usize = 0x1E;
pub const MOTOR_STATE: usize = 0x20;
pub const TRACK_UNDER_HEAD: usize = 0x22;
pub const RAW_HEADER: usize = 0x24;
pub const BUFFER_POINTER: usize = 0x30;
pub const PLACE_POINTER: usize = 0x32;
pub const RAW_OFFSET: usize = 0x34;
pub const MARK_READ: usize = 0x38;
pub const MARK_OF_HEADER: usize = 0x39;
pub const DATA_CHECKSUM: usize = 0x3A;
pub const ACTIVE_DRIVE: usize = 0x3E;
pub const JOB_NUMBER: usize = 0x3F;
pub const TRACKS_MOVED: usize = 0x42;
pub const SECTORS_ON_TRACK: usize = 0x43;
pub const JOB_KIND: usize = 0x45;
pub const MARK_OF_DATA: usize = 0x47;
pub const MOTOR_DELAY: usize = 0x48;
pub const CONTROLLER_STACK: usize = 0x49;
pub const IS_BUFFER_RAW: usize = 0x50;
/// Four bytes on their way to or from five on the disk.
pub const GROUP: usize = 0x52;
pub const INTERLEAVE: usize = 0x69;
pub const RETRIES: usize = 0x6A;
pub const LISTEN_ADDRESS: usize = 0x77;
pub const TALK_ADDRESS: usize = 0x78;
pub const ATTENTION_PENDING: usize = 0x7C;
pub const PROGRAM_TRACK: usize = 0x7E;
/// A track and a sector.
pub const PLACE: usize = 0x80;
/// A word for each buffer.
pub const BUFFER_POINTERS: usize = 0x99;
pub const CURRENT_BUFFER: usize = 0xF9;
/// A sector takes 69 bytes more on the disk than in its buffer. The stack's page has room for them.
pub const OVERFLOW: std::ops::Range<usize> = 0x1BB..0x200;
pub const COMMAND: std::ops::Range<usize> = 0x200..0x22A;
pub const PROGRAM_SECTOR: usize = 0x26F;
pub const COMMAND_LENGTH: usize = 0x274;
pub const MAP_BUFFER: u8 = 4;
pub const IDLE_STACK: u8 = 0x45;

pub const BUS_VIA: u16 = 0x1800;
pub const DISK_VIA: u16 = 0x1C00;

/// The sixth job has a slot, but its buffer would lie past the RAM.
pub const SLOTS: u8 = 6;

pub fn buffer_address(number: u8) -> u16 {
    0x0300 + 0x100 * u16::from(number)
}

pub mod entry {
    pub const IDLE: u16 = 0xEBFF;
    pub const RESET: u16 = 0xEAA0;
    pub const INTERRUPT: u16 = 0xFE67;
    pub const END_INTERRUPT: u16 = 0xFE7F;
}
