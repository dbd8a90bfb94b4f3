//! The drawings in `assets/art`, and the poses in `assets/poses`. `docs/art.md` gives their format.

mod drawing;
mod part;
mod pose;

use std::sync::OnceLock;

pub use drawing::Drawing;
pub use part::{Look, Mood, Motion, MotionKind};
pub use pose::{Offset, Pose};

use crate::rules::{FighterId, arena::Body};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Warrior,
    Mugwump,
    LeftRobot,
    RightRobot,
    Glade,
    Arena,
    Effects,
    Emblems,
    Dice,
    Logo,
    Icon,
}

macro_rules! art {
    ($name:literal) => {
        (include_str!(concat!("../../../assets/art/", $name, ".svg")), "")
    };
    ($name:literal, posed) => {
        (art!($name).0, include_str!(concat!("../../../assets/poses/", $name, ".toml")))
    };
}

impl Sheet {
    pub const DUELISTS: [Self; 2] = [Self::Warrior, Self::Mugwump];
    pub const ROBOTS: [Self; 2] = [Self::LeftRobot, Self::RightRobot];
    const ALL: [Self; 11] = [
        Self::Warrior,
        Self::Mugwump,
        Self::LeftRobot,
        Self::RightRobot,
        Self::Glade,
        Self::Arena,
        Self::Effects,
        Self::Emblems,
        Self::Dice,
        Self::Logo,
        Self::Icon,
    ];

    pub fn of(body: Body, side: FighterId) -> Self {
        match body {
            Body::Robot => Self::ROBOTS[side],
            Body::Warrior => Self::Warrior,
            Body::Mugwump => Self::Mugwump,
        }
    }

    /// Read on first use, so that the title screen does not wait for the arena.
    pub fn drawing(self) -> &'static Drawing {
        static DRAWINGS: [OnceLock<Drawing>; Sheet::ALL.len()] = [const { OnceLock::new() }; _];
        DRAWINGS[self as usize].get_or_init(|| {
            let (svg, poses) = match self {
                Self::Warrior => art!("warrior", posed),
                Self::Mugwump => art!("mugwump", posed),
                Self::LeftRobot | Self::RightRobot => art!("robot", posed),
                Self::Glade => art!("glade"),
                Self::Arena => art!("arena"),
                Self::Effects => art!("effects"),
                Self::Emblems => art!("emblems"),
                Self::Dice => art!("dice"),
                Self::Logo => art!("logo"),
                Self::Icon => art!("icon"),
            };
            let side = if self == Self::RightRobot { FighterId::RIGHT } else { FighterId::LEFT };
            Drawing::read(svg, poses, side)
                .unwrap_or_else(|error| panic!("{self:?}'s art is malformed: {error}"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Stats;

    #[test]
    fn every_sheet_loads_and_draws() {
        for sheet in Sheet::ALL {
            let drawing = sheet.drawing();
            let all: Vec<usize> = (0..drawing.parts.len()).collect();
            assert!(drawing.rasterise(&all, 0.2).is_some(), "{sheet:?}");
        }
    }

    #[test]
    fn every_point_spent_changes_the_robots_picture() {
        for sheet in Sheet::ROBOTS {
            let picture = |stat: usize, points: i32| {
                let stats =
                    Stats::new([0, 1, 2].map(|index| if index == stat { points } else { 0 }))
                        .unwrap();
                let drawing = sheet.drawing();
                let parts = drawing.still_life(Drawing::ROOT, &Look { stats, ..Look::default() });
                drawing.rasterise(&parts, 0.3).unwrap().pixmap
            };
            for (stat, points) in (0..3).flat_map(|stat| (1..=10).map(move |points| (stat, points)))
            {
                assert!(
                    picture(stat, points) != picture(stat, points - 1),
                    "{sheet:?}: stat {stat} at {points}"
                );
            }
        }
    }
}
