//! Text over the picture: the keys, brief notices and the speed figures.

use ferric64_runtime::{Picture, Roms, WIDTH};

use super::bindings::{ACTIONS, Binding};
use super::keyboard::Keyboard;

/// Set in a colour index, darkens it. The overlay's text stands on such pixels.
pub const SHADED: u8 = 16;
const GLYPH: usize = 8;
const LINE: usize = 9;
const MARGIN: usize = 4;
const COLUMNS: usize = (WIDTH - 4 * MARGIN) / GLYPH;
const WHITE: u8 = 1;
const YELLOW: u8 = 7;
const LIGHT_RED: u8 = 10;
const LIGHT_WIDTH: usize = 12;
/// Where the keys start in a line of the help.
const KEY_COLUMN: usize = 19;
const NOTICE_TICKS: u32 = 125;
/// Where the set with both letter cases starts in a character ROM.
const MIXED_CASE: usize = 0x800;

pub(super) struct Overlay {
    font: Box<[u8; 4096]>,
    pub help: Option<Vec<String>>,
    notice: Vec<String>,
    notice_ticks: u32,
    /// The notice whole, for a host that shows it in its own way.
    pub untaken: Option<String>,
}

impl Overlay {
    pub fn new() -> Overlay {
        Overlay {
            font: Roms::default().chargen,
            help: None,
            notice: Vec::new(),
            notice_ticks: 0,
            untaken: None,
        }
    }

    /// Shows a line for a moment, and a longer text for longer.
    pub fn notify(&mut self, text: &str) {
        self.untaken = Some(text.to_owned());
        self.notice.clear();
        for word in text.split_whitespace() {
            match self.notice.last_mut() {
                Some(line) if line.len() + word.len() < COLUMNS => *line = format!("{line} {word}"),
                _ => self.notice.push(word.to_owned()),
            }
        }
        self.notice.truncate(6);
        self.notice_ticks = NOTICE_TICKS * self.notice.len() as u32;
    }

    pub fn tick(&mut self) {
        self.notice_ticks = self.notice_ticks.saturating_sub(1);
    }

    pub fn notice(&self) -> &[String] {
        if self.notice_ticks > 0 {
            &self.notice
        } else {
            &[]
        }
    }

    /// Draws `status` at the top and the notice at the bottom, and the help if it is open.
    pub fn draw(&self, picture: &mut Picture, status: &[String]) {
        let height = |lines: &[String]| lines.len() * LINE + 2 * MARGIN;
        let rows = picture.len() / WIDTH;
        match &self.help {
            Some(help) => self.panel(picture, help, (rows - height(help)) / 2, KEY_COLUMN),
            None => self.panel(picture, status, MARGIN, COLUMNS),
        }
        self.panel(
            picture,
            self.notice(),
            rows - MARGIN - height(self.notice()),
            COLUMNS,
        );
    }

    /// Draws the drive's light, in the border's lower right corner.
    pub fn draw_light(&self, picture: &mut Picture) {
        let rows = picture.chunks_exact_mut(WIDTH).rev();
        for row in rows.skip(2 * MARGIN).take(MARGIN) {
            row[WIDTH - 2 * MARGIN - LIGHT_WIDTH..][..LIGHT_WIDTH].fill(LIGHT_RED);
        }
    }

    fn panel(&self, picture: &mut Picture, lines: &[String], top: usize, yellow_from: usize) {
        let Some(columns) = lines
            .iter()
            .map(|line| line.chars().count().min(COLUMNS))
            .max()
        else {
            return;
        };
        let (width, height) = (
            columns * GLYPH + 2 * MARGIN,
            lines.len() * LINE + 2 * MARGIN,
        );
        let left = (WIDTH - width) / 2;
        for row in picture.chunks_exact_mut(WIDTH).skip(top).take(height) {
            row[left..][..width]
                .iter_mut()
                .for_each(|pixel| *pixel |= SHADED);
        }
        for (row, line) in lines.iter().enumerate() {
            for (column, character) in line.chars().take(COLUMNS).enumerate() {
                let (x, y) = (
                    left + MARGIN + column * GLYPH,
                    top + MARGIN + 1 + row * LINE,
                );
                let colour = if column < yellow_from { WHITE } else { YELLOW };
                self.glyph(&mut picture[y * WIDTH + x..], character, colour);
            }
        }
    }

