//! Tables that are known by their bytes.

use super::Study;
use crate::code::phrase_in;

const ROW_STEPS: [u8; 3] = [40, 80, 64];
const SEMITONES: usize = 12;

/// Whether a table has the low bytes of the addresses of a screen's rows, alone or in words.
pub fn are_rows(study: &Study, table: u16) -> bool {
    let bytes = study.arrays.bytes(table, 24);
    let has_step = |stride: usize, step: u8| {
        let lows = Vec::from_iter(bytes.iter().step_by(stride).skip(1).take(10));
        lows.len() == 10
            && lows
                .windows(2)
                .all(|pair| pair[1].wrapping_sub(*pair[0]) == step)
    };
    ROW_STEPS[..2]
        .iter()
        .any(|&step| has_step(1, step) || has_step(2, step))
        || has_step(1, ROW_STEPS[2]) && study.shows_bitmap()
}

/// Whether it has the high bytes of those.
fn are_row_pages(bytes: &[u8]) -> bool {
    let steps = Vec::from_iter(
        bytes
            .windows(2)
            .take(21)
            .map(|pair| pair[1].wrapping_sub(pair[0])),
    );
    let rises = Vec::from_iter((0..steps.len()).filter(|&at| steps[at] != 0));
    let is_even = rises
        .windows(2)
        .all(|pair| (6..=7).contains(&(pair[1] - pair[0])));
    steps.iter().all(|&step| step <= 1) && rises.len() >= 3 && is_even
}

/// Whether it has the high bytes of notes' frequencies, which double in each octave.
pub fn are_notes(study: &Study, table: u16) -> bool {
    let bytes = study.arrays.bytes(table, 200);
    [1, 2].into_iter().any(|stride| {
        let notes = Vec::from_iter(
            bytes
                .iter()
                .step_by(stride)
                .take(84)
                .map(|&byte| u16::from(byte)),
        );
        let octaves = notes.iter().zip(notes.iter().skip(SEMITONES));
        let doubled = octaves.filter(|&(&low, &high)| low >= 4 && high.abs_diff(2 * low) <= 1);
        notes.first() < Some(&16)
            && notes.iter().take(48).is_sorted()
            && doubled.count() >= 2 * SEMITONES
    })
}

fn is_wave(bytes: &[u8]) -> bool {
    let steps = Vec::from_iter(
        bytes
            .windows(2)
            .map(|pair| i32::from(pair[1].wrapping_sub(pair[0]) as i8)),
    );
    let slopes = Vec::from_iter(
        steps
            .iter()
            .map(|step| step.signum())
            .filter(|&slope| slope != 0),
    );
    let turns = slopes.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let is_smooth = steps.windows(2).all(|pair| (pair[1] - pair[0]).abs() <= 2);
    bytes.len() >= 32 && is_smooth && (1..=4).contains(&turns) && 2 * slopes.len() >= steps.len()
}

/// A table's name and the evidence for it.
pub fn by_bytes(study: &Study, table: u16) -> Option<(String, String)> {
    let (bytes, size) = (study.arrays.bytes(table, 256), study.arrays.size(table));
    let bits = |of: &dyn Fn(usize) -> u8| bytes.len() >= 8 && (0..8).all(|at| bytes[at] == of(at));
    let (name, evidence) = if are_rows(study, table) {
        (
            "row_addresses_low",
            "its entries are a row of the screen apart",
        )
    } else if are_row_pages(&bytes) {
        (
            "row_addresses_high",
            "it rises as the pages of the screen's rows do",
        )
    } else if bits(&|at| 1 << at) || bits(&|at| 0x80 >> at) {
        ("bit_masks", "each entry has one bit set")
    } else if bits(&|at| !(1 << at)) || bits(&|at| !(0x80 >> at)) {
        ("clearing_masks", "each entry has one bit clear")
    } else if study.arrays.is_written(table) {
        return None;
    } else if are_notes(study, table) {
        (
            "note_frequencies_high",
            "its entries double in every twelve",
        )
    } else if bytes.starts_with(b"0123456789") {
        ("digits", "it holds the ten digits")
    } else if is_wave(bytes.get(..size)?) {
        ("wave", "its entries rise and fall smoothly")
    } else {
        let phrase = phrase_in(&bytes[..size]).filter(|_| size <= 80)?;
        return Some((format!("{phrase} text"), format!("it reads \"{phrase}\"")));
    };
    Some((name.to_owned(), evidence.to_owned()))
}
