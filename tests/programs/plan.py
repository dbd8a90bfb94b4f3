    sum = battle.round + battle.walls[0] + battle.max_rounds + battle.walls_closing
    for one in [me, foe]:
        sum += one.energy + one.room + one.last_metres + len(one.last_order) + len(one.ready) + one.expected_damage()
        for action in ["fire", "missile", "ram", "mortar", "brace", "charge", "fangs", "lick"]:
            sum += one.wait(action) + one.reach(action) + one.chance(action) + one.expected_damage(action)
            sum += one.chance(action, 25) + one.expected_damage(action, battle.round % 20)
        for metres in [-9, -1, 0, 2]:
            sum += one.position_after(metres) + one.move_cost(metres)
            sum += battle.is_shelled(one.position + metres)
    for shell in battle.shells:
        sum += shell.position + shell.radius + (shell.damage if shell.mine else 0)
    memory["total"] = total = (memory.get("total", 0) + int(sum * 1000)) % 1009
    pick = total % (len(me.ready) + 2)
    print("picked", pick)
    return act(me.ready[pick]) if pick < len(me.ready) else advance(total % 7 - 2)
