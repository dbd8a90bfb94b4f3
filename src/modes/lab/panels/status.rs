//! The last word on the robot: that it is ready, or what is wrong with it.

use crate::{
    modes::lab::state::Lab,
    screens::show_log,
    scripting::Fault,
    widgets::{markdown::Words, prelude::*},
};

pub struct Status {
    icon: &'static str,
    colour: Color32,
    words: String,
    fault: Option<Fault>,
}

/// A status under the code, and the line that it leads to.
#[derive(Default)]
pub struct Footer {
    /// It stands while the text is being typed.
    status: Option<Status>,
    seek: Option<u32>,
    was_refused: bool,
}

impl Status {
    fn of(lab: &Lab) -> Option<Self> {
        let trouble = |icon: &'static str, opening: &str, fault: &Fault| {
            let place = fault.line.map(|line| format!(" in line {line}")).unwrap_or_default();
            let end = if fault.cause.ends_with(['?', '.']) { "" } else { "." };
            let words = format!("{opening}{place}: {}{end}", fault.cause);
            Self { icon, colour: palette::RED.light, words, fault: Some(fault.clone()) }
        };
        let Some(script) = lab.script() else {
            let words = lab.program.as_ref().map(|_| "Starting…".to_owned())?;
            return Some(Self { icon: icon::HOURGLASS, colour: palette::MIST, words, fault: None });
        };
        let lent = lab.lesson().and_then(|(_, lesson)| lesson.build);
        Some(match (script, lab.forfeit()) {
            (Err(fault), _) => trouble(icon::X_CIRCLE, "Error", fault),
            (_, Some(fault)) => trouble(icon::FLAG, "Forfeit", fault),
            _ if let Some(fault) = lab.warning() => {
                Self { colour: palette::GOLD, ..trouble(icon::WARNING, "Slip", fault) }
            }
            (Ok(script), _) if let Some(lent) = lent.filter(|&lent| lent != script.stats) => {
                let words = format!(
                    "Ready to run, with the lesson's build {lent} in place of your {}.",
                    script.stats
                );
                Self { icon: icon::INFO, colour: palette::GOLD, words, fault: None }
            }
            (Ok(script), _) => {
                let words = match script.stats.unspent() {
                    0 => "Ready to run.".to_owned(),
                    _ if lent.is_some() => "Ready to run.".to_owned(),
                    unspent => format!("Ready to run, with {unspent} of its ten points unspent."),
                };
                Self { icon: icon::CHECK_CIRCLE, colour: palette::LEAF_LIGHT, words, fault: None }
            }
        })
    }

    fn line(&self) -> Option<u32> {
        self.fault.as_ref()?.line
    }

    /// Whether it was pressed, to go to its line. It is `urgent` once it has stopped a Run or a Test.
    fn show(&self, ui: &mut Ui, urgent: bool) -> bool {
        let size =
            if theme::is_low(ui) || self.words.len() > 140 { Size::Small } else { Size::Body };
        let frame = theme::patch(palette::DUSK)
            .stroke((3.0, if urgent { self.colour } else { palette::DUSK }));
        let shown = frame.show(ui, |ui| {
            row(ui, |row| {
                row.gap = GAP;
                Text::icon(self.icon, Size::Title).colour(self.colour).show(&mut row.fit());
                let ui = &mut row.grow(1.0);
                Words::of_message(&self.words).show(ui, size);
                self.fault.iter().for_each(|fault| show_log(ui, fault));
            })
        });
        self.line().is_some_and(|_| {
            let control = Control::new(ui, shown.response.rect, "Go to the line", None, true);
            control.paint_focus(ui.painter(), shown.response.rect);
            control.activated
        })
    }
}

/// What the code above a footer is given.
pub struct Above {
    pub room: Vec2,
    pub size: Size,
    pub marks: Vec<(u32, Color32)>,
    pub seek: Option<u32>,
}

impl Footer {
    /// At the foot of what is left of `ui`.
    pub fn show(&mut self, ui: &mut Ui, lab: &Lab) -> Above {
        let fresh = Status::of(lab);
        let marks: Vec<(u32, Color32)> =
            fresh.iter().filter_map(|status| Some((status.line()?, status.colour))).collect();
        self.status = fresh.or(self.status.take());
        if lab.work.refused && !std::mem::replace(&mut self.was_refused, true) {
            self.seek = marks.first().map(|&(line, _)| line);
        }
        self.was_refused &= lab.work.refused;

        let size = if ui.available_width() < 640.0 { Size::Small } else { Size::Body };
        let room = ui.available_rect_before_wrap();
        let status = |ui: &mut Ui| {
            self.status.as_ref().filter(|status| status.show(ui, lab.work.refused))?.line()
        };
        let (foot, line) = pinned(ui, room, Align2::LEFT_BOTTOM, status);
        // A click on the status is acted on a frame later, or it would take the focus away again.
        let seek = std::mem::replace(&mut self.seek, line);
        Above { room: vec2(room.width(), foot.min.y - room.min.y - SMALL_GAP), size, marks, seek }
    }
}
