//! How the pairing is likely to go, simulated off the frame, and a warning if it is harmless.

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, pos2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    analysis::{Batch, Tally, simulate},
    battle::Setup,
    brains::Robot,
    rules::{Ruleset, robowar},
    shell::{Job, Session, off_the_frame, palette},
    ui::{
        theme,
        widgets::{Lettering, columns, rows, tooltip},
    },
};

type Pairing = (Ruleset, [Robot; 2]);

#[derive(Resource, Default)]
pub struct Forecast(Option<(Pairing, Job<Tally>)>);

fn pairing(session: &Session) -> Pairing {
    (session.ruleset, session.robots().map(Robot::clone))
}

pub fn refresh(session: Res<Session>, mut forecast: ResMut<Forecast>) {
    let pairing = pairing(&session);
    forecast.0.take_if(|(simulated, job)| *simulated != pairing && job.result().is_some());
    forecast.0.get_or_insert_with(|| {
        let setup = Setup::between(session.ruleset, session.robots());
        let searches = session.robots().iter().any(|robot| robot.searches());
        // A fixed seed, so that the same pair always gets the same forecast.
        let batch = Batch::new(if searches { 20 } else { 200 }, 0);
        (pairing, Job::start(move || off_the_frame(|| simulate(&setup, batch, |_| ()))))
    });
}

impl Forecast {
    fn tally(&self, session: &Session) -> Option<Tally> {
        self.0.as_ref().filter(|(simulated, _)| *simulated == pairing(session))?.1.result().copied()
    }

    pub fn show(&self, ui: &Ui, stage: Rect, session: &Session) {
        let painter = ui.painter();
        let width = (stage.width() * 0.36).clamp(330.0, 400.0);
        let card = Align2::CENTER_TOP.anchor_size(
            pos2(stage.center().x, (stage.center().y - 130.0).max(stage.min.y + 15.0)),
            vec2(width, 138.0),
        );
        theme::paint_tray(painter, card);
        let [title, heading, bar, figures] =
            rows(card.shrink2(vec2(16.0, 10.0)), [36.0, 20.0, 22.0, 22.0], 6.0);
        painter.text(
            title.center(),
            Align2::CENTER_CENTER,
            if session.ruleset == Ruleset::Arena { "The Arena" } else { "Robot workshop" },
            theme::display(28.0),
            palette::GOLD,
        );
        let Some(tally) = self.tally(session) else {
            painter.text(
                bar.center(),
                Align2::CENTER_CENTER,
                "Simulating…",
                theme::bold(16.0),
                palette::MIST,
            );
            return show_warning(ui, card, session);
        };
        let (battles, [left, right]) = (tally.battles, palette::liveries(session.bodies()));
        let stand_in = session.ruleset == Ruleset::Arena
            && session.contenders.iter().any(|contender| contender.person);
        let forfeits = tally.forfeits[0].count.max(tally.forfeits[1].count);
        let words = match stand_in {
            _ if forfeits > 0 => format!("{battles} test battles. A script forfeits {forfeits}!"),
            true => format!("{battles} test battles, with a brain in your seat"),
            false => format!(
                "{battles} test battles, about {} rounds each",
                (tally.rounds as f32 / battles as f32).round()
            ),
        };
        painter.text(
            heading.center(),
            Align2::CENTER_CENTER,
            words,
            theme::bold(15.0),
            palette::CREAM,
        );

        let counts = [tally.left_wins, tally.draws, tally.right_wins];
        let colours =
            [(left.main, left.light), (palette::HAZE, palette::MIST), (right.main, right.light)];
        let places = [Align2::LEFT_CENTER, Align2::CENTER_CENTER, Align2::RIGHT_CENTER];
        for (index, part) in
            columns(bar, counts.map(|count| count as f32), 0.0).into_iter().enumerate()
        {
            painter.rect_filled(part, 4, colours[index].0);
            let words =
                format!("{} {}", ["Left wins", "Draws", "Right wins"][index], counts[index]);
            painter.text(
                places[index].pos_in_rect(&figures),
                places[index],
                words,
                theme::bold(15.0),
                colours[index].1,
            );
        }
        tooltip(
            ui,
            card,
            format!(
                "{} + {} + {} = {battles} battles between the two brains, in {} rounds all told.",
                counts[0], counts[1], counts[2], tally.rounds
            ),
        );
        show_warning(ui, card, session);
    }
}

fn show_warning(ui: &Ui, above: Rect, session: &Session) {
    let builds = session.robots().map(|robot| robot.stats);
    if session.ruleset == Ruleset::Arena || !robowar::harmless(builds, robowar::LONGEST_RANGE) {
        return;
    }
    let advice = match (1..=robowar::LONGEST_RANGE)
        .rfind(|&distance| !robowar::harmless(builds, distance))
    {
        None => "Nor can they at any distance.".to_owned(),
        Some(_) if builds.iter().all(|build| build.speed() == 0) => {
            "Neither can move, so it will be a draw.".to_owned()
        }
        Some(distance) => format!("Missiles begin to bite at {distance} m."),
    };
    let painter = ui.painter();
    let words = Lettering::wrapped(
        painter,
        &format!("These two can't hurt each other from the start.\n{advice}"),
        theme::bold(14.0),
        palette::INK,
        above.width() - 52.0,
    );
    let sign = Rect::from_min_size(
        above.left_bottom() + vec2(0.0, 12.0),
        vec2(above.width(), words.size().y + 16.0),
    );
    painter.rect(sign, theme::RADIUS, palette::GOLD, theme::OUTLINE, StrokeKind::Outside);
    painter.text(
        sign.left_center() + vec2(24.0, 0.0),
        Align2::CENTER_CENTER,
        icon::WARNING,
        theme::icons(24.0),
        palette::INK,
    );
    words.paint(painter, sign.center() + vec2(18.0, 0.0), Align2::CENTER_CENTER);
}
