//! The forecast for whatever is pointed at.

use bevy_egui::egui::Color32;

use super::marks::things_on;
use crate::{
    app::palette,
    content::{campaign::range_text, percent},
    modes::campaign::view::FightView,
    rules::{
        Seat,
        fight::{Board, Effect, Event, Fate, Fight, Forecast, Gait, Order, State},
    },
};

pub struct Preview {
    pub order: Order,
    pub forecast: Forecast,
    /// The foes that would act before the play.
    pub sooner: Vec<Seat>,
    /// Whether they would leave its blow with nobody to fall on.
    pub misses: bool,
    pub only_lights_a_fuse: bool,
    /// The harmful thing that he would run onto as he strikes.
    pub runs_onto: Option<&'static str>,
}

impl Preview {
    fn of(fight: &Fight, state: &State, order: Order) -> Self {
        let forecast = fight.forecast(state, order);
        let mut preview = Self {
            order,
            forecast,
            sooner: Vec::new(),
            misses: false,
            only_lights_a_fuse: false,
            runs_onto: None,
        };
        let Order::Play(play) = order else { return preview };
        let action = fight.action(state, Seat::WARRIOR, play.action);
        let beat = fight.beat(action, state.field.face(play.slot).unwrap_or(0));
        let sooner = state.turn_order().filter(|(_, intent)| intent.beat < beat);
        preview.sooner = sooner.map(|(foe, _)| foe).collect();
        let mut then = *state;
        for event in &preview.forecast.events {
            if let Event::Struck { who: Seat::WARRIOR, places } = *event {
                let is_aimed = action.effect != Effect::Step && !action.traps;
                let finds_nobody =
                    is_aimed && then.foes().all(|foe| !places.has(then[foe].position));
                let lights = !fight.unlit_barrels(&then.field).within(places).is_empty();
                (preview.misses, preview.only_lights_a_fuse) =
                    (finds_nobody && !lights, finds_nobody && lights);
            }
            if let Event::Moved { who: Seat::WARRIOR, to, by: Gait::Run, .. } = *event {
                let things = things_on(fight, &then.field, to).map(|(thing, _)| thing);
                preview.runs_onto =
                    things.filter(|&thing| !["cart", "belt"].contains(&thing)).last();
            }
            event.apply(&mut then);
        }
        preview
    }

    pub fn is_safe(&self) -> bool {
        self.forecast.fates[Seat::WARRIOR.index()].hurt == 0.0
    }

    /// Whether it ends the turn, and the Warrior is sure to fall.
    pub fn is_fatal(&self) -> bool {
        self.forecast.ends_turn && self.forecast.fates[Seat::WARRIOR.index()].falls == 1.0
    }

    /// What it would cost the Warrior, and a colour to match.
    pub fn verdict(&self) -> (String, Color32) {
        let Fate { loss: [least, most], hurt, falls, .. } =
            self.forecast.fates[Seat::WARRIOR.index()];
        let range = range_text([least.max(1), most]);
        match (hurt, falls) {
            (_, 1.0) => ("you fall".to_owned(), palette::RED.light),
            (_, 0.0) if most <= 0 => ("you are not hurt".to_owned(), palette::LEAF_LIGHT),
            (1.0, 0.0) => (format!("you lose {range}"), palette::RED.light),
            (_, 0.0) => (format!("you may lose up to {most} ({})", percent(hurt)), palette::GOLD),
            _ => (format!("you may fall ({})", percent(falls)), palette::RED.light),
        }
    }
}

/// A preview of every order that can be given, which holds until the fight changes.
#[derive(Default)]
pub struct Outlook {
    state: State,
    previews: Vec<Preview>,
}

impl Outlook {
    pub fn of(&mut self, view: &FightView) -> &[Preview] {
        let (fight, state) = (view.fight(), &view.state);
        if self.state != *state {
            let orders =
                fight.legal_orders(state).filter(|order| !matches!(order, Order::Reroll(_)));
            self.previews = orders.map(|order| Preview::of(fight, state, order)).collect();
            self.state = *state;
        }
        &self.previews
    }
}
