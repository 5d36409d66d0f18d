//! Showing the VIC-II other bytes than memory holds.
//!
//! The CPU never sees them, so an unpacker cannot copy from them, a checksum cannot miss the
//! originals, and a save state holds none. What is covered follows from the memory as each frame
//! starts and as every few lines pass, so it is no part of the state either.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::Board;
use super::memory::{COLOUR_RAM, Patch};
use crate::media::assets::{Asset, Assets, Block, Spot, Swap};
use crate::time::Cycle;

const BANK: usize = 0x4000;
/// Memory is compared in pieces of this size, and then of a sprite's.
const PIECE: usize = 1024;

/// An asset that is in memory. Of two at one place, the one with more marks there shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Find {
    marks: usize,
    asset: usize,
    address: usize,
}

/// Looks for the originals of the assets.
#[derive(Clone)]
pub(crate) struct Finder {
    assets: Arc<Assets>,
    /// The VIC-II's four banks as they were last looked at, then the colour RAM.
    seen: Vec<u8>,
    finds: BTreeSet<Find>,
    /// Each change that is made, by its number in its asset.
    made: Vec<(Find, usize)>,
    was_made: Vec<bool>,
    /// Of the frame in which all memory was last looked at.
    frame_end: Option<Cycle>,
}

impl Finder {
    fn new(assets: &Assets) -> Finder {
        let mut finder = Finder {
            assets: Arc::new(assets.clone()),
            seen: vec![0; COLOUR_RAM + PIECE],
            finds: BTreeSet::new(),
            made: Vec::new(),
            was_made: vec![false; assets.0.len()],
            frame_end: None,
        };
        finder.search(0..COLOUR_RAM);
        finder
    }

    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    /// The assets that have found nothing to change so far.
    pub fn unused(&self) -> impl Iterator<Item = &Asset> {
        let assets = self.assets.0.iter().zip(&self.was_made);
        assets.filter_map(|(asset, was_made)| (!was_made).then_some(asset))
    }

    fn holds(&self, at: usize, bytes: &[u8]) -> bool {
        self.seen.get(at..at + bytes.len()) == Some(bytes)
    }

    fn look(&mut self, at: usize, piece: &[u8]) {
        if self.holds(at, piece) {
            return;
        }
        let size = Block::Sprite.size();
        let blocks = (at..).step_by(size).zip(piece.chunks(size));
        let mut changed = blocks.filter(|&(at, block)| !self.holds(at, block));
        let first = changed.next().map_or(at, |(at, _)| at);
        let last = changed.last().map_or(first, |(at, _)| at);
        self.seen[at..][..piece.len()].copy_from_slice(piece);
        self.search(first..last + size);
    }

    /// Decides anew on each block that reaches into `range`.
    fn search(&mut self, range: Range<usize>) {
        let assets = Arc::clone(&self.assets);
        let blocks = |asset: &Asset| range.start & !(asset.block.size() - 1)..range.end;
        (self.finds).retain(|find| !blocks(&assets.0[find.asset]).contains(&find.address));
        for (index, asset) in assets.0.iter().enumerate() {
            for address in blocks(asset).step_by(asset.block.size()) {
                let is_there = |(offset, bytes): &&(u16, Vec<u8>)| {
                    self.holds(address + *offset as usize, bytes)
                };
                let marks = asset.marks.iter().filter(is_there).count();
                let is_home = || asset.homes.is_empty() || asset.homes.contains(&(address as u16));
                if marks >= asset.marks_needed && is_home() {
                    self.finds.insert(Find {
                        marks,
                        asset: index,
                        address,
                    });
                }
            }
        }
    }

    /// All that is to be shown, if that has changed.
    fn new_patches(&mut self) -> Option<Vec<Patch>> {
        let start = |find: Find, swap: &Swap| match swap.at {
            Spot::InBlock(offset) => find.address + usize::from(offset),
            Spot::Address(address) => address.into(),
            Spot::InColourRam(index) => COLOUR_RAM + usize::from(index),
        };
        let changes = |find: Find| &self.assets.0[find.asset].changes;
        let fits = |&(find, change): &(Find, usize)| {
            let mut swaps = changes(find)[change].iter();
            swaps.all(|swap| {
                swap.old.len() == swap.new.len() && self.holds(start(find, swap), &swap.old)
            })
        };
        let of_find = |&find: &Find| (0..changes(find).len()).map(move |change| (find, change));
        let made = Vec::from_iter(self.finds.iter().flat_map(of_find).filter(fits));
        if made == self.made {
            return None;
        }
        let mut patches = Vec::new();
        for &(find, change) in &made {
            self.was_made[find.asset] = true;
            patches.extend(changes(find)[change].iter().map(|swap| Patch {
                at: start(find, swap),
                bytes: swap.new.clone(),
            }));
        }
        self.made = made;
        Some(patches)
    }
}

impl Board {
    /// Call it between frames.
    pub(crate) fn set_assets(&mut self, assets: &Assets) {
        self.finder = (!assets.0.is_empty()).then(|| Box::new(Finder::new(assets)));
        self.memory.patches.clear();
    }

    /// Brings all that is covered up to date, unless that has been done in this frame.
    pub(crate) fn cover_once_before(&mut self, frame_end: Cycle) {
        let is_due = |finder: &mut Finder| finder.frame_end.replace(frame_end) != Some(frame_end);
        if self.finder.as_deref_mut().is_some_and(is_due) {
            self.cover(0..COLOUR_RAM);
        }
    }

    /// Brings it up to date in the bank that the VIC-II sees.
    pub(crate) fn cover_bank(&mut self) {
        let bank = usize::from(self.memory.video_bank);
        self.cover(bank..bank + BANK);
    }

    /// For a state that has been replaced.
    pub(super) fn uncover(&mut self) {
        self.memory.patches.clear();
        if let Some(finder) = &mut self.finder {
            (finder.made, finder.frame_end) = (Vec::new(), None);
        }
    }

    fn cover(&mut self, range: Range<usize>) {
        let Some(finder) = &mut self.finder else {
            return;
        };
        for at in range.step_by(PIECE) {
            finder.look(at, self.memory.uncovered(at, PIECE));
        }
        finder.seen[COLOUR_RAM..].copy_from_slice(&self.memory.colour);
        if let Some(patches) = finder.new_patches() {
            self.advance_vic(self.clock.now());
            self.memory.patches = patches;
            self.watch_video();
        }
    }
}
