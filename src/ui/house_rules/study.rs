//! What is known of the rules in the form, worked out off the frame.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use egui_phosphor::fill as icon;

use crate::{
    content::chance_to_win,
    odds::{self, Policy, Solver, Unplayable},
    rules::duel::Duel,
    shell::{Job, palette},
    ui::{
        theme,
        widgets::{Lettering, cut_left, tooltip},
    },
};

/// Whether rules can be played comes far sooner than their odds.
pub struct Study {
    duel: Duel,
    playable: Job<Result<(), Unplayable>>,
    /// With perfect play, and always the sword.
    chances: Option<Job<[f64; 2]>>,
    /// How many of their tables are done.
    solved: Arc<AtomicU32>,
}

impl Study {
    pub fn of(duel: &Duel) -> Self {
        let copy = duel.clone();
        Self {
            duel: duel.clone(),
            playable: Job::start(move || odds::check(&copy)),
            chances: None,
            solved: Arc::default(),
        }
    }

    /// A check cannot be stopped, so the next waits for it.
    pub fn follow(&mut self, duel: &Duel) {
        match self.playable.result() {
            Some(_) if self.duel != *duel => *self = Self::of(duel),
            Some(Ok(())) if self.chances.is_none() => {
                let (duel, solved) = (duel.clone(), Arc::clone(&self.solved));
                self.chances = Some(Job::start_long(move |is_wanted| {
                    let go_on = |_: &f64| {
                        solved.fetch_add(1, Ordering::Relaxed);
                        is_wanted()
                    };
                    [Policy::Optimal, Policy::Sword]
                        .map(|policy| Solver::new(&duel, policy).shares().take_while(go_on).sum())
                }));
            }
            _ => {}
        }
    }

    pub fn is_solving(&self) -> bool {
        self.chances.as_ref().is_some_and(|job| job.result().is_none())
    }

    pub fn approves(&self, duel: &Duel) -> bool {
        self.duel == *duel && self.playable.result() == Some(&Ok(()))
    }

    pub fn show(&self, ui: &Ui, rect: Rect) {
        let (painter, mut rest) = (ui.painter(), rect.shrink2(vec2(16.0, 8.0)));
        if let Some(Err(fault)) = self.playable.result() {
            painter.rect_filled(rect, theme::RADIUS, palette::GOLD_LIGHT);
            painter.text(
                cut_left(&mut rest, 30.0, 10.0).center(),
                Align2::CENTER_CENTER,
                icon::WARNING,
                theme::icons(28.0),
                palette::INK,
            );
            let fault = fault.to_string();
            let sentence = format!("{}{}.", fault[..1].to_uppercase(), &fault[1..]);
            Lettering::flush_left(
                painter,
                &sentence,
                theme::bold(15.0),
                palette::INK,
                rest.width(),
            )
            .paint(painter, rest.left_center(), Align2::LEFT_CENTER);
            return;
        }
        painter.rect_filled(rect, theme::RADIUS, palette::INK);
        let chances = self.chances.as_ref().and_then(Job::result);
        let figure = chances.map_or("…".to_owned(), |[perfect, _]| chance_to_win(*perfect));
        painter.text(
            cut_left(&mut rest, 140.0, 10.0).center(),
            Align2::CENTER_CENTER,
            figure,
            theme::display(36.0),
            palette::GOLD,
        );
        painter.text(
            rest.left_center(),
            Align2::LEFT_BOTTOM,
            "Exact chance to win, with perfect play",
            theme::bold(16.0),
            palette::CREAM,
        );
        let starts = self.duel.mugwump.hit_points;
        let done = 50 * self.solved.load(Ordering::Relaxed) / (starts.highest() - starts.count + 1);
        let second = chances
            .map_or(format!("Solving every position: {done}% done"), |[_, sword]| {
                format!("Always the sword: {}", chance_to_win(*sword))
            });
        painter.text(
            rest.left_center() + vec2(0.0, 3.0),
            Align2::LEFT_TOP,
            second,
            theme::text(15.0),
            palette::MIST,
        );
        if let Some([perfect, _]) = chances {
            tooltip(
                ui,
                rect,
                format!(
                    "{perfect:.9}: each pair of starting rolls, times the chance to win from it."
                ),
            );
        }
    }
}
