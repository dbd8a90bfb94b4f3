//! One side's controls: who it is, ten points to spend, and who gives its orders.

use super::Workshop;
use crate::{
    app::{Library, palette::Livery},
    brains::{Brain, Driver, Robot},
    content::counted,
    rules::{FighterId, Stats},
    screens::liveries,
    widgets::prelude::*,
};

const STATS: [&str; 3] = ["Attack", "Defense", "Speed"];

pub fn show<W: Workshop>(ui: &mut Ui, who: FighterId, workshop: &mut W, library: &Library) {
    let livery = liveries(workshop.bodies())[who];
    ui.spacing_mut().item_spacing.y = theme::unless_low(ui, SMALL_GAP, 3.0);
    if let Some([_, show_foe]) = W::PICKER.filter(|_| who == FighterId::RIGHT) {
        return show_foe(workshop, ui);
    }
    let name = Text::display(&workshop.names()[who], Size::Heading).colour(livery.light).one_line();
    workshop.show_identity(ui, who, name);
    let whose = format!("{who} {}", W::NOUN);
    for (stat, meaning) in workshop.meanings().iter().enumerate() {
        show_stat(ui, &whose, livery, stat, meaning, &mut workshop.robots[who]);
    }
    show_points(ui, &workshop.robots[who]);
    show_driver(ui, who, workshop, library);
}

/// The player's scripts come after the brains, and last a person, where there can be one.
fn show_driver<W: Workshop>(ui: &mut Ui, who: FighterId, workshop: &mut W, library: &Library) {
    let (is_seated, ruleset) = (W::HAS_SEATS && workshop.people[who], workshop.ruleset);
    let second_player = who == FighterId::RIGHT && workshop.people == [true; 2];
    let robot = &mut workshop.robots[who];
    let (label, colour, about) = match Some(&robot.driver).filter(|_| !is_seated) {
        Some(Driver::Brain(brain)) => {
            (format!("Brain: {}", brain.name()), palette::CREAM, brain.plan(ruleset))
        }
        Some(Driver::Script(script)) if script.program().is_some() => {
            (format!("Program: {}", script.name), palette::LEAF_LIGHT, "One that you said may run.")
        }
        Some(Driver::Script(script)) => {
            let about = match library.drafts().any(|file| *file == script.file) {
                true => "As last saved, without your changes.",
                false => "One of your own, from the robot lab.",
            };
            (format!("Script: {}", script.name), palette::LEAF_LIGHT, about)
        }
        None if second_player => {
            ("Played by a friend".into(), palette::GOLD, "Take turns, and look away.")
        }
        None => {
            ("Played by you".into(), palette::GOLD, "The arrows hand it to a brain or a script.")
        }
    };
    let label = Text::bold(label, Size::Large).colour(colour).centred().one_line().announced();
    let step = Stepper::cycling(&format!("{who} brain")).show(ui, |ui| label.show(ui));
    Text::remark(about).centred().show(ui);
    if step != 0 {
        let brains = Brain::ALL.map(Driver::Brain).into_iter();
        let drivers: Vec<Driver> =
            brains.chain(library.scripts().cloned().map(Driver::Script)).collect();
        let index = drivers.iter().position(|driver| *driver == robot.driver && !is_seated);
        let index = index.unwrap_or(drivers.len());
        let chosen = drivers.get(cycle(index, step, drivers.len() + usize::from(W::HAS_SEATS)));
        robot.driver = chosen.cloned().unwrap_or(Driver::Brain(Brain::Tactician));
        // A script is written for a robot, though it can be given another body afterwards.
        if let Some(script) = robot.script() {
            *robot = Robot::of_script(script.clone());
        }
        workshop.people[who] = chosen.is_none();
    }
}

fn show_points(ui: &mut Ui, robot: &Robot) {
    let stats = robot.stats;
    let (points, left) = (Stats::POINTS, stats.unspent());
    let words = match left {
        _ if robot.is_program() => Text::remark("Its program chooses its build."),
        _ if robot.script().is_some() => Text::remark("Its script chooses its build."),
        0 => Text::remark("No points left. Lower a stat to free one."),
        _ => Text::remark(format!("{} left to spend", counted(left, "point"))).gold(),
    };
    let [attack, defense, speed] = stats.points();
    let sum = format!("{points} − {attack} attack − {defense} defense − {speed} speed = {left}");
    explain(words.centred().show(ui), &sum);
}

fn show_stat(
    ui: &mut Ui,
    whose: &str,
    livery: Livery,
    stat: usize,
    meaning: &str,
    robot: &mut Robot,
) {
    let (name, value) = (STATS[stat], robot.stats.points()[stat]);
    let changed = |step: i32| {
        let mut points = robot.stats.points();
        points[stat] += step;
        Stats::new(points).ok().filter(|_| robot.script().is_none())
    };
    let pips = |ui: &mut Ui| {
        let strip = space(ui, 20.0);
        let strip = strip.shrink2(vec2(0.0, strip.height() / 2.0 - 10.0));
        for (point, pip) in (1..).zip(cells(strip, Stats::POINTS as usize, 2.0)) {
            let fill = if point <= value { livery.main } else { palette::INK };
            ui.painter().rect_filled(pip, 3, fill);
        }
    };
    let what = format!("{} for the {whose}", name.to_lowercase());
    let stepper = Stepper::counting(&what, [-1, 1].map(|step| changed(step).is_some()));
    let step = row(ui, |row| {
        explain(Text::bold(name, Size::Body).show(&mut row.fixed(70.0)), meaning);
        Text::display(value, Size::Heading).gold().right().show(&mut row.fixed(32.0));
        stepper.show(&mut row.grow(1.0), pips)
    });
    robot.stats = changed(step).unwrap_or(robot.stats);
}
