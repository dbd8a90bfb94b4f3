        double sum = battle.round + battle.walls[0] + battle.maxRounds + (battle.wallsClosing ? 1 : 0);
        for (Fighter one : List.of(me, foe)) {
            sum += one.energy + one.room + one.lastMetres + one.lastOrder.length() + one.ready.size() + one.expectedDamage();
            for (String action : List.of("fire", "missile", "ram", "mortar", "brace", "charge", "fangs", "lick")) {
                sum += one.wait(action) + one.reach(action) + one.chance(action) + one.expectedDamage(action);
                sum += one.chance(action, 25) + one.expectedDamage(action, battle.round % 20);
            }
            for (int metres : new int[] {-9, -1, 0, 2}) {
                sum += one.positionAfter(metres) + one.moveCost(metres);
                if (battle.isShelled(one.position + metres)) sum += 1;
            }
        }
        for (Shell shell : battle.shells) {
            sum += shell.position + shell.radius + (shell.mine ? shell.damage : 0);
        }
        total = (total + (int) (sum * 1000)) % 1009;
        int pick = total % (me.ready.size() + 2);
        System.out.println("picked " + pick);
        return pick < me.ready.size() ? act(me.ready.get(pick)) : advance(total % 7 - 2);
