//! How each of the Arena's actions looks and sounds.

use crate::{
    rules::arena::Skill,
    stage::{Effect, Load, Sound},
};

#[derive(Clone, Copy)]
pub struct Performance {
    pub windup: &'static str,
    pub strike: &'static str,
    pub sound: Sound,
    /// What leaves the fighter, if anything does.
    pub load: Option<Load>,
    /// On whoever it hurts or heals.
    pub impact: Effect,
    /// The height of the leap with which it closes in.
    pub hop: f32,
}

impl Performance {
    pub fn of(skill: Skill) -> Self {
        let blast = Effect::Blast { severity: 0.5 };
        let (windup, strike, sound, load, impact, hop) = match skill {
            Skill::Missile => ("aim", "recoil", Sound::Missile, Some(Load::Missile), blast, 0.0),
            Skill::Mortar => {
                ("mortar-windup", "mortar-strike", Sound::Mortar, Some(Load::Shell), blast, 0.0)
            }
            Skill::Ram => ("ram-windup", "ram-strike", Sound::Ram, None, Effect::Thump, 0.0),
            Skill::Brace => ("brace", "brace", Sound::Brace, None, Effect::Ripple, 0.0),
            Skill::Sword => {
                ("sword-windup", "sword-strike", Sound::Sword, None, Effect::Slash, 28.0)
            }
            Skill::Sunbeam => (
                "sunbeam-windup",
                "sunbeam-strike",
                Sound::Sunbeam,
                Some(Load::Beam),
                Effect::Radiance,
                0.0,
            ),
            Skill::Charge => {
                ("charge-windup", "charge-strike", Sound::Charge, None, Effect::Thump, 0.0)
            }
            Skill::Shield => ("parry", "shield-strike", Sound::Shield, None, Effect::Radiance, 0.0),
            Skill::Claws => {
                ("claws-windup", "claws-strike", Sound::Claws, None, Effect::Scratch, 10.0)
            }
            Skill::Boulder => (
                "boulder-windup",
                "boulder-strike",
                Sound::Boulder,
                Some(Load::Boulder),
                Effect::Thump,
                0.0,
            ),
            Skill::Fangs => {
                ("fangs-windup", "fangs-strike", Sound::Fangs, None, Effect::Bite, 45.0)
            }
            Skill::Lick => ("lick-low", "lick-high", Sound::Lick, None, Effect::Mend, 0.0),
        };
        Self { windup, strike, sound, load, impact, hop }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{content, rules::arena::Body, stage::art::Sheet};

    #[test]
    fn every_action_has_an_emblem_and_a_sound_and_poses_of_its_own() {
        let kits = Body::ALL.map(|body| content::arena([body; 2]).kits[0].clone());
        let skills: Vec<Skill> =
            kits.iter().flat_map(|kit| &kit.actions).map(|action| action.id).collect();
        let parts: HashSet<_> =
            skills.iter().map(|skill| Sheet::Emblems.drawing().part(skill.name())).collect();
        let shows = || skills.iter().map(|&skill| Performance::of(skill));
        let sounds: HashSet<_> = shows().map(|show| show.sound).collect();
        let poses: HashSet<_> = shows().map(|show| show.windup).collect();
        assert_eq!([parts.len(), sounds.len(), poses.len()], [12; 3]);
    }
}
