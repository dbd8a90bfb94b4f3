//! The controls of a replay that an audience is watching. None of them tells how long it is.

use super::{toolbar, verdict::SECONDS_BEFORE_ASKING};
use crate::{
    app::Transition,
    replay::Record,
    screens::Viewing,
    stage::{BattleView, Pace, Playback},
    store::Speed,
    widgets::prelude::*,
};

pub fn show_controls<R: Record>(
    ui: &mut Ui,
    (view, playback): (&BattleView<R>, &mut Playback<R>),
    (viewing, transition): (&mut Viewing, &mut Transition),
    speed: &mut Speed,
) {
    let (is_over, is_billed) = (view.verdict.is_some(), viewing.billing().is_some());
    let (label, icon, pace) = match playback.pace {
        _ if is_over && is_billed => ("Go on", icon::TROPHY, Pace::Hold),
        _ if is_over => ("Again", icon::ARROW_COUNTER_CLOCKWISE, Pace::Play),
        Pace::Play => ("Pause", icon::PAUSE, Pace::Hold),
        _ if view.round() == 0 => ("Fight!", icon::PLAY, Pace::Play),
        Pace::Hold | Pace::Step => ("Play", icon::PLAY, Pace::Play),
    };
    let play = Button::new(label).named("Play or pause").icon(icon).key(Key::Num1).main();
    let play = play.enabled(!is_over || view.since_verdict >= SECONDS_BEFORE_ASKING);
    let off = Button::stacked(icon::MONITOR, "Leave the projector view", "Details").key(Key::P);
    let leave = Button::stacked(icon::SIGN_OUT, "Leave the replay", "Leave").key(Key::Escape);
    let (plays, leaves) = centred(ui, 560.0, |ui| {
        row(ui, |row| {
            toolbar::show_speed(&mut row.fixed(70.0), speed);
            let plays = play.show(&mut row.grow(1.0));
            viewing.on_projector &= is_billed || !off.show(&mut row.fixed(70.0));
            (plays, leave.show(&mut row.fixed(70.0)))
        })
    });
    if let Some(watch) =
        viewing.watch.as_ref().filter(|_| leaves || (plays && is_over && is_billed))
    {
        transition.go_to(watch.back);
    } else if plays {
        playback.pace = pace;
        is_over.then(|| playback.seek(0));
    }
}
