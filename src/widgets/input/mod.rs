//! Hands input to egui in the order in which it came, whatever the frame rate.
//!
//! egui takes a frame's input all at once: a Save button would act before the editor had read the
//! letters typed ahead of Ctrl+S, and Esc would take the focus from under them. So each frame gets
//! only input whose order cannot matter, and the rest waits for the next.

mod keys;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, time::Duration};

use bevy::{a11y::ActionRequest, prelude::*, window::WindowEvent};
use bevy_egui::{EguiClipboard, EguiGlobalSettings, EguiInput, EguiPreUpdateSet, egui::Event};
use keys::{Act, Held, Kind};

use crate::app::Power;

#[derive(Default)]
struct Queue {
    acts: VecDeque<Act>,
    modifiers: Held,
}

impl Queue {
    /// `others` are bevy_egui's events for all but keys. It sorts them by device, so `happened`
    /// gives their order.
    fn add<'a>(&mut self, happened: impl Iterator<Item = &'a WindowEvent>, others: Vec<Event>) {
        let (mut composed, mut pointed): (VecDeque<_>, VecDeque<_>) =
            others.into_iter().partition(|event| matches!(event, Event::Ime(_)));
        for event in happened {
            let act = match event {
                WindowEvent::KeyboardInput(input) => keys::translate(input, &mut self.modifiers),
                WindowEvent::Ime(Ime::Preedit { .. } | Ime::Commit { .. }) => Act {
                    kind: Some(Kind::Typing),
                    events: composed.pop_front().into_iter().collect(),
                },
                WindowEvent::MouseButtonInput(_) => {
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
            self.acts.push_back(act);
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
    queue.add(happened.read(), std::mem::take(&mut input.events));
    for event in queue.next_frame() {
        // Only now, since an earlier key may have changed the clipboard.
        let edit = keys::clipboard_edit(&event, || clipboard.get_text());
        input.events.extend([event].into_iter().chain(edit));
    }
    let asked = screen_reader.read().map(|request| request.0.clone());
    input.events.extend(asked.map(Event::AccessKitActionRequest));
    if !queue.acts.is_empty() {
        power.wake_within(Duration::ZERO);
    }
}
