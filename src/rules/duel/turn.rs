//! A turn of the duel, phase by phase.

use super::{Action, Duel, Effect};
use crate::rules::{Event, FighterId, HitPoints, Order, Rolls, Sink, Table};

impl Duel {
    #[inline(always)]
    pub(in crate::rules) fn roll_hit_points(&self, table: &mut Table<impl Rolls, impl Sink>) {
        for fighter in FighterId::BOTH {
            let roll = table.roll(self.duelist(fighter).hit_points);
            *table.fighters[fighter].hit_points = HitPoints::full(roll.total.into());
            table.events.emit(Event::HitPointsRolled { fighter, roll });
        }
    }

    /// Hands the turn to whoever has yet to act, or opens a round and rolls for it.
    #[inline(always)]
    pub(in crate::rules) fn pass_turn(&self, table: &mut Table<impl Rolls, impl Sink>) {
        table.field.actor = table.field.up_next.take();
        if table.field.actor.is_none() {
            table.begin_round();
            table.roll_initiative(self.initiative, [0; 2]);
        }
    }

    #[inline(always)]
    pub(in crate::rules) fn act(&self, table: &mut Table<impl Rolls, impl Sink>) {
        // Each arm is compiled with its fighter known, which keeps a bulk run's state in registers.
        match table.field.actor {
            Some(Self::WARRIOR) => self.act_as(Self::WARRIOR, table),
            Some(_) => self.act_as(Self::MUGWUMP, table),
            None => {}
        }
    }

    #[inline(always)]
    fn act_as(&self, actor: FighterId, table: &mut Table<impl Rolls, impl Sink>) {
        let &Action { id: action, effect, dice, .. } = match table.field.orders[actor] {
            Some(Order::Act(chosen)) => self.action(chosen),
            _ => roll_action(&self.duelist(actor).actions, table.dice),
        };
        let event = match effect {
            Effect::Attack { needs } => {
                let target = actor.foe();
                let check = table.dice.roll(self.to_hit);
                let damage = (check >= needs).then(|| table.roll(dice));
                let hit_points = &mut *table.fighters[target].hit_points;
                hit_points.lose(damage.as_ref().map_or(0, |roll| roll.total.into()));
                Event::Attacked { actor, target, action, check, damage, target_left: *hit_points }
            }
            Effect::Heal => {
                let roll = table.roll(dice);
                let hit_points = &mut *table.fighters[actor].hit_points;
                let regained = hit_points.heal(roll.total.into());
                Event::Healed { actor, action, roll, regained, actor_left: *hit_points }
            }
        };
        table.events.emit(event);
    }
}

/// Lays the weights end to end along a d100.
#[inline(always)]
fn roll_action<'a>(actions: &'a [Action], dice: &mut impl Rolls) -> &'a Action {
    let face = dice.roll(Duel::CHOICE);
    let mut reach = 0;
    let chosen = actions.iter().find(|action| {
        reach += action.weight;
        reach >= face
    });
    chosen.expect("a checked duel's weights cover the die")
}
