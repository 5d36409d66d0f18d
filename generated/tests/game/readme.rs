//! The README shows the game's real source and its real output.

const README: &str = include_str!("../../../README.md");

/// The text of the first code block in a language.
fn sample(language: &str) -> &'static str {
    let (_, rest) = README.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

#[test]
fn the_routine_is_shown_as_it_is() {
    assert!(include_str!("../../../games/suds/enemies.asm").contains(sample("asm")));
    assert!(include_str!("../../src/game/enemies.rs").contains(sample("rust")));
}
