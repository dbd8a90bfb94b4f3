//! A campaign fight's animations. One covers all that happens between two of the Warrior's orders.

use super::{Script, style::Style};
use crate::{
    rules::{
        Position, Roll,
        fight::{self, Action, Event, Gait, Harm, Perk, Places, Seat, State, TO_HIT},
    },
    stage::{
        Sound, Watched,
        art::Sheet,
        cue::{Cue, Effect, Load, Path, Tone},
        fight::TUMBLE_SECONDS,
    },
};

/// Damage at which a blow looks as bad as it can.
const HEAVIEST: f32 = 16.0;

impl Script {
    /// `watched` is as before the `events`.
    pub fn of_fight(events: &[Event], watched: &Watched) -> Self {
        let mut scene = Scene {
            script: Self::default(),
            watched,
            state: watched.state,
            action: None,
            throws: 0,
            is_rolling: false,
        };
        for (index, event) in events.iter().enumerate() {
            scene.show(event, &events[index + 1..]);
            scene.state.follow(event);
        }
        scene.recover();
        scene.script
    }

    /// Puts the figures where the fight now has them.
    pub fn at_rest(watched: &Watched) -> Self {
        let (mut script, state) = (Self::default(), &watched.state);
        for who in Seat::ALL {
            let pose = if state.stands(who) { "ready" } else { "fallen" };
            script.pose(who, pose, 0.0).slide(who, watched.ground.x(state[who].position), 0.0, 0.0);
        }
        script
    }
}

struct Scene<'a> {
    script: Script,
    watched: &'a Watched,
    /// As before the event that is being shown.
    state: State,
    /// What is being done, and by whom.
    action: Option<(Seat, &'a Action)>,
    throws: usize,
    /// Whether the action's amount is already tumbling in the tray.
    is_rolling: bool,
}

impl<'a> Scene<'a> {
    /// `later` are the events after it.
    fn show(&mut self, event: &Event, later: &[Event]) {
        let tell = Cue::Tell(event.clone());
        if let [Event::Wounded { harm: Harm::Burn, .. }, ..] = later {
            self.recover();
        }
        match *event {
            Event::RoundBegan { .. } | Event::Ordered { .. } => _ = self.recover().cue(tell),
            Event::Moved { who, from, to, by } => self.carry(tell, who, [from, to], by, later),
            Event::Initiative { .. } | Event::Dealt { .. } => {
                self.script.sound(Sound::Dice).cue(tell);
                if !matches!(later.first(), Some(Event::Initiative { .. } | Event::Dealt { .. })) {
                    self.script.wait(TUMBLE_SECONDS);
                }
            }
            Event::Used { who, action, .. } => self.wind_up(tell, who, action, later),
            Event::Struck { who, places } => self.strike(tell, who, places),
            Event::Aimed { who, check, needs } => {
                let (word, tone) =
                    if check >= needs.into() { ("hit", Tone::Hit) } else { ("miss", Tone::Miss) };
                self.script.cue(tell).caption(0, format!("{check}, needs {needs}: {word}"), tone);
                if tone == Tone::Miss {
                    self.script.sound(Sound::Dodge).float(who, "Missed", tone).wait(0.3);
                }
            }
            Event::Rolled { who, ref roll, bonus } => {
                if !std::mem::take(&mut self.is_rolling) {
                    self.throw(who, roll, 0.0);
                }
                let sum = format!(
                    "{} + {bonus} = {}",
                    roll.total,
                    i64::from(roll.total) + i64::from(bonus)
                );
                self.script.cue(tell).caption(self.throws - 1, sum, Tone::Hit);
            }
            Event::Wounded { who, harm, damage, blocked, hit_points, .. } => {
                self.wound(tell, who, harm, [damage, blocked]);
                let mut after = self.state;
                after[who].hit_points.current = hit_points;
                let is_furious = |state: &State| self.watched.fight().is_furious(state, who);
                if hit_points > 0 && is_furious(&after) && !is_furious(&self.state) {
                    self.script.wait(0.4).pose(who, "fangs-windup", 0.15).sound(Sound::Fangs);
                    self.script
                        .effect(who, Effect::Flames)
                        .float(who, "Furious!", Tone::Miss)
                        .wait(0.7);
                }
            }
            Event::Healed { who, regained, .. } => {
                self.finish_gesture().effect(who, Effect::Mend).sound(Sound::Heal).cue(tell);
                self.script.float(who, format!("+{regained}"), Tone::Heal).wait(0.3);
            }
            Event::Guarding { who, guard } if guard > self.state[who].condition.guard => {
                self.script.effect(who, Effect::Guard).sound(Sound::Shield).cue(tell).wait(0.15);
            }
            Event::Burning { who, burn } if burn > self.state[who].condition.burn => {
                self.script.effect(who, Effect::Flames).cue(tell).wait(0.15);
            }
            Event::Reflected { who, at } => {
                let load = self.style().and_then(|style| style.load).unwrap_or(Load::Missile);
                self.script.cue(tell).pose(who, "parry", 0.05).effect(who, Effect::Clang);
                self.script.sound(Sound::Riposte).float(who, "Reflected", Tone::Miss);
                self.script
                    .cue(Cue::Launch { from: who, load, path: Path::At(at), over: 0.3 })
                    .wait(0.3);
            }
            Event::Foiled { who } => {
                self.script.wait(0.25).effect(who, Effect::Stars).cue(tell);
                self.script.float(who, "Foiled", Tone::Miss).wait(0.25);
            }
            Event::Built { who, fighter } => {
                self.finish_gesture().cue(tell);
                // A skipped animation may leave it the figure of one that has just fallen.
                let x = self.x(fighter.position);
                self.script.slide(who, x, 0.0, 0.0).pose(who, "ready", 0.0).wait(0.12);
                self.script.effect(who, Effect::Flames).effect(who, Effect::Dust).wait(0.3);
            }
            Event::Fell { who } => self.fall(tell, who),
            Event::WallsClosed { .. } => {
                self.recover().cue(Cue::Tray("The walls close in".into())).sound(Sound::Walls);
                self.script.cue(tell).cue(Cue::Jolt { strength: 0.15 }).wait(0.5);
                self.script.cue(Cue::Tray(String::new()));
            }
            Event::Ended { won } => {
                self.recover();
                for who in self.state.standing().filter(|who| who.is_foe() != won) {
                    self.script.cue(Cue::Cheer(who));
                }
                if won {
                    self.script.effect(Seat::WARRIOR, Effect::Confetti);
                }
                self.script.cue(tell);
            }
            _ => _ = self.script.cue(tell),
        }
    }

