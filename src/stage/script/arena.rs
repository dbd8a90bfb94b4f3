//! The Arena's animations. One covers an event and all that follows from it.

use super::{Script, performance::Performance, stage_x};
use crate::{
    content::Narrator,
    rules::{
        Aim, Event, Fighter, FighterId, Force, Harm, Position, Roll,
        arena::{self, Action, Body, Skill},
    },
    stage::{
        Sound,
        cue::{Cue, Effect, Load, Path, Tone},
    },
};

/// Damage at which a blow looks as bad as it can.
const HEAVIEST: f32 = 24.0;

/// Returns how many of the `events` it shows.
pub fn write(
    script: &mut Script,
    events: &[Event],
    narrator: &Narrator,
    fighters: &[Fighter; 2],
) -> usize {
    let follows = |event: &&Event| {
        matches!(
            event,
            Event::Displaced { .. }
                | Event::Aimed { .. }
                | Event::Wounded { .. }
                | Event::Mended { .. }
                | Event::Lobbed { .. }
        )
    };
    let beat = &events[..1 + events[1..].iter().take_while(follows).count()];
    let mut scene = Scene { script, narrator, beat, fighters: *fighters, action: None, throws: 0 };
    for event in beat {
        scene.show(event);
        event.apply(&mut scene.fighters);
    }
    scene.recover();
    beat.len()
}

struct Scene<'a> {
    script: &'a mut Script,
    narrator: &'a Narrator,
    beat: &'a [Event],
    /// As before the event that is being shown.
    fighters: [Fighter; 2],
    /// What is being done, and by whom.
    action: Option<(FighterId, &'a Action)>,
    throws: usize,
}

