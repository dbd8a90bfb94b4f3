//! Choosing who enters a tournament.

use std::path::PathBuf;

use bevy::prelude::MessageWriter;

use super::{
    jobs::{Gather, Play},
    waiting::{show_headcount, show_lineup},
};
use crate::{
    analysis::tournament::Tournament,
    app::{ArenaNumbers, Library},
    platform::{IN_BROWSER, Job},
    rules::{Ruleset, Seed},
    screens::{Browse, show_arena_rules},
    store::{Home, class::Class, contest::CLASSIC_WARNING, robots},
    widgets::prelude::*,
};

/// The first is the usual. A browser's tournament has only one core.
const BATTLES: [u64; 3] = if IN_BROWSER { [20, 100, 400] } else { [100, 400, 20] };
const BUDGETS: [Option<u64>; 4] = [None, Some(200_000), Some(50_000), Some(10_000)];

#[derive(Clone, Copy, Default, PartialEq)]
enum Field {
    #[default]
    BuiltIn,
    BuiltInAndMine,
    Mine,
    Class,
}

#[derive(Default)]
pub struct Entry {
    field: Field,
    /// Indices into `BATTLES` and `BUDGETS`.
    length: usize,
    budget: usize,
    class: Option<PathBuf>,
    roster: Option<PathBuf>,
    /// What was last asked for.
    gathering: Option<(Gather, Job<Gather>)>,
    wants_start: bool,
    /// The folder or zip whose programs the player has said yes to, for as long as this form is shown.
    trusted: Option<PathBuf>,
}

/// All that the form draws on.
pub struct Surroundings<'a, 'w> {
    pub home: &'a Home,
    pub library: &'a Library,
    pub numbers: &'a mut ArenaNumbers,
    pub browse: &'a mut MessageWriter<'w, Browse>,
}

impl Entry {
    pub fn open_class(&mut self, path: PathBuf) {
        (self.class, self.field, self.gathering) = (Some(path), Field::Class, None);
        self.trusted = None;
    }

    pub fn open_roster(&mut self, path: PathBuf) {
        (self.roster, self.gathering) = (Some(path), None);
    }

    /// The files may have changed by the time that the form is next shown.
    pub fn forget_files(&mut self) {
        (self.gathering, self.wants_start, self.trusted) = (None, false, None);
    }

