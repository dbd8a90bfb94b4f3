//! The Arena's animations. One covers an event and all that follows from it.

use std::{collections::HashMap, sync::LazyLock};

use Event::{Aimed, Displaced, Lobbed, Mended, Wounded};

use super::speech;
use crate::{
    content::{self, Banter, Rung},
    replay::Replay,
    rules::{
        Aim, Event, Fighter, FighterId, Force, Harm, Position, Roll,
        arena::{self, Action, Arena, Body, Skill},
    },
    screens::one_on_one::{View, choreography, stage_x},
    stage::{Animation, Director, Effect, Load, Path, Sound, Style, Tone, art::Sheet},
};

/// Damage at which a blow looks as bad as it can.
const HEAVIEST: f32 = 24.0;
const BANTER_SECONDS: f32 = 4.0;

static STYLES: LazyLock<HashMap<Skill, Style>> =
    LazyLock::new(|| content::embedded(include_str!("../../../assets/arena-styles.toml")));

#[derive(Default)]
pub struct Choreography(Option<Banter>);

impl Director<Replay> for Choreography {
    fn rewind(&mut self, view: &View) -> Animation {
        let banter = |(who, rival)| Banter::new(rival, who, view.replay.seed);
        self.0 = speech::speaker(&view.replay).map(banter);
        choreography::on_their_places(view)
    }

    fn animate(&self, view: &View, events: &[Event]) -> (Animation, usize) {
        let mut cues = Animation::default();
        if let event @ (Event::Ended { .. } | Event::Forfeited { .. }) = &events[0] {
            choreography::plain(&mut cues, view, event);
            return (cues, 1);
        }
        let beat = &events[..1 + events[1..].iter().take_while(|event| follows(event)).count()];
        let (arena, fighters) = (view.arena(), view.fighters);
        let mut writer = Writer { cues, view, arena, beat, fighters, action: None, throws: 0 };
        for event in beat {
            writer.show(event);
            event.apply(&mut writer.fighters);
        }
        writer.recover();
        (writer.cues, beat.len())
    }

    fn tell(&mut self, view: &mut View, event: &Event) {
        view.narrate(event, |view, winner| Some(last_word(view, winner)));
        let seconds = if view.verdict.is_some() { f32::INFINITY } else { BANTER_SECONDS };
        let line = self.0.as_mut().and_then(|banter| banter.react(event));
        view.speech = line.map(|line| (line, seconds)).or(view.speech);
    }
}

/// Whoever loses to a rival is told one thing, and any other loser the whole toll.
fn last_word(view: &View, winner: FighterId) -> String {
    let (narrator, loser) = (view.replay.narrator(), winner.foe());
    let (name, round) = (view.name(loser), view.round());
    let whom = if view.replay.player() == Some(loser) { "you" } else { name };
    let remark = view
        .replay
        .rung(winner)
        .and_then(|_| content::downfall(&narrator, (loser, whom), view.events()));
    match view.replay.rung(loser) {
        _ if let Some(remark) = remark => remark,
        Some(rung) if rung == Rung::last() => {
            format!("{name} fell in round {round}. The champion is beaten!")
        }
        _ => {
            let toll = content::toll(&narrator, loser, view.events());
            format!("{name} fell in round {round}, hurt by {toll}.")
        }
    }
}

/// Whether it follows from the event before it.
fn follows(event: &Event) -> bool {
    matches!(
        event,
        Displaced { .. } | Aimed { .. } | Wounded { .. } | Mended { .. } | Lobbed { .. }
    )
}

struct Writer<'a> {
    cues: Animation,
    view: &'a View,
    arena: &'a Arena,
    beat: &'a [Event],
    /// As before the event that is being shown.
    fighters: [Fighter; 2],
    /// What is being done, and by whom.
    action: Option<(FighterId, &'a Action)>,
    throws: usize,
}

