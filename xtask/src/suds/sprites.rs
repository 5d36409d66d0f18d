//! Sprite shapes, with a `SHAPE_` constant for the first of each block.

use anyhow::{Context, Result, ensure};

use super::listing::Listing;
use super::sheet::{Block, Inks, Picture, Sheet};

const WIDTH: usize = 12;
const HEIGHT: usize = 21;
const INKS: Inks = b".o#+";
const SHELL: &str = "shell";
const WINDOW: u8 = b'~';

pub(super) fn convert(sheet: &Sheet) -> Result<Listing> {
    let shell = sheet.block(SHELL)?;
    let mut listing = Listing::default();
    let mut count = 0;
    for block in sheet.blocks.iter().filter(|block| block.name != SHELL) {
        let first = format!("(sprite_shapes - VIC_BANK) / 64 + {count}");
        listing.constant("SHAPE", &block.name, first);
        for shape in shapes(block, shell).with_context(|| format!("sprite [{}]", block.name))? {
            listing.bytes(&[shape, vec![0]].concat());
            count += 1;
        }
    }
    Ok(listing)
}

fn shapes(block: &Block, shell: &Block) -> Result<Vec<Vec<u8>>> {
    let creature = block.has("creature");
    let mut frames = block.frames.clone();
    if creature || block.has("mirrored") {
        frames.extend(block.frames.iter().map(Picture::mirrored));
    }
    if creature {
        ensure!(block.frames.len() == 2, "a creature has two frames");
        for (frame, shell) in block.frames.iter().zip(shell.frames.iter().cycle()) {
            frames.push(trapped(frame, shell)?);
        }
        let upside_down = block.frames[0].upside_down();
        frames.extend([upside_down.mirrored(), upside_down]);
    }
    let standing = |frame: &Picture| centred(frame, HEIGHT.saturating_sub(frame.height()));
    frames
        .iter()
        .map(|frame| standing(frame)?.pack(INKS))
        .collect()
}

fn centred(frame: &Picture, top: usize) -> Result<Picture> {
    frame.placed(WIDTH.saturating_sub(frame.width()) / 2, top, WIDTH, HEIGHT)
}

fn trapped(frame: &Picture, shell: &Picture) -> Result<Picture> {
    let inside = centred(frame, HEIGHT.saturating_sub(frame.height()) / 2)?;
    Ok(Picture::from_fn(WIDTH, HEIGHT, |x, y| {
        match shell.pixel(x, y) {
            WINDOW => inside.pixel(x, y),
            pixel => pixel,
        }
    }))
}
