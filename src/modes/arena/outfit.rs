//! A fighter's body and what its build makes of it, as the workshop and the Gauntlet both show them.

use crate::{
    brains::Robot,
    content::{self, Preset, action_rule, action_tag, counted, span_text},
    rules::{
        FighterId, Stats,
        arena::{Action, Arena, Body},
    },
    screens::{figure_of, liveries, workshop::Pairing},
    stage::art::Sheet,
    widgets::prelude::*,
};

/// A robot is named after the preset whose build is nearest.
pub fn plain_name(robot: &Robot) -> String {
    let gap = |preset: &&Preset| -> i32 {
        let points = Robot::of_preset(preset).stats.points().into_iter().zip(robot.stats.points());
        points.map(|(theirs, ours)| (theirs - ours).pow(2)).sum()
    };
    let nearest = content::presets().iter().min_by_key(gap).filter(|_| robot.body == Body::Robot);
    nearest.map_or(robot.body.name(), |preset| &preset.name).to_owned()
}

pub fn meanings(pairing: &Pairing) -> [String; 3] {
    let hit_points =
        counted(content::arena(pairing.bodies()).terms.hit_points_a_defense, "hit point");
    [
            "Adds to the damage of most attacks.".to_owned(),
            format!("Each point gives {hit_points}, and adds to a guard or to healing."),
            "The metres that it can move. Adds to initiative, to a lunge's reach, and to the damage of one that breaks guards.".to_owned(),
        ]
}

pub fn show_bodies(ui: &mut Ui, chosen: &mut Body, who: FighterId, name: Text) {
    let width = theme::unless_low(ui, 52.0, 42.0);
    row(ui, |row| {
        name.show(&mut row.grow(1.0));
        for body in Body::ALL {
            let name = format!("{} on the {who}", body.name());
            let finish = if body == *chosen { Finish::GOLD } else { Finish::PLAIN };
            let tile = Tile::new(&name.as_str(), finish).show(&mut row.fixed(width), |ui, _| {
                let centre = space(ui, 24.0).center() - vec2(0.0, 2.0);
                paint_token(ui.painter(), figure_of(body, None, who), who, centre, width - 8.0);
            });
            tile.explain(body.name());
            *chosen = if tile.activated { body } else { *chosen };
        }
    });
}

/// Both fighters' hit points and actions, as their builds make them.
pub fn show_kits(ui: &mut Ui, pairing: &Pairing) {
    let arena = content::arena(pairing.bodies());
    row(ui, |row| {
        for (who, livery) in FighterId::BOTH.into_iter().zip(liveries(pairing.bodies())) {
            let stats = pairing.robots[who].stats;
            theme::patch(palette::INK).inner_margin(SMALL_GAP).show(&mut row.grow(1.0), |ui| {
                let heading = format!("{} hit points", arena.hit_points(stats));
                Text::bold(heading, Size::Body).colour(livery.light).centred().show(ui);
                for action in &arena.kits[who].actions {
                    show_action(ui, &arena, who, action, stats);
                }
            });
        }
    });
}

/// Whether it was pressed.
pub fn show_start(ui: &mut Ui, people: [bool; 2]) -> bool {
    let is_played = people.contains(&true);
    let (label, icon) = if is_played { ("Fight!", icon::SWORD) } else { ("Watch", icon::EYE) };
    Button::new(label).icon(icon).named("Fight").key(Key::Num1).main().show(ui)
}

fn show_action(ui: &mut Ui, arena: &Arena, who: FighterId, action: &Action, stats: Stats) {
    let emblem = Picture::alone(Sheet::Emblems, action.id.name());
    let cells = |line: &mut Flex| {
        emblem.show(&mut line.fit(), 34.0);
        let ui = &mut line.grow(1.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        row(ui, |row| {
            Text::label(&action.name).show(&mut row.grow(1.0));
            Text::label(span_text(action, stats)).gold().show(&mut row.fit());
        });
        Text::fine(action_tag(action, stats)).show(ui);
    };
    let rect = ui.scope(|ui| row(ui, cells)).response.rect;
    let control = Control::new(ui, rect, &format!("{} on the {who}", action.name), None, true);
    control.paint_focus(ui.painter(), rect);
    control.explain(&action_rule(arena, action, stats));
}
