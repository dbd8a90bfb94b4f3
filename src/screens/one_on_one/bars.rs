//! Both fighters' portraits and hit points, and the round, along the top of the stage.

use super::View;
use crate::{
    battle::Controller,
    rules::{FighterId, Rules},
    screens::{Billing, battle::show_round},
    widgets::prelude::*,
};

/// `flag` is written over the left bar.
pub fn show(ui: &mut Ui, view: &View, flag: Option<&str>) {
    let side = (ui.available_width() / 2.0 - 44.0).min(470.0);
    let portrait_size = (side > 230.0).then(|| theme::unless_low(ui, 74.0, 50.0));
    row(ui, |row| {
        row.gap = 0.0;
        show_fighter(&mut row.fixed(side), view, FighterId::LEFT, portrait_size, flag);
        show_middle(&mut row.grow(1.0), view);
        show_fighter(&mut row.fixed(side), view, FighterId::RIGHT, portrait_size, None);
    });
}

/// To be read from the back of a room, around the score of any series.
pub fn show_large(ui: &mut Ui, view: &View, billing: Option<&Billing>) {
    let show_side = |ui: &mut Ui, who: FighterId| {
        let sizes = [Size::Banner, Size::Title, Size::Heading, Size::Large];
        let fits = |size: &Size| {
            let width = |who| Text::display(view.name(who), *size).size(ui.painter()).x;
            FighterId::BOTH.into_iter().all(|who| width(who) + GAP < ui.available_width())
        };
        let size = sizes.into_iter().skip(theme::unless_low(ui, 0, 2)).find(fits);
        let name = Text::display(view.name(who), size.unwrap_or(Size::Large)).one_line().outlined();
        ui.spacing_mut().item_spacing.y = 2.0;
        name.colour(view.liveries()[who].light).align([Align::Min, Align::Max][who]).show(ui);
        show_bar(ui, view, who);
    };
    let middle = theme::unless_low(ui, 170.0, 110.0);
    row(ui, |row| {
        show_side(&mut row.grow(1.0), FighterId::LEFT);
        row.fixed(middle).scope(|ui| match billing {
            None => show_middle(ui, view),
            Some(&Billing { title, mut wins }) => {
                let winner = view.verdict.as_ref().and(view.replay.winner());
                winner.inspect(|&winner| wins[winner] += 1);
                ui.spacing_mut().item_spacing.y = 0.0;
                let [small, large] =
                    theme::unless_low(ui, [Size::Large, Size::Banner], [Size::Small, Size::Title]);
                Text::display(title, small).centred().outlined().show(ui);
                let score = Text::display(format!("{} – {}", wins[0], wins[1]), large);
                score.gold().centred().outlined().announced().show(ui);
            }
        });
        show_side(&mut row.grow(1.0), FighterId::RIGHT);
    });
}

fn show_middle(ui: &mut Ui, view: &View) {
    let round = view.round();
    let limit = match view.replay.rules.round_limit() {
        _ if round == 0 => return,
        None => "A duel goes on until one falls.".to_owned(),
        Some(last) => {
            format!("{last} − {round} = {} more rounds to a draw.", last.saturating_sub(round))
        }
    };
    explain(show_round(ui, round), &limit);
}

fn show_fighter(
    ui: &mut Ui,
    view: &View,
    who: FighterId,
    portrait_size: Option<f32>,
    flag: Option<&str>,
) {
    let (livery, hit_points) = (view.liveries()[who], view.fighters[who].hit_points);
    let show_portrait = |row: &mut Flex, side: FighterId| {
        if let Some(size) = portrait_size.filter(|_| who == side) {
            let is_alive = hit_points.is_alive() || hit_points.start == 0;
            let size = size * who.forward() as f32;
            portrait(&mut row.fit(), view.figure(who), livery, is_alive, size);
        }
    };
    row(ui, |row| {
        show_portrait(row, FighterId::LEFT);
        row.grow(1.0).scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            show_name(ui, view, who, flag);
            show_bar(ui, view, who);
        });
        show_portrait(row, FighterId::RIGHT);
    });
}

fn show_name(ui: &mut Ui, view: &View, who: FighterId, flag: Option<&str>) {
    let (stats, is_roomy) = (view.fighters[who].stats, ui.available_width() > 225.0);
    let name = Text::display(view.name(who), theme::unless_low(ui, Size::Heading, Size::Body));
    let name = name.one_line().outlined().align([Align::Min, Align::Max][who]);
    let pilot = match view.replay.controller(who) {
        _ if let Some(rung) = view.replay.rung(who) => format!("rival {}:", rung.number()),
        Controller::Brain(brain) => brain,
        _ if view.is_live && view.replay.player().is_some() => "YOU".into(),
        _ => "player".into(),
    };
    let show_note = |ui: &mut Ui| match flag {
        Some(flag) => _ = Text::label(flag).gold().outlined().show(ui),
        // The duel's fighters spend no points.
        None if is_roomy && view.replay.rules.duel().is_none() => {
            let build =
                Text::label(format!("{pilot:.10} {stats}")).colour(view.liveries()[who].light);
            let [attack, defense, speed] = stats.points();
            let meaning = format!("Attack {attack}, defense {defense}, speed {speed}");
            explain(build.outlined().show(ui), &meaning);
        }
        None => {}
    };
    row(ui, |row| {
        row.align = Align::Max;
        if who == FighterId::RIGHT {
            show_note(&mut row.fit());
        }
        name.show(&mut row.grow(1.0));
        if who == FighterId::LEFT {
            show_note(&mut row.fit());
        }
    });
}

fn show_bar(ui: &mut Ui, view: &View, who: FighterId) {
    let (left, narrator) = (view.fighters[who].hit_points, view.replay.narrator());
    let [current, full, lost] =
        [left.current, left.start, left.start - left.current].map(|amount| narrator.amount(amount));
    let bar = HealthBar {
        share: left.share(),
        chunk: view.drains[who.index()].reach,
        chunk_colour: palette::CREAM,
        livery: view.liveries()[who],
        from_the_right: who == FighterId::RIGHT,
    };
    let unit = if view.replay.rules == Rules::Robowar { "energy" } else { "hit points" };
    let figures = if left.start > 0 { format!("{current} / {full}") } else { "?".to_owned() };
    let response = bar.show(ui, &format!("{}'s {unit}", view.name(who)), &figures);
    if left.start > 0 {
        explain(response, &format!("{full} at the start − {lost} lost = {current} {unit}"));
    }
}
