use assert_cmd::Command;

use crate::game::Launch;

fn output_of(arguments: &str, input: String) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battlesim"));
    String::from_utf8(
        command.args(arguments.split(' ')).write_stdin(input).output().unwrap().stdout,
    )
    .unwrap()
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_duel_is_clicked_to_its_end_then_another_and_robots_are_watched() {
    let mut game = Launch::default().start();
    game.click("The Duel");
    game.click("Animation speed");
    game.click("Animation speed");
    game.fight_with("Trusty Sword");

    // The terminal, with the same seed and choices, tells the same story.
    let terminal = output_of("text --seed 3", format!("y\n{}", "1\n".repeat(100)));
    let duel = game.story();
    let mut lines = terminal.lines();
    assert!(duel.iter().all(|told| lines.any(|line| line == told)), "{duel:#?}\n{terminal}");
    assert!(duel.last().unwrap().ends_with(" wins!"));

    game.click("Battle again");
    game.click("Shield of Light");
    game.wait_until("shield", |game| {
        game.story().iter().any(|line| line.contains("Shield of Light")).then_some(())
    });
    assert!(game.story()[duel.len()].starts_with("Warrior rolls 6d10"));
    game.press("Escape");
    game.click("Leave battle");

    game.click("ROBOWAR");
    let before = game.story().len();
    game.click("Watch");
    game.wait_for_control("Battle again");
    let rounds = game.story()[before..].iter().filter(|line| line.starts_with("Round ")).count();
    let trace = output_of(
        "simulate robowar --left rusher:6/1/3 --right tactician:4/3/3 --seed 3 --battles 3 --trace",
        String::new(),
    );
    assert_eq!(rounds, trace.matches(r#"{"battle":3,"#).count());

    game.press("n");
    assert!(game.wait_for_exit().success());
}
