// Weighs every move and attack by its average damage.

// How many rounds a better range is expected to last.
const PATIENCE = 4;

fn build() {
    #{ attack: 4, defense: 3, speed: 3 }
}

// What a round's shooting gains it at that distance.
fn profit(me, foe, distance) {
    me.expected_damage(distance) - foe.expected_damage(distance)
}

fn turn(me, foe, battle) {
    let best = fire();
    let highest = 0.0;

    for action in me.ready {
        let worth = me.expected_damage(action);
        if action == "mortar" {
            worth *= if battle.distance > 1 { 0.6 } else { 0.0 };
        }
        if worth > highest {
            best = act(action);
            highest = worth;
        }
    }

    for metres in -me.speed..=me.speed {
        let place = me.position_after(metres);
        let gain = profit(me, foe, abs(place - foe.position))
            - profit(me, foe, battle.distance);
        let worth = PATIENCE * gain - me.move_cost(metres);
        if me.shelled && !battle.is_shelled(place) {
            worth += battle.shells[0].damage;
        }
        if worth > highest {
            best = advance(metres);
            highest = worth;
        }
    }

    print(`${best} is worth ${round(highest)}`);
    best
}
