//! Turns the host's key events into the C64's controls for each frame.

use ferric64_runtime::{Controls, Joystick};

use super::KeyCode;
use super::bindings::{Action, Binding, Bindings, Chord, Layout};

/// The host's keys that are down, and what they mean.
pub struct Keyboard {
    pub(super) bindings: Bindings,
    pub(super) layout: Layout,
    /// Oldest first. A key keeps the meaning that it had when it went down.
    held: Vec<(KeyCode, Binding)>,
    /// Pressed since the last frame, so that a tap shorter than a frame still counts.
    tapped: Controls,
}

impl Keyboard {
    pub(super) fn new(bindings: Bindings, layout: Layout) -> Keyboard {
        Keyboard {
            bindings,
            layout,
            held: Vec::new(),
            tapped: Controls::default(),
        }
    }

    /// Takes a key going down or repeating, and returns the action that it asks for.
    pub fn press(&mut self, code: KeyCode) -> Option<Action> {
        if let Some(&(_, binding)) = self.held.iter().find(|(held, _)| *held == code) {
            return (binding == Binding::Does(Action::NextFrame)).then_some(Action::NextFrame);
        }
        let alt = self.held.iter().any(|(held, _)| *held == KeyCode::AltLeft);
        let binding = self.bindings.get(self.layout, Chord { alt, code });
        self.held.push((code, binding));
        match binding {
            Binding::Holds(controls) => {
                self.tapped = merge(self.tapped, controls);
                None
            }
            Binding::Does(action) => Some(action),
        }
    }

    pub fn release(&mut self, code: KeyCode) {
        self.held.retain(|(held, _)| *held != code);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Whether a key is down, and does something.
    pub fn is_in_use(&self, code: KeyCode) -> bool {
        let mut held = self.held.iter();
        held.any(|&(held, binding)| held == code && binding != Binding::none())
    }

    pub fn holds(&self, action: Action) -> bool {
        self.held
            .iter()
            .any(|(_, binding)| *binding == Binding::Does(action))
    }

    /// The controls for the frame about to run.
    pub fn take_controls(&mut self) -> Controls {
        let held = self.held.iter().filter_map(|(_, binding)| match binding {
            Binding::Holds(controls) => Some(*controls),
            Binding::Does(_) => None,
        });
        held.fold(std::mem::take(&mut self.tapped), merge)
    }
}

/// Both sets of controls at once. No joystick can point two opposite ways, so `later` wins.
pub fn merge(earlier: Controls, later: Controls) -> Controls {
    let steer = |mut earlier: Joystick, later: Joystick| {
        for axis in [
            Joystick::UP | Joystick::DOWN,
            Joystick::LEFT | Joystick::RIGHT,
        ] {
            if later.without(axis) != later {
                earlier = earlier.without(axis);
            }
        }
        earlier | later
    };
    Controls {
        joy1: steer(earlier.joy1, later.joy1),
        joy2: steer(earlier.joy2, later.joy2),
        keys: earlier.keys | later.keys,
        restore: earlier.restore || later.restore,
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;
    use crate::play::config::Config;

    fn holding(layout: Layout, codes: &[KeyCode]) -> Keyboard {
        let mut keyboard = Keyboard::new(Config::parse("").unwrap().bindings, layout);
        codes.iter().for_each(|&code| _ = keyboard.press(code));
        keyboard
    }

    fn check(keyboard: &mut Keyboard, expected: &str) {
        let expected = Binding::parse(expected).unwrap();
        assert_eq!(Binding::Holds(keyboard.take_controls()), expected);
    }

    #[test]
    fn a_joystick_key_does_not_reach_the_matrix() {
        check(
            &mut holding(Layout::Standard, &[Space, ArrowDown]),
            "joy2 down fire",
        );
        check(
            &mut holding(Layout::Standard, &[KeyW, Escape]),
            "keys w runstop",
        );
        check(
            &mut holding(Layout::TwoPlayers, &[KeyW, ControlLeft]),
            "joy1 up fire",
        );
        check(
            &mut holding(Layout::Typing, &[Space, ArrowDown]),
            "keys down space",
        );
    }

    #[test]
    fn a_tap_between_frames_lasts_one_frame() {
        let mut keyboard = holding(Layout::Standard, &[Space]);
        keyboard.release(Space);
        check(&mut keyboard, "joy2 fire");
        check(&mut keyboard, "none");
    }

    #[test]
    fn the_later_of_two_opposite_directions_wins() {
        let mut keyboard = holding(Layout::Standard, &[ArrowLeft, ArrowUp, ArrowRight]);
        check(&mut keyboard, "joy2 up right");
        keyboard.release(ArrowRight);
        check(&mut keyboard, "joy2 up left");
    }

    #[test]
    fn a_chord_acts_once_and_types_nothing() {
        let mut keyboard = holding(Layout::Standard, &[AltLeft]);
        assert_eq!(keyboard.press(KeyP), Some(Action::Pause));
        keyboard.release(AltLeft);
        assert_eq!(keyboard.press(KeyP), None);
        check(&mut keyboard, "none");
    }
}
