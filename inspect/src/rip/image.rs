//! Pictures in the C64's colours, and PNG files as paint programs save them.

use std::io::Cursor;

use ferric64_runtime::PALETTE;
use png::{ColorType, Transformations};

/// The pixel of a sprite through which the background shows.
pub const CLEAR: u8 = PALETTE.len() as u8;
/// What a clear pixel becomes where its transparency is dropped. No colour of the C64 is near it.
pub(super) const CLEAR_RGB: [u8; 3] = [0xFF, 0x00, 0xFF];

/// Pixels line by line, as indices into [`PALETTE`], or [`CLEAR`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Image {
    pub(super) fn from_fn(
        width: usize,
        height: usize,
        pixel: impl Fn(usize, usize) -> u8,
    ) -> Image {
        let pixels = (0..width * height).map(|at| pixel(at % width, at / width));
        Image {
            width,
            height,
            pixels: pixels.collect(),
        }
    }

    pub(super) fn at(&self, x: usize, y: usize) -> u8 {
        self.pixels[y * self.width + x]
    }

    /// As RGBA, which leaves a paint program every tool.
    pub fn png(&self) -> Vec<u8> {
        let rgba = |&pixel: &u8| {
            let [red, green, blue] = rgb(pixel);
            [red, green, blue, if pixel < CLEAR { u8::MAX } else { 0 }]
        };
        let bytes = Vec::from_iter(self.pixels.iter().flat_map(rgba));
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Rgba);
        encoder.set_filter(png::Filter::NoFilter);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&bytes))
            .expect("a whole picture encodes into memory");
        file
    }
}

pub(super) fn rgb(pixel: u8) -> [u8; 3] {
    *PALETTE.get(usize::from(pixel)).unwrap_or(&CLEAR_RGB)
}

/// A PNG file's pixels, line by line. Those that are more than half transparent are `None`.
pub(super) struct Painting {
    pub pixels: Vec<Option<[u8; 3]>>,
    pub may_be_transparent: bool,
}

pub(super) enum Unreadable {
    Damaged(png::DecodingError),
    Size(u32, u32),
}

impl Painting {
    /// Reads a PNG of any depth and colour type, if it has this size.
    pub fn read(file: &[u8], width: usize, height: usize) -> Result<Painting, Unreadable> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
        let mut reader = decoder.read_info().map_err(Unreadable::Damaged)?;
        let size = reader.info().size();
        if (size.0 as usize, size.1 as usize) != (width, height) {
            return Err(Unreadable::Size(size.0, size.1));
        }
        let samples = reader.output_color_type().0.samples();
        let mut bytes = vec![0; width * height * samples];
        reader.next_frame(&mut bytes).map_err(Unreadable::Damaged)?;
        let may_be_transparent = samples % 2 == 0;
        let pixel = |samples: &[u8]| match *samples {
            [.., alpha] if may_be_transparent && alpha < 0x80 => None,
            [red, green, blue, ..] => Some([red, green, blue]),
            _ => Some([samples[0]; 3]),
        };
        Ok(Painting {
            pixels: bytes.chunks(samples).map(pixel).collect(),
            may_be_transparent,
        })
    }
}
