//! Comparing the machine's picture with a reference screenshot.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ferric64_runtime::{HEIGHT, PALETTE, WIDTH};
use image::{GenericImage, Rgb, RgbImage};

const SIZE: (u32, u32) = (WIDTH as u32, HEIGHT as u32);
const MARK: Rgb<u8> = Rgb([255, 0, 255]);

pub fn from_colours(colours: &[u8]) -> RgbImage {
    RgbImage::from_fn(SIZE.0, SIZE.1, |x, y| {
        Rgb(PALETTE[usize::from(colours[(y * SIZE.0 + x) as usize])])
    })
}

pub fn read_reference(path: &Path) -> Result<RgbImage> {
    let name = path.display();
    let image = image::open(path).with_context(|| format!("cannot read {name}"))?;
    let image = image.into_rgb8();
    ensure!(image.dimensions() == SIZE, "{name} is not {WIDTH}x{HEIGHT}");
    Ok(image)
}

/// The places where the two differ, in raster order.
pub fn differences(ours: &RgbImage, reference: &RgbImage) -> Vec<(u32, u32)> {
    ours.enumerate_pixels()
        .filter(|&(x, y, pixel)| pixel != reference.get_pixel(x, y))
        .map(|(x, y, _)| (x, y))
        .collect()
}

/// Ours, the reference, and ours with the differences marked, from left to right.
pub fn side_by_side(ours: &RgbImage, reference: &RgbImage) -> Result<RgbImage> {
    let mut marked = ours.clone();
    for (x, y) in differences(ours, reference) {
        marked.put_pixel(x, y, MARK);
    }
    let mut sheet = RgbImage::new(3 * SIZE.0, SIZE.1);
    for (place, image) in (0..).zip([ours, reference, &marked]) {
        sheet.copy_from(image, place * SIZE.0, 0)?;
    }
    Ok(sheet)
}
