//! The screen for a campaign fight.

use bevy::prelude::{Local, Res, World};
use bevy_egui::egui;

use super::{
    arrows,
    attention::{Attention, Pointed, Sight},
    badges, cards, explanation, floor, hand, last_chance,
    preview::{Outlook, Preview},
    review, turn_order,
};
use crate::{
    campaign::{Bout, Deed, Run},
    content::{campaign::campaign, counted},
    modes::campaign::{
        current_run::{CurrentRun, LESSONS},
        hero_bar,
        view::FightView,
    },
    replay::{FightReplay, Record},
    rules::fight::Order,
    screens::battle::{
        Arrangement, BattleScreen, SECONDS_BEFORE_ASKING, TOOLS_WIDTH, paint_float, show_throws,
        show_transport,
    },
    stage::Pace,
    widgets::prelude::*,
};

type Panels<'w, 's> = BattleScreen<'w, 's, FightReplay>;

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
    /// The boss's kit. Nor may a resting pointer hide what it says in its next phase.
    phase: Option<u8>,
    outlook: Outlook,
    /// Of the hand and the cards. The verdict keeps it, so that the field stays where it is.
    height: f32,
    /// The most that the explanation has needed in this fight, in a `window` of that size.
    strip: f32,
    window: Vec2,
}

impl Desk {
    fn follow(&mut self, ui: &Ui, view: &FightView, is_asking: bool) {
        let (field, is_opening) =
            (&view.field, view.is_live && view.orders_given() == 0 && !is_asking);
        let stirs = ui.input(|input| {
            input.pointer.delta() != Vec2::ZERO
                || input.events.iter().any(|event| {
                    matches!(event, egui::Event::Key { .. } | egui::Event::Touch { .. })
                })
        });
        let phase = view.leader().map(|boss| view[boss].condition.kit);
        let has_changed = std::mem::replace(&mut self.phase, phase) != phase;
        self.has_stirred = !is_opening && !has_changed && (self.has_stirred || stirs);
        if view.orders_given() == 0 && !is_asking || self.window != ui.max_rect().size() {
            (self.strip, self.window) = (0.0, ui.max_rect().size());
        }
        if is_opening || field.round != self.round {
            (self.round, self.selected) = (field.round, u8::MAX);
        }
        if !is_asking {
            self.outlook = Outlook::default();
        } else if field.free_face(self.selected).is_none() {
            self.selected = field.free_dice().next().map_or(0, |(slot, _)| slot);
        }
    }
}

pub fn show(mut panels: Panels, current: Res<CurrentRun>, mut desk: Local<Desk>) {
    let Some(mut ui) = panels.begin() else { return };
    let (view, framing) = (Res::clone(&panels.view), Res::clone(&panels.framing));
    let (desk, is_asking) = (&mut *desk, panels.playback.prompt().is_some());
    desk.follow(&ui, &view, is_asking);
    let previews = if is_asking { desk.outlook.of(&view) } else { &[] };
    let find = |pointed: Option<Pointed>| {
        previews.iter().find(|preview| Some(Pointed::Order(preview.order)) == pointed)
    };
    let sight = Sight {
        view: &view,
        framing: &framing,
        previews,
        preview: find(desk.pointed).or(find(Some(Pointed::Order(Order::End)))),
        pointed: desk.pointed,
        selected: desk.selected,
        can_undo: is_asking && current.run().and_then(Run::bout).is_some_and(Bout::can_undo),
    };

    // The run counts a fight as done while its last blow is still being shown.
    let fought = |run: &Run| run.deeds.len().checked_sub(run.bout().is_none().into());
    let lesson = current.run().and_then(|run| match (run.outset.hero(), fought(run)?) {
        (hero, fought) if hero.id == campaign().heroes[0].id => LESSONS.get(fought).copied(),
        (hero, fought) => (fought == 0).then_some(hero.id.as_str()),
    });
    let hints = lesson.map(|lesson| (lesson, view.orders_given()));
    let (mut attention, mut on_top) = (Attention::default(), Attention::default());
    let mut cards_top = ui.max_rect().max.y;
    let controls = |ui: &mut Ui, panels: &mut Panels| match view.field.won() {
        _ if !view.is_live => panels.beside_tools(ui, 780.0, None, show_viewer, |_, _| ()),
        Some(won) => {
            let onward = |ui: &mut Ui, panels: &mut Panels| show_onward(ui, panels, &current, won);
            ui.set_min_height(desk.height);
            ui.add_space((desk.height / 2.0 - 48.0).max(0.0));
            let deed = current.run().and_then(|run| run.deeds.last());
            deed.filter(|deed| deed.coins > 0).inspect(|deed| show_wages(ui, deed));
            panels.beside_tools(ui, 0.0, None, onward, |_, _| ())
        }
        None => {
            desk.selected =
                hand::show(ui, sight, &mut attention, |ui| panels.show_toolbar(ui, None));
            cards_top = ui.cursor().min.y;
            cards::show(ui, sight, &mut attention);
            desk.height = ui.min_rect().height();
        }
    };
    let bar = |ui: &mut Ui, _: &Panels| {
        let width = (0.27 * ui.available_width()).min(330.0);
        let fate = sight.preview.map(|preview| preview.forecast.fates[0]);
        row(ui, |row| {
            row.align = Align::Min;
            hero_bar::show_in_fight(&mut row.fixed(width), &view, fate);
            turn_order::show(&mut row.grow(1.0), sight, &mut on_top);
        });
        desk.strip = explanation::show(ui, sight, desk.strip);
    };
    // For a boss's badge. The first fights have none, and need the room for their hints.
    let headroom = if hints.is_some() { 0.0 } else { theme::unless_low(&ui, 80.0, 0.0) };
    let (room, arrangement) = (ui.max_rect(), Arrangement { floats: false, hints, headroom });
    let sky = panels.lay_out(&mut ui, room, arrangement, controls, bar);
    attention.pointed = on_top.pointed.or(attention.pointed);
    floor::show(&ui, sight, &mut attention);
    arrows::paint(&ui, sight);
    badges::show(&ui, sky, sight, &panels.puppets, &mut attention);
    let with_strip = sky.with_min_y(sky.min.y - desk.strip);
    // Over the cards, which are idle while dice fall. A replay has none.
    let tray = if view.is_live { room.with_min_y(cards_top) } else { with_strip };
    show_news(&mut ui, with_strip, tray, &mut panels);

    desk.pointed = attention.pointed.filter(|_| desk.has_stirred);
    let is_fatal = |order: Order| find(Some(Pointed::Order(order))).is_some_and(Preview::is_fatal);
    match attention.chosen {
        _ if attention.undoes => panels.commands.queue(CurrentRun::undo),
        Some(order) if is_fatal(order) => {
            panels.commands.queue(move |world: &mut World| last_chance::ask(world, order))
        }
        Some(order) => panels.playback.give(order),
        None => {}
    }
}

