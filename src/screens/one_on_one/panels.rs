//! The parts of the screen that every one-against-one battle has.

use std::sync::Arc;

use super::{
    Debugger, bars,
    timeline::{self, Marks},
};
use crate::{
    app::{Quit, Screen},
    content,
    platform::IN_BROWSER,
    replay::{Recording, Replay},
    rules::{FighterId, Seat},
    screens::battle::{
        Arrangement, BattleScreen, SECONDS_BEFORE_ASKING, TOOLS_WIDTH, paint_float, show_transport,
    },
    stage::{Pace, Tone},
    widgets::prelude::*,
};

pub type Panels<'w, 's> = BattleScreen<'w, 's, Replay>;

impl Panels<'_, '_> {
    pub fn prompt(&self) -> Option<FighterId> {
        self.playback.prompt().map(Seat::team)
    }

    /// Lays the screen out around the `controls`. `flag` says that its numbers are not the usual
    /// ones. Returns the window, and the stage under the bars.
    pub fn show(
        &mut self,
        debugger: &mut Debugger,
        arrangement: Arrangement,
        flag: Option<&str>,
        controls: impl FnOnce(&mut Ui, &mut Self),
    ) -> Option<(Ui, Rect)> {
        let mut ui = self.begin()?;
        let mut room = ui.max_rect();
        // The log takes its place.
        if let Some(watch) = self
            .viewing
            .watch
            .as_ref()
            .filter(|_| !self.view.is_live && !self.is_log_open() && !self.is_projected())
        {
            debugger.show(&mut ui, &mut room, &self.view, &watch.sources);
        }
        let sky = self.lay_out(&mut ui, room, arrangement, controls, |ui, panels| {
            match panels.is_projected() {
                true => bars::show_large(ui, &panels.view, panels.viewing.billing()),
                false => bars::show(ui, &panels.view, flag),
            }
        });
        Some((ui, sky))
    }

    pub fn replay(&self) -> Option<Recording> {
        Some(Arc::clone(&self.view.replay).into())
    }
}

/// The transport and the timeline.
pub fn show_viewer(ui: &mut Ui, panels: &mut Panels, marks: Option<&dyn Marks>) {
    row(ui, |row| {
        show_transport(&mut row.fixed(TOOLS_WIDTH), &panels.view, &mut panels.playback);
        if let Some(round) = timeline::show(&mut row.grow(1.0), &panels.view, marks) {
            panels.playback.pace = Pace::Hold;
            panels.playback.seek(round);
        }
    });
}

/// Once the verdict has been up for a moment. `again` is this battle's screen, and `own` shows a
/// button of the mode's.
pub fn ask_again(
    ui: &mut Ui,
    panels: &mut Panels,
    again: Screen,
    own: impl FnOnce(&mut Ui, &mut Panels),
) {
    if panels.view.since_verdict < SECONDS_BEFORE_ASKING {
        ui.set_invisible();
    }
    let (is_ruled, is_wide) = (!panels.floats(), ui.available_width() > 1000.0);
    let size =
        theme::unless_low(ui, if is_ruled { Size::Heading } else { Size::Title }, Size::Large);
    let question = Text::display(content::QUESTION, size).centred().outlined();
    let is_beside = is_ruled && is_wide;
    centred(ui, if is_beside { 1030.0 } else { 720.0 }, |ui| {
        (!is_beside).then(|| question.clone().show(ui));
        row(ui, |row| {
            is_beside.then(|| question.show(&mut row.fit()));
            if Button::new("Battle again").key(Key::Y).main().show(&mut row.grow(1.45)) {
                panels.transition.go(again);
            }
            own(&mut row.grow(1.1), panels);
            if Button::new("Main menu").key(Key::Escape).large().show(&mut row.grow(1.45)) {
                panels.transition.go(Screen::TITLE);
            }
            if !IN_BROWSER && Button::new("Quit").key(Key::N).large().show(&mut row.grow(0.9)) {
                panels.commands.write_message(Quit);
            }
        });
    });
}

pub fn paint_floats(ui: &Ui, sky: Rect, panels: &Panels) {
    // Below the dice, so that a number never hides its own sum.
    let below_dice = sky.with_min_y(sky.min.y + (0.2 * sky.height()).min(52.0));
    for float in &panels.view.captions.floats {
        let from =
            panels.point_on(float.who, if float.tone == Tone::Plain { 0.0 } else { -135.0 }, 265.0);
        from.inspect(|&from| paint_float(ui, below_dice, float, from));
    }
}
