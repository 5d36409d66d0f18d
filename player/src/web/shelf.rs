//! A game's slots and saves. The browser stores them later and elsewhere, so a copy is kept here.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use ferric64_runtime::{Picture, Recording, SaveStore};

use crate::failure::Failure;
use crate::play::Storage;

#[derive(Default)]
pub(super) struct Shelf {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The files that the browser has yet to be given.
    pub unstored: BTreeSet<String>,
}

impl Shelf {
    pub fn put(&mut self, name: &str, bytes: &[u8]) {
        self.files.insert(name.to_owned(), bytes.to_vec());
        self.unstored.insert(name.to_owned());
    }

    /// Puts in a save from elsewhere, and keeps the one that was there under another name.
    pub fn replace(&mut self, name: &str, bytes: &[u8]) {
        if let Some(old) = self.files.get(name).filter(|old| *old != bytes).cloned() {
            let copies = (1..).map(|number| name.replacen('.', &format!(".earlier-{number}."), 1));
            let mut free = copies.filter(|copy| !self.files.contains_key(copy));
            let copy = free.next().expect("there is no last number");
            self.put(&copy, &old);
        }
        self.put(name, bytes);
    }
}

fn slot_name(slot: u8) -> String {
    format!("slot-{slot}.state")
}

impl Storage for Shelf {
    fn slot(&self, slot: u8) -> Result<Option<Vec<u8>>, Failure> {
        Ok(self.files.get(&slot_name(slot)).cloned())
    }

    fn save_slot(&mut self, slot: u8, state: &[u8]) -> Result<(), Failure> {
        self.put(&slot_name(slot), state);
        Ok(())
    }

    /// The page has the picture already, and offers it as a download.
    fn save_screenshot(&mut self, _: &Picture) -> Result<String, Failure> {
        Ok("a screenshot".to_owned())
    }

    /// As in a window that does not record, only rewinding leads back into it.
    fn set_aside(&mut self, _: &Recording) -> Result<(), Failure> {
        Ok(())
    }
}

impl SaveStore for Shelf {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.put(name, bytes);
        Ok(())
    }
}
