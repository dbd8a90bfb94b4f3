//! What the page tells the game between frames.

use std::{
    cell::{OnceCell, RefCell},
    path::PathBuf,
};

use wasm_bindgen::prelude::wasm_bindgen;

pub enum News {
    /// One that was dropped or picked.
    File(PathBuf),
    /// The part of the address after its `#`.
    Link(String),
    /// Why files are not being kept, or `None` once they are again.
    Storage(Option<String>),
}

thread_local! {
    static UNREAD: RefCell<Vec<News>> = RefCell::default();
    static WAKER: OnceCell<Box<dyn Fn()>> = OnceCell::new();
}

pub fn take_news() -> Vec<News> {
    UNREAD.take()
}

/// `waker` asks for a frame.
pub fn wake_with(waker: impl Fn() + 'static) {
    WAKER.with(|slot| drop(slot.set(Box::new(waker))));
}

pub fn wake() {
    WAKER.with(|waker| waker.get().into_iter().for_each(|wake| wake()));
}

fn tell(news: News) {
    UNREAD.with_borrow_mut(|unread| unread.push(news));
    wake();
}

#[wasm_bindgen]
pub fn file_arrived(path: String) {
    tell(News::File(path.into()));
}

#[wasm_bindgen]
pub fn link_arrived(fragment: String) {
    tell(News::Link(fragment));
}

#[wasm_bindgen]
pub fn storage_changed(fault: Option<String>) {
    tell(News::Storage(fault));
}
