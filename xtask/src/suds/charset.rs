//! The two character sets, which share a font, and the tables that say which glyph is what.

use anyhow::{Context, Result, ensure};

use super::listing::Listing;
use super::sheet::{Block, Inks, Sheet};

type Glyph = [u8; 8];

const PLAIN: Inks = b".#";
const MULTICOLOUR: Inks = b".-#o";
const BLANK: Glyph = [0; 8];
/// These follow the blank, and each round fills them from its theme.
const THEME_GLYPHS: usize = 14;
const SCREEN_COLUMNS: usize = 40;
const PRINTABLE: std::ops::RangeInclusive<char> = ' '..='Z';
const STAMP_SIZE: usize = 16;
/// A stamp that is not aligned with the cells covers three each way.
const STAMP_CELLS: usize = 3;
const STAMP_OFFSETS: [usize; 4] = [0, 2, 4, 6];
const END_OF_STAMP: u8 = 0xFF;

pub(super) struct Charsets {
    pub play: Listing,
    pub title: Listing,
    pub tables: Listing,
}

#[derive(Clone)]
struct Charset {
    glyphs: Vec<Glyph>,
    /// Glyphs before this one are not reused, since the game tells things apart by their codes.
    shared_from: usize,
}

impl Charset {
    fn push(&mut self, glyph: Glyph) -> Result<u8> {
        self.glyphs.push(glyph);
        u8::try_from(self.glyphs.len() - 1)
            .ok()
            .context("the character set is full")
    }

    fn start_group(&mut self) -> usize {
        self.shared_from = self.glyphs.len();
        self.shared_from
    }

    fn code(&mut self, glyph: Glyph) -> Result<u8> {
        match self.glyphs[self.shared_from..]
            .iter()
            .position(|&known| known == glyph)
        {
            Some(index) => Ok((self.shared_from + index) as u8),
            None => self.push(glyph),
        }
    }

    fn codes(&mut self, block: &Block, inks: Inks) -> Result<Vec<u8>> {
        let mut codes = || {
            block.frames[0]
                .glyphs(inks)?
                .into_iter()
                .map(|glyph| self.code(glyph))
                .collect::<Result<_>>()
        };
        codes().with_context(|| format!("[{}]", block.name))
    }

    fn listing(&self) -> Listing {
        let mut listing = Listing::default();
        listing.bytes(self.glyphs.as_flattened());
        listing
    }
}

pub(super) fn convert(font: &Sheet, logos: &Sheet, stamps: &Sheet) -> Result<Charsets> {
    let mut tables = Listing::default();
    let mut play = Charset {
        glyphs: vec![BLANK; 1 + THEME_GLYPHS],
        shared_from: 0,
    };
    add_font(font, &mut play, &mut tables)?;
    play.start_group();

    let mut title = play.clone();
    let logo = logos.block("logo")?;
    tables.table("logo_cells", &title.codes(logo, MULTICOLOUR)?);
    tables.constant("LOGO", "columns", logo.frames[0].width() / 4);
    tables.constant("LOGO", "rows", logo.frames[0].height() / 8);

    tables.table("badge_cells", &play.codes(logos.block("badge")?, PLAIN)?);
    tables.constant("FIRST", "stamp_glyph", play.start_group());
    add_stamps(stamps, &mut play, &mut tables)?;
    tables.constant("PLAY", "glyphs", play.glyphs.len());

    tables.label("glyph_addresses_low");
    (0..32).for_each(|n| tables.line(format!("#d low_bytes(play_charset + {n} * 64, 8)")));
    tables.label("glyph_addresses_high");
    (0..32).for_each(|n| tables.line(format!("#d high_bytes(play_charset + {n} * 64, 8)")));
    Ok(Charsets {
        play: play.listing(),
        title: title.listing(),
        tables,
    })
}

fn add_font(font: &Sheet, charset: &mut Charset, tables: &mut Listing) -> Result<()> {
    let mut codes = vec![0; PRINTABLE.count()];
    for block in &font.blocks {
        if block.name != "characters" {
            tables.constant("GLYPH", &block.name, charset.glyphs.len());
        }
        let mut characters = block.value("for").unwrap_or_default().chars();
        for frame in &block.frames {
            let glyphs = frame
                .glyphs(PLAIN)
                .with_context(|| format!("[{}]", block.name))?;
            ensure!(
                glyphs.len() == 1,
                "the frames of [{}] are not 8 by 8",
                block.name
            );
            let code = charset.push(glyphs[0])?;
            if let Some(character) = characters.next() {
                let index = PRINTABLE
                    .into_iter()
                    .position(|printable| printable == character);
                codes[index.with_context(|| format!("the game cannot print `{character}`"))?] =
                    code;
            }
        }
    }
    tables.table("character_glyphs", &codes);
    Ok(())
}

