//! What happens when a function of the port panics or hangs: it is named, and nothing is lost.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use ferric64_runtime::port::running;

use super::terminal::tell;

/// No call takes nearly this long.
const HANG_SECONDS: u32 = 10;
/// As for any Rust program that panics.
const EXIT_CODE: i32 = 101;

type Rescue = Box<dyn FnOnce() + Send>;

static RESCUE: Mutex<Option<Rescue>> = Mutex::new(None);

pub(crate) fn watch_port() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        if let Some((function, _)) = running() {
            give_up(
                function,
                "panicked, in itself or in a function that it calls",
            );
        }
    }));
    std::thread::spawn(|| {
        let (mut last, mut seconds) = (None, 0);
        loop {
            std::thread::sleep(Duration::from_secs(1));
            let now = running();
            seconds = if std::mem::replace(&mut last, now) == now {
                seconds + 1
            } else {
                0
            };
            if let Some((function, _)) = now.filter(|_| seconds >= HANG_SECONDS) {
                give_up(
                    function,
                    &format!("has not ended or waited in {HANG_SECONDS} seconds"),
                );
            }
        }
    });
}

/// Says how to keep what would be lost if the game ended now.
#[cfg(feature = "window")]
pub(crate) fn rescue_with(rescue: impl FnOnce() + Send + 'static) {
    *RESCUE.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(rescue));
}

fn give_up(function: &str, fault: &str) -> ! {
    tell(format_args!("error: `{function}` in src/game {fault}"));
    let rescue = RESCUE.lock().unwrap_or_else(PoisonError::into_inner).take();
    rescue.into_iter().for_each(|rescue| rescue());
    std::process::exit(EXIT_CODE)
}
