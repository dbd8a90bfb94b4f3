use serde_json::{Value, json};

use crate::{battlesim, stdout};

fn simulate(arguments: &str) -> Value {
    crate::json(&format!("simulate {arguments}"))
}

/// Within four standard errors of the exact chance.
#[track_caller]
pub fn assert_share(result: &Value, count: &Value, exact: f64) {
    let battles = result["battles"].as_f64().unwrap();
    let margin = 4.0 * (exact * (1.0 - exact) / battles).sqrt();
    assert!((count.as_f64().unwrap() / battles - exact).abs() < margin, "{exact}: {result}");
}

#[test]
fn always_the_sword_takes_the_known_number_of_rounds() {
    let result = simulate("duel --policy sword --battles 400000 --seed 1");
    assert_eq!(format!("{:.1}", result["rounds"].as_f64().unwrap() / 400_000.0), "11.2");
}

#[test]
fn a_seed_with_a_battles_number_starts_from_that_battle() {
    let rounds =
        |arguments: &str| simulate(&format!("duel {arguments}"))["rounds"].as_u64().unwrap();
    assert_eq!(
        rounds("--seed 5 --battles 2") + rounds("--seed 5-3 --battles 8"),
        rounds("--seed 5 --battles 10")
    );
}

#[test]
fn turrets_win_as_often_as_the_exact_odds() {
    let known = [
        ("8/1/1", "8/1/1", [0.488913532, 0.488913532, 0.022172936]),
        ("7/1/2", "7/1/2", [0.447634965, 0.447634965, 0.104730070]),
        ("10/0/0", "9/0/1", [0.782925129, 0.157265058, 0.059809814]),
    ];
    for (left, right, [wins, losses, draws]) in known {
        let result = simulate(&format!(
            "robowar --left turret:{left} --right turret:{right} --battles 50000 --seed 1"
        ));
        assert_share(&result, &result["wins"]["left"], wins);
        assert_share(&result, &result["wins"]["right"], losses);
        assert_share(&result, &result["draws"], draws);
    }
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    for game in [
        "duel --policy random",
        "duel --policy optimal",
        "robowar --left random:4/3/3 --right ranger:5/3/2",
    ] {
        let result = simulate(&format!("{game} --seed 5 --threads 1"));
        assert_eq!(result["battles"], 1000);
        assert_eq!(result, simulate(&format!("{game} --seed 5 --threads 3")));
        assert_ne!(result["rounds"], simulate(&format!("{game} --seed 6"))["rounds"]);
    }
}

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_run() {
    let output = battlesim("simulate duel").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    let seed = message.trim().strip_prefix("Seed ").unwrap();
    assert_eq!(
        stdout(&mut battlesim(&format!("simulate duel --seed {seed}"))).as_bytes(),
        output.stdout
    );
}

#[test]
fn harmless_turrets_draw_after_ten_rounds() {
    let result = simulate("robowar --left turret:1/9/0 --right turret:1/9/0 --battles 3 --seed 1");
    let expected = json!({
        "battles": 3, "wins": { "left": 0, "right": 0 }, "draws": 3, "rounds": 30,
        "forfeits": { "left": 0, "right": 0 }, "seed": 1,
    });
    assert_eq!(result, expected);
}

#[test]
fn the_trace_shows_the_known_first_round() {
    let trace = stdout(&mut battlesim(
        "simulate robowar --left turret:8/1/1 --right rusher:4/3/3 --battles 60 --seed 1 --trace",
    ));
    let known = r#""round":1,"orders":["fire",-3],"rolls":[10,null],"positions":[0,16],"energy":[100.0,94.8]}"#;
    assert!(trace.lines().any(|line| line.starts_with(r#"{"battle":"#) && line.ends_with(known)));
}

#[test]
fn the_trace_tells_the_same_battles_as_the_summary() {
    let arguments = "robowar --left random:6/1/3 --right random:5/0/5 --battles 40 --seed 2";
    let trace = stdout(&mut battlesim(&format!("simulate {arguments} --trace")));
    let lines: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut left_wins = 0;
    for (number, battle) in (1..).zip(lines.chunk_by(|a, b| a["battle"] == b["battle"])) {
        assert!(
            (1..)
                .zip(battle)
                .all(|(round, line)| line["battle"] == number && line["round"] == round)
        );
        let energy = &battle.last().unwrap()["energy"];
        left_wins += u32::from(energy[0] != 0.0 && energy[1] == 0.0);
    }
    let summary = simulate(arguments);
    assert_eq!(
        (&summary["rounds"], &summary["wins"]["left"]),
        (&json!(lines.len()), &json!(left_wins))
    );
}
