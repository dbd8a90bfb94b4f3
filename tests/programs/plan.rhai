    let sum = battle.round + battle.walls[0] + battle.max_rounds + if battle.walls_closing { 1 } else { 0 };
    for one in [me, foe] {
        sum += one.energy + one.room + one.last_metres + one.last_order.len() + one.ready.len() + one.expected_damage();
        for action in ["fire", "missile", "ram", "mortar", "brace", "charge", "fangs", "lick"] {
            sum += one.wait(action) + one.reach(action) + one.chance(action) + one.expected_damage(action);
            sum += one.chance(action, 25) + one.expected_damage(action, battle.round % 20);
        }
        for metres in [-9, -1, 0, 2] {
            sum += one.position_after(metres) + one.move_cost(metres);
            if battle.is_shelled(one.position + metres) { sum += 1; }
        }
    }
    for shell in battle.shells {
        sum += shell.position + shell.radius + if shell.mine { shell.damage } else { 0 };
    }
    this.total = ((this.total ?? 0) + (sum * 1000).to_int()) % 1009;
    let pick = this.total % (me.ready.len() + 2);
    if pick < me.ready.len() { act(me.ready[pick]) } else { advance(this.total % 7 - 2) }
