//! One side's controls: who it is, ten points to spend, and who gives its orders.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::{
    brains::{Brain, Driver, Robot},
    content,
    rules::{FighterId, Ruleset, Stats, arena::Body},
    shell::{
        Entrant, Library, Session,
        palette::{self, Livery},
    },
    stage::art::Sheet,
    ui::{
        theme,
        widgets::{
            Control, Finish, Stepper, columns, cut_left, cut_right, cycle, paint_token, rows,
            tooltip, write,
        },
    },
};

const STATS: [&str; 3] = ["Attack", "Defense", "Speed"];

pub fn show(ui: &Ui, rect: Rect, who: FighterId, session: &mut Session, library: &Library) {
    let (painter, ruleset, name) = (ui.painter(), session.ruleset, &session.names()[who]);
    let livery = palette::liveries(session.bodies())[who];
    let [mut top, attack, defense, speed, points, brain, plan] =
        rows(rect, [42.0, 36.0, 36.0, 36.0, 26.0, 40.0, 22.0], 7.5);
    let (meanings, second_player) =
        (meanings(session), who == FighterId::RIGHT && session.contenders[FighterId::LEFT].person);

    let (robot, mut person) = match ruleset {
        Ruleset::Classic => {
            let (entrant, step);
            (entrant, (step, top)) = (
                &mut session.entrants[who],
                Stepper::cycling(&format!("{who} robot")).show(ui, top),
            );
            if step != 0 {
                *entrant =
                    Entrant::of_preset(cycle(entrant.preset, step, content::presets().len()));
            }
            (&mut entrant.robot, None)
        }
        Ruleset::Arena => {
            let contender = &mut session.contenders[who];
            choose_body(ui, cut_right(&mut top, 168.0, 6.0), who, &mut contender.robot.body);
            (&mut contender.robot, Some(&mut contender.person))
        }
    };
    let align = if person.is_some() { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
    write(painter, top, align, name, theme::display(24.0), livery.light);

    let noun = if person.is_some() { "fighter" } else { "robot" };
    for (stat, (row, meaning)) in [attack, defense, speed].into_iter().zip(meanings).enumerate() {
        show_stat(ui, row, &format!("{who} {noun}"), livery, (stat, meaning), robot);
    }
    show_points(ui, points, robot);

    // The player's scripts come after the brains, and last a person, where there can be one.
    let (step, middle) = Stepper::cycling(&format!("{who} brain")).show(ui, brain);
    let brains = Brain::ALL.map(Driver::Brain).into_iter();
    let drivers: Vec<Driver> =
        brains.chain(library.scripts().cloned().map(Driver::Script)).collect();
    if step != 0 {
        let seated = person.as_deref() == Some(&true);
        let index = drivers
            .iter()
            .position(|driver| *driver == robot.driver && !seated)
            .unwrap_or(drivers.len());
        let chosen = drivers.get(cycle(index, step, drivers.len() + usize::from(person.is_some())));
        robot.driver = chosen.cloned().unwrap_or(Driver::Brain(Brain::Tactician));
        // A script is written for a robot, though it can be given another body afterwards.
        if let Some(script) = robot.script() {
            *robot = Robot::of_script(script.clone());
        }
        person.iter_mut().for_each(|person| **person = chosen.is_none());
    }
    let (label, colour, about) =
        match Some(&robot.driver).filter(|_| person.as_deref() != Some(&true)) {
            Some(Driver::Brain(brain)) => {
                (format!("Brain: {}", brain.name()), palette::CREAM, brain.plan(ruleset))
            }
            Some(Driver::Script(script)) => (
                format!("Script: {}", script.name()),
                palette::LEAF_LIGHT,
                if library.drafts().any(|file| *file == script.file) {
                    "As last saved, without your changes."
                } else {
                    "One of your own, from the robot lab."
                },
            ),
            None if second_player => {
                ("Played by a friend".to_owned(), palette::GOLD, "Take turns, and look away.")
            }
            None => (
                "Played by you".to_owned(),
                palette::GOLD,
                "The arrows hand it to a brain or a script.",
            ),
        };
    write(painter, middle, Align2::CENTER_CENTER, &label, theme::bold(18.0), colour);
    write(painter, plan, Align2::CENTER_CENTER, about, theme::text(15.0), palette::MIST);
}

fn meanings(session: &Session) -> [String; 3] {
    match session.ruleset {
        Ruleset::Classic => [
            "A missile deals a d10 × attack ÷ distance.",
            "The shield stops defense × distance ÷ 10 of every missile.",
            "The most metres it can move in a round. A full move costs 5 energy.",
        ].map(String::from),
        Ruleset::Arena => [
            "Adds to the damage of most attacks.".to_owned(),
            format!("Each point gives {} hit points, and adds to a guard or to healing.", content::arena(session.bodies()).terms.hit_points_a_defense),
            "The metres that it can move. Adds to initiative, to a lunge's reach, and to the damage of one that breaks guards.".to_owned(),
        ],
    }
}

fn choose_body(ui: &Ui, rect: Rect, who: FighterId, chosen: &mut Body) {
    for (body, rect) in
        Body::ALL.into_iter().zip(columns(rect.expand2(vec2(0.0, 3.0)), [1.0; 3], 4.0))
    {
        let control = Control::new(ui, rect, &format!("{} on the {who}", body.name()), None, true);
        let face = if body == *chosen { Finish::GOLD } else { Finish::PLAIN }.paint(
            ui.painter(),
            rect,
            &control,
        );
        paint_token(ui.painter(), Sheet::of(body, who), who, face.center() - vec2(0.0, 2.0), 44.0);
        control.explain(body.name().to_owned());
        if control.activated {
            *chosen = body;
        }
    }
}

fn show_points(ui: &Ui, rect: Rect, robot: &Robot) {
    let stats = robot.stats;
    let (words, colour) = match stats.unspent() {
        _ if robot.script().is_some() => {
            ("Its script chooses its build.".to_owned(), palette::MIST)
        }
        0 => ("No points left. Lower a stat to free one.".to_owned(), palette::MIST),
        1 => ("1 point left to spend".to_owned(), palette::GOLD),
        left => (format!("{left} points left to spend"), palette::GOLD),
    };
    write(ui.painter(), rect, Align2::CENTER_TOP, &words, theme::text(14.0), colour);
    let [attack, defense, speed] = stats.points();
    tooltip(
        ui,
        rect,
        format!(
            "{} − {attack} attack − {defense} defense − {speed} speed = {}",
            Stats::POINTS,
            stats.unspent()
        ),
    );
}

fn show_stat(
    ui: &Ui,
    mut row: Rect,
    whose: &str,
    livery: Livery,
    (stat, meaning): (usize, String),
    robot: &mut Robot,
) {
    let (is_free, stats) = (robot.script().is_none(), &mut robot.stats);
    let (painter, name) = (ui.painter(), STATS[stat]);
    let changed = |step: i32| {
        let mut points = stats.points();
        points[stat] += step;
        Stats::new(points).ok().filter(|_| is_free)
    };
    let (label, value) = (cut_left(&mut row, 100.0, 6.0), stats.points()[stat]);
    painter.text(label.left_center(), Align2::LEFT_CENTER, name, theme::bold(16.0), palette::CREAM);
    painter.text(
        label.right_center(),
        Align2::RIGHT_CENTER,
        value,
        theme::display(22.0),
        palette::GOLD,
    );
    tooltip(ui, label, meaning);

    let what = format!("{} for the {whose}", name.to_lowercase());
    let (step, pips) =
        Stepper::counting(&what, [-1, 1].map(|step| changed(step).is_some())).show(ui, row);
    for (point, pip) in
        (1..).zip(columns(pips.shrink2(vec2(0.0, 8.0)), [1.0; Stats::POINTS as usize], 2.0))
    {
        painter.rect_filled(pip, 3, if point <= value { livery.main } else { palette::INK });
    }
    *stats = changed(step).unwrap_or(*stats);
}
