//! An action as a large card: icon, name, key, and what it does.

use bevy_egui::egui::{Align2, Key, Rect, Ui, Vec2, pos2, vec2};

use super::{Control, Finish, Lettering, Picture, button::key_cap, cut_left};
use crate::{shell::palette, ui::theme};

pub enum Emblem<'a> {
    Picture(Picture, f32),
    Icon(&'a str),
}

pub struct Card<'a> {
    pub name: &'a str,
    pub key: Key,
    /// A picture is turned clockwise by its angle.
    pub emblem: Emblem<'a>,
    /// Each is a figure and the words after it.
    pub facts: &'a [(String, String)],
    /// How the figures come about.
    pub tooltip: String,
    /// Whether the player is being asked.
    pub offered: bool,
    /// Why it cannot be chosen even so.
    pub obstacle: Option<&'a str>,
}

impl Card<'_> {
    /// Whether it was chosen.
    pub fn show(self, ui: &Ui, rect: Rect) -> bool {
        let enabled = self.offered && self.obstacle.is_none();
        let control = Control::new(ui, rect, self.name, Some(self.key), enabled);
        let finish = if enabled { Finish::PARCHMENT } else { Finish::DIMMED };
        let painter = ui.painter();
        let mut face = finish.paint(painter, rect, &control).shrink2(vec2(10.0, 7.0));

        let side = face.height().min(face.width() * 0.3);
        let plate = cut_left(&mut face, side, 10.0);
        painter.rect_filled(plate, 8, if enabled { palette::TWILIGHT } else { palette::NIGHT });
        match self.emblem {
            Emblem::Picture(picture, angle) => {
                let tint = if enabled { palette::WHITE } else { palette::HAZE };
                picture.paint(
                    painter,
                    plate.center(),
                    side * (0.92 + 0.12 * control.attention),
                    angle,
                    tint,
                );
            }
            Emblem::Icon(icon) => {
                let colour = if enabled { palette::GOLD } else { palette::HAZE };
                painter.text(
                    plate.center(),
                    Align2::CENTER_CENTER,
                    icon,
                    theme::icons((side * 0.6).round()),
                    colour,
                );
            }
        }
        key_cap(painter, plate.left_top() - Vec2::splat(4.0), Align2::LEFT_TOP, self.key);

        let large = face.height() > 70.0;
        let (name_size, fact_size, pitch) =
            if large { (22.0, 16.0, 25.0) } else { (18.0, 14.0, 17.0) };
        let name = Lettering::fitted(
            painter,
            self.name,
            theme::display(name_size),
            finish.text,
            face.width(),
        );
        let lines = if self.obstacle.is_some() { 1 } else { self.facts.len() };
        let top = face.center().y - (name.size().y + pitch * lines as f32) / 2.0;
        let mut y =
            name.paint(painter, pos2(face.min.x, top), Align2::LEFT_TOP).max.y + pitch / 2.0;
        let obstacle = self.obstacle.map(|obstacle| [(String::new(), obstacle.to_owned())]);
        for (figure, words) in obstacle.as_ref().map_or(self.facts, |only| only) {
            let accent = if enabled { palette::RED.dark } else { finish.text };
            let after = painter
                .text(
                    pos2(face.min.x, y),
                    Align2::LEFT_CENTER,
                    figure,
                    theme::bold(fact_size + 1.0),
                    accent,
                )
                .max
                .x;
            let after = after + if figure.is_empty() { 0.0 } else { 5.0 };
            Lettering::fitted(
                painter,
                words,
                theme::text(fact_size),
                finish.text,
                face.max.x - after,
            )
            .paint(painter, pos2(after, y), Align2::LEFT_CENTER);
            y += pitch;
        }
        control.explain(self.tooltip);
        control.activated
    }
}