    fn style(&self) -> Option<&'static Style> {
        self.action.map(|(_, action)| Style::of(action))
    }

    fn x(&self, place: Position) -> f32 {
        self.watched.ground.x(place)
    }

    /// Ends any action that is being shown.
    fn recover(&mut self) -> &mut Script {
        if self.action.take().is_some() {
            self.script.wait(if self.throws > 0 { 0.4 } else { 0.2 });
            for who in self.state.standing() {
                self.script.pose(who, "ready", 0.2);
            }
            self.script.wait(0.12).cue(Cue::Tray(String::new()));
        }
        &mut self.script
    }

    /// For an action that strikes nothing.
    fn finish_gesture(&mut self) -> &mut Script {
        if let Some(((who, _), style)) = self.action.zip(self.style()) {
            self.script.pose(who, &style.poses[1], 0.12).sound(style.sound).wait(0.3);
        }
        &mut self.script
    }

    fn throw(&mut self, who: Seat, roll: &Roll, tumble: f32) {
        self.script.throw(who.team(), roll.dice.die, &roll.faces, roll.dice.to_string(), tumble);
        self.throws += 1;
    }

    fn wind_up(&mut self, tell: Cue, who: Seat, action: u8, later: &[Event]) {
        self.recover();
        let action: &'a Action = self.watched.fight().action(&self.state, who, action);
        (self.action, self.throws, self.is_rolling) = (Some((who, action)), 0, false);
        self.script.cue(Cue::Tray(action.name.clone())).cue(tell);
        if action.is_plain_step() {
            return;
        }
        self.script.pose(who, &Style::of(action).poses[0], 0.2);
        let mut own = later.iter().take_while(|event| !matches!(event, Event::Used { .. }));
        // Damage dice wait for the d20, or their coming would give it away.
        match own.find(|event| matches!(event, Event::Aimed { .. } | Event::Rolled { .. })) {
            Some(&Event::Aimed { check, needs, .. }) => {
                self.script.throw(who.team(), TO_HIT, &[check], format!("needs {needs}"), 0.5);
                self.throws = 1;
            }
            Some(Event::Rolled { roll, .. }) => {
                self.throw(who, roll, 0.42);
                self.is_rolling = true;
            }
            _ => {}
        }
        self.script.wait(if action.effect == fight::Effect::Guard { 0.15 } else { 0.34 });
    }

    fn carry(
        &mut self,
        tell: Cue,
        who: Seat,
        [from, to]: [Position; 2],
        by: Gait,
        later: &[Event],
    ) {
        let (x, over) = (self.x(to), 0.16 + 0.04 * from.distance_to(to) as f32);
        let between = Places::between(from.0, to.0).without(from).without(to);
        let leaps = between.iter().any(|place| self.state.at(place).is_some());
        let style =
            self.style().filter(|_| self.action.is_some_and(|(_, action)| action.strikes()));
        self.script.effect(who, Effect::Dust);
        match (by, style) {
            (Gait::Run | Gait::Walk, Some(style)) => {
                if style.hop == 0.0 {
                    self.script.pose(who, &style.poses[1], 0.1);
                }
                self.script.slide(who, x, style.hop, 0.7 * over).wait(0.7 * over)
            }
            (Gait::Run | Gait::Walk, None) => {
                let ahead = fight::Side::toward(from, to) == self.state[who].condition.facing;
                let (hop, over) = if leaps { (170.0, over + 0.2) } else { (10.0, over) };
                self.script.pose(who, if ahead { "forward" } else { "backward" }, 0.1);
                self.script.sound(if who.is_foe() { Sound::Motor } else { Sound::Steps });
                self.script.slide(who, x, hop, over).wait(over).pose(who, "ready", 0.15)
            }
            (Gait::Shove, _) => self.script.slide(who, x, 16.0, over).wait(over),
            (Gait::Swap | Gait::Wall, _) => {
                let is_first =
                    matches!(later.first(), Some(Event::Moved { by: next, .. }) if *next == by);
                let hop = if by == Gait::Swap && is_first { 150.0 } else { 0.0 };
                self.script.slide(who, x, hop, 0.35).wait(if is_first { 0.0 } else { 0.35 })
            }
        };
        self.script.cue(tell);
    }

    fn strike(&mut self, tell: Cue, who: Seat, places: Places) {
        let Some(((_, action), style)) = self.action.zip(self.style()) else {
            self.script.cue(tell);
            return;
        };
        let (here, is_lob) =
            (self.state[who].position, matches!(action.effect, fight::Effect::Lob { .. }));
        self.script.pose(who, &style.poses[1], 0.07).sound(style.sound);
        let furthest = places.iter().max_by_key(|place| place.distance_to(here));
        if let Some((load, furthest)) = style.load.zip(furthest) {
            let middle = places.iter().map(|place| self.x(place)).sum::<f32>()
                / places.iter().count() as f32;
            let (path, over) = match load {
                _ if is_lob => (Path::Over(middle), 0.55),
                Load::Beam => (Path::Level(self.x(furthest)), 0.08),
                _ => {
                    (Path::Level(self.x(furthest)), 0.12 + 0.03 * furthest.distance_to(here) as f32)
                }
            };
            self.script.cue(Cue::Launch { from: who, load, path, over }).wait(over);
        } else {
            self.script.wait(0.08);
        }
        self.script.cue(tell);
        if !matches!(action.effect, fight::Effect::Lunge { .. } | fight::Effect::Shot { .. }) {
            let fiery =
                !action.traps && matches!(style.impact, Effect::Blast { .. } | Effect::Flames);
            for place in places.iter() {
                self.script.effect(who, Effect::Scuff { x: self.x(place), fiery });
            }
        }
        let is_wasted = self
            .state
            .standing()
            .all(|other| other == who || !places.has(self.state[other].position));
        if is_wasted && !action.traps {
            let (on, word) =
                if who.is_foe() { (Seat::WARRIOR, "Clear") } else { (who, "Nobody there") };
            self.script.sound(Sound::Dodge).float(on, word, Tone::Miss).wait(0.15);
        }
    }

    fn wound(&mut self, tell: Cue, who: Seat, harm: Harm, [damage, blocked]: [i32; 2]) {
        let (effect, sound) = match (harm, self.style().map_or(Effect::Thump, |style| style.impact))
        {
            (Harm::Blow | Harm::Reflection, blast @ Effect::Blast { .. }) => (blast, Sound::Blast),
            (Harm::Blow | Harm::Reflection, impact) => (impact, Sound::Hit),
            (Harm::Thorns, _) => (Effect::Scratch, Sound::Riposte),
            (Harm::Slam, _) => (Effect::Stars, Sound::Slam),
            (Harm::Trap, _) => (Effect::Blast { severity: 0.2 }, Sound::Blast),
            (Harm::Burn, _) => (Effect::Flames, Sound::Hit),
            (Harm::Bond, _) => (Effect::Thump, Sound::Bump),
        };
        if matches!(harm, Harm::Burn | Harm::Bond | Harm::Thorns | Harm::Slam) {
            // So that it is not taken for the number before it.
            self.script.wait(0.25);
        }
        self.script.cue(tell);
        if blocked > 0 {
            self.script.effect(who, Effect::Clang).sound(Sound::Parry);
        }
        if damage > 0 {
            self.script.effect(who, effect).sound(sound);
            self.script.wound(who, &damage.to_string(), damage as f32 / HEAVIEST);
        } else {
            self.script.pose(who, if who.is_foe() { "brace" } else { "parry" }, 0.06);
            self.script.float(who, "Blocked", Tone::Miss);
        }
        self.script.wait(0.15);
        if self.action.is_none() && self.state[who].hit_points.current > damage.into() {
            self.script.wait(0.2).pose(who, "ready", 0.2);
        }
    }

    fn fall(&mut self, tell: Cue, who: Seat) {
        let kit = self.watched.fight().kit(&self.state, who);
        let lingers = !who.is_foe() || kit.perks[Perk::Leader] > 0;
        if lingers {
            self.script.wait(0.2).pose(who, "kneel", 0.25).wait(0.6);
        }
        self.script.wait(0.15).pose(who, "fallen", 0.2).wait(0.3);
        let (effect, sound) = match Sheet::of_look(&kit.look).is_robot() {
            true => (Effect::Wreck, Sound::Wreck),
            false => (Effect::Stars, Sound::Fall),
        };
        let strength = if lingers { 0.9 } else { 0.4 };
        self.script
            .sound(sound)
            .effect(who, effect)
            .cue(Cue::Jolt { strength })
            .wait(0.12)
            .cue(tell);
    }
}
