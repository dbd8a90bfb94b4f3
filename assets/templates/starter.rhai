// Walks into range, and fires.

fn build() {
    #{ attack: 6, defense: 2, speed: 2 }
}

fn turn(me, foe, battle) {
    if battle.distance > 8 {
        return advance(2);
    }
    fire()
}