impl Writer<'_> {
    fn show(&mut self, event: &Event) {
        let arena = self.arena;
        match *event {
            Event::RoundBegan { .. } => {
                FighterId::BOTH.into_iter().for_each(|who| _ = self.cues.pose(who, "ready", 0.25));
                self.cues.reveal();
            }
            Event::Initiative { .. } => {
                choreography::initiative(&mut self.cues, self.view, event, arena.terms.initiative)
            }
            Event::Ordered { .. } => _ = self.cues.clear_tray().reveal().wait(0.4),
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
                self.show_roll(actor, roll, bonus, "to heal", Tone::Heal);
                self.cues.effect(actor, Effect::Mend).sound(Sound::Heal).reveal();
                self.cues.float(actor, format!("+{regained}"), Tone::Heal);
            }
            Event::Lobbed { actor, shell } => {
                let style = &STYLES[&arena.action(actor, shell.action).id];
                let (load, path) =
                    (style.load.unwrap_or(Load::Shell), Path::Up(actor.foe().into()));
                self.cues.pose(actor, self.poses(actor, style)[1], 0.07).sound(style.sound);
                self.cues.launch(actor, load, path, 0.45).wait(0.45).reveal();
            }
            Event::Landed { actor, shell } => {
                let (action, x) = (arena.action(actor, shell.action), stage_x(shell.place));
                let load = STYLES[&action.id].load.unwrap_or(Load::Shell);
                self.action = Some((actor, action));
                self.cues.tray(format!("{} lands", action.name)).sound(Sound::Whistle);
                self.cues.launch(actor, load, Path::Down(x), 0.5).wait(0.5).reveal();
                self.cues.effect(actor, Effect::Crater { x, radius: shell.radius, load }).jolt(0.4);
                self.cues.sound(if load == Load::Boulder { Sound::Fall } else { Sound::Blast });
                if self.beat.len() == 1 {
                    self.cues.float(actor.foe(), "Clear", Tone::Miss);
                }
            }
            Event::WallsClosed { .. } => {
                self.cues.tray("The walls close in").sound(Sound::Walls).reveal().jolt(0.15);
            }
            _ => _ = self.cues.reveal(),
        }
    }

    /// The wind-up and the strike. A rival is drawn with one pair for all of its attacks.
    fn poses(&self, who: FighterId, style: &'static Style) -> [&'static str; 2] {
        match (self.view.figure(who), style.poses.each_ref().map(String::as_str)) {
            (Sheet::Foe(_), [windup, _]) if windup != "brace" => ["windup", "strike"],
            (_, poses) => poses,
        }
    }

    /// A guard stays up until it is struck or the round ends.
    fn recover(&mut self) {
        let is_guard = self.action.is_some_and(|(_, action)| action.effect == arena::Effect::Guard);
        let is_deed = matches!(
            self.beat[0],
            Event::Used { .. } | Event::Landed { .. } | Event::WallsClosed { .. }
        );
        if !is_deed || is_guard {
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
        let rolls = self.arena.bodies()[actor] == Body::Robot;
        self.cues.clear_tray();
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
        let style @ Style { sound, .. } = &STYLES[&action.id];
        let [windup, _] = self.poses(actor, style);
        self.cues.tray(&action.name).reveal().pose(actor, windup, 0.22);
        let check = self.beat.iter().find_map(|event| match *event {
            Event::Aimed { aim: Aim::Rolled { check, needs }, .. } => Some((check, needs)),
            _ => None,
        });
        if let Some((check, needs)) = check {
            self.cues.throw(actor, self.arena.terms.to_hit, check, format!("needs {needs}"), 0.6);
            self.throws += 1;
        }
        match action.effect {
            arena::Effect::Guard => self.cues.sound(*sound).effect(actor, Effect::Guard).wait(0.55),
            arena::Effect::Lunge { .. } => self.cues.wait(0.2).sound(*sound).wait(0.15),
            _ if action.id == Skill::Boulder => {
                self.cues.wait(0.15).effect(actor, Effect::Heft).wait(0.4)
            }
            _ => self.cues.wait(0.35),
        };
    }

    fn displace(&mut self, fighter: FighterId, [from, to]: [Position; 2], by: Force) {
        let over = 0.14 + 0.025 * from.distance_to(to) as f32;
        let (x, style) = (stage_x(to), self.action.map(|(_, action)| &STYLES[&action.id]));
        let (hop, blow) = (
            style.map_or(0.0, |style| style.hop),
            style.map(|style| self.poses(fighter, style)[1]),
        );
        let falls_short =
            self.beat.iter().any(|event| matches!(event, Event::Aimed { aim: Aim::Short, .. }));
        let cues = self.cues.effect(fighter, Effect::Dust);
        match (by, blow) {
            (Force::Run, _) if falls_short => {
                cues.pose(fighter, "forward", 0.1).slide(fighter, x, hop / 2.0, over).wait(over)
            }
            // A runner on the ground leads with its blow. One that leaps strikes as it lands.
            (Force::Run, Some(blow)) if hop == 0.0 => {
                cues.pose(fighter, blow, 0.1).slide(fighter, x, 0.0, over).wait(over)
            }
            (Force::Run, _) => cues.slide(fighter, x, hop, over).wait(over - 0.05),
            (Force::Blow, _) => cues.slide(fighter, x, 16.0, over).wait(over),
            (Force::Wall, _) => cues.slide(fighter, x, 0.0, 0.3),
        };
        cues.reveal();
    }

    fn strike(&mut self, actor: FighterId, action: &Action, aim: Aim) {
        let (style, target) = (&STYLES[&action.id], actor.foe());
        let ([_, blow], cues) = (self.poses(actor, style), &mut self.cues);
        let [here, there] = [actor, target].map(|who| self.fighters[who].position);
        let flight = match style.load {
            Some(Load::Missile) => 0.25 + 0.015 * here.distance_to(there) as f32,
            _ => 0.12,
        };
        cues.pose(actor, if aim == Aim::Short { "ready" } else { blow }, 0.07);
        if let Some(load) = style.load {
            cues.sound(style.sound).launch(actor, load, Path::At(target.into()), flight);
        }
        cues.wait(flight - 0.08);
        if matches!(aim, Aim::Rolled { .. }) && !aim.hits() {
            let aside = stage_x(there) + 14.0 * actor.forward() as f32;
            cues.pose(target, "dodge", 0.08).slide(target, aside, 22.0, 0.25);
        }
        cues.wait(0.08).reveal();
        match aim {
            Aim::Short => cues.effect(actor, Effect::Dust).float(actor, "Too far", Tone::Miss),
            Aim::BrokeGuard => {
                cues.heading(format!("{} breaks the guard", action.name));
                cues.effect(target, Effect::Shatter).sound(Sound::Parry)
            }
            Aim::Guarded => {
                cues.heading(format!("{} is turned back", action.name));
                cues.effect(target, Effect::Guard).effect(target, Effect::Clang);
                cues.sound(Sound::Riposte).float(target, "Guarded", Tone::Miss);
                if let Some(load) = style.load {
                    cues.launch(target, load, Path::At(actor.into()), flight);
                }
                cues.wait(flight)
            }
            Aim::Rolled { check, needs } if aim.hits() => cues.judge(check, needs, true),
            Aim::Rolled { check, needs } => cues
                .judge(check, needs, false)
                .sound(Sound::Dodge)
                .float(target, "Dodged", Tone::Miss),
        };
    }

    fn wound(&mut self, [actor, target]: [FighterId; 2], harm: Harm, roll: &Roll, bonus: i32) {
        let damage = i64::from(roll.total) + i64::from(bonus);
        let impact = self.action.map_or(Effect::Thump, |(_, action)| STYLES[&action.id].impact);
        let (effect, sound, words) = match (harm, impact) {
            (Harm::Wall, _) => (Effect::Stars, Sound::Slam, "from the wall"),
            (_, Effect::Blast { .. }) => (impact, Sound::Blast, "damage"),
            (Harm::Riposte, _) => (Effect::Thump, Sound::Hit, "damage"),
            _ => (impact, Sound::Hit, "damage"),
        };
        self.show_roll(actor, roll, bonus, words, Tone::Hit);
        self.cues.reveal().effect(target, effect).sound(sound);
        self.cues.wound(target, &damage.to_string(), damage as f32 / HEAVIEST).wait(0.1);
    }

    /// With its sum, and the `words` for what that is.
    fn show_roll(&mut self, owner: FighterId, roll: &Roll, bonus: i32, words: &str, tone: Tone) {
        let plus = if bonus == 0 { String::new() } else { format!("+{bonus} = ") };
        let caption = format!("{plus}{} {words}", i64::from(roll.total) + i64::from(bonus));
        self.cues.roll(owner, roll, 0.0).caption(self.throws, caption, tone);
        self.throws += 1;
    }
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
            ["kettle:6/3/1", "doorstop:5/3/2"],
            ["billy:6/3/1", "tock:5/3/2"],
        ] {
            check_choreography(&Choreography::default(), &Setup::of_robots(Ruleset::Arena, robots));
        }
    }
}
