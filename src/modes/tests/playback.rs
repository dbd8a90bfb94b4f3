use serde_json::json;

use super::game::{Game, Launch};
use crate::{
    analysis::review::DuelReview,
    brains::{Brain, Mind, Strategy, play_turn},
    campaign::tests::fights,
    replay::{
        Record, Recording, Replay, StateOf,
        tests::{alterations, samples},
    },
    rules::{Discard, Event, Roller, Snapshot},
    stage::{BattleView, Pace, Playback, Puppet, Rig, art::Mood},
};

fn viewer(replay: Recording) -> Game {
    Launch { settings: "coach = false", replay: Some(replay), ..Launch::default() }.start()
}

/// All that the stage shows, once what was asked for has come to rest.
fn settled<R: Record>(game: &mut Game, ask: impl FnOnce(&mut Playback<R>)) -> String
where
    StateOf<R>: std::fmt::Debug,
{
    let app = game.harness.state_mut();
    ask(&mut app.world_mut().resource_mut());
    app.update();
    while !app.world().resource::<Playback<R>>().has_caught_up() {
        app.update();
    }
    (0..5).for_each(|_| app.update());

    let world = app.world_mut();
    let mut figures: Vec<_> = world
        .query::<(&Puppet, &Rig)>()
        .iter(world)
        .map(|(puppet, rig)| (puppet.id, puppet.x(), rig.look.mood == Mood::Dead, rig.look.health))
        .collect();
    figures.sort_by_key(|figure| figure.0);
    let view = world.resource::<BattleView<R>>();
    let log: Vec<_> = view.log.iter().map(|line| (&line.text, &line.detail)).collect();
    let (tray, last_words) = (&view.captions, view.speech.filter(|speech| speech.1.is_infinite()));
    format!(
        "{:#?}",
        (view.state, &tray.heading, &tray.throws, &view.verdict, last_words, figures, log)
    )
}

fn compare_seeking_with_playing<R: Record>(replay: &R, recording: Recording)
where
    StateOf<R>: std::fmt::Debug,
{
    let (mut playing, mut seeking) = (viewer(recording.clone()), viewer(recording));
    let seek = |game: &mut Game, round: u32| {
        settled::<R>(game, |playback| {
            playback.pace = Pace::Hold;
            playback.seek(round);
        })
    };
    seek(&mut playing, 0);
    let played: Vec<_> = (1..=replay.last_round())
        .map(|round| (round, settled::<R>(&mut playing, |playback| playback.pace = Pace::Step)))
        .collect();
    assert!(playing.world().resource::<BattleView<R>>().verdict.is_some());
    for (round, played) in played.iter().rev().chain(played.iter().step_by(2)) {
        assert_eq!(&seek(&mut seeking, *round), played, "round {round}");
    }
}

#[test]
fn seeking_to_any_round_shows_what_playing_up_to_it_does() {
    for replay in [207, 6].into_iter().flat_map(samples) {
        compare_seeking_with_playing(&replay, Recording::Battle(replay.clone().into()));
    }
    for replay in fights(2..3).step_by(4) {
        compare_seeking_with_playing(&replay, Recording::Fight(replay.clone().into()));
    }
}

/// As the coach would, from wherever initiative is shown.
fn play_on_from_each_round(replay: &Replay) {
    let mut battle = Snapshot::new(replay.starting_fighters());
    for event in replay.events().filter(|_| replay.rules.arena().is_some()) {
        battle.follow(&event);
        if let Event::Initiative { first: Some(_), .. } = event {
            let mut minds = [(); 2]
                .map(|()| Some(Mind::new(Strategy::Robot(Brain::Tactician), Roller::new(1))));
            play_turn(
                &replay.rules,
                &mut minds,
                &mut battle.clone().table(&mut Roller::new(1), &mut Discard),
            );
        }
    }
}

#[test]
fn whatever_is_fit_to_be_shown_can_be_shown_and_reviewed() {
    for replay in samples(207) {
        let (mut game, mut shown) = (viewer(Recording::Battle(replay.clone().into())), 0);
        for text in alterations(&json!(replay)).iter().map(|value| value.to_string()) {
            let Ok(altered) = Replay::from_json(&text) else { continue };
            assert!(DuelReview::of(&altered).is_err() || altered.check().is_ok());
            if altered.check().is_ok() {
                play_on_from_each_round(&altered);
                let mut view = game.world().resource_mut::<BattleView<Replay>>();
                view.replay = altered.into();
                game.world().resource_mut::<Playback<Replay>>().seek(replay.last_round());
                game.harness.state_mut().update();
                assert!(game.world().resource::<BattleView<Replay>>().verdict.is_some());
                shown += 1;
            }
        }
        assert!(shown > 20, "{shown}");
    }
}
