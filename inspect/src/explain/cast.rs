//! The kinds of actor, as the game's own tables have them.

use ferric64_runtime::Machine;
use serde::Serialize;

use super::guide::{Cast, Group, Lists, NamedGuide};

type Ram = [u8; 65536];

const SPRITE_MULTICOLOUR: u16 = 0xD01C;
const SPRITE_SHARED_1: u16 = 0xD025;
const SPRITE_SHARED_2: u16 = 0xD026;
const CIA2_PORT_A: u16 = 0xDD00;
/// The processor port's direction and value with which the chips are seen.
const CHIPS_IN: [u8; 2] = [0x2F, 0x35];
const SPRITE_WIDTH: usize = 24;
const SPRITE_HEIGHT: usize = 21;

/// Serialised, it is a line of `explain --cast --json`.
#[derive(Serialize)]
pub struct Member<'g> {
    pub group: &'g str,
    pub kind: usize,
    pub name: &'g str,
    pub routine: Option<String>,
    pub first_round: Option<usize>,
    /// In all rounds' lists together.
    pub count: Option<usize>,
    /// Rows of colours as hexadecimal digits, with a dot where it is clear.
    pub sprite: Vec<String>,
}

/// Reads the cast from a machine in play.
pub fn cast<'g>(named: &'g NamedGuide, machine: &Machine) -> Vec<Member<'g>> {
    let mut machine = machine.clone();
    machine.poke(0, &CHIPS_IN);
    let ram = machine.ram();
    let mut members = Vec::new();
    for group in &named.guide.groups {
        let Some(cast) = &group.cast else { continue };
        let rounds = cast.lists.map(|lists| kinds_by_round(lists, group, ram));
        for (kind, name) in (0..=u8::MAX).zip(&group.kinds) {
            let routine = cast.routine.map(|column| word(ram, column.address(kind)));
            let routine = routine.or(group.turns.first().map(|turn| turn.at));
            let name_of = |at| (named.routines.get(&at).cloned()).unwrap_or(format!("${at:04X}"));
            let first = |rounds: &Vec<Vec<u8>>| rounds.iter().position(|list| list.contains(&kind));
            let count = |rounds: &Vec<Vec<u8>>| {
                let all = rounds.iter().flatten();
                all.filter(|&&listed| listed == kind).count()
            };
            members.push(Member {
                group: &group.name,
                kind: usize::from(kind),
                name,
                routine: routine.map(name_of),
                first_round: rounds.as_ref().and_then(first).map(|index| index + 1),
                count: rounds.as_ref().map(count),
                sprite: sprite(cast, kind, &machine),
            });
        }
    }
    members
}

fn word(ram: &Ram, address: u16) -> u16 {
    u16::from_le_bytes([address, address.wrapping_add(1)].map(|at| ram[usize::from(at)]))
}

fn kinds_by_round(lists: Lists, group: &Group, ram: &Ram) -> Vec<Vec<u8>> {
    let mut next = lists.at;
    let list = |round: u8| {
        if let Some(stride) = lists.stride {
            next = lists.at.wrapping_add(stride.wrapping_mul(round.into()));
        }
        let mut kinds = Vec::new();
        while ram[usize::from(next)] != 0 && kinds.len() < group.actors().len() {
            let bits = ram[usize::from(next)] & lists.kind_mask;
            kinds.push(bits.unbounded_shr(lists.kind_mask.trailing_zeros()));
            next = next.wrapping_add(lists.entry_size.into());
        }
        next = next.wrapping_add(1);
        kinds
    };
    (0..lists.rounds).map(list).collect()
}

fn sprite(cast: &Cast, kind: u8, machine: &Machine) -> Vec<String> {
    let ram = machine.ram();
    let bank = usize::from(!machine.peek(CIA2_PORT_A) & 3) << 14;
    let shape = &ram[bank + 64 * usize::from(cast.shape.read(kind, ram))..];
    let own = Some(cast.colour.read(kind, ram));
    let [first, second] = [SPRITE_SHARED_1, SPRITE_SHARED_2].map(|at| Some(machine.peek(at)));
    let is_multicolour = machine.peek(SPRITE_MULTICOLOUR) != 0;
    let pixel = |x: usize, y: usize| {
        let byte = shape[3 * y + x / 8];
        let colour = match is_multicolour {
            true => [None, first, own, second][usize::from(byte >> (6 - (x & 6)) & 3)],
            false => own.filter(|_| byte << (x % 8) & 0x80 != 0),
        };
        let digit = colour.and_then(|colour| char::from_digit(u32::from(colour & 15), 16));
        digit.unwrap_or('.')
    };
    let row = |y| (0..SPRITE_WIDTH).map(|x| pixel(x, y)).collect();
    (0..SPRITE_HEIGHT).map(row).collect()
}
