//! Names what differs between two machines.

use std::fmt::{self, Debug};

use crate::chips::vic::WIDTH;
use crate::exec::Snapshot;
use crate::machine::Machine;

#[derive(Debug, Clone)]
pub(super) struct Difference {
    field: String,
    found: String,
    reference: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Difference {
            field,
            found,
            reference,
        } = self;
        write!(f, "{field} is {found}; the reference has {reference}")
    }
}

fn difference(field: String, found: impl ToString, reference: impl ToString) -> Difference {
    Difference {
        field,
        found: found.to_string(),
        reference: reference.to_string(),
    }
}

/// The positions and values at which two slices differ.
fn unequal<'a, T: PartialEq>(
    a: &'a [T],
    b: &'a [T],
) -> impl Iterator<Item = (usize, (&'a T, &'a T))> {
    a.iter().zip(b).enumerate().filter(|(_, (a, b))| a != b)
}

pub(super) fn state_differences(machine: &Machine, reference: &Machine) -> Vec<Difference> {
    let (mut found, mut wanted) = (machine.snapshot(), reference.snapshot());
    // The filter is worked out lazily; the samples show whether it is right.
    wanted.board.sound = found.board.sound.clone();
    if found == wanted {
        return Vec::new();
    }
    let take_ram = |snapshot: &mut Snapshot| std::mem::take(&mut snapshot.board.memory.ram);
    let (found_ram, wanted_ram) = (take_ram(&mut found), take_ram(&mut wanted));
    let mut differences = field_differences(&found, &wanted);
    differences.extend(
        unequal(&found_ram, &wanted_ram).map(|(address, (found, wanted))| {
            difference(
                format!("RAM ${address:04X}"),
                format!("${found:02X}"),
                format!("${wanted:02X}"),
            )
        }),
    );
    differences
}

/// The first pixel and the first sample that differ. It takes both machines' samples.
pub(super) fn output_differences(
    machine: &mut Machine,
    reference: &mut Machine,
) -> Vec<Difference> {
    let mut differences = Vec::new();
    if machine.picture() != reference.picture() {
        let first = unequal(machine.picture(), reference.picture()).next();
        differences.extend(first.map(|(at, (found, wanted))| {
            difference(
                format!("pixel ({}, {})", at % WIDTH, at / WIDTH),
                found,
                wanted,
            )
        }));
    }
    let (found, wanted) = (machine.take_samples(), reference.take_samples());
    if found.len() != wanted.len() {
        differences.push(difference(
            "the sample count".to_owned(),
            found.len(),
            wanted.len(),
        ));
    }
    let first = unequal(&found, &wanted).next();
    differences.extend(
        first.map(|(at, (found, wanted))| difference(format!("sample {at}"), found, wanted)),
    );
    differences
}

fn field_differences(found: &impl Debug, wanted: &impl Debug) -> Vec<Difference> {
    let (found, wanted) = (fields(found), fields(wanted));
    let value = |fields: &[(String, String)], path: &str| {
        let field = fields.iter().find(|field| field.0 == path);
        field.map_or("nothing".to_owned(), |field| field.1.clone())
    };
    let mut differences: Vec<Difference> = Vec::new();
    for (path, _) in found.iter().chain(&wanted) {
        let (found, wanted) = (value(&found, path), value(&wanted, path));
        let name = path.strip_prefix("board.").unwrap_or(path);
        if found != wanted && differences.iter().all(|known| known.field != name) {
            differences.push(difference(name.to_owned(), found, wanted));
        }
    }
    differences
}

/// Each leaf of a value with its path, such as `cia1.timers[0].latch`.
///
/// They are read from the pretty `Debug` form, so a field added to a chip needs nothing here.
fn fields(value: &impl Debug) -> Vec<(String, String)> {
    let mut leaves = Vec::new();
    // For each open bracket, its path and the number of items in it so far.
    let mut open: Vec<(String, usize)> = Vec::new();
    for line in format!("{value:#?}").lines() {
        let line = line.trim().trim_end_matches(',');
        if matches!(line, "}" | "]" | ")") {
            // A wrapper such as `Cycle(5)` needs no index.
            if let (Some((path, 1)), Some((leaf, _))) = (open.pop(), leaves.last_mut())
                && *leaf == format!("{path}[0]")
            {
                *leaf = path;
            }
            continue;
        }
        let (parent, items) = open.last().cloned().unwrap_or_default();
        let (path, text) = match line.split_once(": ") {
            Some((name, text)) if parent.is_empty() => (name.to_owned(), text),
            Some((name, text)) => (format!("{parent}.{name}"), text),
            None if open.is_empty() => (String::new(), line),
            None => (format!("{parent}[{items}]"), line),
        };
        if let Some((_, items)) = open.last_mut() {
            *items += 1;
        }
        if text.ends_with(['{', '[', '(']) {
            open.push((path, 0));
        } else {
            let hex = |number: u16| format!("${number:02X}");
            leaves.push((path, text.parse().map_or_else(|_| text.to_owned(), hex)));
        }
    }
    leaves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controls::{Controls, Joystick};
    use crate::machine::Output;
    use crate::media::program::Program;

    /// `LDA #value; STA address; JMP *`, after one frame.
    fn after_storing(value: u8, address: u16) -> Machine {
        let [low, high] = address.to_le_bytes();
        let code = vec![0x78, 0xA9, value, 0x8D, low, high, 0x4C, 0x06, 0x10];
        let mut machine = Machine::new(&Program::new(0x1000, code, 0x1000));
        machine.set_output(Output::All);
        machine.run_frame();
        machine
    }

    fn printed(differences: Vec<Difference>) -> Vec<String> {
        differences.iter().map(Difference::to_string).collect()
    }

    #[test]
    fn fields_are_named_by_their_paths() {
        let mut machine = after_storing(1, 0xD805);
        machine.set_controls(Controls {
            joy2: Joystick::FIRE,
            ..Controls::default()
        });
        let expected = [
            "cpu.registers.a is $01; the reference has $02",
            "memory.colour[5] is $01; the reference has $02",
            "controls.joy2 is $10; the reference has $00",
            "RAM $1002 is $01; the reference has $02",
        ];
        assert_eq!(
            printed(state_differences(&machine, &after_storing(2, 0xD805))),
            expected
        );
    }

    #[test]
    fn a_pixel_or_a_sample_that_differs_is_found() {
        let differences = |address| {
            printed(output_differences(
                &mut after_storing(1, address),
                &mut after_storing(15, address),
            ))
        };
        assert_eq!(
            differences(0xD020),
            ["pixel (0, 0) is 1; the reference has 15"]
        );
        assert!(differences(0xD418)[0].starts_with("sample "));
        assert!(differences(0x2000).is_empty());
    }
}
