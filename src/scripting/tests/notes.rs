//! What replays keep of a script.

use super::*;
use crate::replay::Record;

#[test]
fn forfeits_are_stored_shown_and_verified_and_two_at_once_are_a_draw() {
    let (quitter, fighter) =
        (robot(&source("if battle.round < 3 { fire() }")), robot(&source("fire()")));
    for ruleset in BOTH {
        for (right, outcome) in [
            (&fighter, Outcome::Victory(FighterId::RIGHT)),
            (&quitter, Outcome::Draw(Draw::BothForfeited)),
        ] {
            let replay = record(ruleset, [&quitter, right], 1);
            let read = Replay::from_json(&replay.to_json()).unwrap();
            assert_eq!((&read, read.check(), read.verify()), (&replay, Ok(()), Ok(())));
            assert_eq!((read.rounds.len(), read.outcome()), (3, Some(outcome)));
            let altered = |from: &str, to: &str| {
                Replay::from_json(&replay.to_json().replace(from, to)).unwrap()
            };
            assert_eq!(altered("\"script\"", "\"champion\"").verify().unwrap_err().round, 3);
            let garbled = altered("\"prints\":0", "\"prints\":[]");
            assert_eq!((garbled.verify(), garbled.notes), (Ok(()), [None, None]));
        }
    }
}

#[test]
fn a_diary_has_the_round_and_stays_small_and_holds_no_code() {
    let source = source("this.n = battle.round;\nif false {\nhold()\n} else {\nfor i in 0..100 { print(me); }\nadvance(battle.round % 2 * 2 - 1)\n}").replace("attack: 5, defense: 2, speed: 3", "attack: 0, defense: 0, speed: 10");
    let replay = against(Ruleset::Classic, &source, "turret:0/0/0");
    let [second, last] = [1, 199].map(|round| &entries(&replay)[round]);
    assert_eq!((second.memory.as_str(), second.me["position"].as_str()), ("#{n: 2}", "1"));
    assert_eq!((second.order.as_deref(), second.order_line), (Some("retreat(1)"), Some(8)));
    assert_eq!(
        (second.printed.len(), second.prints, second.lines.contains(&7), second.lines.contains(&5)),
        (20, 100, true, false)
    );
    assert!(last.cut && last.printed.is_empty() && last.order.is_some());
    assert!(replay.to_json().len() < 500_000 && !replay.to_json().contains("battle.round"));
}
