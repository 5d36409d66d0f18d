//! The host's keys.

macro_rules! key_codes {
    ($($name:ident)*) => {
        /// A key, by its place on a US keyboard.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum KeyCode {
            /// The modifier.
            AltLeft,
            $($name,)*
        }

        /// The keys that can be bound.
        pub(super) const HOST_KEYS: &[KeyCode] = &[$(KeyCode::$name),*];

        impl KeyCode {
            /// Takes a name as the web's `KeyboardEvent.code` has it.
            pub fn named(code: &str) -> Option<KeyCode> {
                match code {
                    "AltLeft" => Some(KeyCode::AltLeft),
                    $(stringify!($name) => Some(KeyCode::$name),)*
                    _ => None,
                }
            }
        }
    };
}

key_codes! {
    ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Escape Tab Backspace CapsLock
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Pause ScrollLock PrintScreen
    Insert Delete Home End PageUp PageDown ContextMenu
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
    KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
    KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
    Backquote Minus Equal BracketLeft BracketRight Backslash IntlBackslash
    Semicolon Quote Comma Period Slash
    ShiftLeft ShiftRight ControlLeft ControlRight AltRight
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter
}
