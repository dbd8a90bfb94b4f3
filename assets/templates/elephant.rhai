// Never forgets: learns the foe's habits, and counters them.

fn build() {
    #{ attack: 4, defense: 4, speed: 2 }
}

fn turn(me, foe, battle) {
    // Counts which order followed which, as in "hold, fire".
    if battle.round > 1 {
        let pair = `${this.before}, ${foe.last_order}`;
        this[pair] = (this[pair] ?? 0) + 1;
    }
    this.before = foe.last_order;

    let guess = "fire";
    let most = 0;
    for action in foe.ready {
        let times = this[`${foe.last_order}, ${action}`] ?? 0;
        if times > most {
            guess = action;
            most = times;
        }
    }
    print(`I expect: ${guess}`);

    if me.shelled {
        if me.room >= 2 { retreat(2) } else { advance(2) }
    } else if guess == "fire" && me.can("brace") {
        brace()
    } else if me.can("ram") && me.chance("ram") > 0 {
        ram()
    } else if me.can("mortar") && battle.distance > 1 {
        mortar()
    } else if me.expected_damage() < 1 {
        advance(2)
    } else {
        fire()
    }
}
