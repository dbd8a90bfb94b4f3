//! Choosing who enters a tournament, and waiting for it.

use crate::rules::FighterId;
use crate::stage::art::Mood;
use crate::{
    analysis::tournament::{Tournament, whole_field},
    app::Library,
    brains::Robot,
    platform::IN_BROWSER,
    rules::{Ruleset, Seed, Stats},
    widgets::prelude::*,
};

/// The first is the usual. A browser's tournament has only one core.
const BATTLES: [u64; 3] = if IN_BROWSER { [20, 100, 400] } else { [100, 400, 20] };

/// Who can enter: a name, whether the built-in brains do, and whether the player's scripts do.
const FIELDS: [(&str, bool, bool); 3] = [
    ("Built-in robots", true, false),
    ("Built-in and mine", true, true),
    ("Only my robots", false, true),
];

#[derive(Default)]
pub struct Entry {
    /// An index into `BATTLES`.
    length: usize,
    /// An index into `FIELDS`.
    field: usize,
}

impl Entry {
    /// The tournament to start, once that is pressed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        library: &Library,
        ruleset: Ruleset,
        first: Seed,
    ) -> Option<Tournament> {
        // It takes two to make a field of their own.
        let fields = 1 + library.scripts().count().min(2);
        self.field = self.field.min(fields - 1);
        let (name, built_in, scripted) = FIELDS[self.field];
        let entrants = match (built_in, scripted) {
            (true, false) => "Every build of ten points enters with each of four brains",
            (true, true) => "Your scripts enter, with every build and four brains",
            _ => "The scripts in your robots folder enter",
        };
        let about = format!(
            "Which robot is best? {entrants}, and every entrant fights every other, changing sides each battle."
        );
        let starts = under_the_lineup(ui, |ui| {
            Text::bold(about, Size::Large).centred().show(ui);
            let choose = |ui: &mut Ui, what: &str, label: &str| {
                Stepper::cycling(what)
                    .show(ui, |ui| Text::bold(label, Size::Large).gold().centred().show(ui))
            };
            centred(ui, 320.0 * fields.min(2) as f32, |ui| {
                row(ui, |row| {
                    row.gap = GAP;
                    if fields > 1 {
                        self.field =
                            cycle(self.field, choose(&mut row.grow(1.0), "field", name), fields);
                    }
                    let battles = format!("{} battles a pair", BATTLES[self.length]);
                    let step = choose(&mut row.grow(1.0), "number of battles", &battles);
                    self.length = cycle(self.length, step, BATTLES.len());
                })
            });
            centred(ui, 320.0, |ui| {
                Button::new("Start").icon(icon::TROPHY).key(Key::Num1).main().show(ui)
            })
        });
        starts.then(|| {
            let scripts = library.scripts().filter(|_| scripted).cloned().map(Robot::of_script);
            let entrants = whole_field().into_iter().filter(|_| built_in).chain(scripts).collect();
            Tournament { ruleset, entrants, battles: BATTLES[self.length], first }
        })
    }
}

/// Whether to cancel.
pub fn show_progress(ui: &mut Ui, played: u64, pairs: u64) -> bool {
    under_the_lineup(ui, |ui| {
        let words = format!("{played} of {pairs} pairs have fought");
        Text::display(words, Size::Heading).centred().show(ui);
        progress_bar(ui, "Pairs that have fought", played as f32 / pairs as f32);
        centred(ui, 320.0, |ui| Button::new("Cancel").large().show(ui))
    })
}

/// Lines up some of the entrants over the `content`.
fn under_the_lineup<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    const BUILDS: [[i32; 3]; 5] = [[10, 0, 0], [2, 6, 2], [0, 1, 9], [4, 3, 3], [6, 0, 4]];
    let (lineup, gap) =
        (space(ui, 0.5 * ui.available_height()), theme::unless_low(ui, 2.0 * GAP, GAP));
    for (index, (points, place)) in
        BUILDS.into_iter().zip(cells(lineup, BUILDS.len(), 0.0)).enumerate()
    {
        let (stats, size) = (Stats::new(points).unwrap_or_default(), place.size().min_elem());
        let robot = Picture::robot(FighterId::BOTH[index % 2], stats, Mood::Calm);
        robot.paint(ui.painter(), place.center(), if index < 3 { size } else { -size });
    }
    ui.spacing_mut().item_spacing.y = gap;
    centred(ui, 640.0, content)
}
