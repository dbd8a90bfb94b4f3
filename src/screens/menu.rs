//! The title screen's menu, which the modes fill.

use std::collections::BTreeMap;

use bevy::prelude::{App, Deref, DerefMut, Resource, World};
use bevy_egui::egui::Key;

use crate::{
    app::{Overlay, Screen},
    stage::art::Sheet,
};

/// From the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MenuRow {
    /// A row to itself for each of the largest modes. The first is the main button.
    Featured(u8),
    Games,
    Extras,
    Last,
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
    /// A figure whose head is shown, and a line under the label.
    pub feature: Option<(Sheet, String)>,
    pub on_press: OnPress,
}

impl MenuEntry {
    pub fn new(label: &'static str, icon: &'static str, on_press: OnPress) -> Self {
        Self { label, icon: Some(icon), key: None, feature: None, on_press }
    }

    pub fn featured(label: &'static str, figure: Sheet, subtitle: &str, on_press: OnPress) -> Self {
        Self { label, icon: None, key: None, feature: Some((figure, subtitle.into())), on_press }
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
