use crate::{battlesim, stdout};

const QUESTION: &str = "Would you like to battle?";

fn play(input: impl Into<Vec<u8>>) -> String {
    stdout(battlesim("text --seed 3").write_stdin(input))
}

#[test]
fn exactly_four_answers_mean_yes() {
    for yes in ["y\n", "Y\n", "yes\n", "Yes\n", "  yes \r\n", "y", "\u{feff}y\r\n"] {
        assert!(play(yes).contains("Round 1"), "{yes:?}");
    }
    for no in ["n\n", "YES\n", "yeah\n", "y y\n", "\ny\n", ""] {
        let output = play(no);
        assert!(output.contains(QUESTION) && !output.contains("Round 1"), "{no:?}");
    }
}

#[test]
fn attacks_are_taken_by_number_or_name_in_any_case() {
    let output = play("y\n1\n2\n1\n");
    assert!(output.contains("Trusty Sword, rolls 17, needs 12: hit for 2d8 (3+5) = 8 damage.\n  Hit points: Warrior 22, Mugwump 61"));
    assert!(output.contains("Shield of Light, rolls 6, needs 8: miss."));
    assert_eq!(play("y\r\nSWORD\r\n Shield \r\nsword"), output);
}

#[test]
fn nonsense_is_asked_again_and_changes_nothing() {
    let battle = |output: &str| -> Vec<String> {
        output
            .lines()
            .filter(|line| !line.to_lowercase().contains("your attack"))
            .map(str::to_owned)
            .collect()
    };
    let output = play(&b"y\n3\n\n-1\nsword shield\n\xff\xfe\0\n1\n"[..]);
    assert_eq!(output.matches("not one of your attacks").count(), 5);
    assert_eq!(battle(&output), battle(&play("y\n1\n")));
}

#[test]
fn every_battle_ends_in_exultation_or_mockery_and_the_question() {
    // A stray "y" at the attack prompt is asked again, so find each battle's length by trying.
    let mut input = String::new();
    for battles in 1..=4 {
        input += "y\n";
        while play(input.as_str()).matches(QUESTION).count() == battles {
            input += "1\n";
        }
    }
    let output = play(input);
    assert_eq!(output.matches(" wins!\n").count(), 4);
    assert!(output.contains("Mugwump 0\n\nWarrior wins!\n"), "{output}");
    assert!(output.contains("Mugwump wins!\nMugwump: \""), "{output}");
}
