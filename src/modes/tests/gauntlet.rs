use super::game::{Game, Launch, sample};

/// Gives the first of the `orders` that is offered, until one of the `endings` is.
pub fn fight(game: &mut Game, orders: &[&'static str]) -> &'static str {
    let endings = ["Next rival", "Try again", "To the top"];
    loop {
        let offered = |game: &mut Game| {
            endings.iter().chain(orders).copied().find(|name| game.control(name).is_some())
        };
        match game.wait_until("a prompt", offered) {
            ending if endings.contains(&ending) => return ending,
            order => game.click([order]),
        }
    }
}

#[test]
fn a_win_is_saved_and_opens_the_next_rival_to_that_climber_alone() {
    let mut game = Launch::default().start();
    game.click(["The Gauntlet"]);
    game.read("Fires, and fires again.");
    assert!(game.control("Rival 2").is_none());
    game.click(["Fight"]);
    assert_eq!(fight(&mut game, &["Shield of Light", "Sunbeam", "Trusty Sword"]), "Next rival");
    assert_eq!(
        game.file("gauntlet.jsonl"),
        "{\"version\":1,\"climber\":null,\"body\":\"warrior\",\"beat\":\"clanker\"}\n"
    );
    game.click(["Next rival"]);
    game.read("Lobs a shell");
    game.click(["Rival 1"]);
    game.read("Beaten as: Warrior");
    game.click(["Next left brain"]);
    game.read("8 rivals.");
    assert!(game.control("Rival 2").is_none());
}

#[test]
fn a_loss_to_the_champion_ends_with_a_remark_and_its_review_finds_the_habit() {
    let files = vec![("gauntlet.jsonl", sample("gauntlet-1.jsonl"))];
    let mut game = Launch { files, ..Launch::default() }.start();
    game.click(["The Gauntlet"]);
    game.read("You hold the title!");
    game.click(["Fight"]);
    assert!(game.read("The coach's pick is ").contains("%). "));
    assert_eq!(fight(&mut game, &["Trusty Sword"]), "Try again");
    assert!(game.read(" damage.").contains(" you "));
    game.click(["Review"]);
    game.read("Review: an estimate");
    game.read("Easy to read");
    game.read("Trusty Sword came in ");
}
