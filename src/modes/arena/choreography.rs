//! The Arena's animations. One covers an event and all that follows from it.

use super::performance::Performance;
use crate::{
    content::{self, Narrator},
    replay::Replay,
    rules::{
        Aim, Event, Fighter, FighterId, Force, Harm, Position, Roll,
        arena::{self, Action, Body, Skill},
    },
    screens::one_on_one::{View, choreography, stage_x},
    stage::{Animation, Cue, Director, Effect, Load, Path, Sound, Tone},
};

/// Damage at which a blow looks as bad as it can.
const HEAVIEST: f32 = 24.0;

pub struct Choreography;

impl Director<Replay> for Choreography {
    fn rewind(&mut self, view: &View) -> Animation {
        choreography::at_rest(|who| stage_x(view.fighters[who].position))
    }

    fn animate(&self, view: &View, events: &[Event]) -> (Animation, usize) {
        let mut cues = Animation::default();
        if let event @ (Event::Ended { .. } | Event::Forfeited { .. }) = &events[0] {
            choreography::plain(&mut cues, view, event);
            return (cues, 1);
        }
        let count = write(&mut cues, events, &view.replay.narrator(), &view.fighters);
        (cues, count)
    }

    fn tell(&mut self, view: &mut View, event: &Event) {
        view.narrate(event, |view, winner| {
            let toll = content::toll(&view.replay.narrator(), winner.foe(), view.events());
            Some(format!(
                "{} fell in round {}. Damage taken: {toll}.",
                view.name(winner.foe()),
                view.round()
            ))
        });
    }
}

/// Returns how many of the `events` it shows.
fn write(
    cues: &mut Animation,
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
    let mut writer = Writer { cues, narrator, beat, fighters: *fighters, action: None, throws: 0 };
    for event in beat {
        writer.show(event);
        event.apply(&mut writer.fighters);
    }
    writer.recover();
    beat.len()
}

struct Writer<'a> {
    cues: &'a mut Animation,
    narrator: &'a Narrator,
    beat: &'a [Event],
    /// As before the event that is being shown.
    fighters: [Fighter; 2],
    /// What is being done, and by whom.
    action: Option<(FighterId, &'a Action)>,
    throws: usize,
}

