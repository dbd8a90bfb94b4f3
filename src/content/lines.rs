//! What is said in a duel, chosen by what happened.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use crate::rules::{
    Event, FighterId, HitPoints, Outcome, Roller, Seed,
    duel::{ActionId, Duel},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Story {
    /// The Warrior missed five times in a row.
    Misses,
    /// The winner kept at least two thirds of its hit points.
    Rout,
    /// The winner was once far behind.
    Comeback,
    /// The winner has five hit points or fewer.
    Close,
    /// The Shield of Light struck the last blow, or most of the Warrior's attempts.
    Shield,
    /// The Fangs of Death struck the last blow.
    Fangs,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Moment {
    Greeting,
    ThirdMiss,
    HeavyBlowDealt,
    HeavyBlowTaken,
    Preening,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lines {
    victory: HashMap<Story, Vec<String>>,
    mockery: HashMap<Story, Vec<String>>,
    banter: HashMap<Moment, Vec<String>>,
}

static LINES: LazyLock<Lines> =
    LazyLock::new(|| super::embedded(include_str!("../../assets/lines.toml")));

const HEAVY_BLOW: u32 = 11;

/// Follows a duel's events and has its say. The same seed and events give the same lines.
#[derive(Clone, Debug)]
pub struct Voice {
    words: Roller,
    hit_points: [HitPoints; 2],
    /// The furthest that each fighter has trailed, as a share of starting hit points.
    worst_deficit: [f32; 2],
    misses_in_a_row: u32,
    longest_misses: u32,
    shields_less_swords: i32,
    last_action: Option<ActionId>,
    remarked: Vec<Moment>,
}

impl Voice {
    pub fn new(seed: Seed) -> Self {
        Self {
            words: seed.words(),
            hit_points: Default::default(),
            worst_deficit: [0.0; 2],
            misses_in_a_row: 0,
            longest_misses: 0,
            shields_less_swords: 0,
            last_action: None,
            remarked: Vec::new(),
        }
    }

    /// At the end, the exultant message or the mockery. Before it, now and then, the Mugwump's banter.
    pub fn react(&mut self, event: &Event) -> Option<&'static str> {
        self.follow(event);
        let lines = match *event {
            Event::Ended { outcome: Outcome::Victory(winner) } => {
                let lines = if winner == Duel::WARRIOR { &LINES.victory } else { &LINES.mockery };
                self.stories(winner).find_map(|story| lines.get(&story))
            }
            _ => {
                // Each kind of remark is made once, so that it never wears thin.
                let moment = self.moment(event).filter(|moment| !self.remarked.contains(moment))?;
                self.remarked.push(moment);
                LINES.banter.get(&moment)
            }
        };
        self.words.pick(lines?.iter()).map(String::as_str)
    }

    fn follow(&mut self, event: &Event) {
        if let Some((id, hit_points)) = event.hit_points() {
            self.hit_points[id] = hit_points;
        }
        let Event::Attacked { actor, target, action, ref damage, .. } = *event else { return };

        self.last_action = Some(action);
        let deficit = self.hit_points[actor].share() - self.hit_points[target].share();
        self.worst_deficit[target] = self.worst_deficit[target].max(deficit);
        if actor == Duel::WARRIOR {
            self.misses_in_a_row = if damage.is_some() { 0 } else { self.misses_in_a_row + 1 };
            self.longest_misses = self.longest_misses.max(self.misses_in_a_row);
            self.shields_less_swords += if action == ActionId::Shield { 1 } else { -1 };
        }
    }

    fn moment(&self, event: &Event) -> Option<Moment> {
        match *event {
            Event::HitPointsRolled { fighter: Duel::MUGWUMP, .. } => Some(Moment::Greeting),
            Event::Healed { regained: 0, .. } => Some(Moment::Preening),
            Event::Attacked { actor: Duel::WARRIOR, .. } if self.misses_in_a_row == 3 => {
                Some(Moment::ThirdMiss)
            }
            Event::Attacked { actor, damage: Some(ref roll), target_left, .. }
                if roll.total >= HEAVY_BLOW && target_left.is_alive() =>
            {
                Some(if actor == Duel::MUGWUMP {
                    Moment::HeavyBlowDealt
                } else {
                    Moment::HeavyBlowTaken
                })
            }
            _ => None,
        }
    }

    /// What is true of this battle, the most remarkable first.
    fn stories(&self, winner: FighterId) -> impl Iterator<Item = Story> + use<> {
        let left = self.hit_points[winner];
        let shield = match winner {
            Duel::WARRIOR => self.last_action == Some(ActionId::Shield),
            _ => self.shields_less_swords > 0,
        };
        let stories = [
            (Story::Misses, self.longest_misses >= 5),
            (Story::Close, left.current <= 5),
            (Story::Comeback, self.worst_deficit[winner] >= 0.35),
            (Story::Shield, shield),
            (Story::Rout, left.current * 3 >= left.start * 2),
            (Story::Fangs, self.last_action == Some(ActionId::Fangs)),
            (Story::Plain, true),
        ];
        stories.into_iter().filter_map(|(story, holds)| holds.then_some(story))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Blows are (actor, action, damage), from 30 hit points each; no damage is a miss.
    fn closing_line(blows: &[(FighterId, usize, u32)]) -> String {
        let (duel, mut voice) = (crate::content::classic_duel(), Voice::new(Seed::of_battle(1, 1)));
        voice.hit_points = [HitPoints::full(30); 2];
        for &(actor, action, total) in blows {
            let mut target_left = voice.hit_points[actor.foe()];
            target_left.lose(total.into());
            let action = ActionId::OF[actor][action];
            let dice = duel.action(action).dice;
            let damage =
                (total > 0).then_some(crate::rules::Roll { dice, faces: Vec::new(), total });
            voice.react(&Event::Attacked {
                actor,
                target: actor.foe(),
                action,
                check: 1,
                damage,
                target_left,
            });
        }
        voice
            .react(&Event::Ended { outcome: Outcome::Victory(blows.last().unwrap().0) })
            .unwrap()
            .to_owned()
    }

    #[test]
    fn the_closing_line_fits_the_battle() {
        let (w, m) = (Duel::WARRIOR, Duel::MUGWUMP);
        let miss = (w, 0, 0);
        let battles = [
            (&LINES.mockery, Story::Misses, &[miss, miss, miss, miss, miss, (m, 0, 30)][..]),
            (&LINES.mockery, Story::Rout, &[miss, miss, miss, miss, (m, 0, 30)]),
            (&LINES.mockery, Story::Close, &[(w, 0, 26), (m, 0, 30)]),
            (&LINES.mockery, Story::Shield, &[(w, 1, 2), (m, 0, 30)]),
            (&LINES.mockery, Story::Fangs, &[(m, 0, 10), (w, 0, 15), (m, 1, 20)]),
            (&LINES.mockery, Story::Plain, &[(m, 0, 10), (w, 0, 15), (m, 0, 20)]),
            (&LINES.victory, Story::Rout, &[(w, 0, 30)]),
            (&LINES.victory, Story::Comeback, &[(m, 0, 20), (w, 0, 30)]),
            (&LINES.victory, Story::Shield, &[(w, 0, 29), (w, 1, 1)]),
        ];
        for (lines, story, blows) in battles {
            assert!(lines[&story].contains(&closing_line(blows)), "{story:?}");
        }
    }

    #[test]
    fn there_is_plenty_to_say() {
        assert!(LINES.mockery.values().flatten().count() >= 30);
        assert!(LINES.victory.values().flatten().count() >= 10);
        assert_eq!(LINES.banter.values().filter(|lines| lines.len() >= 3).count(), 5);
    }
}
