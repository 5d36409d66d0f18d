//! The VIC-II alone. Each iteration is one frame of a full multicolour text screen.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use ferric64_runtime::bare::Vic;
use ferric64_runtime::{CYCLES_PER_FRAME, Cycle};

const CONTROL_1: u8 = 0x11;
const SPRITE_ENABLE: u8 = 0x15;
const CONTROL_2: u8 = 0x16;
const POINTERS: u8 = 0x18;
const SPRITE_MULTICOLOUR: u8 = 0x1C;
const SPRITE_COLLISIONS: u8 = 0x1E;
const BACKGROUND_COLLISIONS: u8 = 0x1F;
const BORDER: u8 = 0x20;

const SCREEN: u16 = 0x0400;
const CHARSET: u16 = 0x2000;
const LINE: u64 = 63;

/// What a program does in the frame that starts at a time, given the frame's number.
type Scene = fn(&mut Vic, Cycle, u8);

fn still(_: &mut Vic, _: Cycle, _: u8) {}

/// Eight sprites that cross each other's paths.
fn sprites(vic: &mut Vic, start: Cycle, frame: u8) {
    vic.write(start + 10, SPRITE_ENABLE, 0xFF);
    for sprite in 0..8 {
        let time = start + 20 + 24 * u64::from(sprite);
        vic.write(time, 2 * sprite, frame.wrapping_mul(sprite + 1));
        vic.write(
            time + 12,
            2 * sprite + 1,
            50 + frame.wrapping_mul(8 - sprite) % 180,
        );
    }
}

/// The sprites, and 250 stores to the screen and the characters, spread over the frame.
fn game(vic: &mut Vic, start: Cycle, frame: u8) {
    sprites(vic, start, frame);
    for store in 0..250 {
        let address = if store % 4 == 0 {
            SCREEN + 3 * store
        } else {
            CHARSET + store
        };
        vic.store(start + 500 + 71 * u64::from(store), address, frame);
    }
}

/// Reading the collision registers makes every sprite's every line count.
fn game_with_collisions(vic: &mut Vic, start: Cycle, frame: u8) {
    game(vic, start, frame);
    black_box(vic.read(start + 300 * LINE, SPRITE_COLLISIONS));
    black_box(vic.read(start + 300 * LINE + 8, BACKGROUND_COLLISIONS));
}

/// A new colour and a new scroll position on every line.
fn raster_effects(vic: &mut Vic, start: Cycle, frame: u8) {
    for line in 50..250 {
        let (time, value) = (start + u64::from(line) * LINE, frame.wrapping_add(line));
        vic.write(time + 55, BORDER, value);
        vic.write(time + 61, CONTROL_2, 0x18 | value & 7);
    }
}

fn full_screen(drawing: bool) -> Vic {
    let mut vic = Vic::new(drawing);
    let mut noise = std::iter::successors(Some(1_u32), |x| Some(x.wrapping_mul(69069) ^ 1));
    for byte in vic.ram.iter_mut().chain(&mut vic.colour) {
        *byte = noise.next().map_or(0, |x| (x >> 24) as u8);
    }
    for (register, value) in [
        (CONTROL_1, 0x1B),
        (CONTROL_2, 0x18),
        (POINTERS, 0x18),
        (SPRITE_MULTICOLOUR, 0xFF),
    ] {
        vic.write(Cycle(0), register, value);
    }
    vic
}

fn vic(criterion: &mut Criterion) {
    let scenes: [(&str, Scene); 5] = [
        ("still", still),
        ("sprites", sprites),
        ("game", game),
        ("game with collisions", game_with_collisions),
        ("raster effects", raster_effects),
    ];
    for (group, drawing) in [("vic unseen", false), ("vic drawing", true)] {
        let mut group = criterion.benchmark_group(group);
        for (name, scene) in scenes {
            let (mut vic, mut now) = (full_screen(drawing), Cycle(0));
            group.bench_function(name, |bencher| {
                bencher.iter(|| {
                    scene(&mut vic, now, (now.0 / CYCLES_PER_FRAME) as u8);
                    now += CYCLES_PER_FRAME;
                    vic.advance(now);
                });
            });
        }
    }
}

criterion_group!(benches, vic);
criterion_main!(benches);
