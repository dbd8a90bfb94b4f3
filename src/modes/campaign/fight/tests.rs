use std::sync::Arc;

use serde_json::json;

use super::choreography::{Choreography, STYLES};
use crate::{
    campaign::tests::fights,
    content::campaign::{Gear, Rarity, campaign},
    modes::campaign::view::FightView,
    replay::{FightReplay, Record, Recording, tests::alterations},
    stage::{Cue, Director, art::Sheet},
};

/// All its cues, as they are played.
fn cues(replay: Arc<FightReplay>) -> Vec<Cue> {
    let events: Vec<_> = replay.events().collect();
    Choreography.animate(&FightView::new(replay, false), &events).0.play(f32::MAX).collect()
}

#[test]
fn every_event_is_revealed_and_every_pose_is_drawn() {
    for replay in fights(0..12).map(Arc::new) {
        let (mut state, mut events) = (replay.rules().start(), replay.events());
        for cue in cues(Arc::clone(&replay)) {
            match cue {
                Cue::Reveal => events.next().unwrap().apply(&mut state),
                Cue::Pose { who, pose, .. } => {
                    let look = &replay.rules().kit(&state, who).look;
                    assert!(Sheet::of_look(look).drawing().pose(pose).is_some(), "{look} {pose}");
                }
                _ => {}
            }
        }
        assert_eq!(events.next(), None);
    }
}

#[test]
fn all_content_has_its_art() {
    let content = campaign();
    let heroes = content.heroes.iter().flat_map(|hero| {
        let can_have = |gear: &&Gear| match gear.rarity {
            Rarity::Starter => hero.kits.iter().any(|kit| kit.gear.contains(&gear.id)),
            _ => gear.hero.iter().all(|id| *id == hero.id),
        };
        let actions = content.gear.iter().filter(can_have).flat_map(|gear| &gear.action);
        actions.map(|action| (Sheet::of_look(&hero.id), action))
    });
    let foes = content.foes.values().flat_map(|foe| {
        foe.kit.actions.iter().map(|action| (Sheet::of_look(&foe.kit.look), action))
    });
    for (sheet, action) in heroes.chain(foes) {
        let (drawing, name) = (sheet.drawing(), &action.name);
        assert!(
            sheet != Sheet::RightRobot && drawing.find("head").is_some(),
            "{name}: no such look"
        );
        assert!(Sheet::of_icon(&action.icon).is_some(), "{name}: no such icon");
        let style = STYLES.get(&action.style).unwrap_or_else(|| panic!("{name}: no such style"));
        let own = style.poses.iter().map(String::as_str);
        let common =
            ["ready", "forward", "backward", "hurt", "kneel", "fallen", "cheer-low", "cheer-high"];
        own.chain(common)
            .for_each(|pose| assert!(drawing.pose(pose).is_some(), "{name}: no pose {pose}"));
    }
    assert!(content.gear.iter().all(|gear| Sheet::of_icon(&gear.id).is_some()));
    assert!(content.items.iter().all(|item| Sheet::of_icon(&item.id).is_some()));
    assert!(content.tales.values().all(|tale| Sheet::Props.drawing().find(&tale.prop).is_some()));
    assert!(content.acts.iter().all(|act| Sheet::of_backdrop(&act.backdrop) != Sheet::Glade));
}

#[test]
fn an_altered_replay_that_opens_can_be_shown_and_altered_rounds_never_verify() {
    let replay = fights(207..208).nth(1).unwrap();
    let (whole, mut shown) = (json!(replay), 0);
    for altered in alterations(&whole) {
        let Ok(Recording::Fight(copy)) = Recording::from_json(&altered.to_string()) else {
            continue;
        };
        assert!(copy.verify().is_err() || copy.events().eq(replay.events()), "{altered}");
        if copy.check().is_ok() {
            let mut view = FightView::new(Arc::clone(&copy), false);
            for event in copy.events() {
                event.apply(&mut view.state);
                Choreography.tell(&mut view, &event);
            }
            assert!(
                view.verdict.is_some() && cues(Arc::clone(&copy)).len() > copy.events().count()
            );
            shown += 1;
        }
    }
    assert!(shown > 50, "{shown}");
}
