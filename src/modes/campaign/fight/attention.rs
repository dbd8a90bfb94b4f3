//! What the player is pointing at in a fight, and what its panels show of that.

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::preview::Preview;
use crate::{
    modes::campaign::view::FightView,
    rules::{
        Position, Seat,
        fight::{Order, Play},
    },
    stage::Framing,
    widgets::Control,
};

/// What the pointer or the focus is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointed {
    Order(Order),
    /// One of the Warrior's actions that cannot be played now.
    Action(u8),
    Foe(Seat),
    /// One with something on it.
    Place(Position),
}

/// What the player is doing with this frame's controls.
#[derive(Default)]
pub struct Attention {
    pub pointed: Option<Pointed>,
    pub chosen: Option<Order>,
    pub undoes: bool,
}

impl Attention {
    /// The pointer outranks the focus.
    pub fn note(&mut self, control: &Control, pointed: Pointed) {
        if control.is_attended() && (self.pointed.is_none() || control.response.hovered()) {
            self.pointed = Some(pointed);
        }
        if let (true, Pointed::Order(order)) = (control.activated, pointed) {
            self.chosen = Some(order);
        }
    }
}

/// The fight as its panels see it.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub view: &'a FightView,
    pub framing: &'a Framing,
    /// Of every order. There are none unless the player is being asked.
    pub previews: &'a [Preview],
    /// Of the play that is pointed at, or else of ending the turn.
    pub preview: Option<&'a Preview>,
    pub pointed: Option<Pointed>,
    pub selected: u8,
    pub can_undo: bool,
}

impl Sight<'_> {
    pub fn is_asking(&self) -> bool {
        self.preview.is_some()
    }

    pub fn preview_of(&self, play: Play) -> Option<&Preview> {
        self.previews.iter().find(|preview| preview.order == Order::Play(play))
    }

    /// A point over the floor, in stage units.
    pub fn project(&self, x: f32, height: f32) -> Pos2 {
        self.framing.project(bevy::math::vec2(x, height))
    }

    pub fn tile(&self, place: Position) -> Rect {
        let (x, half) = (self.view.ground().x(place), self.view.ground().metre / 2.0);
        let [left, right] = [x - half, x + half].map(|x| self.project(x, 0.0));
        let height = (0.48 * (right.x - left.x)).clamp(18.0, 34.0);
        Rect::from_min_max(left + vec2(1.5, 0.24 * height), right + vec2(-1.5, 1.24 * height))
    }
}
