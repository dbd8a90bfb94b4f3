//! The title screen's menu, which the modes fill.

use std::collections::BTreeMap;

use bevy::prelude::{App, Deref, DerefMut, Resource, World};
use bevy_egui::egui::Key;

use crate::{
    app::{Overlay, Screen},
    widgets::Picture,
};

/// From the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MenuRow {
    /// The main button.
    Main,
    /// The other ways to play, two to a row.
    Games,
    Last,
    /// Behind the More button.
    More,
}

#[derive(Clone, Copy)]
pub enum OnPress {
    Go(Screen),
    Open(Overlay),
    Run(fn(&mut World)),
}

pub struct MenuEntry {
    pub label: &'static str,
    pub icon: Option<&'static str>,
    pub key: Option<Key>,
    /// A picture, and a line under the label that says what it is.
    pub feature: Option<(Picture, String)>,
    pub on_press: OnPress,
}

impl MenuEntry {
    pub fn new(label: &'static str, icon: &'static str, on_press: OnPress) -> Self {
        Self { label, icon: Some(icon), key: None, feature: None, on_press }
    }

    pub fn featured(
        label: &'static str,
        picture: Picture,
        subtitle: &str,
        on_press: OnPress,
    ) -> Self {
        Self { label, icon: None, key: None, feature: Some((picture, subtitle.into())), on_press }
    }

    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    /// At that `place` in its `row`, from the left.
    pub fn add(self, app: &mut App, row: MenuRow, place: u8) {
        app.world_mut().resource_mut::<Menu>().insert((row, place), self);
    }
}

/// By row, and by place in the row from the left.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Menu(BTreeMap<(MenuRow, u8), MenuEntry>);
