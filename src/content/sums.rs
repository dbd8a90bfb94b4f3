//! Amounts as people read them, and the sums behind them.

use crate::rules::{Roll, Stats, arena::Action, robowar};

/// To a tenth, but a sliver never reads as nothing.
pub fn energy_text(amount: i64) -> String {
    if amount % robowar::UNIT == 0 {
        (amount / robowar::UNIT).to_string()
    } else {
        mean_text(robowar::energy(amount))
    }
}

pub fn mean_text(energy: f64) -> String {
    match energy {
        0.0 => "0".to_owned(),
        ..0.1 => "<0.1".to_owned(),
        _ => format!("{energy:.1}"),
    }
}

/// `2d8 (3+4) = 7`, or `1d8-1 (3-1) = 2`. Over a dozen dice are not spelt out.
pub fn roll_sum(roll: &Roll) -> String {
    let bonus = Some(roll.dice.bonus()).filter(|&bonus| bonus != 0);
    let parts: Vec<String> =
        roll.signed_faces().chain(bonus).map(|part| format!("{part:+}")).collect();
    match parts.len() {
        _ if roll.faces.is_empty() => roll.total.to_string(),
        1 | 13.. => format!("{} = {}", roll.dice, roll.total),
        _ => format!("{} ({}) = {}", roll.dice, parts.concat().trim_start_matches('+'), roll.total),
    }
}

/// `2d8 (3+4) + 5 = 12`.
pub fn bonus_sum(roll: &Roll, bonus: i32) -> String {
    let faces: Vec<String> = roll.faces.iter().map(u32::to_string).collect();
    match bonus {
        0 => roll_sum(roll),
        _ => format!(
            "{} ({}) + {bonus} = {}",
            roll.dice,
            faces.join("+"),
            i64::from(roll.total) + i64::from(bonus)
        ),
    }
}

/// `3d6 + 2 × attack`.
pub fn amount_sum(action: &Action) -> String {
    let stats = action.adds.times().into_iter().zip(Stats::NAMES);
    stats.fold(action.dice.to_string(), |sum, (times, stat)| match times {
        0 => sum,
        1 => format!("{sum} + {stat}"),
        _ => format!("{sum} + {times} × {stat}"),
    })
}

pub fn damage_sum(firer: Stats, target: Stats, distance: i32) -> String {
    let [lowest, highest] = [1, robowar::MISSILE_DIE.sides()]
        .map(|roll| energy_text(robowar::damage(roll, firer, target, distance)));
    format!(
        "{} × attack {} ÷ {distance} − defense {} × {distance} ÷ 10, at least 0\n= {lowest} to {highest} damage, {} on average.",
        robowar::MISSILE_DIE,
        firer.attack(),
        target.defense(),
        mean_text(robowar::mean_damage(firer, target, distance))
    )
}

pub fn cost_sum(stats: Stats, metres: i32) -> String {
    match stats.speed() {
        0 => "A robot needs speed to move.".to_owned(),
        speed => format!(
            "{metres} m ÷ speed {speed} × 5 = {} energy.",
            energy_text(robowar::move_cost(stats, metres))
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Formula;

    #[test]
    fn a_living_robot_never_reads_zero() {
        let amounts = [0, 1, robowar::UNIT / 10, robowar::UNIT * 474 / 5, robowar::UNIT * 100];
        assert_eq!(amounts.map(energy_text), ["0", "<0.1", "0.1", "94.8", "100"]);
    }

    #[test]
    fn sums_show_their_working() {
        let [firer, target] = ["8/1/1", "4/3/3"].map(|build| build.parse().unwrap());
        assert_eq!(
            damage_sum(firer, target, 2),
            "d10 × attack 8 ÷ 2 − defense 3 × 2 ÷ 10, at least 0\n= 3.4 to 39.4 damage, 21.4 on average."
        );
        let rolls = [("2d8", vec![3, 4]), ("1d8-1d4+1", vec![1, 3]), ("20", vec![])];
        assert_eq!(
            rolls.map(|(dice, faces)| roll_sum(&Roll::of(dice.parse::<Formula>().unwrap(), faces))),
            ["2d8 (3+4) = 7", "1d8-1d4+1 (1-3+1) = 0", "20"]
        );
        assert_eq!(cost_sum(target, 2), "2 m ÷ speed 3 × 5 = 3.3 energy.");
    }
}
