fn build() {
    #{ attack: 6, defense: 4, speed: 0 }
}

fn turn(me, foe, battle) {
    fire()
}
