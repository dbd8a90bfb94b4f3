//! Hands input to egui in the order in which it came, whatever the frame rate.
//!
//! egui takes a frame's input all at once: a Save button would act before the editor had read the
//! letters typed ahead of Ctrl+S, and Esc would take the focus from under them. So each frame gets
//! only input whose order cannot matter, and the rest waits for the next.

mod keys;
#[cfg(target_family = "wasm")]
mod page_clipboard;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, time::Duration};

use bevy::{a11y::ActionRequest, input::touch::TouchPhase, prelude::*, window::WindowEvent};
use bevy_egui::{EguiClipboard, EguiGlobalSettings, EguiInput, EguiPreUpdateSet, egui::Event};
use keys::{Act, Held, Kind};
#[cfg(target_family = "wasm")]
pub use page_clipboard::PageClipboard;

use crate::{app::Power, platform::IN_BROWSER};

#[derive(Default)]
struct Queue {
    acts: VecDeque<Act>,
    modifiers: Held,
}

impl Queue {
    /// `others` are bevy_egui's events for all but keys. It sorts them by device, so `happened`
    /// gives their order.
    fn add<'a>(&mut self, happened: impl Iterator<Item = &'a WindowEvent>, mut others: Vec<Event>) {
        let mut pasted: VecDeque<_> =
            others.extract_if(.., |event| matches!(event, Event::Paste(_))).collect();
        let start = self.acts.len();
        let (mut composed, mut pointed): (VecDeque<_>, VecDeque<_>) =
            others.into_iter().partition(|event| matches!(event, Event::Ime(_)));
        for event in happened {
            let mut act = match event {
                WindowEvent::KeyboardInput(input) => keys::translate(input, &mut self.modifiers),
                WindowEvent::Ime(Ime::Preedit { .. } | Ime::Commit { .. }) => Act {
                    kind: Some(Kind::Typing),
                    events: composed.pop_front().into_iter().collect(),
                },
                WindowEvent::MouseButtonInput(_)
                | WindowEvent::TouchInput(TouchInput {
                    phase: TouchPhase::Started | TouchPhase::Ended,
                    ..
                }) => {
                    let button =
                        pointed.iter().enumerate().find_map(|(index, event)| match event {
                            Event::PointerButton { pos, .. } => Some((index, Kind::Clicking(*pos))),
                            _ => None,
                        });
                    let Some((index, kind)) = button else { continue };
                    Act { kind: Some(kind), events: pointed.drain(..=index).collect() }
                }
                WindowEvent::KeyboardFocusLost(_) => {
                    self.modifiers = default();
                    continue;
                }
                _ => continue,
            };
            if act.events.iter().any(keys::asks_to_paste) {
                act.events.extend(pasted.pop_front());
            }
            self.acts.push_back(act);
        }
        // A browser sends a paste after its key, which may have been in the frame before.
        if !pasted.is_empty() {
            self.acts.insert(start, Act { kind: Some(Kind::Typing), events: pasted.into() });
        }
        let has_moved = pointed.iter().any(|event| matches!(event, Event::PointerMoved(_)));
        let events = composed.into_iter().chain(pointed).collect();
        self.acts.push_back(Act { kind: has_moved.then_some(Kind::Pointing), events });
    }

    fn next_frame(&mut self) -> Vec<Event> {
        let mut first = None;
        let fits = |act: &&Act| match (first, act.kind) {
            (Some(first), Some(kind)) => kind.can_follow(first),
            _ => {
                first = first.or(act.kind.filter(|&kind| kind != Kind::Pointing));
                true
            }
        };
        let count = self.acts.iter().take_while(fits).count();
        self.acts.drain(..count).flat_map(|act| act.events).collect()
    }
}

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    let hand_over = hand_over.after(EguiPreUpdateSet::ProcessInput);
    app.add_systems(PreUpdate, hand_over.before(EguiPreUpdateSet::BeginPass));
}

fn hand_over(
    mut happened: MessageReader<WindowEvent>,
    mut screen_reader: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    mut clipboard: ResMut<EguiClipboard>,
    mut power: ResMut<Power>,
    mut queue: Local<Queue>,
) {
    // In a browser bevy_egui adds these, but Safari's only come with text of the page's own selected.
    input.events.retain(|event| !matches!(event, Event::Copy | Event::Cut));
    queue.add(happened.read(), std::mem::take(&mut input.events));
    for event in queue.next_frame() {
        // Only now, since an earlier key may have changed the clipboard. A browser sends its own paste.
        let edit = keys::clipboard_edit(&event, || clipboard.get_text().filter(|_| !IN_BROWSER));
        input.events.extend([event].into_iter().chain(edit));
    }
    let asked = screen_reader.read().map(|request| request.0.clone());
    input.events.extend(asked.map(Event::AccessKitActionRequest));
    if !queue.acts.is_empty() {
        power.wake_within(Duration::ZERO);
    }
}