fn show_wages(ui: &mut Ui, deed: &Deed) {
    let (wages, betrayals) = (&campaign().numbers.wages, u32::from(deed.betrayals));
    let felled = format!(
        "{} for {} felled by friends",
        wages.betrayal * betrayals,
        counted(betrayals, "foe")
    );
    let bonuses = [
        deed.unhurt.then(|| format!("{} for not being hurt", wages.unhurt)),
        (betrayals > 0).then_some(felled),
    ];
    let bonuses = bonuses.into_iter().flatten().reduce(|one, other| format!("{one}, and {other}"));
    let words = format!(
        "You earn {} coins{}.",
        deed.coins,
        bonuses.map_or(String::new(), |it| format!(", with {it}"))
    );
    Text::bold(words, theme::unless_low(ui, Size::Large, Size::Small)).gold().centred().show(ui);
}

fn show_onward(ui: &mut Ui, panels: &mut Panels, current: &CurrentRun, won: bool) {
    if panels.view.since_verdict < SECONDS_BEFORE_ASKING {
        ui.set_invisible();
    }
    let onward = Button::new(if won { "Onward" } else { "Face the music" }).named("Onward");
    let review =
        Button::new(if won { "Review" } else { "Why did I lose?" }).named("Review").large();
    let room_to_spare = (ui.available_width() - 600.0).clamp(0.0, TOOLS_WIDTH);
    row(ui, |cells| {
        // Makes up for the toolbar, so that they stand under the middle of the stage.
        cells.fixed(room_to_spare);
        centred(&mut cells.grow(1.0), 600.0, |ui| {
            row(ui, |row| {
                if review.key(Key::V).show(&mut row.grow(0.85)) {
                    panels.commands.queue(review::open);
                }
                if onward.key(Key::Enter).main().show(&mut row.grow(1.0)) {
                    current.resume(&mut panels.transition);
                }
            })
        })
    });
}

/// The verdict, rising numbers, and the dice that are thrown in the `tray`.
fn show_news(ui: &mut Ui, sky: Rect, tray: Rect, panels: &mut Panels) {
    let view = Res::clone(&panels.view);
    if view.verdict.is_none() && !view.captions.throws.is_empty() {
        if view.is_live {
            ui.painter().rect_filled(tray, 0, palette::NIGHT.gamma_multiply(0.8));
        }
        show_throws(ui, tray, &view.captions, [palette::BLUE, palette::RED]);
    }
    panels.show_verdict(ui, sky, 600.0, false);
    for float in &view.captions.floats {
        panels.point_on(float.who, 0.0, 90.0).inspect(|&from| paint_float(ui, sky, float, from));
    }
}

fn show_viewer(ui: &mut Ui, panels: &mut Panels) {
    let (view, playback) = (&*panels.view, &mut *panels.playback);
    row(ui, |row| {
        row.gap = GAP;
        show_transport(&mut row.fixed(TOOLS_WIDTH), view, playback);
        hand::show_tray(&mut row.fit(), view, None);
        let review = Button::stacked(icon::LIGHTBULB, "Review", "Review").key(Key::V);
        if review.enabled(view.disagreement.is_none()).show(&mut row.fixed(64.0)) {
            panels.commands.queue(review::open);
        }
        let ui = &mut row.grow(1.0);
        Text::label(&view.replay.setting.title).quiet().at_most(3).show(ui);
        let (count, strip) = (view.replay.last_round(), space(ui, 32.0));
        let strip = strip.with_max_x(strip.max.x.min(strip.min.x + 48.0 * count as f32));
        for (round, chip) in (1..).zip(cells(strip, count as usize, 2.0)) {
            let control = Control::new(ui, chip, &format!("Round {round}"), None, true);
            let finish = if round == view.round() { Finish::GOLD } else { Finish::PLAIN };
            ui.painter().rect_filled(chip, theme::SMALL_RADIUS, finish.lit(control.attention));
            control.paint_focus(ui.painter(), chip);
            let number = Text::label(round).colour(finish.text);
            (chip.width() > 16.0).then(|| number.paint_centred(ui.painter(), chip.center()));
            if control.activated {
                playback.pace = Pace::Step;
                playback.seek(round - 1);
            }
        }
    });
}
