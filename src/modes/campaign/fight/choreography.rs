//! A campaign fight's animations. One covers all that happens between two of the Warrior's orders.

use std::{collections::HashMap, sync::LazyLock};

use super::verdict::verdict;
use crate::{
    app::palette,
    content::{self, campaign::narrate},
    modes::campaign::view::{FightView, TUMBLE_SECONDS},
    replay::FightReplay,
    rules::{
        Position, Roll, Seat,
        fight::{self, Action, Board, Event, Gait, Harm, Perk, Places, State, TO_HIT},
    },
    stage::{
        Animation, Cue, Director, Effect, Load, LogLine, Path, Sound, Style, Tone, art::Sheet,
    },
};

/// Damage at which a blow looks as bad as it can.
const HEAVIEST: f32 = 16.0;

pub static STYLES: LazyLock<HashMap<String, Style>> =
    LazyLock::new(|| content::embedded(include_str!("../../../../assets/campaign/styles.toml")));

/// One from a later game gets a plain blow.
fn style_of(action: &Action) -> &'static Style {
    STYLES.get(&action.style).unwrap_or(&STYLES["smash"])
}

pub struct Choreography;

impl Director<FightReplay> for Choreography {
    fn rewind(&mut self, view: &FightView) -> Animation {
        let mut cues = Animation::default();
        for who in view.standing() {
            cues.pose(who, "ready", 0.0).slide(who, view.ground().x(view[who].position), 0.0, 0.0);
        }
        cues
    }

    fn animate(&self, view: &FightView, events: &[Event]) -> (Animation, usize) {
        let (cues, state) = (Animation::default(), view.state);
        let mut writer = Writer { cues, view, state, action: None, throws: 0, is_rolling: false };
        for (index, event) in events.iter().enumerate() {
            writer.show(event, &events[index + 1..]);
            event.apply(&mut writer.state);
        }
        writer.recover();
        (writer.cues, events.len())
    }

    fn tell(&mut self, view: &mut FightView, event: &Event) {
        let colour = match *event {
            Event::RoundBegan { .. } | Event::Ended { .. } => None,
            Event::Used { who, .. } => Some([palette::BLUE, palette::RED][who.team()].light),
            Event::Wounded { .. } | Event::Fell { .. } => Some(palette::CREAM),
            _ => Some(palette::MIST),
        };
        if let Some(text) = narrate(view.fight(), view, event) {
            view.write_log(LogLine { text, colour, detail: None });
        }
        view.verdict = view.field.won().map(|won| verdict(view, won));
    }
}

struct Writer<'a> {
    cues: Animation,
    view: &'a FightView,
    /// As before the event that is being shown.
    state: State,
    /// What is being done, and by whom.
    action: Option<(Seat, &'a Action)>,
    throws: usize,
    /// Whether the action's amount is already tumbling in the tray.
    is_rolling: bool,
}

