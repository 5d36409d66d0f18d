//! The input that chooses an item of a disk's menu. Random input seldom gets past the first.

use ferric64_runtime::{Controls, Joystick, Key, Program};

/// Each program that is chosen is played and translated, so a build takes that much longer.
const MOST_ITEMS: usize = 16;
/// For a menu to read the directory, or to open the file that was chosen.
const SETTLING_FRAMES: usize = 150;
/// Down for so long, then up for so long.
const FRAMES_A_PRESS: usize = 5;

/// The controls in each of some frames.
pub type Moves = Vec<Controls>;

/// Ways to reach a menu: by waiting, and through a title screen.
pub fn approaches() -> [Moves; 2] {
    let wait = press_and_settle([]);
    [
        wait.clone(),
        [wait, press_and_settle([key("space")])].concat(),
    ]
}

/// For each item that a menu of this disk may have, the usual ways to choose it.
pub fn choices(program: &Program) -> Vec<Moves> {
    let files = program.disk.iter().flat_map(|disk| disk.files());
    let programs = files.filter(|file| file.kind == "PRG" && !file.is_decoration());
    let items = match programs.count() {
        0 | 1 => 0,
        count => count.min(MOST_ITEMS),
    };
    (0..items).flat_map(ways_to_choose).collect()
}

fn ways_to_choose(item: usize) -> Vec<Moves> {
    let joy2 = |joy2| Controls {
        joy2,
        ..Controls::default()
    };
    let pointed = [
        (key("down"), key("return")),
        (joy2(Joystick::DOWN), joy2(Joystick::FIRE)),
    ];
    let pointed = pointed
        .map(|(down, choose)| press_and_settle(std::iter::repeat_n(down, item).chain([choose])));
    let labels = ["1234567890", "abcdefghijklmnop"];
    let labels = labels.iter().filter_map(|labels| labels.get(item..=item));
    let typed = labels.map(|label| press_and_settle([key(label), key("return")]));
    pointed.into_iter().chain(typed).collect()
}

fn key(name: &str) -> Controls {
    Controls {
        keys: Key::named(name).into_iter().collect(),
        ..Controls::default()
    }
}

fn press_and_settle(presses: impl IntoIterator<Item = Controls>) -> Moves {
    let released = Controls::default();
    let frames = presses
        .into_iter()
        .flat_map(|held| [[held; FRAMES_A_PRESS], [released; FRAMES_A_PRESS]]);
    frames
        .flatten()
        .chain([released; SETTLING_FRAMES])
        .collect()
}