    fn glyph(&self, corner: &mut [u8], character: char, colour: u8) {
        let screen_code = match character {
            ' '..='?' | 'A'..='Z' => character as usize,
            'a'..='z' | '@' | '[' | ']' => character as usize % 32,
            '`' => '\'' as usize,
            _ => '?' as usize,
        };
        let shape = &self.font[MIXED_CASE + screen_code * GLYPH..][..GLYPH];
        for (bits, row) in shape.iter().zip(corner.chunks_mut(WIDTH)) {
            for x in (0..GLYPH).filter(|x| bits << x & 0x80 != 0) {
                row[x] = colour;
            }
        }
    }
}

fn keys_for(keyboard: &Keyboard, binding: Binding) -> impl Iterator<Item = String> {
    let chords = keyboard.bindings.chords_for(keyboard.layout, binding);
    chords.map(|chord| chord.to_string())
}

fn key_for(keyboard: &Keyboard, binding: &str) -> Option<String> {
    keys_for(keyboard, Binding::parse(binding).ok()?).next()
}

pub(super) fn help_lines(help: Vec<[String; 2]>) -> Vec<String> {
    let line = |[label, keys]: [String; 2]| format!("{label:KEY_COLUMN$}{keys}");
    help.into_iter().map(line).collect()
}

/// What can be done, each with its keys as they are bound now. An empty pair is a gap.
pub(super) fn help(keyboard: &Keyboard, swapped: bool) -> Vec<[String; 2]> {
    let line = |label: &str, keys: &str| [label, keys].map(str::to_owned);
    let two_for = |binding| Vec::from_iter(keys_for(keyboard, binding).take(2)).join(", ");
    let mut lines = Vec::new();
    for (stick, port) in [
        (2, if swapped { 1 } else { 2 }),
        (1, if swapped { 2 } else { 1 }),
    ] {
        let keys = ["up", "left", "down", "right", "fire"]
            .map(|s| key_for(keyboard, &format!("joy{stick} {s}")));
        let keys = keys.map(|key| key.unwrap_or_else(|| "-".to_owned()));
        let keys = match keys.iter().all(|key| key.starts_with("Numpad")) {
            true => format!("Numpad {}", keys.join(" ").replace("Numpad ", "")),
            false => keys.join(" "),
        };
        lines.push(line(&format!("Joystick {port}"), &keys));
    }
    for (label, key) in [
        ("RUN/STOP", "runstop"),
        ("RESTORE", "restore"),
        ("Commodore", "commodore"),
        ("CTRL", "ctrl"),
        ("Space bar", "space"),
    ] {
        let keys = Binding::parse(&format!("keys {key}")).map(two_for);
        lines.extend(keys.map(|keys| line(label, &keys)));
    }
    lines.push(Default::default());
    lines.extend(ACTIONS.map(|(action, _, label)| line(label, &two_for(Binding::Does(action)))));
    lines
}

/// What a new player needs to know. Many intros wait for the space bar, and ours is fire.
pub(super) fn greeting(keyboard: &Keyboard, disks: usize) -> String {
    let help = key_for(keyboard, "help").map(|key| format!("{key}: keys."));
    let space = key_for(keyboard, "keys space").filter(|key| key != "Space");
    let space = space.map(|key| format!("{key}: the C64's space bar."));
    let disk = key_for(keyboard, "next-disk").filter(|_| disks > 1);
    let disk = disk.map(|key| format!("{key}: next disk."));
    Vec::from_iter(help.into_iter().chain(space).chain(disk)).join(" ")
}
