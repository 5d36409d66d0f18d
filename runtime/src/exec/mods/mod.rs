//! Changing a game with Rust. `docs/modding.md` is the guide.
//!
//! A [`Mod`] is some state and [`Hooks`] on the game's routines. A hook runs whole, between two
//! instructions. To run 6502 code it returns a request, a [`Next`], and is run again when that is
//! done. So nothing of a mod lies on the host's stack at a frame's end, and every engine, save
//! states and rewind treat it as one more part of the machine.

mod call;
mod installed;
mod opening;
mod pending;

use std::any::Any;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::call::Call;
pub(crate) use self::installed::{Mods, ModsState};

/// A routine of the game. A generated crate's `game::hooks` has one for each that has a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Routine {
    name: &'static str,
    address: u16,
    opening: &'static [u8],
}

impl Routine {
    /// The routine whose first instruction is at `address`.
    pub const fn new(name: &'static str, address: u16) -> Routine {
        Routine {
            name,
            address,
            opening: &[],
        }
    }

    /// Gives the routine's first bytes. A hook applies only while memory holds them.
    #[must_use]
    pub const fn starting_with(self, opening: &'static [u8]) -> Routine {
        Routine { opening, ..self }
    }
}

/// What a hook asks for when it is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// Return to the routine's caller.
    Return,
    /// Go on into the original routine, which returns to the caller.
    Original,
    /// Run the original routine, and then this hook again.
    CallOriginal,
    /// Call a routine as JSR would, and then run this hook again.
    Call(Routine),
}

/// A [`Next`] as plain data, or the request to run the hook again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Request {
    Return,
    Original,
    CallOriginal,
    Call(u16),
    Resume,
}

impl From<Next> for Request {
    fn from(next: Next) -> Request {
        match next {
            Next::Return => Request::Return,
            Next::Original => Request::Original,
            Next::CallOriginal => Request::CallOriginal,
            Next::Call(routine) => Request::Call(routine.address),
        }
    }
}

/// A mod's state, whatever its type.
trait State: Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn State>;
    fn save(&self) -> Vec<u8>;
    fn load(&self, bytes: &[u8]) -> Option<Box<dyn State>>;
}

impl<S: Clone + Serialize + DeserializeOwned + Send + Sync + 'static> State for S {
    fn duplicate(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }

    fn save(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a mod's state is plain data")
    }

    fn load(&self, bytes: &[u8]) -> Option<Box<dyn State>> {
        match postcard::take_from_bytes::<S>(bytes) {
            Ok((state, [])) => Some(Box::new(state)),
            _ => None,
        }
    }
}

type HookFn = Arc<dyn Fn(&mut dyn Any, &mut Call) -> Next + Send + Sync>;

/// A mod's state as it starts, and the functions that share it.
///
/// They are plain functions, so whatever a mod remembers is in that state.
pub struct Hooks<S> {
    state: S,
    hooks: Vec<(Routine, HookFn)>,
}

impl<S: 'static> Hooks<S> {
    /// No hooks yet. A mod that remembers nothing passes `()`.
    pub fn new(state: S) -> Hooks<S> {
        let hooks = Vec::new();
        Hooks { state, hooks }
    }

    /// Runs `hook` just before the routine's first instruction.
    #[must_use]
    pub fn before(self, routine: Routine, hook: fn(&mut S, &mut Call)) -> Self {
        self.add(routine, move |state, call| {
            hook(state, call);
            Next::Original
        })
    }

    /// Runs `hook` just before the instruction with which the routine returns.
    #[must_use]
    pub fn after(self, routine: Routine, hook: fn(&mut S, &mut Call)) -> Self {
        self.add(routine, move |state, call| {
            if call.step() == 0 {
                return Next::CallOriginal;
            }
            hook(state, call);
            Next::Return
        })
    }

    /// Runs `hook` in the routine's place.
    #[must_use]
    pub fn replace(self, routine: Routine, hook: fn(&mut S, &mut Call) -> Next) -> Self {
        self.add(routine, hook)
    }

    fn add(
        mut self,
        routine: Routine,
        hook: impl Fn(&mut S, &mut Call) -> Next + Send + Sync + 'static,
    ) -> Self {
        let hook = move |state: &mut dyn Any, call: &mut Call| {
            hook(state.downcast_mut().expect("the mod's own state"), call)
        };
        self.hooks.push((routine, Arc::new(hook)));
        self
    }
}

/// A change to a game, which `--mod NAME` turns on.
pub struct Mod {
    name: &'static str,
    about: &'static str,
    state: Box<dyn State>,
    hooks: Vec<(Routine, HookFn)>,
}

impl Mod {
    /// `about` is one line for `--help`.
    pub fn new<S>(name: &'static str, about: &'static str, hooks: Hooks<S>) -> Mod
    where
        S: Clone + Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        Mod {
            name,
            about,
            state: Box::new(hooks.state),
            hooks: hooks.hooks,
        }
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn about(&self) -> &'static str {
        self.about
    }
}