impl<'a> Writer<'a> {
    /// `later` are the events after it.
    fn show(&mut self, event: &Event, later: &[Event]) {
        if let [Event::Wounded { harm: Harm::Burn | Harm::Furnace, .. }, ..] = later {
            self.recover();
        }
        match *event {
            Event::RoundBegan { .. } | Event::Ordered { .. } => _ = self.recover().reveal(),
            Event::Moved { who, from, to, by } => self.carry(who, [from, to], by, later),
            Event::Initiative { .. } | Event::Dealt { .. } => {
                self.cues.sound(Sound::Dice).reveal();
                if !matches!(later.first(), Some(Event::Initiative { .. } | Event::Dealt { .. })) {
                    self.cues.wait(TUMBLE_SECONDS);
                }
            }
            Event::Used { who, action, .. } => self.wind_up(who, action, later),
            Event::Struck { who, places } => self.strike(who, places),
            Event::Aimed { who, check, needs } => {
                let hits = check >= needs.into();
                self.cues.reveal().judge(check, needs, hits);
                if !hits {
                    self.cues.sound(Sound::Dodge).float(who, "Missed", Tone::Miss).wait(0.3);
                }
            }
            Event::Rolled { who, ref roll, bonus } => {
                if !std::mem::take(&mut self.is_rolling) {
                    self.throw(who, roll, 0.0);
                }
                let total = i64::from(roll.total) + i64::from(bonus);
                let sum = format!("{} + {bonus} = {total}", roll.total);
                self.cues.reveal().caption(self.throws - 1, sum, Tone::Hit);
            }
            Event::Wounded { who, harm, damage, blocked, hit_points, .. } => {
                self.wound(who, harm, [damage, blocked]);
                let mut after = self.state;
                after[who].hit_points.current = hit_points;
                let is_furious = |state: &State| self.view.fight().is_furious(state, who);
                if hit_points > 0 && is_furious(&after) && !is_furious(&self.state) {
                    self.cues.wait(0.4).pose(who, "cheer-high", 0.15).sound(Sound::Roar);
                    self.cues.effect(who, Effect::Flames).float(who, "Furious!", Tone::Miss);
                    self.cues.wait(0.7);
                }
            }
            Event::Healed { who, regained, .. } => {
                if self.action.is_some_and(|(_, action)| !action.strikes()) {
                    self.finish_gesture();
                }
                self.cues.effect(who, Effect::Mend).sound(Sound::Heal).reveal();
                self.cues.float(who, format!("+{regained}"), Tone::Heal).wait(0.3);
            }
            Event::Guarding { who, guard } if guard > self.state[who].condition.guard => {
                self.cues.effect(who, Effect::Guard).sound(Sound::Shield).reveal().wait(0.15);
            }
            Event::Burning { who, burn } if burn > self.state[who].condition.burn => {
                self.cues.effect(who, Effect::Flames).reveal().wait(0.15);
            }
            Event::Reflected { who, at } => {
                let load = self.style().and_then(|style| style.load).unwrap_or(Load::Missile);
                self.cues
                    .reveal()
                    .pose(who, if who.is_foe() { "brace" } else { "parry" }, 0.05)
                    .effect(who, Effect::Clang);
                self.cues.sound(Sound::Riposte).float(who, "Reflected", Tone::Miss);
                self.cues.launch(who, load, Path::At(at), 0.3).wait(0.3);
            }
            Event::Foiled { who } => {
                self.cues.wait(0.25).effect(who, Effect::Stars).reveal();
                self.cues.float(who, "Foiled", Tone::Miss).wait(0.25);
            }
            Event::Built { who, fighter } => {
                self.finish_gesture();
                self.enter(who, fighter.position, Effect::Flames);
            }
            Event::Arrived { who, fighter } => {
                self.cues.sound(Sound::Whistle);
                self.enter(who, fighter.position, Effect::Stars);
            }
            Event::Changed { who, fighter } => {
                self.cues.wait(0.2).pose(who, "kneel", 0.25).wait(0.5);
                self.cues
                    .sound(Sound::Wreck)
                    .effect(who, Effect::Blast { severity: 0.7 })
                    .jolt(0.7);
                self.enter(who, fighter.position, Effect::Flames);
                self.cues.pose(who, "cheer-high", 0.15).wait(0.6).pose(who, "ready", 0.2);
            }
            Event::Left { who } => {
                let away =
                    2.0 * self.view.ground().metre * self.state[who].condition.facing.sign() as f32;
                let x = self.x(self.state[who].position)
                    + if self.action.is_some_and(|(actor, _)| actor == who) {
                        2.0 * away
                    } else {
                        -away
                    };
                self.cues.pose(who, "forward", 0.1).sound(Sound::Motor).effect(who, Effect::Dust);
                self.cues.slide(who, x, 10.0, 0.35).wait(0.35).effect(who, Effect::Dust).reveal();
            }
            Event::Resisted { who } => self.remark(who, "Stands firm", Sound::Parry),
            Event::Stolen { .. } => self.remark(Seat::WARRIOR, "Die stolen", Sound::Dice),
            Event::Eaten { .. } => _ = self.recover().sound(Sound::Lick).reveal().wait(0.15),
            Event::Locked { slot } => self.remark(
                Seat::WARRIOR,
                if slot.is_some() { "Die locked" } else { "Die freed" },
                Sound::Brace,
            ),
            Event::Exploded { places, .. } => {
                self.recover().sound(Sound::Wreck).jolt(0.8);
                self.scuff(Seat::WARRIOR, places, true);
                self.cues.reveal().wait(0.3);
            }
            Event::CartStruck { .. } => {
                let cart = self.view.fight().cart(&self.state.field).map(|(place, _)| place);
                self.scuff(Seat::WARRIOR, cart.into_iter().collect(), true);
                self.cues.sound(Sound::Slam).jolt(0.3).reveal().wait(0.3);
            }
            Event::Fell { who } => self.fall(who),
            Event::WallsClosed { .. } => {
                self.recover().tray("The walls close in").sound(Sound::Walls);
                self.cues.reveal().jolt(0.15).wait(0.5).clear_tray();
            }
            Event::Ended { won } => {
                self.recover();
                for who in self.state.standing().filter(|who| who.is_foe() != won) {
                    self.cues.add(Cue::Cheer(who));
                }
                if won {
                    self.cues.effect(Seat::WARRIOR, Effect::Confetti);
                }
                self.cues.reveal();
            }
            _ => _ = self.cues.reveal(),
        }
    }

