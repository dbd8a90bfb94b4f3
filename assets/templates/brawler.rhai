// Charges to close range, and rams when it can.

const POINT_BLANK = 2;

fn build() {
    #{ attack: 5, defense: 3, speed: 2 }
}

fn turn(me, foe, battle) {
    if me.can("ram") && me.chance("ram") > 0 {
        return ram();
    }

    // In the Arena a missile is best from 4 m, so it stops there.
    let goal = if battle.rules == "arena" { 4 } else { POINT_BLANK };
    let metres = min(battle.distance - goal, me.speed);
    if metres > 0 && me.move_cost(metres) < me.energy {
        return advance(metres);
    }
    fire()
}
