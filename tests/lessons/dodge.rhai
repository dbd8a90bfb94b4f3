fn build() {
    #{ attack: 1, defense: 0, speed: 3 }
}

fn turn(me, foe, battle) {
    if me.shelled {
        return if me.room >= 2 { retreat(2) } else { advance(2) };
    }
    fire()
}
