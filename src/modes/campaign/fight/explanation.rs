//! The strip under the turn order: what is pointed at in words, a boss's speech, or this fight's rules.

use super::attention::{Pointed, Sight};
use crate::{
    content::{
        campaign::{action_rule, aim_rule, feature_rule, perk_rule},
        counted,
    },
    modes::campaign::view::FightView,
    rules::{
        Position, Seat,
        fight::{Aim, Board, Event, HAND, Order, Perk, ROUND_LIMIT},
    },
    widgets::prelude::*,
};

/// Returns the height that it took. It takes no less than it `had`, so that the stage keeps still.
pub fn show(ui: &mut Ui, sight: Sight, had: f32) -> f32 {
    let (view, size) = (sight.view, theme::unless_low(ui, Size::Small, Size::Tiny));
    let (pointed, speech) = (about_pointed(sight), speech(view));
    let is_speech = pointed.is_none() && speech.is_some();
    let (title, words) = pointed.or(speech).unwrap_or_else(|| match sight.is_asking() {
        true => news(sight, theme::is_low(ui)),
        false => (view.captions.heading.clone(), String::new()),
    });
    let (fill, colours) = match is_speech {
        true => (palette::CREAM, [palette::RED.dark, palette::INK]),
        false => (palette::NIGHT, [palette::GOLD, palette::CREAM]),
    };
    let mut used = 0.0;
    if view.verdict.is_none() && !(title.is_empty() && words.is_empty()) {
        let cells = |row: &mut Flex| {
            row.gap = GAP;
            (!title.is_empty()).then(|| {
                Text::display(title, Size::Body)
                    .colour(colours[0])
                    .wrap_at(180.0)
                    .show(&mut row.fit())
            });
            (!words.is_empty()).then(|| {
                Text::plain(words, size).colour(colours[1]).announced().show(&mut row.fit())
            });
        };
        let (frame, area) = (
            theme::tray().fill(fill).inner_margin(vec2(GAP, 3.0)),
            ui.available_rect_before_wrap(),
        );
        used = pinned(ui, area, Align2::CENTER_TOP, |ui| frame.show(ui, |ui| row(ui, cells)))
            .0
            .height();
    }
    space(ui, used.max(had).max(theme::unless_low(ui, 46.0, 26.0))).height()
}

fn about_pointed(sight: Sight) -> Option<(String, String)> {
    let view = sight.view;
    let (fight, state) = (view.fight(), &view.state);
    let about_action = |index: u8| {
        let action = fight.warrior().actions.get(usize::from(index))?;
        let extra = fight.bonus(state, Seat::WARRIOR, action);
        Some((action.name.clone(), action_rule(action, extra, false)))
    };
    match sight.pointed.filter(|_| sight.is_asking() || !view.is_live)? {
        Pointed::Foe(who) => {
            state.stands(who).then(|| (view.kit(who).name.clone(), about_foe(view, who)))
        }
        Pointed::Place(place) => {
            Some((String::new(), about_place(view, place).collect::<Vec<_>>().join(" ")))
        }
        Pointed::Order(Order::Play(play)) => about_action(play.action),
        Pointed::Action(index) => about_action(index),
        Pointed::Order(Order::Reroll(_)) if fight.winds_dice() => Some((
            "Wind".into(),
            "Turns the chosen die up by 1, or a 6 round to 1. No foe acts.".into(),
        )),
        Pointed::Order(Order::Reroll(_)) => {
            Some(("Reroll".into(), "Rolls the chosen die again. No foe acts.".into()))
        }
        Pointed::Order(Order::End) => {
            let more = (fight.draw() as usize).min(HAND - state.field.dice().count());
            let dice = match fight.warrior().perks[Perk::Glutton] {
                0 => format!("You keep your dice, and roll {more} more."),
                each => perk_rule(Perk::Glutton, each as u8),
            };
            Some(("End your turn".into(), format!("Every foe that has yet to act does. {dice}")))
        }
    }
}

