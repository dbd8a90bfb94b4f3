//! The Arena's workshop, where each side has a body, and may be played by a person.

use bevy::prelude::{Deref, DerefMut, Resource};

use crate::{
    app::Screen,
    brains::Robot,
    content::{self, Preset, action_rule, action_tag, span_text},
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
    pub people: [bool; 2],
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
        let hit_points = content::arena(self.bodies()).terms.hit_points_a_defense;
        [
            "Adds to the damage of most attacks.".to_owned(),
            format!("Each point gives {hit_points} hit points, and adds to a guard or to healing."),
            "The metres that it can move. Adds to initiative, to a lunge's reach, and to the damage of one that breaks guards.".to_owned(),
        ]
    }

    fn people(&mut self) -> Option<&mut [bool; 2]> {
        Some(&mut self.people)
    }

    fn show_identity(&mut self, ui: &mut Ui, who: FighterId, name: Text) {
        let chosen = &mut self.robots[who].body;
        row(ui, |row| {
            name.show(&mut row.grow(1.0));
            for body in Body::ALL {
                let (name, finish) = (
                    format!("{} on the {who}", body.name()),
                    if body == *chosen { Finish::GOLD } else { Finish::PLAIN },
                );
                let control =
                    Tile::new(&name.as_str(), finish).show(&mut row.fixed(50.0), |ui, _| {
                        let place = space(ui, 26.0);
                        paint_token(
                            ui.painter(),
                            figure_of(body, who),
                            who,
                            place.center() - vec2(0.0, 2.0),
                            44.0,
                        );
                    });
                control.explain(body.name());
                *chosen = if control.activated { body } else { *chosen };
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
                    Text::bold(format!("{} hit points", arena.hit_points(stats)), Size::Body)
                        .colour(livery.light)
                        .centred()
                        .show(ui);
                    arena.kits[who]
                        .actions
                        .iter()
                        .for_each(|action| show_action(ui, &arena, who, action, stats));
                });
            }
        });
    }

    fn show_start(&mut self, ui: &mut Ui) -> bool {
        let (label, icon) = if self.people.contains(&true) {
            ("Fight!", icon::SWORD)
        } else {
            ("Watch", icon::EYE)
        };
        Button::new(label).icon(icon).named("Fight").key(Key::Num1).main().show(ui)
    }
}

fn show_action(ui: &mut Ui, arena: &Arena, who: FighterId, action: &Action, stats: Stats) {
    let emblem = Picture::alone(ui.ctx(), Sheet::Emblems, action.id.name(), 38.0);
    let cells = |line: &mut Flex| {
        emblem.show(&mut line.fit(), 34.0);
        let ui = &mut line.grow(1.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        row(ui, |row| {
            Text::bold(&action.name, Size::Small).show(&mut row.grow(1.0));
            Text::bold(span_text(action, stats), Size::Small).gold().show(&mut row.fit());
        });
        Text::plain(action_tag(action, stats), Size::Tiny).colour(palette::MIST).show(ui);
    };
    let rect = ui.scope(|ui| row(ui, cells)).response.rect;
    let control = Control::new(ui, rect, &format!("{} on the {who}", action.name), None, true);
    control.paint_focus(ui.painter(), rect);
    control.explain(&action_rule(arena, action, stats));
}
