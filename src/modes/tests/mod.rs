//! The whole game with no window, steered and read as a screen reader would: by its labels.

mod battles;
mod contest;
mod game;
mod gauntlet;
mod lab;
mod layout;
mod menus;
mod playback;
mod touch;
