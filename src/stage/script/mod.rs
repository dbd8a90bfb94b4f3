//! Choreography: turns events into timed cues.

mod arena;
mod duel;
mod fight;
mod performance;
mod robots;
mod style;

use std::collections::VecDeque;

pub use robots::{METRE, stage_x};
#[cfg(test)]
pub use style::STYLES;

use super::{
    Sound,
    cue::{Cue, Effect, Throw, Tone},
};
use crate::{
    content::Narrator,
    rules::{Die, Event, Fighter, FighterId, Order, Outcome, Rules, arena::Body, fight::Seat},
};

/// The stage x at which a fighter rests.
pub fn home(rules: &Rules, who: FighterId, fighters: &[Fighter; 2]) -> f32 {
    match rules {
        Rules::Duel(_) => duel::home(who),
        Rules::Robowar | Rules::Arena(_) => robots::stage_x(fighters[who].position),
    }
}

/// One animation, written from start to end: `wait` moves the pen on.
#[derive(Default)]
pub struct Script {
    cues: VecDeque<(f32, Cue)>,
    length: f32,
    played: f32,
}

impl Script {
    /// The next animation for `events`, and how many of them it shows. `fighters` are as before it.
    pub fn write(events: &[Event], narrator: &Narrator, fighters: &[Fighter; 2]) -> (Self, usize) {
        let mut script = Self::default();
        if narrator.rules.arena().is_some()
            && !matches!(events, [] | [Event::Ended { .. } | Event::Forfeited { .. }, ..])
        {
            let count = arena::write(&mut script, events, narrator, fighters);
            return (script, count);
        }
        // Robots move together and fire together.
        let alike = |a: &Event, b: &Event| {
            matches!(
                (a, b),
                (Event::Moved { .. }, Event::Moved { .. })
                    | (Event::Fired { .. }, Event::Fired { .. })
            )
        };
        let beat = events.chunk_by(alike).next().unwrap_or_default();
        match beat {
            [
                Event::HitPointsRolled { .. }
                | Event::Initiative { .. }
                | Event::Attacked { .. }
                | Event::Healed { .. },
                ..,
            ] => {
                duel::write(&mut script, &beat[0], narrator);
            }
            [Event::Moved { .. }, ..] => robots::moves(&mut script, beat),
            [Event::Fired { .. }, ..] => robots::missiles(&mut script, beat, fighters),
            [event @ Event::RoundBegan { .. }, ..] => {
                if let Rules::Robowar = narrator.rules {
                    robots::open_round(&mut script);
                }
                script.reveal(event);
            }
            [event @ Event::Forfeited { orders }, ..] => script.forfeit(event, *orders),
            [event @ Event::Ended { outcome }, ..] => {
                script.ending(event, *outcome, &narrator.rules, fighters)
            }
            _ => {}
        }
        (script, beat.len())
    }

    /// Puts the figures back as the battle found them.
    pub fn from_the_top(rules: &Rules, fighters: &[Fighter; 2]) -> Self {
        let mut script = Self::default();
        for who in FighterId::BOTH {
            script.pose(who, "rest", 0.0).slide(who, home(rules, who, fighters), 0.0, 0.0);
        }
        script
    }

    pub fn is_over(&self) -> bool {
        self.cues.is_empty() && self.played >= self.length
    }

    /// The cues that fall due in the next `seconds`.
    pub fn play(&mut self, seconds: f32) -> impl Iterator<Item = Cue> {
        self.played += seconds;
        let due = self.cues.partition_point(|(time, _)| *time <= self.played);
        self.cues.drain(..due).map(|(_, cue)| cue)
    }

    pub fn finish(&mut self) -> impl Iterator<Item = Cue> {
        self.play(self.length).filter_map(Cue::hurried)
    }

