fn build() {
    #{ attack: 5, defense: 3, speed: 2 }
}

fn turn(me, foe, battle) {
    if foe.last_order == "hold" {
        return if me.can("mortar") { mortar() } else { hold() };
    }
    fire()
}
