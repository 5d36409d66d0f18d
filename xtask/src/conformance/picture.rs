//! Comparing the machine's picture with a reference screenshot.

use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ferric64_runtime::{Model, PALETTE, WIDTH};
use png::{ColorType, Decoder, Encoder, Transformations};

type Rgb = [u8; 3];

const MARK: Rgb = [255, 0, 255];

/// A whole screen, in raster order.
pub struct Picture(Vec<Rgb>);

impl Picture {
    pub fn from_colours(colours: &[u8]) -> Picture {
        Picture(colours.iter().map(|&c| PALETTE[usize::from(c)]).collect())
    }

    pub fn read(path: &Path, model: &Model) -> Result<Picture> {
        Picture::decode(path, model).with_context(|| format!("cannot read {}", path.display()))
    }

    fn decode(path: &Path, model: &Model) -> Result<Picture> {
        let mut decoder = Decoder::new(BufReader::new(File::open(path)?));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let (width, height) = (model.width, model.height);
        let is_screen = reader.info().size() == (width as u32, height as u32);
        ensure!(is_screen, "it is not {width}x{height}");
        let samples = reader.output_color_type().0.samples();
        let mut bytes = vec![0; width * height * samples];
        reader.next_frame(&mut bytes)?;
        let rgb = |pixel: &[u8]| pixel.first_chunk().copied().unwrap_or([pixel[0]; 3]);
        Ok(Picture(bytes.chunks(samples).map(rgb).collect()))
    }

    /// The places where the two differ, in raster order.
    pub fn differences(&self, reference: &Picture) -> Vec<(usize, usize)> {
        (0..self.0.len())
            .filter(|&at| self.0[at] != reference.0[at])
            .map(|at| (at % WIDTH, at / WIDTH))
            .collect()
    }

    /// Saves this picture. A reference goes to its right, and then their differences.
    pub fn save(&self, reference: Option<&Picture>, path: &Path) -> Result<()> {
        let mut marked = Picture(self.0.clone());
        let mut panels = vec![self];
        if let Some(reference) = reference {
            for (x, y) in self.differences(reference) {
                marked.0[y * WIDTH + x] = MARK;
            }
            panels.extend([reference, &marked]);
        }
        let row = |y| panels.iter().flat_map(move |p| &p.0[y * WIDTH..][..WIDTH]);
        let height = self.0.len() / WIDTH;
        let sheet: Vec<Rgb> = (0..height).flat_map(row).copied().collect();

        let file = BufWriter::new(File::create(path)?);
        let mut encoder = Encoder::new(file, (panels.len() * WIDTH) as u32, height as u32);
        encoder.set_color(ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(sheet.as_flattened())?;
        Ok(writer.finish()?)
    }
}
