use std::sync::Arc;

use bevy::state::app::StatesPlugin;
use serde_json::json;

use super::*;
use crate::{
    analysis::review::Review,
    brains::{Brain, Mind, Strategy, play_turn},
    replay::{
        Replay,
        tests::{alterations, samples},
    },
    rules::{Discard, Roller, Snapshot},
    shell::OnShow,
    stage::{self, Framing, Puppet, puppet, rig::Rig, shown},
};

/// The stage without a window, at ten frames a second.
fn viewer(replay: &Replay) -> App {
    let on_show = OnShow { replay: Arc::new(replay.clone()), live: false };
    let (mut app, shown) = (App::new(), Shown::new(&on_show));
    app.add_plugins((StatesPlugin, stage::order_steps, plugin, shown::plugin, puppet::plugin))
        .insert_state(Screen::Battle);
    for id in FighterId::BOTH {
        Puppet::spawn(
            &mut app.world_mut().commands(),
            id,
            shown.sheet(id),
            stage::script::home(&replay.rules, id, &shown.fighters),
        );
    }
    let mut clock = Clock::default();
    (clock.action, clock.ambient) = (0.1, 0.1);
    app.insert_resource(on_show).insert_resource(shown).insert_resource(clock);
    app.init_resource::<Journal>()
        .init_resource::<Power>()
        .init_resource::<Transition>()
        .init_resource::<Settings>()
        .init_resource::<Framing>();
    app.world_mut().flush();
    app
}

/// Once all that was asked for has been shown and has come to rest.
fn settled(app: &mut App, ask: impl FnOnce(&mut Playback)) -> String {
    ask(&mut app.world_mut().resource_mut::<Playback>());
    app.update();
    while !app.world().resource::<Playback>().has_shown(app.world().resource()) {
        app.update();
    }
    (0..5).for_each(|_| app.update());
    let world = app.world_mut();
    let puppets: Vec<_> = world
        .query::<(&Puppet, &Rig)>()
        .iter(world)
        .map(|(puppet, rig)| (puppet.x(), rig.look.mood == stage::art::Mood::Dead, rig.look.health))
        .collect();
    let shown = world.resource::<Shown>();
    let log: Vec<_> = shown.log.iter().map(|entry| (&entry.text, &entry.standings)).collect();
    let verdict = shown.verdict.as_ref().map(|verdict| {
        (verdict.outcome, &verdict.message, shown.speech.filter(|speech| speech.1.is_infinite()))
    });
    format!(
        "{:#?}",
        (
            shown.field.round,
            shown.fighters,
            shown.situation,
            &shown.captions.heading,
            &shown.captions.throws,
            verdict,
            puppets,
            log
        )
    )
}

#[test]
fn seeking_to_any_round_shows_what_playing_up_to_it_does() {
    for replay in [207, 6, 1].into_iter().flat_map(samples) {
        let (mut playing, mut seeking) = (viewer(&replay), viewer(&replay));
        let first = u32::from(replay.rules.duel().is_none());
        let played: Vec<_> = (first..=replay.rounds.len() as u32)
            .map(|round| (round, settled(&mut playing, |playback| playback.pace = Pace::Step)))
            .collect();
        assert!(playing.world().resource::<Shown>().verdict.is_some());
        for (round, played) in played.iter().rev().chain(played.iter().step_by(2)) {
            let sought = settled(&mut seeking, |playback| {
                playback.pace = Pace::Hold;
                playback.seek(*round);
            });
            assert_eq!(&sought, played, "round {round}");
        }
    }
}

#[test]
fn whatever_is_fit_to_be_shown_can_be_shown_and_reviewed() {
    for replay in samples(207) {
        let (mut app, mut shown) = (viewer(&replay), 0);
        for text in alterations(&json!(replay)).iter().map(|value| value.to_string()) {
            let Ok(altered) = Replay::from_json(&text) else { continue };
            assert!(Review::of(&altered).is_err() || altered.check().is_ok());
            if altered.check().is_ok() {
                let mut battle = Snapshot::new(altered.starting_fighters());
                for event in altered.events().filter(|_| altered.rules.arena().is_some()) {
                    battle.follow(&event);
                    // As the coach would.
                    if let Event::Initiative { first: Some(_), .. } = event {
                        let mut minds = [(); 2].map(|()| {
                            Some(Mind::new(Strategy::Robot(Brain::Tactician), Roller::new(1)))
                        });
                        play_turn(
                            &altered.rules,
                            &mut minds,
                            &mut battle.clone().table(&mut Roller::new(1), &mut Discard),
                        );
                    }
                }
                app.insert_resource(OnShow { replay: Arc::new(altered), live: false });
                app.world_mut().resource_mut::<Playback>().seek(replay.rounds.len() as u32);
                app.update();
                assert!(app.world().resource::<Shown>().verdict.is_some());
                shown += 1;
            }
        }
        assert!(shown > 20, "{shown}");
    }
}
