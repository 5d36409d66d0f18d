//! Pictures and sound as PNG, GIF and WAV.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use ferric64_runtime::{Model, PALETTE, Picture, SAMPLE_RATE, WIDTH};

use super::files::OutputFile;
use crate::failure::Failure;

pub(crate) fn png(picture: &Picture) -> Vec<u8> {
    let rgb: Vec<u8> = picture
        .iter()
        .flat_map(|&c| PALETTE[usize::from(c)])
        .collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, (picture.len() / WIDTH) as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&rgb))
        .expect("a whole picture encodes into memory");
    file
}

pub(crate) struct Wav {
    file: OutputFile,
    encoder: hound::WavWriter<BufWriter<File>>,
}

impl Wav {
    /// Thirteen hours, which is about where a WAV's 32-bit sizes end.
    const MAX_FRAMES: u64 = 2_400_000;

    pub fn create(path: &Path, frames: u64) -> Result<Wav, Failure> {
        if frames > Wav::MAX_FRAMES {
            let cause = format!("a WAV file holds at most {} frames", Wav::MAX_FRAMES);
            return Err(Failure::about(path, cause));
        }
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let file = OutputFile::create(path)?;
        let encoder = hound::WavWriter::new(file.writer()?, format).map_err(|e| file.failure(e))?;
        Ok(Wav { file, encoder })
    }

    pub fn add(&mut self, samples: &[i16]) -> Result<(), Failure> {
        let mut writer = self.encoder.get_i16_writer(samples.len() as u32);
        samples
            .iter()
            .for_each(|&sample| writer.write_sample(sample));
        writer.flush().map_err(|error| self.file.failure(error))
    }

    pub fn finish(self) -> Result<OutputFile, Failure> {
        self.encoder.finalize().map_err(|e| self.file.failure(e))?;
        Ok(self.file)
    }
}

/// An animation in which each frame holds only the pixels that changed.
pub(crate) struct Gif {
    file: OutputFile,
    encoder: gif::Encoder<BufWriter<File>>,
    shown: Vec<u8>,
    /// The latest change, whose delay grows until the picture changes again.
    pending: Option<gif::Frame<'static>>,
    /// The machine's frames in a second, and how many have been added.
    rate: u64,
    frames: u64,
    /// The latest picture, if there was no time to show it.
    left_out: Option<Box<Picture>>,
}

impl Gif {
    /// In hundredths of a second. Browsers slow down any frame that is shorter.
    const DELAY: u16 = 2;
    const RATE: u64 = 100 / Gif::DELAY as u64;
    const UNCHANGED: u8 = PALETTE.len() as u8;

    pub fn create(path: &Path, model: &Model) -> Result<Gif, Failure> {
        let file = OutputFile::create(path)?;
        let palette = [PALETTE.as_flattened(), &[0; 3]].concat();
        let encoder =
            gif::Encoder::new(file.writer()?, WIDTH as u16, model.height as u16, &palette)
                .and_then(|mut encoder| encoder.set_repeat(gif::Repeat::Infinite).map(|()| encoder))
                .map_err(|error| file.failure(error))?;
        Ok(Gif {
            file,
            encoder,
            shown: vec![Gif::UNCHANGED; WIDTH * model.height],
            pending: None,
            rate: model.frame_time().as_secs_f64().recip().round() as u64,
            frames: 0,
            left_out: None,
        })
    }

    /// Leaves out one of NTSC's frames in six, so that the animation keeps its pace.
    pub fn add(&mut self, picture: &Picture) -> Result<(), Failure> {
        let shown_of = |frames: u64| (frames * Gif::RATE).div_ceil(self.rate);
        let is_shown = shown_of(self.frames + 1) > shown_of(self.frames);
        self.frames += 1;
        self.left_out = (!is_shown).then(|| picture.into());
        if is_shown { self.show(picture) } else { Ok(()) }
    }

    fn show(&mut self, picture: &Picture) -> Result<(), Failure> {
        let changed = changed_area(&self.shown, picture);
        if let (None, Some(pending)) = (&changed, &mut self.pending)
            && let Some(delay) = pending.delay.checked_add(Gif::DELAY)
        {
            pending.delay = delay;
            return Ok(());
        }
        let (columns, rows) = changed.unwrap_or((0..1, 0..1));
        let pixel = |at: usize| match picture[at] {
            colour if colour == self.shown[at] => Gif::UNCHANGED,
            colour => colour,
        };
        let line = |y: usize| columns.clone().map(move |x| pixel(y * WIDTH + x));
        let frame = gif::Frame {
            delay: Gif::DELAY,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(Gif::UNCHANGED),
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            buffer: rows.flat_map(line).collect(),
            ..gif::Frame::default()
        };
        self.shown.copy_from_slice(picture);
        self.write_pending()?;
        self.pending = Some(frame);
        Ok(())
    }

    fn write_pending(&mut self) -> Result<(), Failure> {
        let written = self.pending.take().map(|f| self.encoder.write_frame(&f));
        written.unwrap_or(Ok(())).map_err(|e| self.file.failure(e))
    }

    pub fn finish(mut self) -> Result<OutputFile, Failure> {
        if let Some(last) = self.left_out.take() {
            self.show(&last)?;
        }
        self.write_pending()?;
        let mut writer = self
            .encoder
            .into_inner()
            .map_err(|e| self.file.failure(e))?;
        writer.flush().map_err(|error| self.file.failure(error))?;
        Ok(self.file)
    }
}

/// The columns and rows of the smallest rectangle around every difference.
fn changed_area(old: &[u8], new: &[u8]) -> Option<(Range<usize>, Range<usize>)> {
    let lines = old.chunks(WIDTH).zip(new.chunks(WIDTH)).enumerate();
    let spans = lines.filter_map(|(y, (old, new))| {
        let differs = |x: &usize| old[*x] != new[*x];
        let (first, last) = ((0..WIDTH).find(differs)?, (0..WIDTH).rfind(differs)?);
        Some((first..last + 1, y..y + 1))
    });
    spans.reduce(|(columns, rows), (span, row)| {
        let columns = columns.start.min(span.start)..columns.end.max(span.end);
        (columns, rows.start..row.end)
    })
}
