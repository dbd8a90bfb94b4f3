//! How the pairing is likely to go, simulated off the frame.

use bevy::prelude::Resource;

use super::Pairing;
use crate::{
    analysis::{Batch, Tally, simulate_while},
    battle::Setup,
    brains::Robot,
    content::counted,
    platform::{Job, Progress, Request, on_own_threads},
    screens::liveries,
    widgets::prelude::*,
};

impl Request for Pairing {
    type Answer = Option<Tally>;

    fn run(self, progress: &Progress) -> Option<Tally> {
        // A fixed seed, so that the same pair always gets the same forecast.
        let batch = Batch::new(if self.robots.iter().any(Robot::searches) { 20 } else { 200 }, 0);
        let setup = Setup::between(self.ruleset, self.robots.each_ref());
        on_own_threads(|| simulate_while(&setup, batch, |_| progress.is_wanted()))
    }
}

#[derive(Resource, Default)]
pub struct Forecast(Option<(Pairing, Job<Pairing>)>);

impl Forecast {
    pub fn follow(&mut self, pairing: &Pairing) {
        self.0.take_if(|(simulated, _)| simulated != pairing);
        self.0.get_or_insert_with(|| (pairing.clone(), Job::start(pairing.clone())));
    }

    pub fn show(&self, ui: &mut Ui, title: &str, pairing: &Pairing, has_person: bool) {
        if !theme::is_low(ui) {
            Text::display(title, Size::Title).gold().centred().show(ui);
        }
        let current = self.0.as_ref().filter(|(simulated, _)| simulated == pairing);
        let tally = current.and_then(|(_, job)| *job.answer()?);
        let Tally { battles, left_wins, draws, right_wins, rounds, forfeits, .. } =
            tally.unwrap_or_default();
        let length = (rounds as f32 / battles as f32).round();
        let words = match forfeits[0].count.max(forfeits[1].count) {
            _ if tally.is_none() => "Simulating…".to_owned(),
            forfeits @ 1.. => format!("{battles} test battles. A robot forfeits {forfeits}!"),
            _ if has_person => format!("{battles} test battles, with a brain in your seat"),
            _ => format!("{battles} test battles, about {} each", counted(length, "round")),
        };
        Text::label(words).centred().show(ui);

        let [left, right] = liveries(pairing.bodies());
        let parts = [
            ("Left wins", left_wins, left.main, left.light, Align::Min),
            ("Draws", draws, palette::HAZE, palette::MIST, Align::Center),
            ("Right wins", right_wins, right.main, right.light, Align::Max),
        ];
        let whole = space(ui, theme::unless_low(ui, 22.0, 12.0));
        let mut bar = whole.with_max_x(whole.min.x);
        for (_, count, colour, ..) in parts.into_iter().filter(|part| part.1 > 0) {
            let size = whole.size() * vec2(count as f32 / battles as f32, 1.0);
            bar = Rect::from_min_size(bar.right_top(), size);
            ui.painter().rect_filled(bar, 4, colour);
        }
        row(ui, |row| {
            for (what, count, _, colour, align) in parts {
                let words = tally.map(|_| format!("{what} {count}")).unwrap_or_default();
                let share = if what == "Draws" { 0.8 } else { 1.0 };
                Text::label(words).colour(colour).align(align).show(&mut row.grow(share));
            }
        });
        let sum = format!(
            "{left_wins} + {draws} + {right_wins} = {battles} battles between the two brains, in {rounds} rounds all told."
        );
        tally.inspect(|_| tooltip(ui, ui.min_rect(), &sum));
    }
}
