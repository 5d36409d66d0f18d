//! The words that games show, by which text is told from tiles.

/// Longer phrases come before those that they contain.
const PHRASES: [&str; 44] = [
    "game over",
    "get ready",
    "press fire",
    "press space",
    "press any key",
    "enter your name",
    "enter name",
    "hall of fame",
    "high scores",
    "high score",
    "hi score",
    "hiscore",
    "well done",
    "congratulations",
    "time up",
    "insert",
    "loading",
    "saving",
    "paused",
    "pause",
    "credits",
    "copyright",
    "presents",
    "instructions",
    "options",
    "difficulty",
    "continue",
    "complete",
    "bonus",
    "score",
    "lives",
    "level",
    "stage",
    "round",
    "wave",
    "energy",
    "player",
    "joystick",
    "music",
    "ready",
    "start",
    "error",
    "press",
    "time",
];

/// In letters.
const SHORTEST: usize = 4;

/// The likeliest phrase in some screen codes, PETSCII or ASCII.
pub fn phrase_in(bytes: &[u8]) -> Option<&'static str> {
    if bytes.len() < SHORTEST {
        return None;
    }
    let letter = |&byte: &u8| match (byte & 0x1F, byte & 0x60) {
        (number @ 1..=26, 0x00 | 0x40 | 0x60) => char::from(b'a' + number - 1),
        _ => ' ',
    };
    let text = String::from_iter(bytes.iter().map(letter));
    let words = format!(" {} ", Vec::from_iter(text.split_whitespace()).join(" "));
    let is_there = |phrase: &&str| words.contains(phrase) && words.contains(&format!(" {phrase} "));
    PHRASES.into_iter().find(is_there)
}

#[cfg(test)]
mod tests {
    use super::phrase_in;

    #[test]
    fn words_are_read_in_any_code_and_tiles_are_not() {
        let screen_codes = b"GAME  OVER!".map(|byte| byte & 0x3F);
        assert_eq!(phrase_in(&screen_codes), Some("game over"));
        assert_eq!(phrase_in(b"1UP High-Score 000"), Some("high score"));
        assert_eq!(phrase_in(&Vec::from_iter(1..=26)), None);
        assert_eq!(phrase_in(b"underground"), None);
    }
}
