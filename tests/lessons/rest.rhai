fn build() {
    #{ attack: 5, defense: 3, speed: 2 }
}

fn turn(me, foe, battle) {
    if me.can("mortar") { mortar() } else { fire() }
}
