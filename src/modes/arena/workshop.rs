//! The Arena's workshop, where each side has a body, and may be played by a person.

use bevy::prelude::{Deref, DerefMut, Resource};

use crate::{
    app::Screen,
    brains::Robot,
    content::{self, Preset, action_rule, action_tag, counted, span_text},
    rules::{
        FighterId, Ruleset, Stats,
        arena::{Action, Arena, Body},
    },
    screens::{
        figure_of, liveries,
        workshop::{Pairing, Workshop},
    },
    stage::art::Sheet,
    widgets::prelude::*,
};

#[derive(Resource, Deref, DerefMut)]
pub struct Contenders {
    #[deref]
    pairing: Pairing,
    people: [bool; 2],
}

impl Default for Contenders {
    fn default() -> Self {
        let robots = FighterId::BOTH
            .map(|id| content::arena_match()[id].parse().expect("a test reads the default match"));
        Self { pairing: Pairing { ruleset: Ruleset::Arena, robots }, people: [true, false] }
    }
}

impl Workshop for Contenders {
    const SCREEN: Screen = Screen("arena workshop");
    const GAME: &str = "arena";
    const BATTLE: Screen = Screen("arena");
    const TITLE: &str = "The Arena";
    const HINTS: &str = "arena-workshop";
    const RULEBOOK_PAGE: &str = "The Arena";
    const NOUN: &str = "fighter";

    /// A robot is named after the preset whose build is nearest.
    fn plain_name(&self, who: FighterId) -> String {
        let robot = &self.robots[who];
        let gap = |preset: &&Preset| -> i32 {
            let points =
                Robot::of_preset(preset).stats.points().into_iter().zip(robot.stats.points());
            points.map(|(theirs, ours)| (theirs - ours).pow(2)).sum()
        };
        let nearest =
            content::presets().iter().min_by_key(gap).filter(|_| robot.body == Body::Robot);
        nearest.map_or(robot.body.name(), |preset| &preset.name).to_owned()
    }

    fn meanings(&self) -> [String; 3] {
        let hit_points =
            counted(content::arena(self.bodies()).terms.hit_points_a_defense, "hit point");
        [
            "Adds to the damage of most attacks.".to_owned(),
            format!("Each point gives {hit_points}, and adds to a guard or to healing."),
            "The metres that it can move. Adds to initiative, to a lunge's reach, and to the damage of one that breaks guards.".to_owned(),
        ]
    }

    fn people(&mut self) -> Option<&mut [bool; 2]> {
        Some(&mut self.people)
    }

    fn seated(&self) -> [bool; 2] {
        self.people
    }

    fn show_identity(&mut self, ui: &mut Ui, who: FighterId, name: Text) {
        let (chosen, width) = (&mut self.robots[who].body, theme::unless_low(ui, 52.0, 42.0));
        row(ui, |row| {
            name.show(&mut row.grow(1.0));
            for body in Body::ALL {
                let name = format!("{} on the {who}", body.name());
                let finish = if body == *chosen { Finish::GOLD } else { Finish::PLAIN };
                let tile =
                    Tile::new(&name.as_str(), finish).show(&mut row.fixed(width), |ui, _| {
                        let centre = space(ui, 24.0).center() - vec2(0.0, 2.0);
                        paint_token(ui.painter(), figure_of(body, who), who, centre, width - 8.0);
                    });
                tile.explain(body.name());
                *chosen = if tile.activated { body } else { *chosen };
            }
        });
    }

    /// Both fighters' hit points and actions, as their builds make them.
    fn show_facts(&self, ui: &mut Ui, _: bool) {
        let arena = content::arena(self.bodies());
        row(ui, |row| {
            for (who, livery) in FighterId::BOTH.into_iter().zip(liveries(self.bodies())) {
                let stats = self.robots[who].stats;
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

    fn show_start(&mut self, ui: &mut Ui) -> bool {
        let is_played = self.people.contains(&true);
        let (label, icon) = if is_played { ("Fight!", icon::SWORD) } else { ("Watch", icon::EYE) };
        Button::new(label).icon(icon).named("Fight").key(Key::Num1).main().show(ui)
    }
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
