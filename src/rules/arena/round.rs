//! An Arena round, phase by phase. It stops the moment that a fighter falls.

use super::{Arena, Effect, Shell, Slot};
use crate::rules::{Aim, Dice, Event, FighterId, Force, Harm, Order, Position, Rolls, Sink, Table};

impl Arena {
    pub(in crate::rules) fn open_round(&self, table: &mut Table<impl Rolls, impl Sink>) {
        table.begin_round();
        let speeds = table.each(|fighter| fighter.stats.speed() as u32);
        table.roll_initiative(self.terms.initiative, speeds);
    }

    /// Shows both orders, and raises guards before anything can strike them.
    pub(in crate::rules) fn take_stances(&self, table: &mut Table<impl Rolls, impl Sink>) {
        let orders = table.field.orders.map(|order| order.expect("both orders are in"));
        table.events.emit(Event::Ordered { orders });
        for actor in table.field.turn_order() {
            if let Some(slot) = self.guard(actor, table.field.orders) {
                self.spend(actor, slot, table);
            }
        }
    }

    pub(in crate::rules) fn carry_out_orders(&self, table: &mut Table<impl Rolls, impl Sink>) {
        for actor in table.field.turn_order() {
            match table.field.orders[actor].filter(|_| both_stand(table)) {
                Some(Order::Move(metres)) => walk(actor, metres, table),
                order if let Some(slot) = order.and_then(Slot::of) => self.act(actor, slot, table),
                _ => {}
            }
        }
    }

    pub(in crate::rules) fn spring_hazards(&self, table: &mut Table<impl Rolls, impl Sink>) {
        let round = table.field.round;
        for actor in table.field.turn_order() {
            if let Some(shell) =
                table.field.floor.shells[actor].filter(|shell| shell.lands == round)
                && both_stand(table)
            {
                self.land(actor, shell, table);
            }
        }
        if self.terms.walls.close_after(round, &table.field.floor) && both_stand(table) {
            close_walls(table);
        }
    }

    fn guard(&self, id: FighterId, orders: [Option<Order>; 2]) -> Option<Slot> {
        orders[id].and_then(Slot::of).filter(|&slot| self.action(id, slot).effect == Effect::Guard)
    }

    fn spend(&self, actor: FighterId, action: Slot, table: &mut Table<impl Rolls, impl Sink>) {
        let ready = self.action(actor, action).ready_after(table.field.round);
        alter_floor(Event::Used { actor, action, ready }, table);
    }

    fn act(&self, actor: FighterId, slot: Slot, table: &mut Table<impl Rolls, impl Sink>) {
        let action = self.action(actor, slot);
        if action.effect != Effect::Guard {
            self.spend(actor, slot, table);
        }
        match action.effect {
            Effect::Shot { .. } | Effect::Lunge { .. } => self.attack(actor, slot, table),
            Effect::Lob { radius } => {
                let place = *table.fighters[actor.foe()].position;
                let shell = Shell { action: slot, place, radius, lands: table.field.round + 1 };
                alter_floor(Event::Lobbed { actor, shell }, table);
            }
            Effect::Heal => {
                let (roll, bonus) =
                    (table.roll(action.dice.into()), action.bonus(*table.fighters[actor].stats));
                let hit_points = &mut *table.fighters[actor].hit_points;
                let regained = hit_points.heal(i64::from(roll.total) + i64::from(bonus));
                table.events.emit(Event::Mended {
                    actor,
                    roll,
                    bonus,
                    regained,
                    actor_left: *hit_points,
                });
            }
            Effect::Guard => {}
        }
    }

