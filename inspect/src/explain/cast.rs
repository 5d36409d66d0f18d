//! The kinds of actor, as the game's own tables have them.

use ferric64_runtime::Machine;
use serde::Serialize;

use super::guide::{Group, Lists, NamedGuide};
use super::sprites::{Look, Sprites};

type Ram = [u8; 65536];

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
    let (ram, sprites) = (&tables(machine), Sprites::of(machine));
    let mut members = Vec::new();
    for group in &named.guide.groups {
        let Some(cast) = &group.cast else { continue };
        let rounds = cast.lists.map(|lists| kinds_by_round(lists, group, ram));
        let kinds = (0..=u8::MAX).zip(&group.kinds);
        let looks = Vec::from_iter(kinds.clone().map(|(kind, _)| Look {
            shape: cast.shape.read(kind, ram),
            colour: cast.colour.read(kind, ram) & 15,
        }));
        for ((kind, name), &look) in kinds.zip(&looks) {
            let is_multicolour = cast.multicolour.get(usize::from(kind)).copied();
            let is_multicolour = is_multicolour.unwrap_or(sprites.is_multicolour(look, &looks));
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
                sprite: sprites.draw(look, is_multicolour),
            });
        }
    }
    members
}

/// The RAM, or a cartridge where one is seen. A game keeps no tables in the chips or the firmware.
fn tables(machine: &Machine) -> Ram {
    let view = machine.view();
    std::array::from_fn(|index| match index as u16 {
        address if view.is_cartridge(address) => view.byte(address),
        address => view.ram(address),
    })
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
