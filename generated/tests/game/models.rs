//! One build of a game on each C64.

use crate::{Home, stdout};

#[test]
fn the_generated_code_is_exact_on_the_other_models() {
    let home = Home::new();
    for options in ["--sid 8580 --cia new", "--model ntsc"] {
        stdout(&mut home.game(&format!("verify --frames 150 {options}")));
    }
}

#[test]
fn a_game_takes_the_model_as_an_option_or_from_a_state() {
    let home = Home::new();
    let state = |arguments: &str| home.json(&format!("run {arguments}"))["state"].clone();
    let unbroken = state("--frames 20 --model NTSC --sid 8580");
    assert_ne!(state("--frames 20"), unbroken);
    state("--frames 10 --model ntsc --sid 8580 --save-state s");
    assert_eq!(state("--frames 10 --load-state s"), unbroken);
}
