use super::*;

#[test]
fn shipped_profiles_are_valid_and_fit_only_their_game() {
    assert!(!Profile::shipped().is_empty());
    for profile in Profile::shipped() {
        assert!(!profile.matches(|_| 0), "{}", profile.title());
    }
}