    fn initiative(&mut self, event: &Event, die: Die, names: &[String; 2], bonuses: [i32; 2]) {
        let Event::Initiative { rolls, first } = *event else { return };
        let caption = |who: FighterId| match bonuses[who] {
            0 => names[who].clone(),
            bonus => format!("{} +{bonus}", names[who]),
        };
        self.cue(Cue::Tray("Initiative".into()));
        for who in FighterId::BOTH {
            self.throw(who, die, &[rolls[who]], caption(who), 0.4);
        }
        self.wait(0.4).reveal(event);
        match first {
            Some(first) => self
                .cue(Cue::Heading(format!("Initiative: {} first", names[first])))
                .caption(first.index(), caption(first), Tone::Hit),
            None => self.cue(Cue::Heading("A tie: roll again".into())),
        };
        self.wait(0.5);
    }

    fn forfeit(&mut self, event: &Event, orders: [Order; 2]) {
        self.cue(Cue::Tray(String::new())).sound(Sound::Bump);
        for who in FighterId::BOTH.into_iter().filter(|&who| orders[who] == Order::Forfeit) {
            self.pose(who, "kneel", 0.3).effect(who, Effect::Stars).float(
                who,
                "Forfeits",
                Tone::Miss,
            );
        }
        self.reveal(event).wait(0.3);
    }

    fn ending(&mut self, event: &Event, outcome: Outcome, rules: &Rules, fighters: &[Fighter; 2]) {
        let fallen =
            || FighterId::BOTH.into_iter().filter(|&id| !fighters[id].hit_points.is_alive());
        for who in fallen() {
            self.pose(who, "kneel", 0.25);
        }
        self.wait(0.55).cue(Cue::Tray(String::new()));
        for who in fallen() {
            self.pose(who, "fallen", 0.25);
        }
        self.wait(0.2);
        for who in fallen() {
            let (effect, sound) = match rules.bodies()[who] {
                Body::Robot => (Effect::Wreck, Sound::Wreck),
                Body::Warrior | Body::Mugwump => (Effect::Stars, Sound::Fall),
            };
            self.sound(sound);
            self.effect(who, effect).effect(who, Effect::Dust).cue(Cue::Jolt { strength: 0.8 });
        }
        self.wait(0.5);
        if let Outcome::Victory(winner) = outcome {
            self.cue(Cue::Cheer(winner.into()));
            self.effect(winner, Effect::Confetti);
        }
        self.reveal(event);
    }

    fn cue(&mut self, cue: Cue) -> &mut Self {
        self.cues.push_back((self.length, cue));
        self
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        self.length += seconds;
        self
    }

    fn pose(&mut self, who: impl Into<Seat>, pose: &'static str, over: f32) -> &mut Self {
        self.cue(Cue::Pose { who: who.into(), pose, over })
    }

    fn slide(&mut self, who: impl Into<Seat>, to: f32, hop: f32, over: f32) -> &mut Self {
        self.cue(Cue::Slide { who: who.into(), to, hop, over })
    }

    fn effect(&mut self, on: impl Into<Seat>, effect: Effect) -> &mut Self {
        self.cue(Cue::Effect { on: on.into(), effect })
    }

    fn sound(&mut self, sound: Sound) -> &mut Self {
        self.cue(Cue::Sound(sound))
    }

    fn float(&mut self, who: impl Into<Seat>, text: impl Into<String>, tone: Tone) -> &mut Self {
        self.cue(Cue::Float { who: who.into(), text: text.into(), tone })
    }

    fn throw(
        &mut self,
        owner: FighterId,
        die: Die,
        faces: &[u32],
        caption: impl Into<String>,
        tumble: f32,
    ) -> &mut Self {
        self.sound(Sound::Dice).cue(Cue::Throw(Throw {
            owner,
            die,
            faces: faces.to_vec(),
            caption: caption.into(),
            tone: Tone::Plain,
            tumble,
        }))
    }

    fn caption(&mut self, throw: usize, text: impl Into<String>, tone: Tone) -> &mut Self {
        self.cue(Cue::Caption { throw, text: text.into(), tone })
    }

    fn reveal(&mut self, event: &Event) -> &mut Self {
        self.cue(Cue::Reveal(event.clone()))
    }

