//! Divides the window between the stage and the panels.

use std::sync::Arc;

use bevy::{
    ecs::system::SystemParam,
    prelude::{App, Commands, Local, Query, Res, ResMut, Resource},
};

use super::{
    log, projector,
    toolbar::{self, LastTool},
    verdict::{self, Wish},
};
use crate::{
    app::{Overlays, Transition},
    replay::{Record, Recording},
    rules::Seat,
    screens::{PAUSE, Share, Viewing, Watch},
    stage::{BattleView, Framing, Pace, Playback, Puppet},
    store::Settings,
    widgets::prelude::*,
};

/// The toolbar's, and that of whatever stands over it.
pub const TOOLS_WIDTH: f32 = 216.0;
/// In a narrower window the log starts closed, to leave the stage its room.
const ROOM_FOR_LOG: f32 = 1200.0;

/// With less than this, the log lies over the stage.
const ROOM_BESIDE_LOG: f32 = 760.0;

/// `None` until the player has chosen.
#[derive(Resource, Default)]
pub struct LogOpen(Option<bool>);

pub fn plugin(app: &mut App) {
    app.init_resource::<LogOpen>();
}

pub struct Arrangement {
    /// Whether the panels lie over the backdrop, with the log open from the start.
    pub floats: bool,
    /// The topic of a first visit's hints, and a number that moves them on as it grows.
    pub hints: Option<(&'static str, u32)>,
    /// What the fighters leave clear under the top bar, for the dice.
    pub headroom: f32,
}

/// All that a battle's panels show and change.
#[derive(SystemParam)]
pub struct BattleScreen<'w, 's, R: Record> {
    pub view: Res<'w, BattleView<R>>,
    pub playback: ResMut<'w, Playback<R>>,
    pub settings: ResMut<'w, Settings>,
    pub overlays: ResMut<'w, Overlays>,
    pub transition: ResMut<'w, Transition>,
    pub framing: Res<'w, Framing>,
    pub puppets: Query<'w, 's, &'static Puppet>,
    pub viewing: ResMut<'w, Viewing>,
    pub commands: Commands<'w, 's>,
    canvas: Canvas<'w>,
    log_open: ResMut<'w, LogOpen>,
    is_log_open: Local<'s, bool>,
    floats: Local<'s, bool>,
    hints: Local<'s, Hints>,
}

impl<R: Record> BattleScreen<'_, '_, R> {
    /// The whole window.
    pub fn begin(&mut self) -> Option<Ui> {
        let ui = self.canvas.root()?;
        // Taken first, or it would also press whichever control has the focus.
        if pressed(&ui, Key::Space) {
            self.playback.hurry();
        }
        Some(ui)
    }

    pub fn is_log_open(&self) -> bool {
        *self.is_log_open
    }

    /// Whether it is a replay that an audience is watching.
    pub fn is_projected(&self) -> bool {
        !self.view.is_live && self.viewing.is_projected()
    }

    /// As its `Arrangement` says.
    pub fn floats(&self) -> bool {
        *self.floats
    }

    /// Within `room`: the `controls` along the foot, the log, any hint, and the `bar` along the
    /// top. Returns the stage under that bar.
    pub fn lay_out(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        Arrangement { floats, hints, headroom }: Arrangement,
        controls: impl FnOnce(&mut Ui, &mut Self),
        bar: impl FnOnce(&mut Ui, &Self),
    ) -> Rect {
        let is_projected = self.is_projected();
        *self.is_log_open =
            !is_projected && self.log_open.0.unwrap_or(floats && room.width() >= ROOM_FOR_LOG);
        *self.floats = floats;
        let whole = room;
        dock(ui, &mut room, "controls", !floats, |ui| match is_projected {
            true => projector::show_controls(
                ui,
                (&self.view, &mut self.playback),
                (&mut self.viewing, &mut self.transition),
                &mut self.settings.animation_speed,
            ),
            false => controls(ui, self),
        });
        let log_covers = self.is_log_open() && room.width() < ROOM_BESIDE_LOG;
        if self.is_log_open() && !log_covers {
            log::show(ui, &mut room, floats, &self.view.log);
        }
        let uncovered = if floats { whole } else { room };
        if let Some((topic, step)) =
            hints.filter(|_| self.view.is_live && self.view.verdict.is_none())
        {
            self.hints.show(ui, &mut room, topic, step, &mut self.settings);
        }
        let margin = theme::margin(ui);
        let (top, ()) = pinned(ui, room.shrink(margin), Align2::LEFT_TOP, |ui| bar(ui, self));
        let sky = room.with_min_y(top.max.y.min(room.max.y));
        log_covers.then(|| log::show_over(ui, sky.shrink(margin), &self.view.log));
        log::announce(ui, &self.view.log);
        let free = sky.with_min_y(sky.min.y + headroom.min(0.3 * sky.height()));
        self.canvas.leave_for_stage(ui, free, uncovered);
        sky
    }

