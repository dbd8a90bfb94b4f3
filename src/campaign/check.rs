//! Whether a run that was read from a file is one that can be.

use super::{Bout, Run, Stop};
use crate::content::campaign::campaign;

impl Run {
    /// One that passes can be played to its end.
    pub fn check(&self) -> Result<(), String> {
        let is_on_the_map = self.act < campaign().acts.len()
            && self.map.is_sound()
            && (0..self.path.len())
                .all(|row| self.map.ways(&self.path[..row]).contains(&self.path[row]));
        let is_last = |index: usize| index + 1 == self.stops.len();
        let in_order = self.stops.iter().enumerate().all(|(index, stop)| match stop {
            Stop::Map => false,
            Stop::Trade(_) => matches!(self.stops.get(index + 1), Some(Stop::Reward(_))),
            Stop::Upgrade(_) => self.stops.get(index + 1) == Some(&Stop::Forge),
            Stop::Sell => matches!(self.stops.get(index + 1), Some(Stop::Shop(_))),
            Stop::Shop(_) => is_last(index),
            Stop::Fight(_) | Stop::Over { .. } => index == 0 && is_last(index),
            _ => true,
        });
        let goes_on = self.path.len() < self.map.rows.len() || self.bout().is_some();
        if !is_on_the_map || !in_order || !(goes_on || self.won().is_some()) {
            Err("its place on the map cannot be".into())
        } else if !self.outset.is_sound()
            || !self.pack.is_sound()
            || !(self.pack.hit_points.is_alive() || self.won().is_some())
        {
            Err("its hero cannot be".into())
        } else {
            self.bout().map_or(Ok(()), Bout::check)
        }
    }
}
