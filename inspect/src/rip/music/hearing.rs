//! The game's writes to the SID, cut into ticks where it calls its player.

use ferric64_runtime::{Heard, Session, SidWrite};

use super::sandbox::{Dump, Player};

pub(super) const VOICES: usize = 3;
const VOICE_REGISTERS: usize = 7;
const CONTROL: usize = 4;
const VOLUME: usize = 0x18;
/// No player is called more often in a frame, or writes more in a tick.
pub(super) const MOST_TICKS_IN_FRAME: usize = 12;
const MOST_WRITES: usize = 256;

/// What was last written to each of the SID's registers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Sid(pub [u8; VOLUME + 1]);

/// What is plainest to the ear of a voice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Voice {
    pub frequency: u16,
    pub control: u8,
}

impl Sid {
    pub fn write(&mut self, write: SidWrite) {
        if let Some(register) = self.0.get_mut(usize::from(write.register)) {
            *register = write.value;
        }
    }

    pub fn voices(&self) -> [Voice; VOICES] {
        std::array::from_fn(|voice| {
            let registers = &self.0[voice * VOICE_REGISTERS..];
            Voice {
                frequency: u16::from_le_bytes([registers[0], registers[1]]),
                control: registers[CONTROL],
            }
        })
    }

    pub fn is_muted(&self) -> bool {
        self.0[VOLUME] & 0x0F == 0
    }
}

/// The time from one call of the player to the next.
#[derive(Clone)]
pub(super) struct Tick {
    pub frame: u64,
    pub cycle: u64,
    /// As the call finds it.
    pub memory: Dump,
    pub before: Sid,
    pub after: Sid,
    /// Whoever made them.
    pub writes: Vec<SidWrite>,
}

/// Counts of changes to the SID.
#[derive(Default)]
pub(super) struct Changes {
    /// A voice counts once in a frame.
    pub of_voices: usize,
    /// Those of them that came when the player had long not been called.
    pub far_from_ticks: usize,
    pub of_volume: usize,
}

pub(super) struct Passage {
    /// Those that have ended.
    pub ticks: Vec<Tick>,
    pub changes: Changes,
}

/// A run, and what is known of its SID.
#[derive(Clone)]
pub(super) struct Ear {
    pub session: Session,
    sid: Sid,
    tick: Option<Tick>,
}

impl Ear {
    pub fn new(session: Session) -> Ear {
        Ear {
            sid: Sid(session.machine.sid_registers()),
            session,
            tick: None,
        }
    }

    pub fn frame(&self) -> u64 {
        self.session.machine.frame()
    }

    /// For a change of player.
    pub fn forget_tick(&mut self) {
        self.tick = None;
    }

    pub fn hear(&mut self, player: Option<&Player>, frames: u64) -> Passage {
        let (mut ticks, mut changes) = (Vec::new(), Changes::default());
        let Ear { session, sid, tick } = self;
        for _ in 0..frames {
            let (frame, voices, mut calls) = (session.machine.frame(), sid.voices(), 0);
            session.input.apply(frame, &mut session.machine);
            let anchor = player.map(|player| player.anchor);
            session
                .machine
                .listen_to_frame(anchor, &mut |heard| match heard {
                    Heard::Write(write) => {
                        let volume = sid.0[VOLUME];
                        sid.write(write);
                        changes.of_volume += usize::from(sid.0[VOLUME] != volume);
                        if let Some(tick) = tick.as_mut().filter(|it| it.writes.len() < MOST_WRITES)
                        {
                            tick.writes.push(write);
                        }
                    }
                    Heard::Arrival(..) if calls == MOST_TICKS_IN_FRAME => {}
                    Heard::Arrival(cycle, memory) => {
                        calls += 1;
                        let next = Tick {
                            frame,
                            cycle: cycle.0,
                            memory: Dump::of(memory, tick.as_ref().map(|tick| &tick.memory)),
                            before: *sid,
                            after: *sid,
                            writes: Vec::new(),
                        };
                        ticks.extend(tick.replace(next).map(|ended| Tick {
                            after: *sid,
                            ..ended
                        }));
                    }
                });
            let changed = changed(voices, sid.voices()).count();
            changes.of_voices += changed;
            if tick.as_ref().is_none_or(|tick| tick.frame + 3 < frame) {
                changes.far_from_ticks += changed;
            }
        }
        Passage { ticks, changes }
    }
}

/// The numbers of the voices that differ.
pub(super) fn changed(old: [Voice; VOICES], new: [Voice; VOICES]) -> impl Iterator<Item = usize> {
    (0..VOICES).filter(move |&voice| old[voice] != new[voice])
}
