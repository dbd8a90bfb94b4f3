//! The game's own drawings, as files for the report's pages.

use std::collections::HashSet;

use roxmltree::Document;

use crate::{
    content::looks::{Conditions, Look, Mood},
    rules::{FighterId, Stats},
};

pub const PALETTE: &str = include_str!("../../../assets/art/palette.css");
const LOGO: &str = include_str!("../../../assets/art/logo.svg");
const ROBOT: &str = include_str!("../../../assets/art/robot.svg");

pub fn logo() -> String {
    still(LOGO, &Look::default())
}

pub fn robot(stats: Stats) -> String {
    still(ROBOT, &Look { stats, mood: Mood::Happy, ..Look::default() })
}

/// With only the parts that suit that `look`, eyes open. A picture cannot load a style sheet, so
/// the palette goes inside it.
fn still(svg: &str, look: &Look) -> String {
    let document = Document::parse(svg).expect("a test reads the drawings");
    let root = document.root_element();
    let mut hidden = HashSet::new();
    for part in root.children().filter(|node| node.has_tag_name("g")) {
        let suits = Conditions::read(part, FighterId::LEFT).is_ok_and(|own| own.suit(look));
        let blinks =
            part.attribute("data-motion").is_some_and(|motion| motion.starts_with("blink"));
        hidden.extend(part.attribute("id").filter(|_| !suits || blinks));
    }
    let parent = |id: &&str| {
        root.children().find(|node| node.attribute("id") == Some(id))?.attribute("data-parent")
    };
    let shown = root.children().filter(|node| node.is_element()).filter(|node| {
        !std::iter::successors(node.attribute("id"), parent).any(|id| hidden.contains(id))
    });
    let parts: String = shown.map(|node| &svg[node.range()]).collect();
    let opening = svg[root.range()].split_inclusive('>').next().unwrap_or_default();
    format!("{opening}<style>{PALETTE}</style>{parts}</svg>")
}
