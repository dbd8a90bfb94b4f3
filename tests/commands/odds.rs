use serde_json::Value;

use crate::{battlesim, json, simulate::assert_share, stdout};

const HOUSE_RULES: &str = "--variant examples/house-rules.toml";

#[track_caller]
fn assert_known(found: &Value, known: f64) {
    assert!((found.as_f64().unwrap() - known).abs() < 1e-9, "{found} is not {known}");
}

#[test]
fn the_whole_game_has_the_known_odds() {
    assert_known(&json("odds")["win"], 0.373875123);
    for (policy, known) in
        [("sword", 0.369678850), ("random", 0.154230703), ("shield", 0.005234906)]
    {
        assert_known(&json(&format!("odds --policy {policy}"))["win"], known);
    }
    assert!(stdout(&mut battlesim("odds")).contains("0.373875123"));
}

#[test]
fn positions_have_the_known_odds() {
    let known = [
        (33, 55, [0.360337838, 0.359196350, 0.324723190, 0.417147836, 0.380208991]),
        (20, 3, [0.950781135, 0.949840761, 0.950337166, 0.972819753, 0.975215077]),
        (5, 1, [0.704474661, 0.705581635, 0.812642859, 0.837461064, 0.896566131]),
    ];
    for (warrior, mugwump, chances) in known {
        let odds = json(&format!("odds --warrior {warrior} --mugwump {mugwump} --mugwump-max 55"));
        let fields = ["/win", "/first/sword", "/first/shield", "/second/sword", "/second/shield"];
        fields
            .into_iter()
            .zip(chances)
            .for_each(|(field, known)| assert_known(odds.pointer(field).unwrap(), known));
    }
}

#[test]
fn the_corners_of_the_game_are_neither_won_nor_lost() {
    for (warrior, mugwump, start) in [(1, 100, 100), (60, 1, 10), (60, 1, 100), (1, 1, 10)] {
        let odds =
            json(&format!("odds --warrior {warrior} --mugwump {mugwump} --mugwump-max {start}"));
        assert!((f64::MIN_POSITIVE..1.0).contains(&odds["win"].as_f64().unwrap()), "{odds}");
    }
}

#[test]
fn a_million_battles_agree_with_the_odds_for_each_policy_and_under_house_rules() {
    for rules in ["", HOUSE_RULES] {
        for policy in ["optimal", "sword", "shield", "random"] {
            let exact = json(&format!("odds --policy {policy} {rules}"))["win"].as_f64().unwrap();
            let result = json(&format!(
                "simulate duel --policy {policy} {rules} --battles 1000000 --seed 1"
            ));
            assert_share(&result, &result["wins"]["warrior"], exact);
            assert_share(&result, &result["wins"]["mugwump"], 1.0 - exact);
        }
    }
}

#[test]
fn the_terminal_plays_by_house_rules() {
    let output = stdout(battlesim(&format!("text --seed 3 {HOUSE_RULES}")).write_stdin("y\n2\n"));
    for said in [
        "shield.needs = 6",
        "Warrior rolls 4d10",
        "Mugwump rolls 6d10",
        "hits on 6+ (75%)",
        "needs 6:",
    ] {
        assert!(output.contains(said), "{said}: {output}");
    }
}
