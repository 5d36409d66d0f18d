//! Scales the picture to the window: sharp, and in the shape that a television gave it.
//!
//! A host pixel takes the colour of the C64 pixel that it lies in, and only one that lies
//! across an edge is a blend. So pixels look equal in size at any scale, and do not shimmer.

use ferric64_runtime::{Model, PALETTE, Picture, WIDTH};

use crate::play::SHADED;

const BLACK: u32 = 0;

/// The size at which a line is `scale` host pixels high.
pub(super) fn size_at(scale: f64, model: &Model) -> (u32, u32) {
    let (width, height) = (
        WIDTH as f64 * model.pixel_aspect * scale,
        model.height as f64 * scale,
    );
    (width.round() as u32, height.round() as u32)
}

/// The largest scale at which the picture fits, to the nearest pixel.
pub(super) fn scale_to_fit(width: u32, height: u32, model: &Model) -> f64 {
    let across = (f64::from(width) + 0.49) / (WIDTH as f64 * model.pixel_aspect);
    across.min(f64::from(height) / model.height as f64)
}

/// The source of one host row or column: `first`, with `weight` 256ths of the one after it.
#[derive(Clone, Copy)]
struct Tap {
    first: usize,
    weight: u32,
}

fn taps(source: usize, target: usize) -> Vec<Tap> {
    let tap = |index: usize| {
        let first = index * source / target;
        let overhang = ((index + 1) * source).saturating_sub((first + 1) * target);
        let weight = (overhang * 256 / source) as u32;
        Tap { first, weight }
    };
    (0..target).map(tap).collect()
}

fn blend(a: u32, b: u32, weight: u32) -> u32 {
    let mix = |mask: u32| ((a & mask) * (256 - weight) + (b & mask) * weight) >> 8 & mask;
    mix(0xFF_00FF) | mix(0x00_FF00)
}

pub(super) struct Scaler {
    pub size: (u32, u32),
    pub model: &'static Model,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
    colours: [u32; 256],
    /// The last picture, and its lines at the host's width; only those that change are redone.
    source: Vec<u8>,
    widened: Vec<u32>,
    /// How many pictures ago each line changed, and the first was drawn.
    line_ages: Vec<u8>,
    age: u8,
}

impl Scaler {
    pub fn new(size: (u32, u32), model: &'static Model) -> Scaler {
        let (width, height) = size_at(scale_to_fit(size.0, size.1, model), model);
        let (width, height) = (width.max(1) as usize, height.max(1) as usize);
        let colour = |index: usize| {
            let [red, green, blue] = PALETTE[index % PALETTE.len()];
            let shade = if index as u8 & SHADED != 0 { 224 } else { 0 };
            blend(u32::from_be_bytes([0, red, green, blue]), BLACK, shade)
        };
        Scaler {
            size,
            model,
            columns: taps(WIDTH, width),
            rows: taps(model.height, height),
            colours: std::array::from_fn(colour),
            source: vec![0; WIDTH * model.height],
            widened: vec![BLACK; width * model.height],
            line_ages: vec![0; model.height],
            age: 0,
        }
    }

    /// Brings the window's buffer up to date, with black bars where the shapes differ. The buffer
    /// holds what was drawn `buffer_age` pictures ago, or anything if that is 0.
    pub fn draw(&mut self, picture: &Picture, window: &mut [u32], buffer_age: u8) {
        self.widen(picture);
        let is_new = buffer_age == 0 || buffer_age > self.age;
        self.age = self.age.saturating_add(1);
        if is_new {
            window.fill(BLACK);
        }
        let is_stale = |y: usize| is_new || self.line_ages[y] < buffer_age;
        let (width, stride) = (self.columns.len(), self.size.0 as usize);
        let (left, top) = (
            (stride - width) / 2,
            (self.size.1 as usize - self.rows.len()) / 2,
        );
        let line = |y: usize| &self.widened[y * width..][..width];
        for (row, tap) in window.chunks_exact_mut(stride).skip(top).zip(&self.rows) {
            let (row, above) = (&mut row[left..][..width], line(tap.first));
            if tap.weight == 0 {
                if is_stale(tap.first) {
                    row.copy_from_slice(above);
                }
            } else if is_stale(tap.first) || is_stale(tap.first + 1) {
                let pairs = above.iter().zip(line(tap.first + 1));
                for (pixel, (&above, &below)) in row.iter_mut().zip(pairs) {
                    *pixel = blend(above, below, tap.weight);
                }
            }
        }
    }

