// Uses every name that scripts have.
const ACTIONS = ["fire", "missile", "mortar", "ram", "brace", "sword", "sunbeam", "charge", "shield", "claws", "boulder", "fangs", "lick"];

fn build() { #{ attack: 4, defense: 3, speed: 3 } }

fn turn(me, foe, battle) {
    for one in [me, foe] {
        [one.energy, one.max_energy, one.position, one.room, one.attack, one.defense, one.speed, one.last_order];
        [one.last_metres, one.first, one.shelled, one.ready, one.actions, one.side, one.body];
        [one.expected_damage(), one.expected_damage(5), one.move_cost(2), one.position_after(-2)];
    }
    for name in ACTIONS {
        [me.can(name), me.wait(name), me.chance(name), me.chance(name, 5), me.reach(name), act(name)];
        [me.expected_damage(name), me.expected_damage(name, 5)];
    }
    [battle.distance, battle.max_rounds, battle.rules, battle.walls, battle.walls_closing, battle.is_shelled(7)];
    for shell in battle.shells {
        [shell.position, shell.radius, shell.damage, shell.mine];
    }
    [advance(1), retreat(1), hold(), missile(), mortar(), ram(), brace(), sword(), sunbeam(), charge(), shield()];
    [claws(), boulder(), fangs(), lick()];

    this.last = roll(6);
    print("Rolled " + this.last);
    if battle.round < 4 { fire() }
}
