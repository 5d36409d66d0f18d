//! Lays BASIC's pieces out around the addresses that programs know.
//!
//! Some 280 entries cut the ROMs into short stretches. A piece goes to one of its own entries if it
//! fits there; every other entry gets a JMP; and the remaining pieces are packed into the gaps.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};

use crate::firmware_source::{Piece, Source};
use crate::{Assembly, assemble};

const BASIC_ROM: Range<usize> = 0xA000..0xC000;
/// The KERNAL's ROM, but for the serial routines, which are laid over a user's KERNAL.
const KERNAL_ROOM: [Range<usize>; 2] = [0xE000..0xED09, 0xEE85..0x1_0000];
/// Where the pieces stand end to end, to be measured.
const BENCH: usize = 0x1000;
const JMP_SIZE: usize = 3;
/// Fills what is unused, so that a stray jump stops where it lands.
const JAM: u8 = 0x02;

/// Assembles the source, with everything in its place.
pub(crate) fn link(source: &Source) -> Result<Assembly> {
    let measured = assemble(&text(source, &[], &BTreeMap::new())?)?;
    let mut layout = Layout::new(source, &measured)?;
    layout.place_fixed()?;
    layout.place_at_entries();
    layout.place_jumps()?;
    layout.pack()?;

    let mut assembly = assemble(&text(source, &layout.places, &layout.doors)?)?;
    let mut bytes = vec![JAM; assembly.bytes.len()];
    for range in assembly.emitted.iter().cloned() {
        bytes[range.clone()].copy_from_slice(&assembly.bytes[range]);
    }
    assembly.bytes = bytes;
    assembly.labels.retain(|name, _| !name.starts_with("__"));
    Ok(assembly)
}

/// The whole source, with the pieces at `places` and a JMP at each of `doors`.
fn text(
    source: &Source,
    places: &[Option<usize>],
    doors: &BTreeMap<usize, &str>,
) -> Result<String> {
    let mut text = format!("{}#addr {BENCH}\n", source.fixed);
    for (index, piece) in source.pieces.iter().enumerate() {
        if let Some(Some(address)) = places.get(index) {
            writeln!(text, "#addr {address}")?;
        }
        writeln!(text, "__start{index}:\n{}__end{index}:", piece.text)?;
    }
    for (&address, label) in doors {
        writeln!(text, "#addr {address}")?;
        match door_size(doors, address) {
            JMP_SIZE => writeln!(text, "jmp {label}")?,
            size => text += &"nop\n".repeat(size),
        }
    }
    let mut firsts = BTreeMap::new();
    for (address, label) in &source.doors {
        firsts.entry(label).or_insert(address);
    }
    for (label, address) in firsts {
        if !label.contains('.') {
            writeln!(text, "entry_{label} = {address}")?;
        }
    }
    Ok(text)
}

/// A door just before another to the same label runs on into that one.
fn door_size(doors: &BTreeMap<usize, &str>, address: usize) -> usize {
    let leads_alike = |&size: &usize| doors.get(&(address + size)) == doors.get(&address);
    (1..JMP_SIZE).find(leads_alike).unwrap_or(JMP_SIZE)
}

struct Layout<'a> {
    pieces: &'a [Piece],
    /// Where each piece stood when it was measured.
    extents: Vec<Range<usize>>,
    labels: &'a BTreeMap<String, u16>,
    places: Vec<Option<usize>>,
    /// The entries at which their label does not stand.
    doors: BTreeMap<usize, &'a str>,
    is_free: Vec<bool>,
}

