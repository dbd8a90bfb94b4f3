//! The rulebook: `docs/rules.md`, with a page for each of its sections.

use std::sync::LazyLock;

use bevy::prelude::{Local, Res, State};
use bevy_egui::egui::{Key, ScrollArea, UiBuilder, vec2};
use egui_phosphor::fill as icon;

use super::{
    dialog::Dialog,
    markdown::{self, Page},
    widgets::{Button, Finish, cut_left, cut_top, scroll_by_keys},
};
use crate::{
    rules::Ruleset,
    shell::{Mode, Overlay, Screen, Session, lab::Lab},
    stage::Shown,
};

static PAGES: LazyLock<Vec<Page>> =
    LazyLock::new(|| markdown::pages(include_str!("../../docs/rules.md")));

/// It opens at the game that is being played.
pub fn show(
    mut dialog: Dialog,
    screen: Res<State<Screen>>,
    shown: Option<Res<Shown>>,
    session: Res<Session>,
    lab: Option<Res<Lab>>,
    mut open_at: Local<usize>,
) {
    if !dialog.is_open(Overlay::Rulebook) {
        let ruleset =
            lab.filter(|_| **screen == Screen::Lab).map_or(session.ruleset, |lab| lab.ruleset());
        *open_at = match (**screen, shown.map(|shown| shown.mode), ruleset) {
            (Screen::Fight | Screen::Journey, ..) => 3,
            (Screen::Battle, Some(Mode::Arena), _)
            | (Screen::Workshop | Screen::Lab, _, Ruleset::Arena) => 2,
            (Screen::Battle, Some(Mode::Pilot | Mode::Watch), _)
            | (Screen::Workshop | Screen::Lab, ..) => 1,
            _ => 0,
        };
    }
    dialog.show(Overlay::Rulebook, vec2(940.0, 650.0), |ui, mut rect, _| {
        let mut tabs = cut_top(&mut rect, 48.0, 14.0);
        let width = (tabs.width() - 150.0) / PAGES.len() as f32 - 8.0;
        for (index, page) in PAGES.iter().enumerate() {
            let tab = Button::new(&page.title);
            let tab = if index == *open_at {
                tab.icon(icon::BOOK_OPEN).finish(Finish::GOLD)
            } else {
                tab
            };
            if tab.show(ui, cut_left(&mut tabs, width, 8.0)) {
                *open_at = index;
            }
        }
        let closed =
            Button::new("Back").key(Key::Escape).show(ui, tabs.with_min_x(tabs.min.x + 20.0));

        let mut body = ui.new_child(UiBuilder::new().max_rect(rect));
        ScrollArea::vertical().id_salt(*open_at).auto_shrink(false).show(&mut body, |ui| {
            scroll_by_keys(ui, [Key::ArrowUp, Key::ArrowDown], 80.0);
            scroll_by_keys(ui, [Key::PageUp, Key::PageDown], rect.height());
            ui.spacing_mut().item_spacing.y = 9.0;
            PAGES[*open_at].blocks.iter().for_each(|block| block.show(ui, 16.0));
        });
        closed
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
