//! The reference from `docs/scripting.md`, with its tables set as lists to fit a narrow panel.

use std::sync::LazyLock;

use crate::widgets::{markdown::Block, prelude::*};

static BLOCKS: LazyLock<Vec<Block>> = LazyLock::new(|| {
    let pages = markdown::pages(include_str!("../../../../docs/scripting.md"));
    let reference = pages.into_iter().find(|page| page.title == "Reference");
    reference.map(|page| page.blocks).unwrap_or_default()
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

    #[test]
    fn the_guide_has_a_reference_of_tables() {
        assert_eq!(BLOCKS.iter().filter(|block| matches!(block, Block::Table(_))).count(), 5);
    }
}