impl<'a> Layout<'a> {
    fn new(source: &'a Source, measured: &'a Assembly) -> Result<Layout<'a>> {
        let labels = &measured.labels;
        for label in source.doors.values() {
            ensure!(labels.contains_key(label), "an entry leads to no `{label}`");
        }
        let mut is_free = vec![false; 0x1_0000];
        for room in KERNAL_ROOM.into_iter().chain([BASIC_ROM]) {
            is_free[room].fill(true);
        }
        for range in &measured.emitted {
            is_free[usize::from(measured.origin)..][range.clone()].fill(false);
        }
        let at = |name, index| usize::from(labels[&format!("__{name}{index}")]);
        let extent = |index| at("start", index)..at("end", index);
        let doors = source.doors.iter();
        Ok(Layout {
            pieces: &source.pieces,
            extents: (0..source.pieces.len()).map(extent).collect(),
            labels,
            places: vec![None; source.pieces.len()],
            doors: doors.map(|(&at, label)| (at.into(), &label[..])).collect(),
            is_free,
        })
    }

    /// How far into a piece a label stands, if it is one of that piece's.
    fn offset(&self, piece: usize, label: &str) -> Option<usize> {
        let (address, extent) = (usize::from(self.labels[label]), &self.extents[piece]);
        extent.contains(&address).then(|| address - extent.start)
    }

    /// Puts a piece there if the room is free, and every entry within it meets its label.
    fn try_place(&mut self, piece: usize, start: usize) -> bool {
        let room = start..start + self.extents[piece].len();
        let meets = |(at, label): (&usize, &&str)| self.offset(piece, label) == Some(at - start);
        let mut just_before = self.doors.range(start - (JMP_SIZE - 1)..start);
        let fits = self.is_free[room.clone()].iter().all(|&is_free| is_free)
            && self.doors.range(room.clone()).all(meets)
            && just_before.next().is_none();
        if fits {
            self.is_free[room.clone()].fill(false);
            self.doors.retain(|at, _| !room.contains(at));
            self.places[piece] = Some(start);
        }
        fits
    }

    fn place_fixed(&mut self) -> Result<()> {
        for (index, piece) in self.pieces.iter().enumerate() {
            if let Some(address) = piece.address {
                let fits = self.try_place(index, address.into());
                ensure!(fits, "{:?} does not fit at ${address:04x}", piece.labels);
            }
        }
        Ok(())
    }

    fn place_at_entries(&mut self) {
        for (address, label) in self.doors.clone() {
            for piece in 0..self.pieces.len() {
                let is_allowed = self.pieces[piece].is_in_kernal != BASIC_ROM.contains(&address);
                if let Some(offset) = self.offset(piece, label)
                    && is_allowed
                    && self.places[piece].is_none()
                {
                    self.try_place(piece, address - offset);
                }
            }
        }
    }

    fn place_jumps(&mut self) -> Result<()> {
        for &address in self.doors.keys() {
            let room = &mut self.is_free[address..][..door_size(&self.doors, address)];
            let is_free = room.iter().all(|&is_free| is_free);
            ensure!(is_free, "there is no room for the entry ${address:04x}");
            room.fill(false);
        }
        Ok(())
    }

    fn gaps(&self, rooms: &[Range<usize>]) -> Vec<Range<usize>> {
        let mut gaps = Vec::new();
        for room in rooms {
            let mut start = room.start;
            for run in self.is_free[room.clone()].chunk_by(|a, b| a == b) {
                gaps.extend(run[0].then_some(start..start + run.len()));
                start += run.len();
            }
        }
        gaps.sort_by_key(|gap| gap.len());
        gaps
    }

    /// Fills each ROM's gaps, from the smallest up.
    fn pack(&mut self) -> Result<()> {
        for (is_kernal, rooms) in [(false, &[BASIC_ROM][..]), (true, &KERNAL_ROOM)] {
            for gap in self.gaps(rooms) {
                let mut waiting = self.waiting();
                waiting.retain(|&piece| self.pieces[piece].is_in_kernal == is_kernal);
                let sizes = Vec::from_iter(waiting.iter().map(|&piece| self.extents[piece].len()));
                let mut start = gap.start;
                for chosen in fullest(&sizes, gap.len()) {
                    self.places[waiting[chosen]] = Some(start);
                    self.is_free[start..][..sizes[chosen]].fill(false);
                    start += sizes[chosen];
                }
            }
        }
        let mut left_over = String::new();
        for piece in self.waiting() {
            let name = self.pieces[piece]
                .labels
                .first()
                .context("a piece has no label")?;
            write!(left_over, " {name} ({} bytes)", self.extents[piece].len())?;
        }
        if !left_over.is_empty() {
            bail!("the ROMs have no gap for{left_over}");
        }
        Ok(())
    }

    /// The pieces that have bytes and no place, the largest first.
    fn waiting(&self) -> Vec<usize> {
        let waits =
            |&piece: &usize| self.places[piece].is_none() && !self.extents[piece].is_empty();
        let mut waiting = Vec::from_iter((0..self.pieces.len()).filter(waits));
        waiting.sort_by_key(|&piece| std::cmp::Reverse(self.extents[piece].len()));
        waiting
    }
}

/// The indices of the sizes that come nearest to filling `room`. Earlier ones are preferred.
fn fullest(sizes: &[usize], room: usize) -> Vec<usize> {
    // For each total, the size with which it was first reached.
    let mut last = vec![None; room + 1];
    for (index, &size) in sizes.iter().enumerate() {
        for total in (size..=room).rev() {
            if last[total].is_none() && (total == size || last[total - size].is_some()) {
                last[total] = Some(index);
            }
        }
    }
    let mut total = last.iter().rposition(Option::is_some).unwrap_or(0);
    let take = || last[total].inspect(|&index| total -= sizes[index]);
    std::iter::from_fn(take).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn linked(basic: &str) -> Result<Assembly> {
        let mut source = Source::default();
        source.add("at $ffff\nrts", false)?;
        source.add(basic, true)?;
        link(&source)
    }

    #[test]
    fn a_routine_stands_at_its_entry_if_it_fits_and_is_jumped_to_otherwise() {
        let text = "entry $a000 = long\nentry $a003 = short\n\
            long:\nfill 4, $ea\nbne tail\nrts\ntail:\nrts\nshort:\nrts";
        let Assembly { labels, bytes, .. } = linked(text).unwrap();
        assert_eq!(labels["short"], 0xA003);
        assert_eq!(labels["tail"], labels["long"] + 7, "a branch joins them");
        assert_eq!(bytes[..4], [0x4C, 0x04, 0xA0, 0x60]);
        assert_eq!(bytes[0x100], JAM);
    }

    #[test]
    fn what_does_not_fit_is_named() {
        for (text, cause) in [
            ("big:\nfill 8193, 0", "no gap for big (8193 bytes)"),
            ("entry $a000 = gone", "no `gone`"),
            ("entry $a001 = it\nat $a000\nit:\nnop\nrts", "does not fit"),
        ] {
            let error = linked(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