    /// What every blow that hurts has in common. `severity` runs from 0 to 1.
    fn wound(&mut self, target: impl Into<Seat>, amount: &str, severity: f32) -> &mut Self {
        let target: Seat = target.into();
        self.pose(target, "hurt", 0.0)
            .cue(Cue::Flash(target))
            .cue(Cue::Jolt { strength: severity.min(1.0) });
        self.float(
            target,
            if amount.starts_with('<') { amount.to_owned() } else { format!("−{amount}") },
            Tone::Hit,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        analysis::{self, Batch},
        battle::Setup,
        content,
        odds::Policy,
        rules::Ruleset,
        stage::art::Sheet,
    };

    /// Each animation's cues with their times, for many battles of each game.
    fn for_each_script(mut check: impl FnMut([Sheet; 2], &[Event], Script)) {
        let games = [
            Setup::duel(content::classic_duel(), Some(Policy::Random)),
            Setup::of_robots(Ruleset::Classic, ["random:6/1/3", "random:5/2/3"]),
            Setup::of_robots(Ruleset::Arena, ["random:6/3/1@warrior", "random:5/3/2"]),
            Setup::of_robots(Ruleset::Arena, ["random:6/3/1", "random:5/3/2@mugwump"]),
            Setup::of_robots(Ruleset::Arena, ["random:6/3/1@mugwump", "random:5/3/2@warrior"]),
        ];
        for setup in games {
            let sheets = FighterId::BOTH.map(|id| Sheet::of(setup.rules.bodies()[id], id));
            let narrator = Narrator { rules: setup.rules.clone(), names: Default::default() };
            for (_, seed) in Batch::new(20, 1).seeds() {
                let (mut events, mut fighters) = (Vec::new(), setup.fighters);
                analysis::play(&setup, seed, &mut events);
                while !events.is_empty() {
                    let (script, count) = Script::write(&events, &narrator, &fighters);
                    check(sheets, &events[..count], script);
                    events.drain(..count).for_each(|event| event.apply(&mut fighters));
                }
            }
        }
    }

    #[test]
    fn a_skipped_animation_still_reveals_its_events_in_order() {
        for_each_script(|_, events, mut script| {
            let revealed: Vec<Event> = script
                .finish()
                .filter_map(|cue| if let Cue::Reveal(event) = cue { Some(event) } else { None })
                .collect();
            assert_eq!(revealed, events);
            assert!(script.is_over());
        });
    }

    #[test]
    fn no_result_is_revealed_before_its_blow_lands() {
        for_each_script(|_, events, script| {
            if let Event::Attacked { .. } | Event::Fired { .. } | Event::Healed { .. } = events[0] {
                let first = |wanted: fn(&Cue) -> bool| {
                    script.cues.iter().find(|(_, cue)| wanted(cue)).unwrap().0
                };
                let impact = first(|cue| matches!(cue, Cue::Float { .. }));
                assert!(impact > 0.0);
                assert_eq!(
                    first(|cue| matches!(cue, Cue::Reveal(_) | Cue::Caption { .. })),
                    impact
                );
            }
        });
    }

    #[test]
    fn an_arena_wound_is_revealed_only_as_its_number_rises() {
        for_each_script(|_, _, script| {
            for (time, cue) in &script.cues {
                if let Cue::Reveal(Event::Wounded { target, .. }) = cue {
                    let rises = |(at, cue): &(f32, Cue)| {
                        at == time
                            && matches!(cue, Cue::Float { who, .. } if *who == Seat::from(*target))
                    };
                    assert!(*time > 0.0 && script.cues.iter().any(rises));
                }
            }
        });
    }

    #[test]
    fn every_pose_called_for_is_drawn() {
        for_each_script(|sheets, _, script| {
            for (_, cue) in script.cues {
                if let Cue::Pose { who, pose, .. } = cue {
                    let sheet = sheets[who.index()];
                    assert!(sheet.drawing().pose(pose).is_some(), "{sheet:?} {pose}");
                }
            }
        });
    }
}
