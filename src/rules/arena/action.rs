//! What a fighter can do in the Arena, as data.

use serde::{Deserialize, Serialize};

use crate::rules::{Dice, Stats};

/// Names an action's picture, animation and sound. Its numbers say what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Missile,
    Mortar,
    Ram,
    Brace,
    Sword,
    Sunbeam,
    Charge,
    Shield,
    Claws,
    Boulder,
    Fangs,
    Lick,
}

impl Skill {
    pub const ALL: [Self; 12] = [
        Self::Missile,
        Self::Mortar,
        Self::Ram,
        Self::Brace,
        Self::Sword,
        Self::Sunbeam,
        Self::Charge,
        Self::Shield,
        Self::Claws,
        Self::Boulder,
        Self::Fangs,
        Self::Lick,
    ];

    pub const NAMES: [&str; 12] = [
        "missile", "mortar", "ram", "brace", "sword", "sunbeam", "charge", "shield", "claws",
        "boulder", "fangs", "lick",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub id: Skill,
    pub name: String,
    pub dice: Dice,
    pub adds: Adds,
    /// Rounds after its use in which it cannot be used.
    #[serde(default)]
    pub recharge: u8,
    pub effect: Effect,
}

/// How many times each stat is added to an action's dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Adds {
    pub attack: u8,
    pub defense: u8,
    pub speed: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    /// `needs` rises by `falloff` for each metre outside its `best` range.
    Shot {
        needs: u8,
        best: [u8; 2],
        falloff: u8,
    },
    /// Runs at the foe, by up to its speed and `run` more, and strikes if it gets there.
    Lunge {
        needs: u8,
        run: u8,
        #[serde(default)]
        push: u8,
        #[serde(default)]
        breaks_guard: bool,
    },
    /// Marks the foe's place, and lands there at the end of the next round.
    Lob {
        radius: u8,
    },
    /// Stops a shot or a lunge, and answers it.
    Guard,
    Heal,
}

impl Adds {
    pub fn times(self) -> [i32; 3] {
        [self.attack.into(), self.defense.into(), self.speed.into()]
    }
}

impl Action {
    pub fn bonus(&self, stats: Stats) -> i32 {
        self.adds.times().into_iter().zip(stats.points()).map(|(times, stat)| times * stat).sum()
    }

    pub fn mean(&self, stats: Stats) -> f64 {
        self.dice.mean() + f64::from(self.bonus(stats))
    }

    /// The lowest amount and the highest.
    pub fn span(&self, stats: Stats) -> [i32; 2] {
        [self.dice.count, self.dice.highest()].map(|total| total as i32 + self.bonus(stats))
    }

    /// The most metres that it carries its user forward.
    pub fn run(&self, stats: Stats) -> i32 {
        match self.effect {
            Effect::Lunge { run, .. } => stats.speed() + i32::from(run),
            _ => 0,
        }
    }

    /// The lowest roll that hits from `distance`, which may be more than the die has. `None` for a
    /// lunge that falls short, and for what is not aimed.
    pub fn needs(&self, stats: Stats, distance: i32) -> Option<u32> {
        match self.effect {
            Effect::Shot { needs, best: [near, far], falloff } => {
                let outside = (i32::from(near) - distance).max(distance - i32::from(far)).max(0);
                Some(u32::from(needs) + outside as u32 * u32::from(falloff))
            }
            Effect::Lunge { needs, .. } => {
                (distance - 1 <= self.run(stats)).then_some(needs.into())
            }
            Effect::Lob { .. } | Effect::Guard | Effect::Heal => None,
        }
    }

    /// The round in which it can next be used, if it is used in this one.
    pub fn ready_after(&self, round: u32) -> u16 {
        round as u16 + 1 + u16::from(self.recharge)
    }

    pub fn is_aimed(&self) -> bool {
        matches!(self.effect, Effect::Shot { .. } | Effect::Lunge { .. })
    }

    pub fn breaks_guard(&self) -> bool {
        matches!(self.effect, Effect::Lunge { breaks_guard: true, .. })
    }
}