    /// `orders`, with the toolbar beside them and the `gauge` over that. If they would have less
    /// than `least` width, both go under them. Once it is over, a live battle offers its `replay`.
    pub fn beside_tools(
        &mut self,
        ui: &mut Ui,
        least: f32,
        replay: Option<Recording>,
        orders: impl FnOnce(&mut Ui, &mut Self),
        gauge: impl FnOnce(&mut Ui, &mut Self),
    ) {
        if ui.available_width() >= least + TOOLS_WIDTH {
            return row(ui, |row| {
                (row.gap, row.align) = (GAP, Align::Max);
                orders(&mut row.grow(1.0), self);
                let ui = &mut row.fixed(TOOLS_WIDTH);
                gauge(ui, self);
                self.show_toolbar(ui, replay);
            });
        }
        orders(ui, self);
        row(ui, |row| {
            gauge(&mut row.grow(1.0), self);
            self.show_toolbar(&mut row.fixed(TOOLS_WIDTH), replay);
        });
    }

    pub fn show_toolbar(&mut self, ui: &mut Ui, replay: Option<Recording>) {
        let watch = self.viewing.watch.as_ref().filter(|_| !self.view.is_live);
        let last = match (watch, &replay) {
            (Some(watch), _) if watch.sources.is_empty() => LastTool::Leave,
            (Some(_), _) => LastTool::BackToCode,
            (_, Some(_)) if self.view.verdict.is_some() => LastTool::Rewatch,
            _ => LastTool::Pause,
        };
        let (toggled, pressed) =
            toolbar::show(ui, &mut self.settings.animation_speed, *self.is_log_open, last);
        self.log_open.0 = toggled.then_some(!*self.is_log_open).or(self.log_open.0);
        match (pressed.then_some(last), watch, replay) {
            (None, ..) => {}
            (_, Some(watch), _) => self.transition.go_to(watch.back),
            (Some(LastTool::Rewatch), _, Some(replay)) => {
                _ = self.commands.write_message(Watch::new(replay))
            }
            _ => self.overlays.push(PAUSE),
        }
    }

    /// The verdict if there is one, and where the battle's dice came from.
    pub fn show_verdict(&mut self, ui: &mut Ui, sky: Rect, widest: f32, offers_seed: bool)
    where
        Recording: From<Arc<R>>,
    {
        if let Some(verdict) = &self.view.verdict {
            let (age, is_calm) = (self.view.since_verdict, self.settings.reduced_motion);
            verdict::show(ui, sky, verdict, widest, age, is_calm);
        }
        if !self.is_projected()
            && (!self.view.is_live || (offers_seed && self.view.verdict.is_some()))
        {
            // Clear of the floor's numbers: beside the verdict, or under the dice.
            let area = match self.view.verdict {
                _ if self.floats() => sky,
                Some(_) => sky.with_max_y(sky.min.y + theme::unless_low(ui, 54.0, 44.0)),
                None => {
                    sky.with_max_y(sky.max.y.min(sky.min.y + theme::unless_low(ui, 136.0, 112.0)))
                }
            };
            let BattleView { replay, disagreement, .. } = &*self.view;
            let can_project = !self.view.is_live && !self.viewing.is_from_editor();
            match verdict::show_seed(ui, area, replay.seed(), can_project, disagreement.as_ref()) {
                Some(Wish::Share) => self.commands.queue(Share::Replay(Arc::clone(replay).into())),
                Some(Wish::Project) => {
                    (self.viewing.on_projector, self.playback.pace) = (true, Pace::Hold);
                    self.playback.seek(0);
                }
                None => {}
            }
        }
    }

    /// A point of the drawing of whoever is in that seat, so far ahead and so far up.
    pub fn point_on(&self, who: Seat, ahead: f32, up: f32) -> Option<Pos2> {
        let puppet = self.puppets.iter().find(|puppet| puppet.id == who)?;
        Some(self.framing.project(puppet.point(ahead, up)))
    }
}
