//! Art as text: blocks headed `[name option key=value]`, each with its frames side by side.

use anyhow::{Context, Result, ensure};

use super::parse_lines;

pub(super) const CLEAR: u8 = b'.';

/// The characters that stand for each value of a pixel.
pub(super) type Inks = &'static [u8];

#[derive(Debug)]
pub(super) struct Sheet {
    pub blocks: Vec<Block>,
}

#[derive(Debug)]
pub(super) struct Block {
    pub name: String,
    options: Vec<String>,
    pub frames: Vec<Picture>,
}

/// A rectangle of characters, with at least one in it.
#[derive(Debug, Clone, Default)]
pub(super) struct Picture {
    rows: Vec<Vec<u8>>,
}

impl Sheet {
    pub fn parse(text: &str) -> Result<Sheet> {
        let mut blocks = Vec::<Block>::new();
        parse_lines(text, |line| {
            let Some(header) = line.strip_prefix('[') else {
                return blocks
                    .last_mut()
                    .context("pixels come before any [name]")?
                    .add_row(line);
            };
            let mut words = header
                .trim_end_matches(']')
                .split_whitespace()
                .map(str::to_owned);
            let name = words.next().context("a block needs a name")?;
            blocks.push(Block {
                name,
                options: words.collect(),
                frames: Vec::new(),
            });
            Ok(())
        })?;
        for block in &blocks {
            ensure!(!block.frames.is_empty(), "[{}] has no pixels", block.name);
        }
        Ok(Sheet { blocks })
    }

    pub fn block(&self, name: &str) -> Result<&Block> {
        let found = self.blocks.iter().find(|block| block.name == name);
        found.with_context(|| format!("the art has no [{name}]"))
    }
}

impl Block {
    fn add_row(&mut self, line: &str) -> Result<()> {
        let parts: Vec<_> = line.split_whitespace().collect();
        if self.frames.is_empty() {
            self.frames.resize(parts.len(), Picture::default());
        }
        ensure!(
            parts.len() == self.frames.len(),
            "the rows above have {} frames",
            self.frames.len()
        );
        for (frame, part) in self.frames.iter_mut().zip(parts) {
            frame.rows.push(part.into());
            ensure!(
                part.len() == frame.width(),
                "`{part}` is not {} wide",
                frame.width()
            );
        }
        Ok(())
    }

    pub fn has(&self, option: &str) -> bool {
        self.options.iter().any(|given| given == option)
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.options
            .iter()
            .find_map(|option| option.strip_prefix(key)?.strip_prefix('='))
    }
}

impl Picture {
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> u8) -> Picture {
        let row = |y| (0..width).map(|x| pixel(x, y)).collect();
        Picture {
            rows: (0..height).map(row).collect(),
        }
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Clear outside the picture.
    pub fn pixel(&self, x: usize, y: usize) -> u8 {
        self.rows
            .get(y)
            .and_then(|row| row.get(x))
            .copied()
            .unwrap_or(CLEAR)
    }

    /// This picture at `left` and `top` on a clear one of the given size.
    pub fn placed(&self, left: usize, top: usize, width: usize, height: usize) -> Result<Picture> {
        ensure!(
            left + self.width() <= width && top + self.height() <= height,
            "a frame of {} by {} is too large",
            self.width(),
            self.height()
        );
        let pixel = |x: usize, y: usize| self.pixel(x.wrapping_sub(left), y.wrapping_sub(top));
        Ok(Picture::from_fn(width, height, pixel))
    }

    pub fn mirrored(&self) -> Picture {
        Picture::from_fn(self.width(), self.height(), |x, y| {
            self.pixel(self.width() - 1 - x, y)
        })
    }

    pub fn upside_down(&self) -> Picture {
        Picture {
            rows: self.rows.iter().rev().cloned().collect(),
        }
    }

    /// The bytes of each row in turn: two inks take a bit a pixel, and four take two.
    pub fn pack(&self, inks: Inks) -> Result<Vec<u8>> {
        let bits = inks.len().ilog2() as usize;
        ensure!(
            (self.width() * bits).is_multiple_of(8),
            "{} pixels are not whole cells",
            self.width()
        );
        let add_pixel = |byte: u8, pixel: &u8| {
            let value = inks.iter().position(|ink| ink == pixel);
            let value = value
                .with_context(|| format!("`{}` is not a colour here", pixel.escape_ascii()))?;
            Ok(byte << bits | value as u8)
        };
        let groups = self.rows.iter().flat_map(|row| row.chunks(8 / bits));
        groups
            .map(|group| group.iter().try_fold(0, add_pixel))
            .collect()
    }

    /// The character cells, in reading order.
    pub fn glyphs(&self, inks: Inks) -> Result<Vec<[u8; 8]>> {
        ensure!(
            self.height().is_multiple_of(8),
            "{} rows are not whole cells",
            self.height()
        );
        let bytes = self.pack(inks)?;
        let columns = bytes.len() / self.height();
        let glyph = |cell| {
            std::array::from_fn(|line| {
                bytes[(cell / columns * 8 + line) * columns + cell % columns]
            })
        };
        Ok((0..bytes.len() / 8).map(glyph).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_lie_side_by_side() {
        let sheet =
            Sheet::parse("; art\r\n[dot big n=2]\r\n#...\t.o.+\r\n\r\n...# ....\r\n").unwrap();
        let block = sheet.block("dot").unwrap();
        assert!(block.has("big"));
        assert_eq!(block.value("n"), Some("2"));
        assert_eq!(block.frames[0].pack(b".o#+").unwrap(), [0x80, 0x02]);
        assert_eq!(
            block.frames[1].mirrored().pack(b".o#+").unwrap(),
            [0xC4, 0x00]
        );
    }

    #[test]
    fn a_ragged_row_is_reported_by_line() {
        let error = Sheet::parse("[a]\n##\n#").unwrap_err();
        assert_eq!(format!("{error:#}"), "line 3: `#` is not 2 wide");
    }
}
