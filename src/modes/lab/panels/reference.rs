//! The reference from `docs/scripting.md`, with its tables set as lists to fit a narrow panel.
//! The editor's completions come from it too.

use std::sync::LazyLock;

use crate::widgets::{code::Completion, markdown::Block, prelude::*};

static BLOCKS: LazyLock<Vec<Block>> = LazyLock::new(|| {
    let pages = markdown::pages(include_str!("../../../../docs/scripting.md"));
    let reference = pages.into_iter().find(|page| page.title == "Reference");
    reference.map(|page| page.blocks).unwrap_or_default()
});

pub static COMPLETIONS: LazyLock<Vec<Completion>> = LazyLock::new(|| {
    let tables = BLOCKS
        .iter()
        .filter_map(|block| if let Block::Table(rows) = block { Some(rows) } else { None });
    let mut all: Vec<Completion> = Vec::new();
    for row in tables.flatten() {
        for snippet in row[0].as_message().split('`') {
            let (subjects, example): (&[&str], _) = match snippet.split_once('.') {
                Some(("me" | "foe", example)) => (&["me", "foe"], example),
                Some(("battle", example)) => (&["battle"], example),
                _ => continue,
            };
            let name = example.split('(').next().unwrap_or(example).to_owned();
            if !all.iter().any(|known| known.name == name) {
                all.push(Completion {
                    subjects,
                    name,
                    example: example.to_owned(),
                    help: row[1].as_message(),
                });
            }
        }
    }
    all
});

pub fn show(ui: &mut Ui) {
    well(ui, "reference", |ui| {
        for block in BLOCKS.iter() {
            let Block::Table(rows) = block else {
                block.show(ui, Size::Small);
                continue;
            };
            for row in &rows[1..] {
                ui.scope(|ui| {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    row.iter().for_each(|cell| cell.show(ui, Size::Small));
                });
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::widgets::code::Offer;

    #[test]
    fn a_dot_is_followed_by_what_that_subject_has() {
        let offers = |typed: &str| Offer::at(&COMPLETIONS, typed, typed.len()).is_some();
        assert!(
            ["me.", "if foe.last_", "(battle.d", "me.can", "me.speed > foe.sp"].map(offers)
                == [true; 5]
        );
        assert!(
            ["me.distance", "battle.en", "me.energy", "// me.", "name.", "this.me."].map(offers)
                == [false; 6]
        );
        let rest = |name: &str| COMPLETIONS.iter().find(|one| one.name == name).unwrap().rest(1);
        assert_eq!(
            ["speed", "can", "expected_damage"].map(rest),
            [("peed".into(), 0), ("an()".into(), 1), ("xpected_damage()".into(), 0)]
        );
        assert_eq!(COMPLETIONS.len(), 15 + 7 + 8);
    }

    #[test]
    fn the_guide_has_a_reference_of_tables() {
        assert_eq!(BLOCKS.iter().filter(|block| matches!(block, Block::Table(_))).count(), 5);
    }
}
