//! Who has a voice in an Arena battle, and the bubble for what they say.

use crate::{
    content::{Rival, Rung},
    replay::Replay,
    rules::{FighterId, arena::Body},
    screens::{battle::paint_bubble, one_on_one::Panels},
    widgets::prelude::*,
};

/// A rival, or else a Mugwump that no person plays.
pub fn speaker(replay: &Replay) -> Option<(FighterId, &'static Rival)> {
    let voice = |who: FighterId| {
        let is_wild = replay.rules.bodies()[who] == Body::Mugwump && !replay.is_person(who);
        let mugwump = Rung::all().find(|rung| is_wild && rung.rival().body == Body::Mugwump);
        Some((who, replay.rung(who).or(mugwump)?.rival()))
    };
    voice(FighterId::RIGHT).or(voice(FighterId::LEFT))
}

/// Behind the speaker's head, clear of the dice and the verdict.
pub fn paint(ui: &Ui, sky: Rect, panels: &Panels) -> Option<()> {
    let ((line, _), (who, _)) = panels.view.speech.zip(speaker(&panels.view.replay))?;
    let behind = if panels.view.replay.rules.bodies()[who] == Body::Mugwump { 150.0 } else { 90.0 };
    let up = if panels.view.fighters[who].hit_points.is_alive() { 170.0 } else { 100.0 };
    let (head, painter) = (panels.point_on(who.into(), -behind, up)?, ui.painter());
    let size = theme::unless_low(ui, Size::Small, Size::Tiny);
    let words =
        Text::bold(line, size).dark().centred().wrap_at(theme::unless_low(ui, 190.0, 150.0));
    let (size, back) = (words.size(painter) + vec2(24.0, 16.0), -who.forward() as f32);
    let room = sky.shrink2(size / 2.0 + Vec2::splat(SMALL_GAP));
    let centre = (head + vec2(back * (size.x / 2.0 + 20.0), 0.0)).max(room.min).min(room.max);
    let root = centre - vec2(back * size.x / 2.0, 0.0);
    paint_bubble(
        painter,
        &words,
        Rect::from_center_size(centre, size),
        root,
        vec2(-18.0 * back, 6.0),
    );
    Some(())
}
