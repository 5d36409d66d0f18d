//! Changed graphics, and how to know the game's own wherever and whenever they come into memory.

use serde::{Deserialize, Serialize};

/// What the VIC-II shows in place of a game's own graphics. The CPU goes on seeing the originals.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assets(pub Vec<Asset>);

/// One changed picture. It applies to each aligned block of memory that bears enough of its marks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asset {
    /// For messages.
    pub name: String,
    pub block: Block,
    /// If there are any, only the blocks at these addresses count.
    pub homes: Vec<u16>,
    /// Bytes of the original, each run with its offset in the block.
    pub marks: Vec<(u16, Vec<u8>)>,
    pub marks_needed: usize,
    /// Each is made whole, and only while memory holds all of its old bytes.
    pub changes: Vec<Vec<Swap>>,
}

impl Asset {
    /// Whether the two always apply together, and show different things for the same bytes.
    pub fn contradicts(&self, other: &Asset) -> bool {
        let are_rivals = |ours: &Swap| {
            let mut theirs = other.changes.iter().flatten();
            theirs.any(|swap| (swap.at, &swap.old) == (ours.at, &ours.old) && swap.new != ours.new)
        };
        self.marks == other.marks && self.changes.iter().flatten().any(are_rivals)
    }
}

/// What the VIC-II can be pointed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Block {
    Sprite,
    Matrix,
    Charset,
    Bitmap,
}

impl Block {
    /// Its size and alignment in bytes.
    pub const fn size(self) -> usize {
        match self {
            Block::Sprite => 64,
            Block::Matrix => 1024,
            Block::Charset => 2048,
            Block::Bitmap => 8192,
        }
    }
}

/// Some bytes, and as many to show for them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub at: Spot,
    pub old: Vec<u8>,
    pub new: Vec<u8>,
}

/// Where a [`Swap`] starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spot {
    InBlock(u16),
    Address(u16),
    InColourRam(u16),
}

impl Assets {
    /// Equal for assets that show the same. `None` if there are none.
    pub fn checksum(&self) -> Option<u32> {
        let changes = Vec::from_iter(self.0.iter().map(|asset| &asset.changes));
        let bytes = postcard::to_stdvec(&changes).expect("plain data can be serialised");
        (!changes.is_empty()).then(|| crc32fast::hash(&bytes))
    }
}
