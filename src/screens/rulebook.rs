//! The rulebook: `docs/rules.md`, with a page for each of its sections.

use std::sync::LazyLock;

use bevy::prelude::{Local, Res, Resource};

use crate::{
    app::Overlay,
    widgets::{markdown::Page, prelude::*},
};

static PAGES: LazyLock<Vec<Page>> =
    LazyLock::new(|| markdown::pages(include_str!("../../docs/rules.md")));

pub const RULEBOOK: Overlay = Overlay("Rulebook");

/// The title of the page at which it opens. A screen that has one inserts it.
#[derive(Resource)]
pub struct RulebookPage(pub &'static str);

pub fn show(mut dialog: Dialog, wanted: Option<Res<RulebookPage>>, mut open_at: Local<usize>) {
    if !dialog.is_open(RULEBOOK) {
        let page = wanted.and_then(|wanted| PAGES.iter().position(|page| page.title == wanted.0));
        *open_at = page.unwrap_or(0);
    }
    dialog.show(RULEBOOK, vec2(940.0, 650.0), |ui, _| {
        column(ui, |column| {
            column.gap = GAP;
            let closed = row(&mut column.fit(), |row| {
                let pages = PAGES.iter().map(|page| Button::new(&page.title)).enumerate();
                tabs(row, &mut *open_at, Finish::GOLD, pages);
                Button::new("Back").key(Key::Escape).show(&mut row.fit())
            });
            scrolling(&mut column.grow(1.0), *open_at, |ui| {
                scroll_by_keys(ui, [Key::ArrowUp, Key::ArrowDown], 80.0);
                ui.spacing_mut().item_spacing.y = 9.0;
                PAGES[*open_at].blocks.iter().for_each(|block| block.show(ui, Size::Body));
            });
            closed
        })
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content,
        rules::{
            FighterId,
            arena::{self, Body, Effect},
        },
    };

    #[test]
    fn the_arenas_page_has_the_numbers_that_are_played() {
        let page = include_str!("../../docs/rules.md").split("## The Arena").nth(1).unwrap();
        let terms = content::arena([Body::Robot; 2]).terms;
        let mut wanted = vec![
            format!("places {} and {},", terms.start, 19 - terms.start),
            format!("{} hit points plus {} for", terms.hit_points, terms.hit_points_a_defense),
            format!("draw after {} rounds", arena::ROUND_LIMIT),
            format!("a {} plus speed", terms.initiative),
            format!("a {} reaches", terms.to_hit),
            format!("takes {} more", terms.slam),
            format!("deals {} more", terms.guard_break),
            format!(
                "round {} and every {} rounds from then, {} m in all",
                terms.walls.from, terms.walls.every, terms.walls.most
            ),
        ];
        for action in
            Body::ALL.into_iter().flat_map(|body| content::arena([body; 2]).kits[0].actions.clone())
        {
            let when = |holds: bool, words: String| if holds { words } else { String::new() };
            let (needs, kind) = match action.effect {
                Effect::Shot { needs, best: [near, far], falloff } => {
                    wanted.push(format!("is {falloff} higher"));
                    (needs, format!("Shot, best at {near}–{far} m"))
                }
                Effect::Lunge { needs, run, push, breaks_guard } => {
                    let parts = [
                        when(run > 0, format!(" + {run}")),
                        when(breaks_guard, ", breaks guards".into()),
                        when(push > 0, format!(", knocks back {push} m")),
                    ];
                    (needs, format!("Lunge: runs its speed{}", parts.concat()))
                }
                Effect::Lob { radius } => {
                    wanted.push(format!("within {radius} m"));
                    (0, "Lob".into())
                }
                Effect::Guard => (0, "Guard".into()),
                Effect::Heal => (0, "Healing".into()),
            };
            let needs = when(needs > 0, format!(" {needs}+"));
            wanted.push(format!(
                "| {} | {} |{needs} | {} | {kind} |",
                action.name,
                content::amount_sum(&action),
                action.recharge
            ));
        }
        wanted.retain(|words| !page.contains(words));
        assert_eq!(wanted, [""; 0]);
    }

    #[test]
    fn the_rulebooks_table_has_the_numbers_that_are_played() {
        let table = PAGES[0]
            .blocks
            .iter()
            .find_map(
                |block| if let markdown::Block::Table(rows) = block { Some(rows) } else { None },
            )
            .unwrap();
        let duel = content::classic_duel();
        let actions: Vec<_> =
            FighterId::BOTH.iter().flat_map(|&id| &duel.duelist(id).actions).collect();
        assert_eq!(table.len(), 1 + actions.len());
        for (row, action) in table[1..].iter().zip(actions) {
            let row: Vec<String> = row.iter().map(markdown::Words::plain).collect();
            assert_eq!(row[1], action.name);
            assert_eq!(
                row[2],
                if action.weight == 0 { "by you".into() } else { format!("{}%", action.weight) }
            );
            assert_eq!(
                row[3],
                if action.needs() == 1 { "always".into() } else { format!("{}+", action.needs()) }
            );
            assert!(row[4].contains(&action.dice.to_string()));
        }
    }
}
