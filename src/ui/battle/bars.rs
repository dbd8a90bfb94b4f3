//! Both fighters' portraits and hit points, and the round, along the top of the stage.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Ui, pos2, vec2};

use crate::{
    rules::FighterId,
    shell::palette,
    stage::Shown,
    ui::{
        theme,
        widgets::{HealthBar, Lettering, outlined, paint_portrait, tooltip},
    },
};

pub fn show(ui: &Ui, stage: Rect, shown: &Shown) {
    FighterId::BOTH.into_iter().for_each(|who| show_fighter(ui, stage, shown, who));
    if shown.field.round > 0 {
        let at = pos2(stage.center().x, stage.min.y + 28.0);
        let round = shown.field.round;
        let limit = match shown.narrator.rules.round_limit() {
            None => "A duel goes on until one falls.".to_owned(),
            Some(limit) => format!(
                "{limit} − {round} = {} more rounds before it is a draw.",
                limit.saturating_sub(round)
            ),
        };
        tooltip(ui, Rect::from_center_size(at + vec2(0.0, 18.0), vec2(70.0, 60.0)), limit);
        paint_round(ui.painter(), at, round);
    }
}

/// The word is at `at`, and the number under it.
pub fn paint_round(painter: &Painter, at: Pos2, round: u32) {
    for (y, text, size) in [(0.0, "ROUND", 14.0), (26.0, &round.to_string(), 34.0)] {
        outlined(
            painter,
            at + vec2(0.0, y),
            Align2::CENTER_CENTER,
            text,
            theme::display(size),
            palette::CREAM,
        );
    }
}

fn show_fighter(ui: &Ui, stage: Rect, shown: &Shown, who: FighterId) {
    let (painter, livery, fighter) = (ui.painter(), shown.livery(who), shown.fighters[who]);
    let hit_points = fighter.hit_points;
    // Measured inward from the fighter's own edge of the stage.
    let x = |inward: f32| [stage.min.x, stage.max.x][who] + inward * who.forward() as f32;
    let (start, end) = (82.0, (stage.width() / 2.0 - 52.0).min(480.0));
    let bar =
        Rect::from_two_pos(pos2(x(start), stage.min.y + 42.0), pos2(x(end), stage.min.y + 72.0));
    let (share, chunk) = (hit_points.share(), shown.drains[who].reach);
    HealthBar {
        share,
        chunk,
        chunk_colour: palette::CREAM,
        livery,
        from_the_right: who == FighterId::RIGHT,
    }
    .paint(painter, bar);

    let [current, full] =
        [hit_points.current, hit_points.start].map(|amount| shown.narrator.amount(amount));
    let figures = if hit_points.start > 0 { format!("{current} / {full}") } else { "?".to_owned() };
    HealthBar::label(painter, bar, &figures);
    if hit_points.start > 0 {
        let (unit, lost) = (
            if shown.is_robowar() { "energy" } else { "hit points" },
            shown.narrator.amount(hit_points.start - hit_points.current),
        );
        tooltip(ui, bar, format!("{full} at the start − {lost} lost = {current} {unit}"));
    }

    let (near, far) = (
        [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM][who],
        [Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM][who],
    );
    let flagged = shown.house_rules && who == FighterId::LEFT;
    let with_build = !shown.is_duel() && !flagged && end - start > 250.0;
    let name = Lettering::fitted(
        painter,
        &shown.narrator.names[who],
        theme::display(22.0),
        palette::CREAM,
        end - start - if with_build || flagged { 140.0 } else { 12.0 },
    );
    name.paint_outlined(painter, pos2(x(start + 12.0), bar.min.y - 3.0), near);
    if with_build {
        let build = outlined(
            painter,
            pos2(x(end - 4.0), bar.min.y - 5.0),
            far,
            &format!("{:.10} {}", shown.pilots[who], fighter.stats),
            theme::bold(15.0),
            livery.light,
        );
        let [attack, defense, speed] = fighter.stats.points();
        tooltip(ui, build, format!("Attack {attack}, defense {defense}, speed {speed}"));
    }

    if flagged && end - start > 220.0 {
        outlined(
            painter,
            pos2(x(end - 4.0), bar.min.y - 5.0),
            far,
            if shown.is_duel() { "House rules" } else { "Other numbers" },
            theme::bold(15.0),
            palette::GOLD,
        );
    }

    let centre = pos2(x(52.0), stage.min.y + 50.0);
    let is_alive = hit_points.is_alive() || hit_points.start == 0;
    paint_portrait(
        painter,
        shown.sheet(who),
        livery,
        is_alive,
        centre,
        76.0 * who.forward() as f32,
    );
}
