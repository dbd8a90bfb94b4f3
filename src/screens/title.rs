//! The title screen.

use bevy::prelude::{App, Commands, IntoScheduleConfigs, OnEnter, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Browse, Menu, MenuEntry, MenuRow, OnPress, RULEBOOK, SEEDS, settings::SETTINGS,
    viewing::HISTORY,
};
use crate::{
    app::{Overlays, Quit, Screen, Transition},
    content,
    rules::FighterId,
    stage::{
        Follow, Puppet, Scene, Shot, Sound,
        art::{Mood, Sheet},
    },
    widgets::prelude::*,
};

const LOGO_WIDTH: f32 = 600.0;
const SHOT: Shot =
    Shot { width: 1400.0, above: 680.0, below: 105.0, distance: 1.0, follow: Follow::Nothing };

pub fn plugin(app: &mut App) {
    let browse = OnPress::Run(|world| _ = world.write_message(Browse::Anything));
    let quit = MenuEntry::new("Quit", "", OnPress::Run(|world| _ = world.write_message(Quit)));
    let entries = [
        (MenuRow::Extras, 0, MenuEntry::new("History", icon::FILM_STRIP, OnPress::Open(HISTORY))),
        (MenuRow::Extras, u8::MAX, MenuEntry::new("Open a file", icon::FOLDER_OPEN, browse)),
        (MenuRow::Last, 0, MenuEntry::new("Seed", icon::DICE_FIVE, OnPress::Open(SEEDS))),
        (MenuRow::Last, 1, MenuEntry::new("Rulebook", icon::BOOK_OPEN, OnPress::Open(RULEBOOK))),
        (MenuRow::Last, 2, MenuEntry::new("Settings", icon::GEAR, OnPress::Open(SETTINGS))),
        (MenuRow::Last, u8::MAX, quit.key(Key::N)),
    ];
    entries.into_iter().for_each(|(row, place, entry)| Menu::add(app, row, place, entry));
    app.add_systems(OnEnter(Screen::TITLE), set_scene).add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Screen).run_if(in_state(Screen::TITLE)),
    );
}

fn set_scene(mut commands: Commands) {
    commands.queue(Scene { backdrop: Sheet::Glade, shot: SHOT, music: Sound::MenuMusic });
    for id in FighterId::BOTH {
        Puppet::spawn(&mut commands, id, Sheet::DUELISTS[id], [-440.0, 470.0][id]);
    }
}

fn show(
    mut commands: Commands,
    mut canvas: Canvas,
    menu: Res<Menu>,
    mut transition: ResMut<Transition>,
    mut overlays: ResMut<Overlays>,
) {
    let Some(mut ui) = canvas.root() else { return };
    let mut sky = ui.max_rect();
    canvas.leave_for_stage(&ui, sky, sky);
    // In a tall window the menu stays near the logo.
    sky = sky.shrink2(vec2(0.0, 0.25 * (sky.height() - 760.0).max(0.0)));
    match dock(&mut ui, &mut sky, "menu", false, |ui| show_menu(ui, &menu)) {
        Some(OnPress::Go(screen)) => transition.go(screen),
        Some(OnPress::Open(overlay)) => overlays.push(overlay),
        Some(OnPress::Run(action)) if !transition.is_leaving() => commands.queue(action),
        _ => {}
    }
    let logo = Picture::alone(ui.ctx(), Sheet::Logo, "logo", LOGO_WIDTH);
    logo.paint(ui.painter(), sky.center(), (2.0 * sky.height()).min(LOGO_WIDTH));
}

fn show_menu(ui: &mut Ui, menu: &Menu) -> Option<OnPress> {
    Text::display(content::QUESTION, theme::unless_low(ui, Size::Title, Size::Heading))
        .centred()
        .outlined()
        .show(ui);
    let (entries, mut chosen) = (menu.iter().collect::<Vec<_>>(), None);
    for entries in entries.chunk_by(|a, b| a.0.0 == b.0.0) {
        let place = entries[0].0.0;
        centred(ui, if place < MenuRow::Extras { 470.0 } else { 660.0 }, |ui| {
            row(ui, |row| {
                for (_, entry) in entries {
                    let is_aside = matches!(place, MenuRow::Featured(_)) && entry.feature.is_none();
                    let ui = &mut if is_aside { row.fit() } else { row.grow(1.0) };
                    chosen = show_entry(ui, place, entry).then_some(entry.on_press).or(chosen);
                }
            })
        });
    }
    chosen
}

fn show_entry(ui: &mut Ui, place: MenuRow, entry: &MenuEntry) -> bool {
    let (button, icon) = (Button::new(entry.label), entry.icon.unwrap_or_default());
    let button = match (&entry.feature, place) {
        (Some((figure, subtitle)), _) => {
            let button =
                button.featuring(Picture::head(ui.ctx(), *figure, Mood::Calm, 76.0), subtitle);
            if place == MenuRow::Featured(0) {
                button.main()
            } else {
                button.finish(Finish::PARCHMENT)
            }
        }
        (_, MenuRow::Featured(_)) => Button::stacked(icon, entry.label, entry.label),
        (_, MenuRow::Games) => button.icon(icon).finish(Finish::PARCHMENT),
        _ if entry.key.is_some() => button,
        _ => button.icon(icon),
    };
    button.key(entry.key).show(ui)
}
