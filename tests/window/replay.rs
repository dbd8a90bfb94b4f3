use crate::game::{Game, Launch};

fn wait_to_be_told(game: &mut Game, since: usize, words: &str) {
    game.wait_until(words, |game| {
        game.story()[since..].iter().any(|line| line.contains(words)).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_replay_opens_by_argument_and_steps_either_way() {
    let (settings, arguments) =
        ("animation_speed = 'instant'".into(), &["tests/formats/replay-1-robowar.json"]);
    let mut game = Launch { settings, arguments, ..Launch::default() }.spawn();
    wait_to_be_told(&mut game, 0, " wins!");
    let whole = game.story();
    let last_round = whole.iter().rposition(|line| line.starts_with("Round ")).unwrap();
    game.click("Back one round");
    game.wait_for_control("On one round");
    assert_eq!(game.story()[whole.len()..], whole[..last_round]);
    let told = game.story().len();
    game.click("On one round");
    wait_to_be_told(&mut game, told, " wins!");
}
