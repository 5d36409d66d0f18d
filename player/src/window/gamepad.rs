//! Gamepads, which may come and go. The first is joystick 2 and the second joystick 1.

use ferric64_runtime::{Controls, Joystick};
use gilrs::{Axis, Button, EventType, Gamepad, GamepadId, Gilrs};

use crate::play::{Action, Player, Storage};

/// How far a stick must lean to close a switch.
const LEAN: f32 = 0.4;
const FIRE: [Button; 2] = [Button::South, Button::West];

pub(super) struct Gamepads {
    gilrs: Gilrs,
    /// A pad keeps its place when the other is unplugged.
    places: [Option<GamepadId>; 2],
}

impl Gamepads {
    pub fn open() -> Result<Gamepads, String> {
        Ok(Gamepads {
            gilrs: Gilrs::new().map_err(|error| error.to_string())?,
            places: [None; 2],
        })
    }

    pub fn poll(&mut self, player: &mut Player<impl Storage>) -> Controls {
        while let Some(event) = self.gilrs.next_event() {
            if let EventType::ButtonPressed(Button::Start, _) = event.event {
                player.act(Action::Pause);
            }
        }
        // Tablets, pedals and some keyboards have axes too, but nothing to fire with.
        let can_fire = |pad: &Gamepad| FIRE.iter().any(|&button| pad.button_code(button).is_some());
        let pads = self.gilrs.gamepads().filter(|(_, pad)| can_fire(pad));
        let connected = Vec::from_iter(pads.map(|(id, _)| id));
        if let Some(notice) = seat(&mut self.places, &connected) {
            player.notify(&notice);
        }
        let [joy2, joy1] = self
            .places
            .map(|id| id.map_or(Joystick::NONE, |id| joystick(self.gilrs.gamepad(id))));
        Controls {
            joy1,
            joy2,
            ..Controls::default()
        }
    }
}

/// Frees the places of pads that have gone and gives them to new ones. Says what it did last.
fn seat<Id: Copy + PartialEq>(places: &mut [Option<Id>; 2], connected: &[Id]) -> Option<String> {
    let mut notice = None;
    for index in 0..places.len() {
        if places[index]
            .take_if(|id| !connected.contains(id))
            .is_some()
        {
            notice = Some(format!("Gamepad {} unplugged", index + 1));
        }
        let waiting = connected.iter().find(|&&id| !places.contains(&Some(id)));
        if let (None, Some(&id)) = (places[index], waiting) {
            places[index] = Some(id);
            notice = Some(format!("Gamepad {} connected", index + 1));
        }
    }
    notice
}

fn joystick(pad: Gamepad) -> Joystick {
    let (x, y) = (pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY));
    let pressed = |button| pad.is_pressed(button);
    // C64 games jump with up, which is easier on a button.
    let up = y > LEAN || pressed(Button::DPadUp) || pressed(Button::East);
    let left = x < -LEAN || pressed(Button::DPadLeft);
    let switches = [
        (Joystick::UP, up),
        (
            Joystick::DOWN,
            !up && (y < -LEAN || pressed(Button::DPadDown)),
        ),
        (Joystick::LEFT, left),
        (
            Joystick::RIGHT,
            !left && (x > LEAN || pressed(Button::DPadRight)),
        ),
        (Joystick::FIRE, FIRE.into_iter().any(pressed)),
    ];
    let closed = switches.into_iter().filter(|(_, closed)| *closed);
    closed.fold(Joystick::NONE, |held, (switch, _)| held | switch)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_keeps_its_place_while_others_come_and_go() {
        let mut places = [None; 2];
        for (connected, expected) in [
            ("ab", [Some('a'), Some('b')]),
            ("b", [None, Some('b')]),
            ("bcd", [Some('c'), Some('b')]),
            ("cd", [Some('c'), Some('d')]),
        ] {
            assert!(seat(&mut places, &connected.chars().collect::<Vec<_>>()).is_some());
            assert_eq!(places, expected);
        }
    }
}
