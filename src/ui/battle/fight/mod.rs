//! The screen for a campaign fight.

mod badges;
mod cards;
mod explanation;
mod floor;
mod hand;
mod preview;
mod turn_order;

use bevy::prelude::{Local, Query, Res};
use bevy_egui::egui::{Align2, Event, Frame, Key, Panel, Pos2, Rect, Ui, Vec2, vec2};
use preview::{Outlook, Preview};

use super::{
    Levers, TOOLBAR_WIDTH, ending, log, show_seed, stage_text,
    toolbar::{self, Exit},
    tray, viewer,
};
use crate::{
    rules::fight::{Order, Play, ROUND_LIMIT, Seat},
    shell::{Adventure, palette},
    stage::{Framing, Pace, Puppet, Watched},
    ui::{
        campaign::warrior,
        canvas::Canvas,
        hints::Hints,
        theme,
        widgets::{
            Button, Control, Finish, Lettering, cut_left, cut_right, cut_top, pressed, write,
        },
    },
};

const HAND_HEIGHT: f32 = 62.0;
const LESSONS: [&str; 3] = ["campaign-1", "campaign-2", "campaign-3"];

/// What the pointer or the focus is on.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pointed {
    Order(Order),
    /// One of the Warrior's actions that cannot be played now.
    Action(u8),
    Foe(Seat),
}

/// What the player is doing with this frame's controls.
#[derive(Default)]
struct Attention {
    pointed: Option<Pointed>,
    chosen: Option<Order>,
}

impl Attention {
    /// The pointer outranks the focus.
    fn note(&mut self, control: &Control, pointed: Pointed) {
        if control.is_attended() && (self.pointed.is_none() || control.response.hovered()) {
            self.pointed = Some(pointed);
        }
        if let (true, Pointed::Order(order)) = (control.activated, pointed) {
            self.chosen = Some(order);
        }
    }
}

/// What lasts from frame to frame.
#[derive(Default)]
pub struct Desk {
    /// The slot of the die that the cards will take.
    selected: u8,
    /// In which it was selected.
    round: u32,
    /// As of the last frame, since the controls that show it are also those that set it.
    pointed: Option<Pointed>,
    /// A pointer that was left there by the last screen must not hide the fight's opening.
    has_stirred: bool,
    outlook: Outlook,
    hints: Hints,
}

/// The fight as its panels see it.
#[derive(Clone, Copy)]
struct Sight<'a> {
    watched: &'a Watched,
    framing: &'a Framing,
    /// Of every order. There are none unless the player is being asked.
    previews: &'a [Preview],
    /// Of the play that is pointed at, or else of ending the turn.
    preview: Option<&'a Preview>,
    pointed: Option<Pointed>,
    selected: u8,
}

impl Sight<'_> {
    fn is_asking(&self) -> bool {
        self.preview.is_some()
    }

    fn preview_of(&self, play: Play) -> Option<&Preview> {
        self.previews.iter().find(|preview| preview.order == Order::Play(play))
    }

    fn project(&self, point: bevy::math::Vec2) -> Pos2 {
        Pos2::from(self.framing.project(point).to_array())
    }
}