impl Scene<'_> {
    fn show(&mut self, event: &Event) {
        let arena = self.narrator.arena();
        match *event {
            Event::RoundBegan { .. } => {
                FighterId::BOTH
                    .into_iter()
                    .for_each(|who| _ = self.script.pose(who, "ready", 0.25));
                self.script.reveal(event);
            }
            Event::Initiative { .. } => {
                let speeds = self.fighters.map(|fighter| fighter.stats.speed());
                self.script.initiative(event, arena.terms.initiative, &self.narrator.names, speeds);
            }
            Event::Ordered { .. } => {
                _ = self.script.cue(Cue::Tray(String::new())).reveal(event).wait(0.4)
            }
            Event::Moved { actor, ordered, from, to, .. } => {
                self.walk(event, actor, ordered, [from, to])
            }
            Event::Used { actor, action, .. } => {
                self.action = Some((actor, arena.action(actor, action)));
                self.wind_up(event, actor, arena.action(actor, action));
            }
            Event::Displaced { fighter, from, to, by } => {
                self.displace(event, fighter, [from, to], by)
            }
            Event::Aimed { actor, action, aim } => {
                self.strike(event, actor, arena.action(actor, action), aim)
            }
            Event::Wounded { actor, target, harm, ref roll, bonus, .. } => {
                self.wound(event, [actor, target], harm, roll, bonus)
            }
            Event::Mended { actor, ref roll, bonus, regained, .. } => {
                self.script.sound(Sound::Lick);
                for pose in ["lick-high", "lick-low", "lick-high"] {
                    self.script.pose(actor, pose, 0.18).wait(0.2);
                }
                self.show_roll(
                    actor,
                    roll,
                    format!("{}{} to heal", plus(bonus), i64::from(roll.total) + i64::from(bonus)),
                    Tone::Heal,
                );
                self.script.effect(actor, Effect::Mend).sound(Sound::Heal).reveal(event).float(
                    actor,
                    format!("+{regained}"),
                    Tone::Heal,
                );
            }
            Event::Lobbed { actor, shell } => {
                let Performance { strike, sound, load, .. } =
                    Performance::of(arena.action(actor, shell.action).id);
                let launch = Cue::Launch {
                    from: actor.into(),
                    load: load.unwrap_or(Load::Shell),
                    path: Path::Up(actor.foe().into()),
                    over: 0.45,
                };
                self.script
                    .pose(actor, strike, 0.07)
                    .sound(sound)
                    .cue(launch)
                    .wait(0.45)
                    .reveal(event);
            }
            Event::Landed { actor, shell } => {
                let (action, x) = (arena.action(actor, shell.action), stage_x(shell.place));
                let load = Performance::of(action.id).load.unwrap_or(Load::Shell);
                self.action = Some((actor, action));
                self.script.cue(Cue::Tray(format!("{} lands", action.name))).sound(Sound::Whistle);
                self.script
                    .cue(Cue::Launch { from: actor.into(), load, path: Path::Down(x), over: 0.5 })
                    .wait(0.5)
                    .reveal(event);
                self.script
                    .effect(actor, Effect::Crater { x, radius: shell.radius, load })
                    .cue(Cue::Jolt { strength: 0.4 });
                self.script.sound(if load == Load::Boulder { Sound::Fall } else { Sound::Blast });
                if self.beat.len() == 1 {
                    self.script.float(actor.foe(), "Clear", Tone::Miss);
                }
            }
            Event::WallsClosed { .. } => {
                _ = self
                    .script
                    .cue(Cue::Tray("The walls close in".into()))
                    .sound(Sound::Walls)
                    .reveal(event)
                    .cue(Cue::Jolt { strength: 0.15 })
            }
            _ => _ = self.script.reveal(event),
        }
    }

    /// A guard stays up until it is struck or the round ends.
    fn recover(&mut self) {
        let is_guard = self.action.is_some_and(|(_, action)| action.effect == arena::Effect::Guard);
        if !matches!(
            self.beat[0],
            Event::Used { .. } | Event::Landed { .. } | Event::WallsClosed { .. }
        ) || is_guard
        {
            return;
        }
        self.script.wait(0.35);
        for who in FighterId::BOTH {
            self.script.slide(who, stage_x(self.fighters[who].position), 0.0, 0.2);
            if self.fighters[who].hit_points.is_alive() {
                self.script.pose(who, "ready", 0.25);
            }
        }
        self.script.wait(if self.throws > 0 { 0.45 } else { 0.3 });
    }

    fn walk(&mut self, event: &Event, actor: FighterId, ordered: i32, [from, to]: [Position; 2]) {
        let rolls = self.narrator.rules.bodies()[actor] == Body::Robot;
        self.script.cue(Cue::Tray(String::new()));
        if from != to {
            let pose = if ordered.signum() == actor.forward() { "forward" } else { "backward" };
            self.script.pose(actor, pose, 0.12).wait(0.1).effect(actor, Effect::Dust);
            self.script.sound(if rolls { Sound::Motor } else { Sound::Steps });
            self.script.slide(actor, stage_x(to), if rolls { 0.0 } else { 12.0 }, 0.45).wait(0.45);
        }
        self.script.reveal(event).pose(actor, "ready", 0.2);
        if from.distance_to(to) < ordered.abs() {
            self.script.sound(Sound::Bump).float(actor, "Blocked", Tone::Miss);
        } else if ordered == 0 {
            self.script.float(actor, "Holds", Tone::Plain);
        }
        self.script.wait(0.25);
    }

    fn wind_up(&mut self, event: &Event, actor: FighterId, action: &Action) {
        let Performance { windup, sound, .. } = Performance::of(action.id);
        self.script.cue(Cue::Tray(action.name.clone())).reveal(event).pose(actor, windup, 0.22);
        let check = self.beat.iter().find_map(|event| match *event {
            Event::Aimed { aim: Aim::Rolled { check, needs }, .. } => Some((check, needs)),
            _ => None,
        });
        if let Some((check, needs)) = check {
            self.script.throw(
                actor,
                self.narrator.arena().terms.to_hit,
                &[check],
                format!("needs {needs}"),
                0.6,
            );
            self.throws += 1;
        }
        match action.effect {
            arena::Effect::Guard => {
                self.script.sound(sound).effect(actor, Effect::Guard).wait(0.55)
            }
            arena::Effect::Lunge { .. } => self.script.wait(0.2).sound(sound).wait(0.15),
            _ if action.id == Skill::Boulder => {
                self.script.wait(0.15).effect(actor, Effect::Heft).wait(0.4)
            }
            _ => self.script.wait(0.35),
        };
    }

    fn displace(
        &mut self,
        event: &Event,
        fighter: FighterId,
        [from, to]: [Position; 2],
        by: Force,
    ) {
        let over = 0.14 + 0.025 * from.distance_to(to) as f32;
        let hop = self.action.map_or(0.0, |(_, action)| Performance::of(action.id).hop);
        self.script.effect(fighter, Effect::Dust);
        let falls_short =
            self.beat.iter().any(|event| matches!(event, Event::Aimed { aim: Aim::Short, .. }));
        match (by, self.action) {
            (Force::Run, _) if falls_short => self
                .script
                .pose(fighter, "forward", 0.1)
                .slide(fighter, stage_x(to), hop / 2.0, over)
                .wait(over),
            // A runner on the ground leads with its blow. One that leaps strikes as it lands.
            (Force::Run, Some((_, action))) if hop == 0.0 => self
                .script
                .pose(fighter, Performance::of(action.id).strike, 0.1)
                .slide(fighter, stage_x(to), 0.0, over)
                .wait(over),
            (Force::Run, _) => self.script.slide(fighter, stage_x(to), hop, over).wait(over - 0.05),
            (Force::Blow, _) => self.script.slide(fighter, stage_x(to), 16.0, over).wait(over),
            (Force::Wall, _) => self.script.slide(fighter, stage_x(to), 0.0, 0.3),
        };
        self.script.reveal(event);
    }

    fn strike(&mut self, event: &Event, actor: FighterId, action: &Action, aim: Aim) {
        let (Performance { strike, sound, load, .. }, target) =
            (Performance::of(action.id), actor.foe());
        let [here, there] = [actor, target].map(|who| self.fighters[who].position);
        let flight = if load == Some(Load::Missile) {
            0.25 + 0.015 * here.distance_to(there) as f32
        } else {
            0.12
        };
        self.script.pose(actor, if aim == Aim::Short { "ready" } else { strike }, 0.07);
        if let Some(load) = load {
            self.script.sound(sound).cue(Cue::Launch {
                from: actor.into(),
                load,
                path: Path::At(actor.foe().into()),
                over: flight,
            });
        }
        self.script.wait(flight - 0.08);
        if matches!(aim, Aim::Rolled { .. }) && !aim.hits() {
            self.script.pose(target, "dodge", 0.08).slide(
                target,
                stage_x(there) + 14.0 * actor.forward() as f32,
                22.0,
                0.25,
            );
        }
        self.script.wait(0.08).reveal(event);
        match aim {
            Aim::Short => {
                self.script.effect(actor, Effect::Dust).float(actor, "Too far", Tone::Miss)
            }
            Aim::BrokeGuard => self
                .script
                .cue(Cue::Heading(format!("{} breaks the guard", action.name)))
                .effect(target, Effect::Shatter)
                .sound(Sound::Parry),
            Aim::Guarded => {
                self.script.cue(Cue::Heading(format!("{} is turned back", action.name)));
                self.script
                    .effect(target, Effect::Guard)
                    .effect(target, Effect::Clang)
                    .sound(Sound::Riposte)
                    .float(target, "Guarded", Tone::Miss);
                if let Some(load) = load {
                    self.script.cue(Cue::Launch {
                        from: target.into(),
                        load,
                        path: Path::At(target.foe().into()),
                        over: flight,
                    });
                }
                self.script.wait(flight)
            }
            Aim::Rolled { check, needs } if aim.hits() => {
                self.script.caption(0, format!("{check}, needs {needs}: hit"), Tone::Hit)
            }
            Aim::Rolled { check, needs } => self
                .script
                .caption(0, format!("{check}, needs {needs}: miss"), Tone::Miss)
                .sound(Sound::Dodge)
                .float(target, "Dodged", Tone::Miss),
        };
    }

    fn wound(
        &mut self,
        event: &Event,
        [actor, target]: [FighterId; 2],
        harm: Harm,
        roll: &Roll,
        bonus: i32,
    ) {
        let damage = i64::from(roll.total) + i64::from(bonus);
        let impact =
            self.action.map_or(Effect::Thump, |(_, action)| Performance::of(action.id).impact);
        let (effect, sound, words) = match (harm, impact) {
            (Harm::Wall, _) => (Effect::Stars, Sound::Slam, "from the wall"),
            (_, Effect::Blast { .. }) => (impact, Sound::Blast, "damage"),
            (Harm::Riposte, _) => (Effect::Thump, Sound::Hit, "damage"),
            _ => (impact, Sound::Hit, "damage"),
        };
        self.show_roll(actor, roll, format!("{}{damage} {words}", plus(bonus)), Tone::Hit);
        self.script
            .reveal(event)
            .effect(target, effect)
            .sound(sound)
            .wound(target, &damage.to_string(), damage as f32 / HEAVIEST)
            .wait(0.1);
    }

    fn show_roll(&mut self, owner: FighterId, roll: &Roll, caption: String, tone: Tone) {
        self.script.throw(owner, roll.dice.die, &roll.faces, "", 0.0).caption(
            self.throws,
            caption,
            tone,
        );
        self.throws += 1;
    }
}

/// What follows the dice in a sum.
fn plus(bonus: i32) -> String {
    if bonus == 0 { String::new() } else { format!("+{bonus} = ") }
}
