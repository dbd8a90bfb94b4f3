//! The run of the day, which is the same for everyone.

use jiff::civil::{Date, date};

use super::{Run, outset::Outset};
use crate::{
    content::{
        TITLE,
        campaign::{Difficulty, campaign},
    },
    rules::Seed,
};

impl Run {
    /// The heroes take the days in turn. Its twist is a relic, carried from the start.
    pub fn daily(day: Date) -> Self {
        let (heroes, days) = (&campaign().heroes, (day - date(2000, 1, 1)).get_days());
        let hero = &heroes[days.rem_euclid(heroes.len() as i32) as usize];
        let number =
            10_000 * i64::from(day.year()) + 100 * i64::from(day.month()) + i64::from(day.day());
        let (seed, outset) =
            (Seed::of_battle(number as u64, 1), Outset { daily: Some(day), ..Outset::of(hero) });
        let mut plain = Self::new(seed, Difficulty::Normal, outset);
        plain.draw_relics(1).into_iter().for_each(|twist| plain.pack.take(twist));
        Self::with_pack(seed, plain.difficulty, plain.outset, plain.pack)
    }

    /// For a daily run that is over: a square for each fight, green if unhurt and red if lost.
    pub fn share_line(&self) -> Option<String> {
        let (day, won) = (self.outset.daily?, self.won()?);
        let squares = self.deeds.iter().enumerate().map(|(index, deed)| match deed.unhurt {
            true => '\u{1f7e9}',
            false if index < self.fights_won() => '\u{1f7e8}',
            false => '\u{1f7e5}',
        });
        Some(format!(
            "{TITLE}, {day}: the {} {} with {} points {}",
            self.outset.hero().short,
            if won { "won" } else { "fell" },
            self.score(),
            squares.collect::<String>()
        ))
    }
}
