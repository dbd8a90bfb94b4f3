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
    stage::{Follow, Puppet, Scene, Shot, Sound, art::Sheet},
    widgets::prelude::*,
};

const MORE: Overlay = Overlay("More");
const LOGO_WIDTH: f32 = 600.0;
const SHOT: Shot =
    Shot { width: 1400.0, above: 680.0, below: 105.0, distance: 1.0, follow: Follow::Nothing };

pub fn plugin(app: &mut App) {
    let browse = OnPress::Run(|world| _ = world.write_message(Browse::Anything));
    let quit = MenuEntry::new("Quit", "", OnPress::Run(|world| _ = world.write_message(Quit)));
    let opener = |overlay: Overlay, icon| MenuEntry::new(overlay.0, icon, OnPress::Open(overlay));
    let backup = OnPress::Run(|world| Share::Everything.apply(world));
    opener(RULEBOOK, icon::BOOK_OPEN).add(app, MenuRow::More, 10);
    opener(HISTORY, icon::FILM_STRIP).add(app, MenuRow::More, 11);
    MenuEntry::new("Seed", icon::DICE_FIVE, OnPress::Open(SEEDS)).add(app, MenuRow::More, 12);
    MenuEntry::new("Open a file", icon::FOLDER_OPEN, browse).add(app, MenuRow::More, 13);
    MenuEntry::new("Backup", icon::ARCHIVE, backup).add(app, MenuRow::More, 14);
    opener(SETTINGS, icon::GEAR).add(app, MenuRow::Last, 0);
    opener(MORE, icon::DOTS_THREE_OUTLINE).add(app, MenuRow::Last, 1);
    add_dialog(app, show_more);
    if !IN_BROWSER {
        quit.key(Key::N).add(app, MenuRow::Last, u8::MAX);
    }
    add_panels(app.add_systems(OnEnter(Screen::TITLE), set_scene), Screen::TITLE, show);
}

fn set_scene(mut commands: Commands) {
    commands.queue(Scene { backdrop: Sheet::Glade, shot: SHOT, music: Sound::MenuMusic });
    for id in FighterId::BOTH {
        Puppet::spawn(&mut commands, id, Sheet::DUELISTS[id], [-505.0, 512.0][id]);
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
    let apart = if ui.max_rect().aspect_ratio() > 1.9 { 190.0 } else { 0.0 };
    figures.iter_mut().for_each(|mut figure| figure.give_way = theme::unless_low(&ui, 0.0, apart));
    let mut sky = ui.max_rect();
    canvas.leave_for_stage(&ui, sky, sky);
    // In a tall window the menu stays near the logo.
    sky = sky.shrink2(vec2(0.0, 0.25 * (sky.height() - 760.0).max(0.0)));
    if let Some(on_press) = dock(&mut ui, &mut sky, "menu", false, |ui| show_menu(ui, &menu)) {
        act(on_press, &mut commands, &mut transition, &mut overlays);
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

fn act(
    on_press: OnPress,
    commands: &mut Commands,
    transition: &mut Transition,
    overlays: &mut Overlays,
) {
    match on_press {
        OnPress::Go(screen) => transition.go(screen),
        OnPress::Open(overlay) => overlays.push(overlay),
        OnPress::Run(action) if !transition.is_leaving() => commands.queue(action),
        OnPress::Run(_) => {}
    }
}

fn show_menu(ui: &mut Ui, menu: &Menu) -> Option<OnPress> {
    let size = theme::unless_low(ui, Size::Title, Size::Heading);
    Text::display(content::QUESTION, size).centred().outlined().show(ui);
    let rows = [(MenuRow::Main, 650.0, 2), (MenuRow::Games, 650.0, 2), (MenuRow::Last, 420.0, 3)];
    let chosen = rows.map(|(place, widest, across)| {
        centred(ui, widest, |ui| show_entries(ui, menu, place, across))
    });
    chosen.into_iter().flatten().next()
}

/// What is chosen there takes its place, so that Back leads to the title.
fn show_more(
    mut commands: Commands,
    mut dialog: Dialog,
    menu: Res<Menu>,
    mut transition: ResMut<Transition>,
) {
    dialog.show(MORE, vec2(520.0, f32::INFINITY), |ui, overlays| {
        let closed = dialog_heading(ui, "More", |row| _ = row.grow(1.0));
        let Some(on_press) = show_entries(ui, &menu, MenuRow::More, 2) else { return closed };
        overlays.pop();
        act(on_press, &mut commands, &mut transition, overlays);
        false
    });
}

fn show_entries(ui: &mut Ui, menu: &Menu, place: MenuRow, across: usize) -> Option<OnPress> {
    let entries = menu.range((place, 0)..=(place, u8::MAX)).map(|(_, entry)| entry);
    let mut chosen = None;
    for entries in entries.collect::<Vec<_>>().chunks(across) {
        row(ui, |row| {
            for entry in entries {
                let is_aside = place == MenuRow::Main && entry.feature.is_none();
                let ui = &mut if is_aside { row.fit() } else { row.grow(1.0) };
                chosen = show_entry(ui, place, entry).then_some(entry.on_press).or(chosen);
            }
        });
    }
    chosen
}

fn show_entry(ui: &mut Ui, place: MenuRow, entry: &MenuEntry) -> bool {
    let (button, icon) = (Button::new(entry.label), entry.icon.unwrap_or_default());
    let button = match (&entry.feature, place) {
        (Some((picture, subtitle)), MenuRow::Main) => button.featuring(*picture, subtitle).main(),
        (Some((picture, subtitle)), _) => {
            button.featuring(*picture, subtitle).finish(Finish::PARCHMENT)
        }
        (_, MenuRow::Main) => Button::stacked(icon, entry.label, entry.label),
        (_, MenuRow::More) => button.icon(icon).large(),
        _ if entry.key.is_some() => button,
        _ => button.icon(icon),
    };
    button.key(entry.key).show(ui)
}