/// Lists the cells of each stamp at each of 16 offsets: where they go, and their glyphs.
fn add_stamps(sheet: &Sheet, charset: &mut Charset, tables: &mut Listing) -> Result<()> {
    let mut lists = Vec::<Vec<(u8, u8)>>::new();
    let mut first_cells = Vec::new();
    for block in &sheet.blocks {
        tables.constant("STAMP", &block.name, first_cells.len());
        for (y, x) in STAMP_OFFSETS
            .into_iter()
            .flat_map(|y| STAMP_OFFSETS.map(|x| (y, x)))
        {
            let list = stamp_cells(block, x, y, charset)
                .with_context(|| format!("stamp [{}]", block.name))?;
            if !lists.contains(&list) {
                lists.push(list.clone());
            }
            let start: usize = lists
                .iter()
                .take_while(|&known| *known != list)
                .map(Vec::len)
                .sum();
            first_cells.push(start as u8);
        }
    }
    let (offsets, glyphs): (Vec<u8>, Vec<u8>) = lists.into_iter().flatten().unzip();
    ensure!(
        offsets.len().max(first_cells.len()) <= 256,
        "the stamps have too many cells"
    );
    tables.table("stamp_first_cells", &first_cells);
    tables.table("stamp_offsets", &offsets);
    tables.table("stamp_glyphs", &glyphs);
    Ok(())
}

fn stamp_cells(block: &Block, x: usize, y: usize, charset: &mut Charset) -> Result<Vec<(u8, u8)>> {
    let round_down = |position: usize, key| {
        let step = block.value(key).and_then(|step| step.parse().ok());
        let step: usize = step
            .filter(|step| [2, 4, 8].contains(step))
            .with_context(|| format!("`{key}` must be 2, 4 or 8"))?;
        anyhow::Ok(position / step * step)
    };
    let picture = &block.frames[0];
    let left = round_down(x + STAMP_SIZE.saturating_sub(picture.width()) / 2, "across")?;
    let canvas = picture.placed(
        left,
        round_down(y, "down")?,
        8 * STAMP_CELLS,
        8 * STAMP_CELLS,
    )?;
    let mut cells = Vec::new();
    for (index, glyph) in canvas.glyphs(PLAIN)?.into_iter().enumerate() {
        if glyph != BLANK {
            let offset = index / STAMP_CELLS * SCREEN_COLUMNS + index % STAMP_CELLS;
            cells.push((offset as u8, charset.code(glyph)?));
        }
    }
    ensure!(!cells.is_empty(), "it is blank");
    cells.push((END_OF_STAMP, 0));
    Ok(cells)
}

/// Each theme's glyphs, in the order of scenery.asm's `GLYPH_` constants.
pub(super) fn convert_themes(sheet: &Sheet) -> Result<Listing> {
    let mut listing = Listing::default();
    for name in sheet
        .blocks
        .iter()
        .filter_map(|block| block.name.strip_suffix("_wall"))
    {
        let part = |part: &str, inks, cells: usize| {
            let block = sheet.block(&format!("{name}_{part}"))?;
            let glyphs: Result<Vec<_>> = block.frames.iter().map(|f| f.glyphs(inks)).collect();
            let glyphs = glyphs
                .with_context(|| format!("[{}]", block.name))?
                .concat();
            ensure!(
                glyphs.len() == cells,
                "[{}] is not {cells} cells",
                block.name
            );
            Ok(glyphs)
        };
        let wall = part("wall", MULTICOLOUR, 4)?;
        let floor = match sheet.block(&format!("{name}_floor")) {
            Ok(_) => part("floor", MULTICOLOUR, 2)?,
            Err(_) => wall[..2].to_vec(),
        };
        let glyphs = [
            part("wallpaper", PLAIN, 4)?,
            wall,
            part("ledge", MULTICOLOUR, 4)?,
            floor,
        ];
        listing.table(&format!("theme_{name}"), glyphs.concat().as_flattened());
    }
    Ok(listing)
}
