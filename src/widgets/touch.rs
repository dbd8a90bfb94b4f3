//! A finger as a pointer. It cannot hover, so it goes on pointing at whatever it last touched, and
//! a long press stands in for resting on something.

use bevy_egui::egui::{Context, Event, Id, Plugin, Pos2, RawInput, Response, TouchPhase, Ui};

use crate::platform;

const LONG_SECONDS: f32 = 0.45;
/// One slow frame, or one that follows a nap, must not make a tap long.
const LONGEST_STEP: f32 = 0.2;
/// In points. A finger that goes further is dragging.
const SLACK: f32 = 12.0;

#[derive(Default)]
pub struct Touch {
    /// Until the mouse, a key or a screen reader is next used.
    is_in_use: bool,
    /// Where it came down, and for how long it has been still there.
    press: Option<(Pos2, f32)>,
    /// It lasts until the next touch, so that the finger can get out of the way of the words.
    is_long: bool,
    /// What the last tap previewed, and what the one before it did.
    previewed: Option<Id>,
    previewed_before: Option<Id>,
    /// Its tap has done something, so whatever comes up in that place was not meant.
    is_spent: bool,
    time: f64,
}

impl Plugin for Touch {
    fn debug_name(&self) -> &'static str {
        "Touch"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or(self.time + f64::from(input.predicted_dt));
        let step = (now - std::mem::replace(&mut self.time, now)) as f32;
        if let Some((_, seconds)) = &mut self.press {
            *seconds += step.min(LONGEST_STEP);
            self.is_long = *seconds > LONG_SECONDS;
        }
        let mut is_touched = false;
        for event in &input.events {
            match *event {
                Event::Touch { phase, pos, .. } => {
                    self.follow(phase, pos);
                    is_touched = true;
                }
                Event::PointerMoved(_) | Event::Key { .. } | Event::AccessKitActionRequest(_)
                    if !is_touched =>
                {
                    *self = Self { time: now, ..Self::default() }
                }
                _ => {}
            }
        }
        input.events.retain(|event| !self.is_in_use || *event != Event::PointerGone);
        if std::mem::take(&mut self.is_spent) {
            input.events.insert(0, Event::PointerGone);
        }
    }
}

impl Touch {
    fn follow(&mut self, phase: TouchPhase, at: Pos2) {
        match phase {
            TouchPhase::Start => {
                (self.is_in_use, self.is_long, self.press) = (true, false, Some((at, 0.0)));
                self.previewed_before = self.previewed.take();
            }
            TouchPhase::Move => _ = self.press.take_if(|(start, _)| start.distance(at) > SLACK),
            TouchPhase::End | TouchPhase::Cancel => self.press = None,
        }
    }
}

fn ask<T: Default>(context: &Context, question: impl FnOnce(&mut Touch) -> T) -> T {
    context.with_plugin(question).unwrap_or_default()
}

pub fn is_in_use(context: &Context) -> bool {
    ask(context, |touch| touch.is_in_use)
}

pub fn is_long_press(context: &Context) -> bool {
    ask(context, |touch| touch.is_long)
}

pub fn point_no_more(context: &Context) {
    ask(context, |touch| touch.is_spent = touch.is_in_use)
}

/// Advice that was written for a mouse.
pub fn reworded(ui: &Ui, advice: &str) -> String {
    match is_in_use(ui.ctx()) {
        true => advice.replace("Click", "Tap").replace("click", "tap").replace("Point at", "Tap"),
        false => advice.to_owned(),
    }
}

/// Whether it waits for a second tap. One that has just been tapped for the first time does.
pub fn is_previewed(response: &Response) -> bool {
    let (id, is_tapped) = (Some(response.id), response.clicked());
    ask(&response.ctx, |touch| {
        if is_tapped && touch.is_in_use && (touch.previewed_before != id || touch.is_long) {
            touch.previewed = id;
        }
        touch.previewed == id
    })
}

/// A page's canvas has no keyboard to bring up, so a tap on a `field` asks in the browser's own box.
pub fn type_by_touch(field: &Response, question: &str, text: &mut String) {
    if field.clicked()
        && is_in_use(&field.ctx)
        && let Some(answer) = platform::ask_text(question, text)
    {
        *text = answer;
    }
}
