//! The verdict, and the question again.

use bevy::prelude::{Curve, EaseFunction};
use bevy_egui::egui::{Align2, Color32, Key, Rect, StrokeKind, Ui, pos2, vec2};

use super::{Levers, View};
use crate::{
    content,
    rules::{FighterId, Outcome},
    shell::{Coach, Mode, Quit, Screen, palette},
    stage::Verdict,
    ui::{
        review, theme,
        widgets::{Button, Finish, Lettering, columns, cut_left, cut_top, outlined},
    },
};

/// The buttons take the place of others, and must not catch a press that was meant for those.
pub const SECONDS_BEFORE_ASKING: f32 = 0.4;

pub fn show_banner(ui: &Ui, stage: Rect, view: &View, verdict: &Verdict, calm: bool) {
    let shown = &*view.shown;
    let (title, colour) = match (verdict.outcome, shown.player) {
        (Outcome::Draw(_), _) => ("DRAW".to_owned(), palette::CREAM),
        (Outcome::Victory(winner), None) => {
            (format!("{} wins!", shown.narrator.names[winner]), shown.livery(winner).light)
        }
        (Outcome::Victory(winner), Some(player)) if winner == player => {
            ("VICTORY!".to_owned(), palette::GOLD)
        }
        (Outcome::Victory(_), _) => ("DEFEAT".to_owned(), palette::RED.light),
    };
    let width = if shown.is_duel() { 520.0 } else { 760.0 };
    // A replay has the debugger to say why.
    let fault = FighterId::BOTH
        .into_iter()
        .find_map(|who| view.on_show.replay.fault(who).filter(|_| view.on_show.live));
    let cause =
        fault.map(|fault| format!("\nIt failed at {fault}").replace('`', "")).unwrap_or_default();
    let message = verdict.message.as_ref().map(|message| format!("{message}{cause}"));
    let message = message.as_deref().map(|message| (message, width));
    paint_banner(ui, stage, (&title, colour), message, verdict.age, calm);
}

/// The message comes with its greatest width. `age` is in seconds.
pub fn paint_banner(
    ui: &Ui,
    stage: Rect,
    (title, colour): (&str, Color32),
    message: Option<(&str, f32)>,
    age: f32,
    calm: bool,
) {
    let mut painter = ui.painter().clone();
    painter.set_opacity((age * 5.0).min(1.0));
    let height = if calm { 0.0 } else { 60.0 };
    let drop = height * (1.0 - EaseFunction::BounceOut.sample_clamped(age / 0.6));
    let title =
        Lettering::fitted(&painter, title, theme::display(58.0), colour, stage.width() - 80.0);
    title.paint_outlined(
        &painter,
        pos2(stage.center().x, stage.min.y + 110.0 - drop),
        Align2::CENTER_CENTER,
    );

    let Some((message, width)) = message else { return };
    let message = Lettering::wrapped(
        &painter,
        message,
        theme::bold(19.0),
        palette::INK,
        (stage.width() - 70.0).min(width),
    );
    let scroll = Align2::CENTER_TOP.anchor_size(
        pos2(stage.center().x, stage.min.y + 152.0),
        message.size() + vec2(40.0, 20.0),
    );
    painter.rect(scroll, theme::RADIUS, palette::CREAM, theme::OUTLINE, StrokeKind::Outside);
    message.paint(&painter, scroll.center(), Align2::CENTER_CENTER);
}

pub fn ask_again(ui: &Ui, mut rect: Rect, mode: Mode, coach: &Coach, levers: &mut Levers) {
    let painter = ui.painter();
    if mode == Mode::Duel {
        rect.min.y = rect.max.y - 128.0;
        let question = cut_top(&mut rect, 56.0, 8.0);
        outlined(
            painter,
            question.center(),
            Align2::CENTER_CENTER,
            content::QUESTION,
            theme::display(32.0),
            palette::CREAM,
        );
    } else {
        rect.min.y = rect.max.y - 64.0;
        let width = (rect.width() - 640.0).clamp(110.0, 310.0);
        let question = cut_left(&mut rect, width, theme::GAP);
        Lettering::wrapped(
            painter,
            content::QUESTION,
            theme::display(if width < 160.0 { 16.0 } else { 22.0 }),
            palette::CREAM,
            width,
        )
        .paint(painter, question.center(), Align2::CENTER_CENTER);
        rect.max.x = rect.max.x.min(rect.min.x + 760.0);
    }
    let [again, other, menu, quit] = columns(rect, [1.45, 1.1, 1.45, 0.9], 8.0);
    if Button::new("Battle again").key(Key::Y).main().show(ui, again) {
        levers.transition.go(Screen::Battle);
    }
    if mode == Mode::Duel {
        review::show_button(ui, other, coach, &mut levers.overlays);
    } else if Button::new("Workshop").finish(Finish::TEAL).show(ui, other) {
        levers.transition.go(Screen::Workshop);
    }
    if Button::new("Main menu").key(Key::Escape).show(ui, menu) {
        levers.transition.go(Screen::Title);
    }
    if Button::new("Quit").key(Key::N).show(ui, quit) {
        levers.quit.write(Quit);
    }
}
