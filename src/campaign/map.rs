//! An act's map: rows of sites, and the roads between them.

use serde::{Deserialize, Serialize};

use crate::rules::Roller;

/// At the least, on every way through an act, so that no lane is a corridor.
const FORKS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    Fight,
    Elite,
    Camp,
    Forge,
    Tale,
    Boss,
    Shop,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub site: Site,
    /// The lanes of the next row that it leads to.
    pub roads: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    pub rows: Vec<Vec<Node>>,
}

impl Map {
    pub const LANES: usize = 3;

    /// Every way through has three fights and then the boss.
    pub(super) fn draw(act: usize, roller: &mut Roller) -> Self {
        use Site::*;
        // A run opens on a fight, and meets no elite before its third.
        let mut sites = [
            if act == 0 { vec![Fight] } else { vec![Fight, Fight] },
            vec![Tale, Tale, Forge],
            vec![Fight, Fight, if act == 0 { Fight } else { Elite }],
            vec![Tale, Shop, if roller.below(2) == 0 { Camp } else { Forge }],
            vec![Fight, Fight, Elite],
            vec![Camp, Shop, Camp],
            vec![Boss],
        ];
        if roller.below(2) == 0 {
            sites[1][0] = if act == 0 { Forge } else { Camp };
        }
        sites.iter_mut().for_each(|row| roller.shuffle(row));
        loop {
            let node = |&site: &Site| Node { site, roads: Vec::new() };
            let mut rows: Vec<Vec<Node>> =
                sites.iter().map(|row| row.iter().map(node).collect()).collect();
            for row in 1..rows.len() {
                let next = rows[row].len();
                lay_roads(&mut rows[row - 1], next, roller);
            }
            let map = Self { rows };
            if (0..map.rows[0].len()).all(|lane| map.fewest_forks(0, lane) >= FORKS) {
                return map;
            }
        }
    }

    /// On any way from that node to the boss.
    fn fewest_forks(&self, row: usize, lane: usize) -> usize {
        let roads = &self.rows[row][lane].roads;
        let later = roads.iter().map(|&next| self.fewest_forks(row + 1, next)).min();
        usize::from(roads.len() > 1) + later.unwrap_or(0)
    }

    /// The lanes that can be taken after `path`.
    pub fn ways(&self, path: &[usize]) -> Vec<usize> {
        match path.last() {
            None => (0..self.rows[0].len()).collect(),
            Some(&lane) => self.rows[path.len() - 1][lane].roads.clone(),
        }
    }

    /// Whether every road leads on to a boss.
    pub(super) fn is_sound(&self) -> bool {
        let leads_on = |pair: &[Vec<Node>]| {
            pair[0].iter().all(|Node { site, roads }| {
                *site != Site::Boss
                    && !roads.is_empty()
                    && roads.is_sorted_by(|a, b| a < b)
                    && roads.iter().all(|&lane| lane < pair[1].len())
            })
        };
        let is_lair = |row: &Vec<Node>| matches!(&row[..], [Node { site: Site::Boss, roads }] if roads.is_empty());
        self.rows.len() <= 10
            && self.rows.iter().all(|row| (1..=Self::LANES).contains(&row.len()))
            && self.rows.windows(2).all(leads_on)
            && self.rows.last().is_some_and(is_lair)
    }
}

/// Works down both rows together, so that every node is joined and no roads cross.
fn lay_roads(row: &mut [Node], next: usize, roller: &mut Roller) {
    let (mut from, mut to) = (0, 0);
    loop {
        row[from].roads.push(to);
        let steps = [(from + 1, to), (from, to + 1)].into_iter();
        let possible = steps.filter(|&(from, to)| from < row.len() && to < next);
        let gentle = possible.clone().filter(|&(from, to)| from.abs_diff(to) <= 1);
        match roller.pick(gentle).or(roller.pick(possible)) {
            Some(step) => (from, to) = step,
            None => return,
        }
    }
}
