//! One lost battle, drawn round by round. The loser is always on the left.

use maud::{Markup, html};

use super::{page::bar, site::Loss};
use crate::{
    content::{Narrator, counted},
    replay::Record,
    rules::{FighterId, Order, Position, Snapshot},
};

/// `file` is its replay's.
pub fn draw(Loss { replay, side }: &Loss, file: &str) -> Markup {
    let (narrator, sides) = (replay.narrator(), [*side, side.foe()]);
    let mut battle = Snapshot::new(replay.starting_fighters());
    let rounds = (0..=replay.last_round()).map(|round| {
        let (before, mut orders) = (battle, [None; 2]);
        for event in replay.events_of(round) {
            orders = FighterId::BOTH.map(|id| orders[id].or(event.order(id)));
            battle.follow(&event);
        }
        let health = |id: FighterId| {
            let [was, is] = [before, battle].map(|state| state.fighters[id].hit_points);
            let lost = was.current - is.current;
            html! {
                td.health { (bar(is.share().into())) }
                td.figure { (narrator.amount(is.current)) @if lost > 0 { " " em { "−" (narrator.amount(lost)) } } }
            }
        };
        let order = |id: FighterId| orders[id].map(|order| order_text(&narrator, id, order));
        html! {
            tr {
                td.round { @if round == 0 { "Start" } @else { (round) } }
                td.own { (order(sides[0]).unwrap_or_default()) } (health(sides[0]))
                td.wide { (floor(&battle, *side)) }
                (health(sides[1])) td.foe { (order(sides[1]).unwrap_or_default()) }
            }
        }
    });
    let rounds: Vec<Markup> = rounds.collect();
    html! {
        article.loss {
            h3 { "To " bdi { (narrator.names[sides[1]]) } ", in " (counted(replay.last_round(), "round")) }
            a.button href=(file) download { "Replay file" }
            div.scroll { table {
                tr {
                    th {}
                    th.own colspan="3" { span.marker {} " " bdi { (narrator.names[sides[0]]) } }
                    th {}
                    th.foe colspan="3" { span.marker {} " " bdi { (narrator.names[sides[1]]) } }
                }
                @for round in rounds { (round) }
            } }
        }
    }
}

fn order_text(narrator: &Narrator, id: FighterId, order: Order) -> String {
    match order {
        Order::Forfeit => "Forfeits".to_owned(),
        Order::Fire if narrator.rules.arena().is_none() => "Fire".to_owned(),
        _ => narrator.order(id, order),
    }
}

/// As seen with `side` on the left.
fn floor(battle: &Snapshot, side: FighterId) -> Markup {
    let column = |place: Position| {
        format!("grid-column:{}", 1 + Position::from_end(side, 0).distance_to(place))
    };
    let (floor, places) = (&battle.field.floor, (0..=Position::LAST.0).map(Position));
    html! {
        div.floor style={ "--walls:" (floor.closed) } {
            @for place in places.filter(|&place| floor.has(place) && floor.is_shelled(place)) {
                span.shelled style=(column(place)) {}
            }
            span.marker.own style=(column(battle.fighters[side].position)) {}
            span.marker.foe style=(column(battle.fighters[side.foe()].position)) {}
        }
    }
}