    fn widen(&mut self, picture: &Picture) {
        let lines = picture
            .chunks_exact(WIDTH)
            .zip(self.source.chunks_exact_mut(WIDTH));
        let widened = self.widened.chunks_exact_mut(self.columns.len());
        for (((new, old), wide), age) in lines.zip(widened).zip(&mut self.line_ages) {
            *age = age.saturating_add(1);
            if new != old {
                *age = 0;
                old.copy_from_slice(new);
                let colour = |x: usize| self.colours[usize::from(new[x.min(WIDTH - 1)])];
                for (pixel, tap) in wide.iter_mut().zip(&self.columns) {
                    *pixel = blend(colour(tap.first), colour(tap.first + 1), tap.weight);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHITE: u32 = 0xFF_FFFF;

    const PAL: &Model = &Model::PAL;

    fn picture(model: &Model, pixel: impl Fn(usize) -> u8) -> Vec<u8> {
        (0..WIDTH * model.height).map(pixel).collect()
    }

    fn draw(size: (u32, u32), model: &'static Model, pixel: impl Fn(usize) -> u8) -> Vec<u32> {
        let mut window = vec![0xBAD; (size.0 * size.1) as usize];
        Scaler::new(size, model).draw(&picture(model, pixel), &mut window, 0);
        window
    }

    #[test]
    fn the_picture_keeps_its_shape_in_any_window() {
        for (size, model, lit) in [
            ((1920, 1080), PAL, 1428 * 1080),
            ((1920, 1080), &Model::NTSC, 1259 * 1080),
            ((719, 2000), PAL, 719 * 544),
            (size_at(3.0, PAL), PAL, 1079 * 816),
            ((1, 1), PAL, 1),
            ((3000, 1), PAL, 1),
        ] {
            let window = draw(size, model, |_| 1);
            assert_eq!(
                window.iter().filter(|&&p| p == WHITE).count(),
                lit,
                "{size:?}"
            );
            assert!(window.iter().all(|&p| p == WHITE || p == BLACK), "{size:?}");
        }
    }

    #[test]
    fn a_reused_buffer_ends_as_a_fresh_one_would() {
        let size = (500, 400);
        for buffers in [1, 2] {
            let mut scaler = Scaler::new(size, PAL);
            let mut windows = vec![vec![0xBAD; 500 * 400]; buffers];
            for frame in 0..6 {
                let pixel = |at: usize| u8::from(at / WIDTH == 100 + frame / 2 * 3);
                let window = &mut windows[frame % buffers];
                scaler.draw(&picture(PAL, pixel), window, buffers as u8);
                assert!(
                    *window == draw(size, PAL, pixel),
                    "{buffers}, frame {frame}"
                );
            }
        }
    }

    #[test]
    fn a_line_is_as_bright_wherever_it_falls_and_blurs_by_a_pixel_at_most() {
        for x in 100..116 {
            let window = draw(size_at(3.0, PAL), PAL, |at| u8::from(at % WIDTH == x));
            let row = &window[..1079];
            let brightness: u32 = row.iter().map(|pixel| pixel & 0xFF).sum();
            assert!(
                brightness.abs_diff(255 * 1079 / 384) <= 3,
                "{x}: {brightness}"
            );
            assert!(row.iter().filter(|&&p| p != WHITE && p != BLACK).count() <= 2);
        }
    }
}
