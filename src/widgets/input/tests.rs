use bevy::input::{
    ButtonState,
    keyboard::{Key as Meaning, KeyboardInput},
    mouse::MouseButtonInput,
};
use bevy_egui::egui::{Key, Modifiers, PointerButton, Pos2};

use super::*;

fn press(key_code: KeyCode, logical_key: Meaning, text: Option<&str>) -> WindowEvent {
    WindowEvent::KeyboardInput(KeyboardInput {
        key_code,
        logical_key,
        state: ButtonState::Pressed,
        text: text.map(Into::into),
        repeat: false,
        window: Entity::PLACEHOLDER,
    })
}

fn letter(key_code: KeyCode, text: &str) -> WindowEvent {
    press(key_code, Meaning::Character(text.into()), Some(text))
}

fn control() -> WindowEvent {
    press(KeyCode::ControlLeft, Meaning::Control, None)
}

/// As the window tells of it, and as bevy_egui does.
fn click_at(x: f32) -> (WindowEvent, Event) {
    let (button, state) = (MouseButton::Left, ButtonState::Pressed);
    let clicked = Event::PointerButton {
        pos: Pos2::new(x, 0.0),
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    };
    (MouseButtonInput { button, state, window: Entity::PLACEHOLDER }.into(), clicked)
}

/// What each frame is given, when all of it happened within one. Typed text is in brackets.
fn frames(happened: &[WindowEvent], others: Vec<Event>) -> Vec<String> {
    let mut queue = Queue::default();
    queue.add(happened.iter(), others);
    let describe = |event: Event| match event {
        Event::Text(text) => format!("[{text}]"),
        Event::Key { key, modifiers, .. } if modifiers.ctrl => format!("Ctrl+{}", key.name()),
        Event::Key { key, .. } => key.name().to_owned(),
        Event::Paste(_) => "paste".to_owned(),
        Event::PointerMoved(_) => "move".to_owned(),
        _ => "click".to_owned(),
    };
    let next = || Some(queue.next_frame()).filter(|events| !events.is_empty());
    let words = |events: Vec<Event>| events.into_iter().map(describe).collect::<Vec<_>>().join(" ");
    std::iter::from_fn(next).map(words).collect()
}

#[test]
fn a_browsers_paste_arrives_before_the_shortcut_that_followed_it() {
    let [a, v, s] = [(KeyCode::KeyA, "a"), (KeyCode::KeyV, "v"), (KeyCode::KeyS, "s")]
        .map(|(code, text)| letter(code, text));
    let paste = || vec![Event::Paste("x".into())];
    assert_eq!(
        frames(&[control(), a, v, s.clone()], paste()),
        ["Ctrl+A", "Ctrl+V paste", "Ctrl+S"]
    );
    assert_eq!(frames(&[control(), s], paste()), ["paste", "Ctrl+S"]);
}

#[test]
fn letters_arrive_before_the_shortcut_that_followed_them() {
    let keys = [
        letter(KeyCode::KeyY, "y"),
        letter(KeyCode::KeyZ, "z"),
        control(),
        letter(KeyCode::KeyS, "s"),
    ];
    assert_eq!(frames(&keys, vec![]), ["[y] Y [z] Z", "Ctrl+S"]);
}

#[test]
fn each_enter_has_a_frame_and_a_click_keeps_its_place_among_the_letters() {
    let enter = || press(KeyCode::Enter, Meaning::Enter, Some("\r"));
    let (click, clicked) = click_at(0.0);
    let happened =
        [enter(), enter(), letter(KeyCode::KeyA, "a"), click, letter(KeyCode::KeyB, "b")];
    assert_eq!(frames(&happened, vec![clicked]), ["Enter", "Enter", "[a] A", "click", "[b] B"]);
}

#[test]
fn digits_go_by_their_place_and_letters_by_their_meaning() {
    let azerty =
        [letter(KeyCode::Digit4, "'"), letter(KeyCode::Digit6, "-"), letter(KeyCode::KeyQ, "a")];
    assert_eq!(frames(&azerty, vec![]), ["['] 4 [-] 6 [a] A"]);
    assert_eq!(frames(&[press(KeyCode::Numpad4, Meaning::ArrowLeft, None)], vec![]), ["Left"]);
}

#[test]
fn a_dead_key_and_space_type_its_character_as_windows_reports_them() {
    let dead = press(KeyCode::BracketLeft, Meaning::Dead(Some('^')), None);
    let typed = frames(&[dead, press(KeyCode::Space, Meaning::Space, Some("^"))], vec![]);
    assert_eq!(typed.last().unwrap(), "[^] Space");
}

#[test]
#[cfg(not(target_os = "macos"))]
fn a_letter_typed_with_ctrl_and_alt_is_no_shortcut() {
    let keys = [control(), press(KeyCode::AltLeft, Meaning::Alt, None), letter(KeyCode::KeyS, "ś")];
    assert_eq!(frames(&keys, vec![]), ["[ś] S"]);
}

#[test]
fn pasted_text_has_plain_line_ends() {
    let modifiers = Modifiers::COMMAND;
    let key =
        Event::Key { key: Key::V, physical_key: None, pressed: true, repeat: false, modifiers };
    let pasted = keys::clipboard_edit(&key, || Some("a\r\nb\r\n".into()));
    assert_eq!(pasted, Some(Event::Paste("a\nb\n".into())));
}

#[test]
fn a_modifier_is_let_go_even_if_its_release_has_another_meaning() {
    let mut release = press(KeyCode::ControlLeft, Meaning::GroupNext, None);
    if let WindowEvent::KeyboardInput(input) = &mut release {
        input.state = ButtonState::Released;
    }
    let typed = frames(&[control(), release, letter(KeyCode::KeyX, "x")], vec![]);
    assert!(typed[0].ends_with("[x] X"), "{typed:?}");
}

#[test]
fn a_click_is_over_before_the_pointer_goes_elsewhere() {
    let (happened, mut others): (Vec<_>, Vec<_>) =
        [1.0, 1.0, 2.0].map(click_at).into_iter().unzip();
    others.push(Event::PointerMoved(Pos2::ZERO));
    assert_eq!(frames(&happened, others), ["click click", "click", "move"]);
}