    /// The tournament to start, once that is pressed and its entrants are known.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        around: Surroundings,
        ruleset: Ruleset,
        first: Seed,
    ) -> Option<Play> {
        let scripts = around.library.files().iter().filter(|(_, script)| script.is_ok());
        let mine = scripts.count() + around.library.program_files().len();
        let offered = [true, mine > 0, mine > 1, self.class.is_some()];
        let all = [Field::BuiltIn, Field::BuiltInAndMine, Field::Mine, Field::Class];
        let fields: Vec<Field> = all.into_iter().filter(|&field| offered[field as usize]).collect();
        if !fields.contains(&self.field) {
            self.field = Field::BuiltIn;
        }
        let wanted = self.wanted(around.home, first);
        self.gathering.take_if(|(asked, _)| *asked != wanted);
        let gathering =
            self.gathering.take().unwrap_or_else(|| (wanted.clone(), Job::start(wanted)));
        let answer = gathering.1.answer();
        let class = answer.and_then(|answer| answer.as_ref().ok());
        let refusal = answer.and_then(|answer| match answer {
            Ok(class) => Some(format!("It cannot start: {}.", class.check_size().err()?)),
            Err(cause) => Some(cause.clone()),
        });
        column(ui, |column| {
            match class.filter(|_| matches!(self.field, Field::Class | Field::Mine)) {
                Some(class) => show_headcount(&mut column.grow(1.0), class),
                None => show_lineup(&mut column.grow(1.0)),
            }
            centred(&mut column.fit(), 980.0, |ui| {
                ui.spacing_mut().item_spacing.y = theme::unless_low(ui, GAP, SMALL_GAP);
                match &refusal {
                    _ if !IN_BROWSER && class.is_some_and(Class::has_unasked_programs) => {
                        self.trusted =
                            gathering.0.submissions.clone().filter(|_| ask_about_programs(ui));
                    }
                    _ if answer.is_none() && gathering.0.runs_programs => {
                        _ = Text::label("Starting the programs…").centred().announced().show(ui)
                    }
                    Some(refusal) => warning(ui, refusal),
                    None if class.is_some_and(|class| class.needs_warning(ruleset)) => {
                        _ = Text::label(format!("{CLASSIC_WARNING}.")).gold().centred().show(ui)
                    }
                    None => _ = self.about(ui).centred().show(ui),
                }
                self.show_choices(ui, &fields);
                if ruleset == Ruleset::Arena {
                    centred(ui, 420.0, |ui| show_arena_rules(ui, around.numbers));
                }
                self.show_buttons(ui, refusal.is_none(), around.browse);
            });
        });
        self.wants_start &= refusal.is_none();
        let play = class.filter(|_| std::mem::take(&mut self.wants_start)).map(|class| {
            let (rules, entrants) =
                (around.numbers.rules(ruleset), class.robots(BUDGETS[self.budget]));
            Play(
                class.clone(),
                Tournament { rules, entrants, battles: BATTLES[self.length], first },
            )
        });
        self.gathering = Some(gathering);
        play
    }

    fn wanted(&self, home: &Home, seed: Seed) -> Gather {
        let mine = home.data().map(|home| robots::folder(&home));
        let has_built_in = matches!(self.field, Field::BuiltIn | Field::BuiltInAndMine);
        let submissions = match self.field {
            Field::BuiltIn => None,
            Field::BuiltInAndMine | Field::Mine => mine,
            Field::Class => self.class.clone(),
        };
        let roster = self.roster.clone().filter(|_| self.field == Field::Class);
        let runs_programs = self.trusted.is_some() && self.trusted == submissions;
        Gather { has_built_in, submissions, roster, runs_programs, seed }
    }

    fn about(&self, ui: &Ui) -> Text {
        let entrants = match self.field {
            Field::BuiltIn => {
                "Which robot is best? Every build of ten points enters with each of four brains. "
            }
            Field::BuiltInAndMine => "Your scripts enter, with every build and four brains. ",
            Field::Mine | Field::Class => "",
        };
        let words =
            format!("{entrants}Every entrant fights every other, changing sides each battle.");
        Text::bold(words, theme::unless_low(ui, Size::Large, Size::Small))
    }

    fn show_choices(&mut self, ui: &mut Ui, fields: &[Field]) {
        let size = if theme::is_narrow(ui) { Size::Small } else { Size::Large };
        let choose = |ui: &mut Ui, what: &str, label: &str| {
            let label = Text::bold(label, size).gold().centred().at_most(2);
            Stepper::cycling(what).show(ui, |ui| label.show(ui))
        };
        let name = match self.field {
            Field::BuiltIn => "Built-in robots".into(),
            Field::BuiltInAndMine => "Built-in and mine".into(),
            Field::Mine => "Only my robots".into(),
            Field::Class => self
                .class
                .iter()
                .flat_map(|path| path.file_name())
                .next()
                .map_or("The class".into(), |name| name.to_string_lossy()),
        };
        let (name, has_scripts) = (name.into_owned(), self.field != Field::BuiltIn);
        let count = 1 + usize::from(fields.len() > 1) + usize::from(has_scripts);
        centred(ui, 320.0 * count as f32, |ui| {
            row(ui, |row| {
                row.gap = GAP;
                if fields.len() > 1 {
                    let at = fields.iter().position(|&field| field == self.field).unwrap_or(0);
                    self.field =
                        fields[cycle(at, choose(&mut row.grow(1.0), "field", &name), fields.len())];
                }
                let battles = format!("{} battles a pair", BATTLES[self.length]);
                let step = choose(&mut row.grow(1.0), "number of battles", &battles);
                self.length = cycle(self.length, step, BATTLES.len());
                if has_scripts {
                    let budget =
                        BUDGETS[self.budget].map(|steps| format!("{steps} steps a battle"));
                    let step = choose(
                        &mut row.grow(1.0),
                        "budget",
                        budget.as_deref().unwrap_or("No step budget"),
                    );
                    self.budget = cycle(self.budget, step, BUDGETS.len());
                }
            })
        });
    }

    fn show_buttons(&mut self, ui: &mut Ui, can_start: bool, browse: &mut MessageWriter<Browse>) {
        let is_class = self.field == Field::Class;
        let class = Button::new("Open a class").icon(icon::GRADUATION_CAP).explained(
            "A zip of submissions, as Moodle, Canvas or GitHub Classroom give it. It can also be dropped here.",
        );
        let roster =
            Button::new(if self.roster.is_some() { "Remove roster" } else { "Add a roster" });
        let roster = roster.named("Roster").icon(icon::CLIPBOARD_TEXT);
        let roster =
            roster.explained("A CSV of the class, for real names, and to see who is missing.");
        let start =
            Button::new("Start").icon(icon::TROPHY).key(Key::Num1).main().enabled(can_start);
        centred(ui, if is_class { 760.0 } else { 560.0 }, |ui| {
            row(ui, |row| {
                browse.write_batch(class.show(&mut row.grow(1.0)).then_some(Browse::Class));
                if is_class && roster.show(&mut row.grow(1.0)) && self.roster.take().is_none() {
                    browse.write(Browse::Roster);
                }
                self.wants_start |= start.show(&mut row.grow(1.3));
            })
        });
    }
}

/// Whether the answer is yes.
fn ask_about_programs(ui: &mut Ui) -> bool {
    let words = "Some are Python or Java programs, which are not sandboxed: they could read, change and send your files. Do you trust them all?";
    row(ui, |row| {
        Text::label(words).gold().show(&mut row.grow(1.0));
        Button::new("Yes, run them").show(&mut row.fit())
    })
}