    fn enter(&mut self, who: Seat, place: Position, effect: Effect) {
        // A skipped animation may leave it the figure of one that has just fallen.
        let x = self.x(place);
        self.cues.reveal().slide(who, x, 0.0, 0.0).pose(who, "ready", 0.0).wait(0.12);
        self.cues.effect(who, effect).effect(who, Effect::Dust).wait(0.3);
    }

    fn remark(&mut self, over: Seat, words: &str, sound: Sound) {
        self.cues.wait(0.2).sound(sound).reveal().float(over, words, Tone::Miss).wait(0.3);
    }

    fn scuff(&mut self, by: Seat, places: Places, fiery: bool) {
        for place in places.iter() {
            self.cues.effect(by, Effect::Scuff { x: self.x(place), fiery });
        }
    }

    fn style(&self) -> Option<&'static Style> {
        self.action.map(|(_, action)| style_of(action))
    }

    fn x(&self, place: Position) -> f32 {
        self.view.ground().x(place)
    }

    /// Ends any action that is being shown.
    fn recover(&mut self) -> &mut Animation {
        if self.action.take().is_some() {
            self.cues.wait(if self.throws > 0 { 0.4 } else { 0.2 });
            for who in self.state.standing() {
                self.cues.pose(who, "ready", 0.2);
            }
            self.cues.wait(0.12).clear_tray();
        }
        &mut self.cues
    }

    /// For an action that strikes nothing.
    fn finish_gesture(&mut self) -> &mut Animation {
        if let Some(((who, _), style)) = self.action.zip(self.style()) {
            self.cues.pose(who, &style.poses[1], 0.12).sound(style.sound).wait(0.3);
        }
        &mut self.cues
    }

    fn throw(&mut self, who: Seat, roll: &Roll, tumble: f32) {
        self.cues.roll(who.team(), roll, tumble);
        self.throws += 1;
    }

    fn wind_up(&mut self, who: Seat, action: u8, later: &[Event]) {
        self.recover();
        let action: &'a Action = self.view.fight().action(&self.state, who, action);
        (self.action, self.throws, self.is_rolling) = (Some((who, action)), 0, false);
        self.cues.tray(&action.name).reveal();
        if action.is_plain_step() {
            return;
        }
        self.cues.pose(who, &style_of(action).poses[0], 0.2);
        let mut own = later.iter().take_while(|event| !matches!(event, Event::Used { .. }));
        // Damage dice wait for the d20, or their coming would give it away.
        match own.find(|event| matches!(event, Event::Aimed { .. } | Event::Rolled { .. })) {
            Some(&Event::Aimed { check, needs, .. }) => {
                self.cues.throw(who.team(), TO_HIT, check, format!("needs {needs}"), 0.5);
                self.throws = 1;
            }
            Some(Event::Rolled { roll, .. }) => {
                self.throw(who, roll, 0.42);
                self.is_rolling = true;
            }
            _ => {}
        }
        self.cues.wait(if action.effect == fight::Effect::Guard { 0.15 } else { 0.34 });
    }

    fn carry(&mut self, who: Seat, [from, to]: [Position; 2], by: Gait, later: &[Event]) {
        let (x, over) = (self.x(to), 0.16 + 0.04 * from.distance_to(to) as f32);
        let between = Places::between(from.0, to.0).without(from).without(to);
        let leaps = between.iter().any(|place| self.state.at(place).is_some());
        let style =
            self.style().filter(|_| self.action.is_some_and(|(_, action)| action.strikes()));
        self.cues.effect(who, Effect::Dust);
        match (by, style) {
            (Gait::Run | Gait::Walk, Some(style)) => {
                if style.hop == 0.0 {
                    self.cues.pose(who, &style.poses[1], 0.1);
                }
                self.cues.slide(who, x, style.hop, 0.7 * over).wait(0.7 * over)
            }
            (Gait::Run | Gait::Walk, None) => {
                let ahead = fight::Side::toward(from, to) == self.state[who].condition.facing;
                let (hop, over) = if leaps { (170.0, over + 0.2) } else { (10.0, over) };
                self.cues.pose(who, if ahead { "forward" } else { "backward" }, 0.1);
                self.cues.sound(if who.is_foe() { Sound::Motor } else { Sound::Steps });
                self.cues.slide(who, x, hop, over).wait(over).pose(who, "ready", 0.15)
            }
            (Gait::Shove, _) => self.cues.slide(who, x, 16.0, over).wait(over),
            (Gait::Spring, _) => {
                self.cues.sound(Sound::Dodge).slide(who, x, 140.0, over).wait(over)
            }
            (Gait::Belt, _) => {
                self.cues.sound(Sound::Motor).slide(who, x, 0.0, 1.6 * over).wait(1.6 * over)
            }
            (Gait::Swap | Gait::Wall, _) => {
                let is_first =
                    matches!(later.first(), Some(Event::Moved { by: next, .. }) if *next == by);
                let hop = if by == Gait::Swap && is_first { 150.0 } else { 0.0 };
                self.cues.slide(who, x, hop, 0.35).wait(if is_first { 0.0 } else { 0.35 })
            }
        };
        self.cues.reveal();
    }

    fn strike(&mut self, who: Seat, places: Places) {
        let Some(((_, action), style)) = self.action.zip(self.style()) else {
            self.cues.reveal();
            return;
        };
        let (here, is_lob) =
            (self.state[who].position, matches!(action.effect, fight::Effect::Lob { .. }));
        self.cues.pose(who, &style.poses[1], 0.07).sound(style.sound);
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
            self.cues.launch(who, load, path, over).wait(over);
        } else {
            self.cues.wait(0.08);
        }
        self.cues.reveal();
        if !matches!(action.effect, fight::Effect::Lunge { .. } | fight::Effect::Shot { .. }) {
            let fiery =
                !action.traps && matches!(style.impact, Effect::Blast { .. } | Effect::Flames);
            self.scuff(who, places, fiery);
        }
        let is_missed = |other: Seat| other == who || !places.has(self.state[other].position);
        let (fight, field) = (self.view.fight(), &self.state.field);
        let has_other_mark = !fight.unlit_barrels(field).within(places).is_empty()
            || fight.cart(field).is_some_and(|(cart, _)| who.is_foe() && places.has(cart));
        if self.state.standing().all(is_missed) && !action.traps && !has_other_mark {
            let (on, word) =
                if who.is_foe() { (Seat::WARRIOR, "Clear") } else { (who, "Nobody there") };
            self.cues.sound(Sound::Dodge).float(on, word, Tone::Miss).wait(0.15);
        }
    }

    fn wound(&mut self, who: Seat, harm: Harm, [damage, blocked]: [i32; 2]) {
        let impact = self.style().map_or(Effect::Thump, |style| style.impact);
        let (effect, sound) = match (harm, impact) {
            (Harm::Blow | Harm::Reflection, blast @ Effect::Blast { .. }) => (blast, Sound::Blast),
            (Harm::Blow | Harm::Reflection, impact) => (impact, Sound::Hit),
            (Harm::Thorns | Harm::Barbs, _) => (Effect::Scratch, Sound::Riposte),
            (Harm::Slam | Harm::Pit, _) => (Effect::Stars, Sound::Slam),
            (Harm::Trap | Harm::Blast, _) => (Effect::Blast { severity: 0.2 }, Sound::Blast),
            (Harm::Burn | Harm::Furnace, _) => (Effect::Flames, Sound::Hit),
            (Harm::Bond, _) => (Effect::Thump, Sound::Bump),
        };
        if !matches!(harm, Harm::Blow | Harm::Reflection) {
            // So that it is not taken for the number before it.
            self.cues.wait(0.25);
        }
        self.cues.reveal();
        if blocked > 0 {
            self.cues.effect(who, Effect::Clang).sound(Sound::Parry);
        }
        if damage > 0 {
            self.cues.effect(who, effect).sound(sound);
            self.cues.wound(who, &damage.to_string(), damage as f32 / HEAVIEST);
        } else {
            self.cues.pose(who, if who.is_foe() { "brace" } else { "parry" }, 0.06);
            self.cues.float(who, "Blocked", Tone::Miss);
        }
        self.cues.wait(0.15);
        if self.action.is_none() && self.state[who].hit_points.current > damage.into() {
            self.cues.wait(0.2).pose(who, "ready", 0.2);
        }
    }

    fn fall(&mut self, who: Seat) {
        let kit = self.view.fight().kit(&self.state, who);
        let lingers = !who.is_foe() || kit.perks[Perk::Leader] > 0;
        if lingers {
            self.cues.wait(0.2).pose(who, "kneel", 0.25).wait(0.6);
        }
        self.cues.wait(0.15).pose(who, "fallen", 0.2).wait(0.3);
        let (effect, sound) = match Sheet::of_look(&kit.look).is_robot() {
            true => (Effect::Wreck, Sound::Wreck),
            false => (Effect::Stars, Sound::Fall),
        };
        let strength = if lingers { 0.9 } else { 0.4 };
        self.cues.sound(sound).effect(who, effect).jolt(strength).wait(0.12).reveal();
    }
}
