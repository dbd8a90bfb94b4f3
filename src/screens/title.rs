//! The title screen.

use bevy::prelude::{App, Command, Commands, OnEnter, Query, Res, ResMut};
use bevy_egui::egui::Event;

use super::{
    Browse, Menu, MenuEntry, MenuRow, OnPress, Open, RULEBOOK, SEEDS, Share, settings::SETTINGS,
    viewing::HISTORY,
};
use crate::{
    app::{Overlay, Overlays, Quit, Screen, Transition},
    content,
    platform::IN_BROWSER,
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
    let opener = |overlay: Overlay, icon| MenuEntry::new(overlay.0, icon, OnPress::Open(overlay));
    opener(HISTORY, icon::FILM_STRIP).add(app, MenuRow::Extras, 0);
    MenuEntry::new("Open a file", icon::FOLDER_OPEN, browse).add(app, MenuRow::Extras, u8::MAX);
    MenuEntry::new("Seed", icon::DICE_FIVE, OnPress::Open(SEEDS)).add(app, MenuRow::Last, 0);
    opener(RULEBOOK, icon::BOOK_OPEN).add(app, MenuRow::Last, 1);
    opener(SETTINGS, icon::GEAR).add(app, MenuRow::Last, 2);
    let backup = OnPress::Run(|world| Share::Everything.apply(world));
    MenuEntry::new("Backup", icon::ARCHIVE, backup).add(app, MenuRow::Last, 3);
    if !IN_BROWSER {
        quit.key(Key::N).add(app, MenuRow::Last, u8::MAX);
    }
    add_panels(app.add_systems(OnEnter(Screen::TITLE), set_scene), Screen::TITLE, show);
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
    mut figures: Query<&mut Puppet>,
) {
    let Some(mut ui) = canvas.root() else { return };
    // In a low, wide window the stage shrinks and the menu does not.
    let apart = if ui.max_rect().aspect_ratio() > 1.9 { 130.0 } else { 0.0 };
    figures.iter_mut().for_each(|mut figure| figure.give_way = theme::unless_low(&ui, 0.0, apart));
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
    if let Some(link) = pasted_link(&ui).filter(|_| overlays.is_empty()) {
        commands.write_message(Open::Link(link));
    }
    let logo = Picture::alone(Sheet::Logo, "logo");
    logo.paint(ui.painter(), sky.center(), (2.0 * sky.height()).min(LOGO_WIDTH));
}

/// A desktop has no address bar.
fn pasted_link(ui: &Ui) -> Option<String> {
    ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Paste(text) if text.contains('#') => Some(text.clone()),
            _ => None,
        })
    })
}

fn show_menu(ui: &mut Ui, menu: &Menu) -> Option<OnPress> {
    let size = theme::unless_low(ui, Size::Title, Size::Heading);
    Text::display(content::QUESTION, size).centred().outlined().show(ui);
    let (entries, mut chosen) = (menu.iter().collect::<Vec<_>>(), None);
    for entries in entries.chunk_by(|a, b| a.0.0 == b.0.0) {
        let place = entries[0].0.0;
        centred(ui, if place < MenuRow::Extras { 470.0 } else { 690.0 }, |ui| {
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
            let button = button.featuring(Picture::head(*figure, Mood::Calm), subtitle);
            let is_first = place == MenuRow::Featured(0);
            if is_first { button.main() } else { button.finish(Finish::PARCHMENT) }
        }
        (_, MenuRow::Featured(_)) => Button::stacked(icon, entry.label, entry.label),
        (_, MenuRow::Games) => button.icon(icon).finish(Finish::PARCHMENT),
        _ if entry.key.is_some() => button,
        _ => button.icon(icon),
    };
    button.key(entry.key).show(ui)
}
