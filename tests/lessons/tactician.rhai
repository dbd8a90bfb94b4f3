fn build() {
    #{ attack: 0, defense: 4, speed: 6 }
}

fn turn(me, foe, battle) {
    if me.can("ram") && me.chance("ram") > 0 {
        return ram();
    }
    if me.shelled {
        return if me.room >= 2 { retreat(2) } else { advance(2) };
    }
    if me.can("mortar") && battle.distance > 1 { mortar() } else { fire() }
}
