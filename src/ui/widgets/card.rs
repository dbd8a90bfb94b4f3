//! An action as a large card: icon, name, key, and what it does.

use bevy_egui::egui::{Align2, Key, Painter, Rect, Ui, Vec2, pos2, vec2};

use super::{Control, Finish, Lettering, Picture, button::key_cap, cut_left};
use crate::{shell::palette, ui::theme};

pub enum Emblem<'a> {
    Picture(Picture, f32),
    Icon(&'a str),
}

/// The coach's band along the foot of a card.
pub struct Advice {
    /// Each is a figure and the words after it.
    pub facts: [(String, &'static str); 2],
    pub best: bool,
}

pub struct Card<'a> {
    pub name: &'a str,
    pub key: Key,
    /// A picture is turned clockwise by its angle.
    pub emblem: Emblem<'a>,
    /// Each is a figure and the words after it.
    pub facts: &'a [(String, String)],
    /// How the figures come about.
    pub tooltip: &'a dyn Fn(&mut Ui),
    pub advice: Option<Advice>,
    /// Whether the player is being asked.
    pub offered: bool,
    /// Why it cannot be chosen even so.
    pub obstacle: Option<&'a str>,
}

impl Advice {
    pub const HEIGHT: f32 = 28.0;

    fn paint(&self, painter: &Painter, band: Rect) {
        painter.rect_filled(band, 7, palette::NIGHT);
        let mut room = band.shrink2(vec2(8.0, 0.0));
        let star = cut_left(&mut room, 16.0, 4.0);
        if self.best {
            painter.text(
                star.center(),
                Align2::CENTER_CENTER,
                egui_phosphor::fill::STAR,
                theme::icons(17.0),
                palette::GOLD,
            );
        }
        for (index, ((figure, words), side)) in
            self.facts.iter().zip([Align2::LEFT_CENTER, Align2::RIGHT_CENTER]).enumerate()
        {
            let colour = if self.best && index == 0 { palette::GOLD } else { palette::CREAM };
            Lettering::fitted(
                painter,
                &format!("{figure} {words}"),
                theme::bold(15.0),
                colour,
                room.width() / 2.0 - 2.0,
            )
            .paint(painter, side.pos_in_rect(&room), side);
        }
    }
}

impl Card<'_> {
    /// Whether it was chosen.
    pub fn show(self, ui: &Ui, rect: Rect) -> bool {
        let enabled = self.offered && self.obstacle.is_none();
        let control = Control::new(ui, rect, self.name, Some(self.key), enabled);
        let finish = if enabled { Finish::PARCHMENT } else { Finish::DIMMED };
        let painter = ui.painter();
        let mut face = finish.paint(painter, rect, &control).shrink2(vec2(10.0, 7.0));

        if let Some(advice) = &self.advice {
            let band;
            (face, band) = face.split_top_bottom_at_y(face.max.y - Advice::HEIGHT);
            advice.paint(painter, band.with_min_y(band.min.y + 4.0));
        }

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
        // It would cover the blow that the card has just ordered.
        if self.offered {
            control.explain_with(self.tooltip);
        }
        control.activated
    }
}
