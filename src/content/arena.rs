//! The Arena's numbers.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use crate::rules::arena::{ACTIONS, Action, Arena, Body, Kit, Terms};

#[derive(Deserialize)]
struct File {
    #[serde(flatten)]
    terms: Terms,
    robot: [Action; ACTIONS],
    warrior: [Action; ACTIONS],
    mugwump: [Action; ACTIONS],
}

pub fn arena([left, right]: [Body; 2]) -> Arc<Arena> {
    static ARENAS: LazyLock<[[Arc<Arena>; 3]; 3]> = LazyLock::new(|| {
        let file: File = super::embedded(include_str!("../../assets/arena.toml"));
        let kit = |body: Body| Kit {
            body,
            actions: [&file.robot, &file.warrior, &file.mugwump][body as usize].clone(),
        };
        Body::ALL.map(|left| {
            Body::ALL
                .map(|right| Arc::new(Arena { terms: file.terms, kits: [left, right].map(kit) }))
        })
    });
    Arc::clone(&ARENAS[left as usize][right as usize])
}
