//! The drawings in `assets/art`, and the poses in `assets/poses`. `docs/art.md` gives their format.

mod drawing;
mod part;
mod pose;

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use include_dir::{Dir, File, include_dir};

pub use drawing::Drawing;
pub use part::{Motion, MotionKind};

pub use crate::content::looks::{Look, Mood};
pub use pose::{Offset, Pose};

use crate::rules::FighterId;

/// Each has `ID.svg`, and its poses in `ID.toml`.
static FOES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art/foes");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Warrior,
    Archer,
    Deserter,
    Mugwump,
    LeftRobot,
    RightRobot,
    Glade,
    Arena,
    Meadows,
    Works,
    Crag,
    Props,
    Effects,
    Emblems,
    Gear,
    Weapons,
    Trinkets,
    Relics,
    Dice,
    Logo,
    Icon,
    /// A foe that has a drawing of its own, by its id.
    Foe(&'static str),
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
    const ICONS: [Self; 5] =
        [Self::Gear, Self::Emblems, Self::Weapons, Self::Trinkets, Self::Relics];

    /// A kit's `look`. One from a later game is drawn as a plain robot.
    pub fn of_look(look: &str) -> Self {
        match look {
            "warrior" => Self::Warrior,
            "archer" => Self::Archer,
            "deserter" => Self::Deserter,
            "mugwump" => Self::Mugwump,
            _ => Self::foes()
                .find(|&sheet| matches!(sheet, Self::Foe(id) if id == look))
                .unwrap_or(Self::RightRobot),
        }
    }

    pub fn of_backdrop(name: &str) -> Self {
        match name {
            "meadows" => Self::Meadows,
            "works" => Self::Works,
            "crag" => Self::Crag,
            _ => Self::Glade,
        }
    }

    /// The sheet that has that emblem.
    pub fn of_icon(icon: &str) -> Option<Self> {
        Self::ICONS.into_iter().find(|sheet| sheet.drawing().find(icon).is_some())
    }

    fn all() -> impl Iterator<Item = Self> {
        use Sheet::*;
        let figures = [Warrior, Archer, Deserter, Mugwump, LeftRobot, RightRobot]
            .into_iter()
            .chain(Self::foes());
        figures
            .chain(Self::ICONS)
            .chain([Glade, Arena, Meadows, Works, Crag, Props, Effects, Dice, Logo, Icon])
    }

    fn foes() -> impl Iterator<Item = Self> {
        FOES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".svg")).map(Self::Foe)
    }

    pub fn is_robot(self) -> bool {
        matches!(self, Self::Deserter | Self::LeftRobot | Self::RightRobot | Self::Foe(_))
    }

    /// Read on first use, so that the title screen does not wait for the arena.
    pub fn drawing(self) -> &'static Drawing {
        static DRAWINGS: LazyLock<HashMap<Sheet, OnceLock<Drawing>>> =
            LazyLock::new(|| Sheet::all().map(|sheet| (sheet, OnceLock::new())).collect());
        DRAWINGS[&self].get_or_init(|| {
            let foes =
                |name: String| FOES.get_file(name).and_then(File::contents_utf8).unwrap_or("");
            let (svg, poses) = match self {
                Self::Warrior => art!("warrior", posed),
                Self::Archer => art!("archer", posed),
                Self::Deserter => art!("deserter", posed),
                Self::Mugwump => art!("mugwump", posed),
                Self::LeftRobot | Self::RightRobot => art!("robot", posed),
                Self::Glade => art!("glade"),
                Self::Arena => art!("arena"),
                Self::Meadows => art!("meadows"),
                Self::Works => art!("works"),
                Self::Crag => art!("crag"),
                Self::Props => art!("props"),
                Self::Gear => art!("gear"),
                Self::Weapons => art!("weapons"),
                Self::Trinkets => art!("trinkets"),
                Self::Relics => art!("relics"),
                Self::Foe(id) => (foes(format!("{id}.svg")), foes(format!("{id}.toml"))),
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
        for sheet in Sheet::all() {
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