pub fn show(
    mut canvas: Canvas,
    (watched, framing, adventure): (Res<Watched>, Res<Framing>, Res<Adventure>),
    puppets: Query<&Puppet>,
    mut desk: Local<Desk>,
    mut levers: Levers,
) {
    let Some(mut ui) = canvas.root() else { return };
    let (desk, field) = (&mut *desk, &watched.state.field);
    // Taken first, or it would also press whichever control has the focus.
    if pressed(&ui, Key::Space) {
        levers.playback.hurry();
    }
    let is_asking = levers.playback.wants_play();
    let is_opening = watched.live && watched.orders_given == 0 && !is_asking;
    let stirs = ui.input(|input| {
        input.pointer.delta() != Vec2::ZERO
            || input.events.iter().any(|event| matches!(event, Event::Key { .. }))
    });
    desk.has_stirred = !is_opening && (desk.has_stirred || stirs);
    if is_opening || field.round != desk.round {
        (desk.round, desk.selected) = (field.round, u8::MAX);
    }
    if !is_asking {
        desk.outlook = Outlook::default();
    } else if field.face(desk.selected).is_none() {
        desk.selected = field.dice().next().map_or(0, |(slot, _)| slot);
    }
    let previews = if is_asking { desk.outlook.of(&watched) } else { &[] };
    let find = |pointed: Option<Pointed>| {
        previews.iter().find(|preview| Some(Pointed::Order(preview.order)) == pointed)
    };
    let sight = Sight {
        watched: &watched,
        framing: &framing,
        previews,
        preview: find(desk.pointed).or(find(Some(Pointed::Order(Order::End)))),
        pointed: desk.pointed,
        selected: desk.selected,
    };

    let (mut attention, log_open) = (Attention::default(), levers.log_open.unwrap_or(false));
    let height =
        HAND_HEIGHT + 2.0 * theme::GAP + if watched.live { cards::HEIGHT + 8.0 } else { 0.0 };
    Panel::bottom("plays")
        .exact_size(height)
        .resizable(false)
        .show_separator_line(false)
        .frame(Frame::new())
        .show(&mut ui, |ui| {
            ui.painter().hline(ui.max_rect().x_range(), ui.max_rect().min.y + 1.5, theme::OUTLINE);
            let mut rect = ui.max_rect().shrink(theme::GAP);
            let mut row = cut_top(&mut rect, HAND_HEIGHT, 8.0);
            let tools = cut_right(&mut row, TOOLBAR_WIDTH, theme::GAP);
            match field.won() {
                _ if !watched.live => show_viewer(ui, row, &watched, &mut levers),
                Some(won) if watched.since_end > ending::SECONDS_BEFORE_ASKING => {
                    let button =
                        Button::new(if won { "Onward" } else { "Face the music" }).named("Onward");
                    let place = Rect::from_center_size(ui.max_rect().center(), vec2(340.0, 72.0));
                    if button.key(Key::Enter).main().show(ui, place) {
                        adventure.resume(&mut levers.transition);
                    }
                }
                Some(_) => {}
                None => {
                    cards::show(ui, rect, sight, &mut attention);
                    desk.selected = hand::show(ui, row, sight, &mut attention);
                }
            }
            let exit = if watched.live { Exit::Pause } else { Exit::LeaveReplay };
            toolbar::show(ui, tools, exit, log_open, &mut levers);
        });
    if log_open {
        log::show_fight(&mut ui, &watched);
    }
    let uncovered = ui.available_rect_before_wrap();
    // The run counts a fight as done while its last blow is still being shown.
    let lesson = adventure
        .run()
        .and_then(|run| LESSONS.get(run.deeds.len().checked_sub(run.bout().is_none().into())?));
    if let Some(lesson) = lesson.filter(|_| watched.live && field.won().is_none()) {
        desk.hints.show(&mut ui, lesson, watched.orders_given, &mut levers.settings);
    }
    let stage = ui.available_rect_before_wrap();
    canvas.leave_for_stage(&ui, stage.with_min_y(stage.min.y + 96.0), uncovered);

    floor::show(&ui, sight, &mut attention);
    badges::show(&ui, sight, &puppets, &mut attention);
    let mut top = stage.shrink(theme::GAP).with_max_y(stage.min.y + 80.0);
    let own = cut_left(&mut top, (0.27 * stage.width()).min(330.0), theme::GAP);
    warrior::show_in_fight(
        &ui,
        own,
        &watched,
        sight.preview.map(|preview| preview.forecast.fates[0]),
    );
    turn_order::show(&ui, top, sight, &mut attention);
    show_news(&ui, stage, sight, &puppets, levers.settings.reduced_motion);

    desk.pointed = attention.pointed.filter(|_| desk.has_stirred);
    attention.chosen.inspect(|&order| levers.playback.play(order));
}

