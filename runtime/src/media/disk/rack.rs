//! A game's disks, one of which is in the drive, and what has been written to each.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::gcr::Id;
use super::{Code, Disk};
use crate::InvalidState;
use crate::media::written::{Changes, Contents, Wear};

#[derive(Clone)]
struct Held {
    original: Arc<Disk>,
    disk: Arc<Disk>,
    /// The original's. Writing a sector does not change its header.
    id: Id,
    wear: Wear,
}

/// It stands for the disk that is in the drive. Disks count from 0 here.
#[derive(Clone)]
pub(crate) struct Rack {
    disks: Vec<Held>,
    inserted: usize,
    /// If so, it holds a disk on which nothing can be read, and does not count that.
    is_empty: bool,
}

/// Which disk is in, and the disks after the first that are in or have been written to.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RackState {
    inserted: usize,
    /// With the checksum of the untouched disk, which the program's fingerprint leaves out.
    others: BTreeMap<usize, (u32, Changes)>,
}

impl Deref for Rack {
    type Target = Disk;

    fn deref(&self) -> &Disk {
        &self.disks[self.inserted].disk
    }
}

impl Held {
    fn new(disk: &Disk) -> Held {
        let original = Arc::new(disk.clone());
        Held {
            disk: Arc::clone(&original),
            id: disk.id(),
            original,
            wear: Wear::default(),
        }
    }

    fn checksum(&self) -> u32 {
        crc32fast::hash(self.original.file())
    }

    fn changes(&self) -> Changes {
        Changes::between(self.original.file(), self.disk.file())
    }

    fn set_changes(&mut self, changes: &Changes) -> Result<(), InvalidState> {
        let file = changes.applied_to(self.original.file())?;
        if file != self.disk.file() {
            self.disk = Arc::new(self.original.with_file(file));
            self.wear.swaps += 1;
        }
        Ok(())
    }
}

impl Rack {
    pub fn new(first: &Disk, others: &[Disk]) -> Rack {
        Rack {
            disks: [first].into_iter().chain(others).map(Held::new).collect(),
            inserted: 0,
            is_empty: false,
        }
    }

    pub fn empty() -> Rack {
        let mut nothing = Disk::with_programs(&[]);
        nothing.image.resize(
            nothing.image.len() + nothing.sector_count,
            Code::NoSync.error_byte(),
        );
        Rack {
            is_empty: true,
            ..Rack::new(&nothing, &[])
        }
    }

    pub fn count(&self) -> usize {
        self.disks.len() - usize::from(self.is_empty)
    }

    pub fn inserted(&self) -> usize {
        self.inserted
    }

    /// `index` is below the count.
    pub(super) fn insert(&mut self, index: usize) {
        self.inserted = index;
    }

    pub(super) fn original(&self) -> &Disk {
        &self.disks[self.inserted].original
    }

    /// What the headers of its sectors bear.
    pub fn id(&self) -> Id {
        self.disks[self.inserted].id
    }

    pub fn extension(&self, index: usize) -> Option<&'static str> {
        self.disks.get(index).map(|held| held.disk.extension())
    }

    pub fn wear(&self) -> Wear {
        self.disks[self.inserted].wear
    }

    pub fn for_writing(&mut self) -> &mut Disk {
        let held = &mut self.disks[self.inserted];
        held.wear.writes += 1;
        Arc::make_mut(&mut held.disk)
    }

    pub(super) fn contents(&self, index: usize, is_writing: bool) -> Option<Contents<'_>> {
        let held = self.disks.get(index).filter(|_| !self.is_empty)?;
        Some(Contents {
            original: held.original.file(),
            image: held.disk.file(),
            wear: held.wear,
            is_busy: is_writing && index == self.inserted,
        })
    }

    /// Makes a disk the original with these changes.
    pub fn set_changes(&mut self, index: usize, changes: &Changes) -> Result<(), InvalidState> {
        let held = self.disks.get_mut(index);
        held.ok_or(InvalidState("the number of disks"))?
            .set_changes(changes)
    }

    /// `None` while only the first disk has been used.
    pub fn save(&self) -> Option<RackState> {
        let others = self.disks.iter().enumerate().skip(1);
        let told = others.filter_map(|(index, held)| {
            let changes = held.changes();
            (index == self.inserted || !changes.is_empty())
                .then(|| (index, (held.checksum(), changes)))
        });
        let state = RackState {
            inserted: self.inserted,
            others: told.collect(),
        };
        (state != RackState::default()).then_some(state)
    }

    /// The same disks, with these changes to the first.
    pub fn restore(
        &self,
        first: &Changes,
        state: Option<&RackState>,
    ) -> Result<Rack, InvalidState> {
        let RackState {
            inserted,
            mut others,
        } = state.cloned().unwrap_or_default();
        let is_here = |(&index, (checksum, _)): (&usize, &(u32, Changes))| {
            self.disks
                .get(index)
                .is_some_and(|held| held.checksum() == *checksum)
        };
        if inserted >= self.disks.len() || !others.iter().all(is_here) {
            return Err(InvalidState(
                "the choice of disks (give those that the state was made with)",
            ));
        }
        let mut disks = self.disks.clone();
        disks[0].set_changes(first)?;
        for (index, held) in disks.iter_mut().enumerate().skip(1) {
            held.set_changes(&others.remove(&index).unwrap_or_default().1)?;
        }
        Ok(Rack {
            disks,
            inserted,
            ..*self
        })
    }
}
