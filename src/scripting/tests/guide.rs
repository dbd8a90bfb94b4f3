//! The manual, held to the game.

use super::*;

fn guide() -> String {
    fs::read_to_string("docs/scripting.md").unwrap()
}

fn never_forfeits(source: &str) {
    for ruleset in BOTH {
        for foe in
            content::sparring_partners(ruleset).iter().filter(|foe| !foe.starts_with("champion"))
        {
            let (ours, foe): (Robot, Robot) = (robot(source), foe.parse().unwrap());
            for (seed, robots) in [(1, [&ours, &foe]), (2, [&foe, &ours])] {
                let replay = record(ruleset, robots, seed);
                assert_eq!(FighterId::BOTH.map(|id| replay.fault(id)), [None; 2], "{source}");
            }
        }
    }
}

#[test]
fn every_robot_in_the_guides_and_every_template_plays_under_both_rulesets() {
    let guides = guide() + fs::read_to_string("README.md").unwrap().as_str();
    let examples: Vec<&str> =
        guides.split("```rhai\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(examples.len(), 4);
    examples
        .into_iter()
        .chain(TEMPLATES.iter().map(|template| template.source))
        .for_each(never_forfeits);
}

#[test]
fn every_line_of_the_reference_runs_and_nothing_is_missing_from_it() {
    let guide = guide();
    let reference = guide.split("\n## ").find(|section| section.starts_with("Reference")).unwrap();
    let cells = reference.lines().filter_map(|row| row.strip_prefix("| `")?.split("` |").next());
    let snippets: Vec<&str> = cells.flat_map(|cell| cell.split("`, `")).collect();
    assert!(snippets.len() > 45);
    for (snippet, ruleset) in
        snippets.iter().flat_map(|snippet| BOTH.map(|ruleset| (snippet, ruleset)))
    {
        let replay = against(
            ruleset,
            &source(&format!("let metres = 2;\n{snippet};\nfire()")),
            "turret:8/1/1",
        );
        assert_eq!(replay.fault(FighterId::LEFT), None, "{snippet}");
    }
    let fields =
        field_names::<Someone>().chain(field_names::<Battle>()).map(|name| format!(".{name}`"));
    let shells = field_names::<Incoming>().map(|name| format!("`{name}`"));
    let mut names = fields.chain(shells);
    assert_eq!(names.find(|name| !reference.contains(name)), None);
    let is_told =
        |name: &str| guide.contains(&format!("{name}(")) || guide.contains(&format!("`{name}`"));
    assert_eq!(messages::function_names().find(|name| !is_told(name)), None);
}

#[test]
fn the_guide_gives_the_limits_that_hold() {
    use crate::scripting::{limits::*, meter::*};
    let guide = guide().replace(",000", "000");
    let limits = [
        format!("source | {} kB", LARGEST_SOURCE / 1000),
        format!("Steps | {MOST_STEPS}."),
        format!("each {BYTES_A_STEP} bytes"),
        format!("printed | {MOST_PRINTS} "),
        format!("calls | {MOST_CALLS_DEEP} "),
        format!("function | {MOST_VARIABLES}, of which {MOST_PARAMETERS} "),
        format!("value | {MOST_ITEMS} "),
        format!("value | {LONGEST_TEXT} bytes"),
        format!("| {} kB, nested {DEEPEST} deep", HEAVIEST / 1000),
    ];
    assert_eq!(limits.iter().find(|limit| !guide.contains(*limit)), None);
}
