fn build() {
    #{ attack: 5, defense: 2, speed: 3 }
}

fn turn(me, foe, battle) {
    if battle.distance > 3 { advance(3) } else { fire() }
}