/// Whatever is written in the sky: the verdict, the dice, an explanation, and rising numbers.
fn show_news(ui: &Ui, stage: Rect, sight: Sight, puppets: &Query<&Puppet>, calm: bool) {
    let (watched, captions) = (sight.watched, &sight.watched.captions);
    let (state, fight) = (&watched.state, watched.fight());
    if let Some(won) = state.field.won() {
        let lost = fight.hit_points.current - state[Seat::WARRIOR].hit_points.current;
        let rounds =
            format!("{} round{}", state.field.round, if state.field.round == 1 { "" } else { "s" });
        let message = match lost {
            _ if !won && state.stands(Seat::WARRIOR) => {
                format!("After {ROUND_LIMIT} rounds the rest of the army arrives.")
            }
            _ if !won => format!("The Warrior fell after {rounds}."),
            ..=0 => format!("Won in {rounds}, and none the worse."),
            _ => format!(
                "Won in {rounds}, at a cost of {lost} hit point{}.",
                if lost == 1 { "" } else { "s" }
            ),
        };
        let triumph = watched
            .leader()
            .map_or("VICTORY!".to_owned(), |boss| format!("{} falls!", watched.kit(boss).name));
        let title =
            if won { (triumph.as_str(), palette::GOLD) } else { ("DEFEAT", palette::RED.light) };
        ending::paint_banner(ui, stage, title, Some((&message, 600.0)), watched.since_end, calm);
    } else if !captions.throws.is_empty() {
        tray::show_throws(ui, stage, captions, [palette::BLUE, palette::RED]);
    } else {
        explanation::show(ui, stage, sight);
    }
    for puppet in puppets {
        if let Some(float) = captions.floats.iter().find(|float| float.who == puppet.id) {
            stage_text::paint_float(
                ui.painter().clone(),
                stage,
                float,
                sight.project(puppet.point(0.0, 170.0)),
            );
        }
        let speaks =
            puppet.id == Seat::FOES[0] && watched.orders_given == 0 && sight.pointed.is_none();
        if let Some(taunt) = watched.replay.setting.taunt.as_ref().filter(|_| speaks) {
            let words =
                Lettering::wrapped(ui.painter(), taunt, theme::bold(17.0), palette::INK, 230.0);
            let mouth = sight.project(puppet.point(120.0, 330.0));
            let bubble = Align2::RIGHT_CENTER
                .anchor_size(mouth - vec2(40.0, 10.0), words.size() + vec2(28.0, 20.0));
            stage_text::paint_bubble(
                ui.painter(),
                &words,
                bubble,
                bubble.right_center(),
                vec2(28.0, 16.0),
            );
        }
    }
    if !watched.live {
        let chip = Rect::from_min_size(stage.min + vec2(theme::GAP, 130.0), vec2(210.0, 36.0));
        show_seed(ui, stage, chip, watched.replay.seed, watched.disagreement.as_ref());
    }
}

fn show_viewer(ui: &Ui, mut row: Rect, watched: &Watched, levers: &mut Levers) {
    let field = &watched.state.field;
    let transport = cut_left(&mut row, 210.0, theme::GAP);
    viewer::show_transport(ui, transport, field.round, field.won().is_some(), &mut levers.playback);
    hand::paint_dice(ui, cut_left(&mut row, hand::DICE_WIDTH, theme::GAP), watched);

    write(
        ui.painter(),
        row,
        Align2::LEFT_TOP,
        &watched.replay.setting.title,
        theme::bold(15.0),
        palette::MIST,
    );
    let mut rounds = row.with_min_y(row.min.y + 22.0);
    let width = (rounds.width() / watched.replay.rounds() as f32).min(48.0);
    for round in 1..=watched.replay.rounds() {
        let (label, name) = (round.to_string(), format!("Round {round}"));
        let finish = if round == field.round { Finish::GOLD } else { Finish::QUIET };
        let chip = cut_left(&mut rounds, width - 2.0, 2.0);
        let control = Control::new(ui, chip, &name, None, true);
        let face = finish.paint(ui.painter(), chip, &control);
        write(ui.painter(), face, Align2::CENTER_CENTER, &label, theme::bold(15.0), finish.text);
        if control.activated {
            levers.playback.pace = Pace::Step;
            levers.playback.seek(round - 1);
        }
    }
}