fn about_foe(view: &FightView, who: Seat) -> String {
    let (fight, condition) = (view.fight(), view[who].condition);
    let intent = condition.intent.zip(view.intent_of(who)).map(|(intent, action)| {
        let is_stopped = action.bypasses() && fight.warrior().perks[Perk::Canopy] > 0;
        let rule = action_rule(action, fight.bonus(&view.state, who, action), true);
        let rule = if is_stopped { rule.replace(" Ignores guard.", "") } else { rule };
        let when = match intent.beat {
            0 => "It acts before any die but a quick one.".to_owned(),
            6 => "It acts when you end your turn.".to_owned(),
            beat => format!("It acts before any die over {beat}."),
        };
        format!("{}: {rule} {when}", action.name)
    });
    let burn = (condition.burn > 0).then(|| format!("It burns for {} this round.", condition.burn));
    let stubborn = (view.kit(who).perks[Perk::Stubborn] > 0).then(|| perk_rule(Perk::Stubborn, 1));
    let intent = intent.unwrap_or("It does nothing more this round.".into());
    [intent, traits(view, who)]
        .into_iter()
        .chain(stubborn)
        .chain(burn)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Those that set it apart from others of its rank.
fn traits(view: &FightView, who: Seat) -> String {
    let (kit, plating) = (view.kit(who), view[who].stats.defense());
    let plating = (plating > 0).then(|| format!("Plating stops {plating} from the front."));
    let next = view.fight().later_kits(kit).next().map(|next| match next.name == kit.name {
        true => format!(
            "It has {} to come.",
            counted(view.fight().later_kits(kit).count(), "more phase")
        ),
        false => format!("There is a {} inside.", next.name),
    });
    let is_told = |perk: Perk| match perk {
        Perk::Leader => kit.next.is_none() && view.foes().count() > 1,
        _ => !matches!(perk, Perk::Stubborn | Perk::Raider),
    };
    let perks =
        kit.perks.iter().filter(|&(perk, _)| is_told(perk)).map(|(perk, n)| perk_rule(perk, n));
    plating.into_iter().chain(perks).chain(next).collect::<Vec<_>>().join(" ")
}

fn about_place(view: &FightView, place: Position) -> impl Iterator<Item = String> {
    let fight = view.fight();
    let trap = view.field.trap(place).map(|trap| {
        let what = if trap.foes { "A mine deals" } else { "Caltrops deal" };
        format!("{what} {} to whoever stops there.", trap.damage)
    });
    let feature =
        fight.feature(&view.field, place).map(|feature| feature_rule(feature, fight.ground.harm));
    let aim = fight.aim.filter(|_| fight.cart(&view.field).is_some_and(|(at, _)| at == place));
    trap.into_iter().chain(feature).chain(aim.map(|aim| aim_rule(aim).1))
}

/// What a boss has said since the last order, and what there now is to know of it.
fn speech(view: &FightView) -> Option<(String, String)> {
    let mut since = view.events().rev().take_while(|event| !matches!(event, Event::Ordered { .. }));
    let changed = since.find_map(|event| match *event {
        Event::Changed { who, .. } => Some((who, view.kit(who).cry.as_ref()?)),
        _ => None,
    });
    let taunt = view.replay.setting.taunt.as_ref().filter(|_| view.orders_given() == 0);
    let (who, words) = changed.or(taunt.map(|taunt| (Seat::FOES[0], taunt)))?;
    Some((format!("{}:", view.kit(who).name), format!("“{words}”   {}", traits(view, who))))
}

/// The aim, whatever is coming and, unless it must be `brief`, the rules of these foes and this ground.
fn news(sight: Sight, is_brief: bool) -> (String, String) {
    let view = sight.view;
    let (fight, field) = (view.fight(), &view.field);
    let (title, aim) = match (fight.aim, fight.meets_aim(field)) {
        (_, Some(false)) => ("No spoils", "Finish the fight.".to_owned()),
        (Some(aim), _) => aim_rule(aim),
        (None, _) => Default::default(),
    };
    let mut notes = vec![aim];
    notes.extend(
        fight
            .cart(field)
            .filter(|&(place, _)| !view.is_free(place))
            .map(|(_, left)| format!("The cart has {left} left.")),
    );
    let arrivals = sight.preview.map_or(0, |preview| preview.forecast.arrivals.len());
    let is_last_round =
        matches!(fight.aim, Some(Aim::HoldOut { rounds }) if field.round >= rounds.into());
    let reserves =
        fight.reserves(field).iter().take(if is_last_round { 0 } else { arrivals.max(1) });
    notes.extend(reserves.map(|coming| {
        let name = &fight.kits[usize::from(coming.kit)].name;
        match u32::from(coming.round) {
            round if round > field.round + 1 => format!("{name} joins in round {round}."),
            _ if arrivals == 0 && view.free_seat().is_none() => {
                format!("{name} joins when a foe has fallen.")
            }
            _ => format!("{name} joins next round."),
        }
    }));
    match ROUND_LIMIT - field.round {
        left @ ..5 => {
            notes.push(format!("Win by round {ROUND_LIMIT} or be overrun: {} to go.", left + 1))
        }
        _ if fight.walls_close(field) => {
            notes.push("The walls close in after this round.".to_owned())
        }
        _ => {}
    }
    let foes = view
        .foes()
        .map(|foe| (&view.kit(foe).name, traits(view, foe)))
        .filter(|(_, traits)| !traits.is_empty());
    let ground = field.floor().iter().flat_map(|place| about_place(view, place));
    let longest = if is_brief { 150 } else { 270 };
    for rule in foes.map(|(name, traits)| format!("{name}: {traits}")).chain(ground) {
        // The rest is a pointer away.
        let fits = notes.iter().chain([&rule]).map(String::len).sum::<usize>() < longest;
        notes.extend((fits && !notes.contains(&rule)).then_some(rule));
    }
    notes.retain(|note| !note.is_empty());
    (title.to_owned(), notes.join("   •   "))
}
