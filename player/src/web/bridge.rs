//! The functions by which the page's script and the WebAssembly call each other.
#![allow(
    unsafe_code,
    reason = "naming a symbol, in or out, has no safe spelling"
)]

use std::cell::RefCell;
use std::process::ExitCode;
use std::time::Duration;

use ferric64_runtime::Game;
use ferric64_runtime::port::running;

use super::host::Host;

// SAFETY: `engine.js` provides these, with these signatures, and only reads the bytes named.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    safe fn answer(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    safe fn panicked(text: *const u8, length: usize);
}

thread_local! {
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The `main` of a recompiled game. It returns at once, and the page goes on from there.
pub fn main(game: &'static Game) -> ExitCode {
    serve(Host::of(game))
}

/// Has this host answer the page.
pub fn serve(mut host: Host) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        let text = match running() {
            Some((function, _)) => format!("`{function}` in src/game, or what it calls, {panic}"),
            None => panic.to_string(),
        };
        panicked(text.as_ptr(), text.len());
    }));
    host.clock = || Duration::from_secs_f64(milliseconds() / 1e3);
    HOST.set(Some(host));
    ExitCode::SUCCESS
}

/// Room for the next request: its JSON, and then its bytes.
// SAFETY: no other symbol has this name, or the next one's.
#[unsafe(no_mangle)]
extern "C" fn ferric64_inbox(length: usize) -> *mut u8 {
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(|inbox| inbox.as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn ferric64_ask(json_length: usize) {
    let request = INBOX.take();
    let (json, bytes) = request.split_at(json_length);
    let reply = HOST.with_borrow_mut(|host| host.as_mut().expect("`main` ran").ask(json, bytes));
    let (json, bytes) = (reply.json.to_string(), reply.bytes);
    answer(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
}