    fn attack(&self, actor: FighterId, slot: Slot, table: &mut Table<impl Rolls, impl Sink>) {
        let (action, target, stats) =
            (self.action(actor, slot), actor.foe(), *table.fighters[actor].stats);
        let needs = action.needs(stats, table.distance());
        shove(actor, action.run(stats) * actor.forward(), Force::Run, table);

        let guard = self.guard(target, table.field.orders);
        let aim = match (needs, guard) {
            (None, _) => Aim::Short,
            (_, Some(_)) if action.breaks_guard() => Aim::BrokeGuard,
            (_, Some(_)) => Aim::Guarded,
            (Some(needs), None) => Aim::Rolled { check: table.dice.roll(self.terms.to_hit), needs },
        };
        table.events.emit(Event::Aimed { actor, action: slot, aim });

        if let (Aim::Guarded, Some(guard)) = (aim, guard) {
            let guard = self.action(target, guard);
            wound(
                [target, actor],
                Harm::Riposte,
                guard.dice,
                guard.bonus(*table.fighters[target].stats),
                table,
            );
        } else if aim.hits() {
            let extra = if aim == Aim::BrokeGuard { self.terms.guard_break } else { 0 };
            wound(
                [actor, target],
                Harm::Blow,
                action.dice,
                action.bonus(stats) + i32::from(extra),
                table,
            );
            if let Effect::Lunge { push, .. } = action.effect
                && both_stand(table)
                && shove(target, i32::from(push) * actor.forward(), Force::Blow, table)
                    < push.into()
            {
                wound([actor, target], Harm::Wall, self.terms.slam, 0, table);
            }
        }
    }

    /// On whoever is there, its thrower last.
    fn land(&self, actor: FighterId, shell: Shell, table: &mut Table<impl Rolls, impl Sink>) {
        alter_floor(Event::Landed { actor, shell }, table);
        let action = self.action(actor, shell.action);
        for target in [actor.foe(), actor] {
            if shell.covers(*table.fighters[target].position) && both_stand(table) {
                wound(
                    [actor, target],
                    Harm::Shell,
                    action.dice,
                    action.bonus(*table.fighters[actor].stats),
                    table,
                );
            }
        }
    }
}

fn both_stand(table: &Table<impl Rolls, impl Sink>) -> bool {
    table.each(|fighter| fighter.hit_points.is_alive()) == [true; 2]
}

#[inline(always)]
fn alter_floor(event: Event, table: &mut Table<impl Rolls, impl Sink>) {
    table.field.floor.follow(&event);
    table.events.emit(event);
}

fn walk(actor: FighterId, ordered: i32, table: &mut Table<impl Rolls, impl Sink>) {
    let places = table.each(|fighter| *fighter.position);
    let to = table.field.floor.stop(actor, places, ordered);
    let fighter = &mut table.fighters[actor];
    *fighter.position = to;
    table.events.emit(Event::Moved {
        actor,
        ordered,
        from: places[actor],
        to,
        cost: 0,
        actor_left: *fighter.hit_points,
    });
}

/// Returns the metres that it really went.
fn shove(
    fighter: FighterId,
    metres: i32,
    by: Force,
    table: &mut Table<impl Rolls, impl Sink>,
) -> i32 {
    let places = table.each(|fighter| *fighter.position);
    displace(fighter, table.field.floor.stop(fighter, places, metres), by, table)
}

fn displace(
    fighter: FighterId,
    to: Position,
    by: Force,
    table: &mut Table<impl Rolls, impl Sink>,
) -> i32 {
    let from = std::mem::replace(table.fighters[fighter].position, to);
    if from != to {
        table.events.emit(Event::Displaced { fighter, from, to, by });
    }
    from.distance_to(to)
}

fn wound(
    [actor, target]: [FighterId; 2],
    harm: Harm,
    dice: Dice,
    bonus: i32,
    table: &mut Table<impl Rolls, impl Sink>,
) {
    let roll = table.roll(dice.into());
    let hit_points = &mut *table.fighters[target].hit_points;
    hit_points.lose(i64::from(roll.total) + i64::from(bonus));
    table.events.emit(Event::Wounded {
        actor,
        target,
        harm,
        roll,
        bonus,
        target_left: *hit_points,
    });
}

/// A wall carries along whoever stands against it, and whoever stands against them.
fn close_walls(table: &mut Table<impl Rolls, impl Sink>) {
    alter_floor(Event::WallsClosed { metres: table.field.floor.closed + 1 }, table);
    for id in FighterId::BOTH {
        let [first, last] = FighterId::BOTH.map(|side| table.field.floor.wall(side).0);
        let [first, last] = [[first, last - 1], [first + 1, last]][id];
        displace(
            id,
            Position(table.fighters[id].position.0.clamp(first, last)),
            Force::Wall,
            table,
        );
    }
}
