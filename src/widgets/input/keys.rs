//! A key as egui's events. bevy_egui's own gives every key in a frame the modifiers of the frame's
//! end, and types a key's name in place of its text, which loses a dead key's character.

use bevy::input::keyboard::{Key as Meaning, KeyCode, KeyboardInput};
use bevy_egui::{
    egui::{Event, Key, Modifiers, Pos2},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
    input::ModifierKeysState,
};

use crate::store::with_plain_line_ends;

/// One thing that the player did, as egui's events.
pub struct Act {
    pub kind: Option<Kind>,
    pub events: Vec<Event>,
}

/// Acts of one kind can share a frame. One of no kind, such as a key's release, fits in any.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Typing,
    /// A press or a release, at that place. egui would give a click to wherever the pointer ends up.
    Clicking(Pos2),
    Pointing,
    /// A key that types nothing. It has its frame to itself, but for its own repeats.
    Command {
        key: Key,
        is_repeat: bool,
    },
}

impl Kind {
    pub fn can_follow(self, first: Self) -> bool {
        match (first, self) {
            (Self::Command { key: first, .. }, Self::Command { key, is_repeat }) => {
                key == first && is_repeat
            }
            (Self::Clicking(_), Self::Pointing) => false,
            (_, Self::Pointing) => true,
            _ => self == first,
        }
    }
}

/// The modifier keys that are down, each with its meaning when it was pressed. By its release, other
/// modifiers may have given it another.
#[derive(Default)]
pub struct Held(Vec<(KeyCode, Meaning)>);

impl Held {
    fn follow(&mut self, input: &KeyboardInput) -> ModifierKeysState {
        use Meaning::{Alt, Control, Meta, Shift, Super};
        self.0.retain(|(code, _)| *code != input.key_code);
        if input.state.is_pressed()
            && [Shift, Control, Alt, Super, Meta].contains(&input.logical_key)
        {
            self.0.push((input.key_code, input.logical_key.clone()));
        }
        let has = |wanted: Meaning| self.0.iter().any(|(_, meaning)| *meaning == wanted);
        let mut state = ModifierKeysState::default();
        (state.shift, state.ctrl, state.alt) = (has(Shift), has(Control), has(Alt));
        state.win = has(Super) || has(Meta);
        state
    }

    fn has(&self, key: KeyCode) -> bool {
        self.0.iter().any(|(code, _)| *code == key)
    }
}

pub fn translate(input: &KeyboardInput, keys: &mut Held) -> Act {
    let (pressed, held) = (input.state.is_pressed(), keys.follow(input));
    if keys.has(input.key_code) {
        return Act { kind: None, events: Vec::new() };
    }

    let typed = input
        .text
        .as_deref()
        .filter(|text| pressed && held.text_input_is_allowed() && !text.contains(char::is_control));
    // Ctrl with Alt types characters on Windows, and those are no shortcuts.
    let modifiers = match typed {
        Some(_) => Modifiers { shift: held.shift, ..Modifiers::NONE },
        None => held.to_egui_modifiers(),
    };
    // A digit goes by its place, since some layouts need Shift for it. So does a letter that is not Latin.
    let physical_key = bevy_to_egui_physical_key(&input.key_code);
    let digit =
        physical_key.filter(|_| (KeyCode::Digit0..=KeyCode::Digit9).contains(&input.key_code));
    let key = digit.or(bevy_to_egui_key(&input.logical_key)).or(physical_key);

    let kind = match typed {
        Some(_) => Some(Kind::Typing),
        None => key.filter(|_| pressed).map(|key| Kind::Command { key, is_repeat: input.repeat }),
    };
    // egui works out for itself what is a repeat.
    let press = key.map(|key| Event::Key { key, physical_key, pressed, repeat: false, modifiers });
    Act {
        kind,
        events: typed.map(|text| Event::Text(text.into())).into_iter().chain(press).collect(),
    }
}

pub fn asks_to_paste(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command)
}

/// What a key asks of the clipboard, whose text `read` gives.
pub fn clipboard_edit(event: &Event, read: impl FnOnce() -> Option<String>) -> Option<Event> {
    let Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    match key {
        Key::C if modifiers.command => Some(Event::Copy),
        Key::X if modifiers.command => Some(Event::Cut),
        _ if asks_to_paste(event) => Some(Event::Paste(with_plain_line_ends(&read()?))),
        _ => None,
    }
}