impl Writer<'_> {
    fn show(&mut self, event: &Event) {
        let arena = self.narrator.arena();
        match *event {
            Event::RoundBegan { .. } => {
                FighterId::BOTH.into_iter().for_each(|who| _ = self.cues.pose(who, "ready", 0.25));
                self.cues.reveal();
            }
            Event::Initiative { .. } => {
                let speeds = self.fighters.map(|fighter| fighter.stats.speed());
                choreography::initiative(
                    self.cues,
                    event,
                    arena.terms.initiative,
                    &self.narrator.names,
                    speeds,
                );
            }
            Event::Ordered { .. } => _ = self.cues.add(Cue::Tray(String::new())).reveal().wait(0.4),
            Event::Moved { actor, ordered, from, to, .. } => self.walk(actor, ordered, [from, to]),
            Event::Used { actor, action, .. } => {
                self.action = Some((actor, arena.action(actor, action)));
                self.wind_up(actor, arena.action(actor, action));
            }
            Event::Displaced { fighter, from, to, by } => self.displace(fighter, [from, to], by),
            Event::Aimed { actor, action, aim } => {
                self.strike(actor, arena.action(actor, action), aim)
            }
            Event::Wounded { actor, target, harm, ref roll, bonus, .. } => {
                self.wound([actor, target], harm, roll, bonus)
            }
            Event::Mended { actor, ref roll, bonus, regained, .. } => {
                self.cues.sound(Sound::Lick);
                for pose in ["lick-high", "lick-low", "lick-high"] {
                    self.cues.pose(actor, pose, 0.18).wait(0.2);
                }
                self.show_roll(
                    actor,
                    roll,
                    format!("{}{} to heal", plus(bonus), i64::from(roll.total) + i64::from(bonus)),
                    Tone::Heal,
                );
                self.cues.effect(actor, Effect::Mend).sound(Sound::Heal).reveal().float(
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
                self.cues.pose(actor, strike, 0.07).sound(sound).add(launch).wait(0.45).reveal();
            }
            Event::Landed { actor, shell } => {
                let (action, x) = (arena.action(actor, shell.action), stage_x(shell.place));
                let load = Performance::of(action.id).load.unwrap_or(Load::Shell);
                self.action = Some((actor, action));
                self.cues.add(Cue::Tray(format!("{} lands", action.name))).sound(Sound::Whistle);
                self.cues
                    .add(Cue::Launch { from: actor.into(), load, path: Path::Down(x), over: 0.5 })
                    .wait(0.5)
                    .reveal();
                self.cues
                    .effect(actor, Effect::Crater { x, radius: shell.radius, load })
                    .add(Cue::Jolt { strength: 0.4 });
                self.cues.sound(if load == Load::Boulder { Sound::Fall } else { Sound::Blast });
                if self.beat.len() == 1 {
                    self.cues.float(actor.foe(), "Clear", Tone::Miss);
                }
            }
            Event::WallsClosed { .. } => {
                _ = self
                    .cues
                    .add(Cue::Tray("The walls close in".into()))
                    .sound(Sound::Walls)
                    .reveal()
                    .add(Cue::Jolt { strength: 0.15 })
            }
            _ => _ = self.cues.reveal(),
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
        self.cues.wait(0.35);
        for who in FighterId::BOTH {
            self.cues.slide(who, stage_x(self.fighters[who].position), 0.0, 0.2);
            if self.fighters[who].hit_points.is_alive() {
                self.cues.pose(who, "ready", 0.25);
            }
        }
        self.cues.wait(if self.throws > 0 { 0.45 } else { 0.3 });
    }

    fn walk(&mut self, actor: FighterId, ordered: i32, [from, to]: [Position; 2]) {
        let rolls = self.narrator.rules.bodies()[actor] == Body::Robot;
        self.cues.add(Cue::Tray(String::new()));
        if from != to {
            let pose = if ordered.signum() == actor.forward() { "forward" } else { "backward" };
            self.cues.pose(actor, pose, 0.12).wait(0.1).effect(actor, Effect::Dust);
            self.cues.sound(if rolls { Sound::Motor } else { Sound::Steps });
            self.cues.slide(actor, stage_x(to), if rolls { 0.0 } else { 12.0 }, 0.45).wait(0.45);
        }
        self.cues.reveal().pose(actor, "ready", 0.2);
        if from.distance_to(to) < ordered.abs() {
            self.cues.sound(Sound::Bump).float(actor, "Blocked", Tone::Miss);
        } else if ordered == 0 {
            self.cues.float(actor, "Holds", Tone::Plain);
        }
        self.cues.wait(0.25);
    }

    fn wind_up(&mut self, actor: FighterId, action: &Action) {
        let Performance { windup, sound, .. } = Performance::of(action.id);
        self.cues.add(Cue::Tray(action.name.clone())).reveal().pose(actor, windup, 0.22);
        let check = self.beat.iter().find_map(|event| match *event {
            Event::Aimed { aim: Aim::Rolled { check, needs }, .. } => Some((check, needs)),
            _ => None,
        });
        if let Some((check, needs)) = check {
            self.cues.throw(
                actor,
                self.narrator.arena().terms.to_hit,
                &[check],
                format!("needs {needs}"),
                0.6,
            );
            self.throws += 1;
        }
        match action.effect {
            arena::Effect::Guard => self.cues.sound(sound).effect(actor, Effect::Guard).wait(0.55),
            arena::Effect::Lunge { .. } => self.cues.wait(0.2).sound(sound).wait(0.15),
            _ if action.id == Skill::Boulder => {
                self.cues.wait(0.15).effect(actor, Effect::Heft).wait(0.4)
            }
            _ => self.cues.wait(0.35),
        };
    }

    fn displace(&mut self, fighter: FighterId, [from, to]: [Position; 2], by: Force) {
        let over = 0.14 + 0.025 * from.distance_to(to) as f32;
        let hop = self.action.map_or(0.0, |(_, action)| Performance::of(action.id).hop);
        self.cues.effect(fighter, Effect::Dust);
        let falls_short =
            self.beat.iter().any(|event| matches!(event, Event::Aimed { aim: Aim::Short, .. }));
        match (by, self.action) {
            (Force::Run, _) if falls_short => self
                .cues
                .pose(fighter, "forward", 0.1)
                .slide(fighter, stage_x(to), hop / 2.0, over)
                .wait(over),
            // A runner on the ground leads with its blow. One that leaps strikes as it lands.
            (Force::Run, Some((_, action))) if hop == 0.0 => self
                .cues
                .pose(fighter, Performance::of(action.id).strike, 0.1)
                .slide(fighter, stage_x(to), 0.0, over)
                .wait(over),
            (Force::Run, _) => self.cues.slide(fighter, stage_x(to), hop, over).wait(over - 0.05),
            (Force::Blow, _) => self.cues.slide(fighter, stage_x(to), 16.0, over).wait(over),
            (Force::Wall, _) => self.cues.slide(fighter, stage_x(to), 0.0, 0.3),
        };
        self.cues.reveal();
    }

    fn strike(&mut self, actor: FighterId, action: &Action, aim: Aim) {
        let (Performance { strike, sound, load, .. }, target) =
            (Performance::of(action.id), actor.foe());
        let [here, there] = [actor, target].map(|who| self.fighters[who].position);
        let flight = if load == Some(Load::Missile) {
            0.25 + 0.015 * here.distance_to(there) as f32
        } else {
            0.12
        };
        self.cues.pose(actor, if aim == Aim::Short { "ready" } else { strike }, 0.07);
        if let Some(load) = load {
            self.cues.sound(sound).add(Cue::Launch {
                from: actor.into(),
                load,
                path: Path::At(actor.foe().into()),
                over: flight,
            });
        }
        self.cues.wait(flight - 0.08);
        if matches!(aim, Aim::Rolled { .. }) && !aim.hits() {
            self.cues.pose(target, "dodge", 0.08).slide(
                target,
                stage_x(there) + 14.0 * actor.forward() as f32,
                22.0,
                0.25,
            );
        }
        self.cues.wait(0.08).reveal();
        match aim {
            Aim::Short => self.cues.effect(actor, Effect::Dust).float(actor, "Too far", Tone::Miss),
            Aim::BrokeGuard => self
                .cues
                .add(Cue::Heading(format!("{} breaks the guard", action.name)))
                .effect(target, Effect::Shatter)
                .sound(Sound::Parry),
            Aim::Guarded => {
                self.cues.add(Cue::Heading(format!("{} is turned back", action.name)));
                self.cues
                    .effect(target, Effect::Guard)
                    .effect(target, Effect::Clang)
                    .sound(Sound::Riposte)
                    .float(target, "Guarded", Tone::Miss);
                if let Some(load) = load {
                    self.cues.add(Cue::Launch {
                        from: target.into(),
                        load,
                        path: Path::At(target.foe().into()),
                        over: flight,
                    });
                }
                self.cues.wait(flight)
            }
            Aim::Rolled { check, needs } if aim.hits() => {
                self.cues.caption(0, format!("{check}, needs {needs}: hit"), Tone::Hit)
            }
            Aim::Rolled { check, needs } => self
                .cues
                .caption(0, format!("{check}, needs {needs}: miss"), Tone::Miss)
                .sound(Sound::Dodge)
                .float(target, "Dodged", Tone::Miss),
        };
    }

    fn wound(&mut self, [actor, target]: [FighterId; 2], harm: Harm, roll: &Roll, bonus: i32) {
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
        self.cues
            .reveal()
            .effect(target, effect)
            .sound(sound)
            .wound(target, &damage.to_string(), damage as f32 / HEAVIEST)
            .wait(0.1);
    }

    fn show_roll(&mut self, owner: FighterId, roll: &Roll, caption: String, tone: Tone) {
        self.cues.throw(owner, roll.dice.die, &roll.faces, "", 0.0).caption(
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{battle::Setup, rules::Ruleset, screens::one_on_one::tests::check_choreography};

    #[test]
    fn every_event_is_revealed_as_it_lands_and_every_pose_is_drawn() {
        for robots in [
            ["random:6/3/1@warrior", "random:5/3/2"],
            ["random:6/3/1", "random:5/3/2@mugwump"],
            ["random:6/3/1@mugwump", "random:5/3/2@warrior"],
        ] {
            check_choreography(&Choreography, &Setup::of_robots(Ruleset::Arena, robots));
        }
    }
}
