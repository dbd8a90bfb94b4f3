fn build() {
    #{ attack: 6, defense: 2, speed: 2 }
}

fn turn(me, foe, battle) {
    if battle.round == 1 {
        this.beat = 0;
    }
    if this.beat == 0 && foe.last_order == "brace" {
        this.beat = battle.round - 1;
    }
    if this.beat > 0 && battle.round % this.beat == 0 { mortar() } else { fire() }
}
