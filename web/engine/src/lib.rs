//! The exports of the WebAssembly module.
//!
//! The page and the module share one buffer. The page asks for [`buffer`] at the length that it
//! needs, writes its bytes there, and calls [`load`] or [`answer`]. No pointer is ever read here.

use std::cell::RefCell;

use pacmaze::WebGame;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static GAME: RefCell<Option<WebGame>> = const { RefCell::new(None) };
}

/// Gives the buffer this length, and returns its address.
#[no_mangle]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Reads the levels from the buffer, and tells whether they were valid.
#[no_mangle]
pub extern "C" fn load() -> bool {
    GAME.set(BUFFER.with_borrow(|buffer| WebGame::new(buffer)));
    GAME.with_borrow(Option::is_some)
}

/// Replaces the message in the buffer with the answer, and returns its length, or 0 on an error.
#[no_mangle]
pub extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = GAME.with_borrow_mut(|game| game.as_mut()?.answer(buffer)).unwrap_or_default();
        buffer.len()
    })
}
