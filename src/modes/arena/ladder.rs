//! The Gauntlet's rivals in a row, and the card of the one that is chosen.

use crate::{
    content::{Occasion, Rung},
    rules::{FighterId, arena::Body},
    screens::{figure_of, liveries},
    stage::art::Mood,
    widgets::prelude::*,
};

pub const TITLE: &str = "The Gauntlet";

/// One climber's.
pub struct Ladder {
    /// For each rival, the bodies that have beaten it.
    pub wins: Vec<Vec<Body>>,
    /// Those above it are locked.
    pub next: Option<Rung>,
    pub chosen: Rung,
}

pub fn portrait_of(rung: Rung, mood: Mood) -> Picture {
    Picture::head(figure_of(rung.rival().body, Some(rung), FighterId::RIGHT), mood)
}

impl Ladder {
    /// The rival that was pressed.
    pub fn show(&self, ui: &mut Ui) -> Option<Rung> {
        if !theme::is_low(ui) {
            Text::display(TITLE, Size::Title).gold().centred().show(ui);
        }
        let (strip, count) = (space(ui, 46.0), self.wins.len());
        let tiles = Rung::all().zip(cells(strip, count, 3.0));
        let pressed: Vec<Rung> = tiles
            .filter(|&(rung, tile)| self.show_tile(ui, rung, tile))
            .map(|tile| tile.0)
            .collect();
        let words = match self.next.map(|next| next.number() - 1) {
            Some(0) => Text::label(format!("{count} rivals. Beat one to meet the next.")),
            Some(beaten) => Text::label(format!("{beaten} of {count} beaten")),
            None => Text::label("You hold the title! Now try another body.").gold(),
        };
        words.centred().show(ui);
        pressed.first().copied()
    }

    fn show_tile(&self, ui: &mut Ui, rung: Rung, tile: Rect) -> bool {
        let (is_open, name) = (self.next.is_none_or(|next| rung <= next), &rung.rival().name);
        let is_beaten = !self.wins[rung.number() - 1].is_empty();
        let control = Control::new(ui, tile, &format!("Rival {}", rung.number()), None, is_open);
        let (painter, finish) =
            (ui.painter(), if rung == self.chosen { Finish::GOLD } else { Finish::PLAIN });
        let fill = if is_open {
            finish.lit(control.attention)
        } else {
            palette::TWILIGHT.lerp_to_gamma(palette::DUSK, 0.35)
        };
        painter.rect_filled(tile, theme::SMALL_RADIUS, fill);
        let portrait = portrait_of(
            rung,
            if is_beaten && rung != self.chosen { Mood::Hurt } else { Mood::Calm },
        );
        let tint = if is_open { palette::WHITE } else { palette::INK };
        portrait.tinted(tint).paint(painter, tile.center(), 2.0 - tile.width().min(tile.height()));
        control.paint_focus(painter, tile);
        let (mark, colour, state) = match is_open {
            _ if is_beaten => (icon::CHECK_CIRCLE, palette::LEAF_LIGHT, "beaten"),
            true => (icon::SWORD, palette::GOLD, "next"),
            false => (icon::LOCK, palette::MIST, "beat those before it first"),
        };
        let corner = tile.right_bottom() - vec2(8.0, 6.0);
        Text::icon(mark, Size::Small).colour(colour).paint_on_disc(painter, corner, 8.0);
        control.explain(&format!("{name}: {state}"));
        control.activated
    }

    pub fn show_rival(&self, ui: &mut Ui, bodies: [Body; 2]) {
        let (rival, livery) = (self.chosen.rival(), liveries(bodies)[FighterId::RIGHT]);
        let [attack, defense, speed] = rival.build.points();
        Text::display(&rival.name, Size::Heading).colour(livery.light).show(ui);
        Text::remark(format!("Attack {attack}, defense {defense}, speed {speed}")).show(ui);
        let size = theme::unless_low(ui, Size::Body, Size::Small);
        theme::patch(palette::INK).inner_margin(SMALL_GAP).show(ui, |ui| {
            ui.set_width(ui.available_width());
            Text::plain(&rival.style, size).show(ui)
        });
        let greeting = &rival.lines[&Occasion::Greeting][0];
        theme::tray().fill(palette::CREAM).show(ui, |ui| {
            ui.set_width(ui.available_width());
            Text::bold(format!("“{greeting}”"), size).dark().centred().show(ui)
        });
        let wins: Vec<&str> =
            self.wins[self.chosen.number() - 1].iter().map(|body| body.name()).collect();
        if !wins.is_empty() {
            Text::label(format!("Beaten as: {}", wins.join(", ")))
                .colour(palette::LEAF_LIGHT)
                .show(ui);
        }
    }
}
