//! The coach's chance to win, which is also its switch.

use super::View;
use crate::{
    app::palette::Livery, rules::FighterId, screens::battle::TOOLS_WIDTH, widgets::prelude::*,
};

const NAME: &str = "Coach";

pub struct Gauge {
    pub heading: String,
    pub figure: String,
    /// Beside the figure.
    pub remark: String,
    /// And whose it is.
    pub chance: Option<(f64, FighterId)>,
    /// Named figures to show in place of all that.
    pub sums: Vec<(&'static str, String)>,
    pub explanation: String,
}

impl Gauge {
    pub fn show(self, ui: &mut Ui, view: &View, is_on: &mut bool) {
        if !*is_on {
            let button = Button::new("Show coach").named(NAME).icon(icon::GRADUATION_CAP);
            return *is_on ^= button.key(Key::C).show(ui);
        }
        let tile = Tile { key: Some(Key::C), ..Tile::new(&NAME, Finish::QUIET) };
        let control = tile.show(ui, |ui, _| {
            let is_wide = ui.available_width() > TOOLS_WIDTH;
            row(ui, |row| {
                row.align = if is_wide { Align::Center } else { Align::Min };
                if self.sums.is_empty() {
                    Text::label(&self.heading).quiet().one_line().show(&mut row.grow(1.0));
                    is_wide.then(|| self.show_figure(&mut row.grow(1.0)));
                } else {
                    self.show_sums(&mut row.grow(1.0));
                }
                key_cap(&mut row.fit(), Key::C);
            });
            if self.sums.is_empty() {
                (!is_wide).then(|| self.show_figure(ui));
                self.show_bar(ui, view.liveries());
            }
        });
        control.describe(&format!("{} {}. {}", self.heading, self.figure, self.remark));
        control.explain(&format!("{} Press to turn the coach off.", self.explanation));
        *is_on ^= control.activated;
    }

    fn show_figure(&self, ui: &mut Ui) {
        row(ui, |row| {
            Text::display(&self.figure, Size::Heading).show(&mut row.fit());
            Text::label(&self.remark).gold().right().show(&mut row.grow(1.0));
        });
    }

    fn show_sums(&self, ui: &mut Ui) {
        for (what, value) in &self.sums {
            row(ui, |row| {
                Text::label(what).quiet().show(&mut row.grow(1.0));
                Text::display(value, Size::Small).show(&mut row.fit());
            });
        }
    }

    fn show_bar(&self, ui: &mut Ui, liveries: [Livery; 2]) {
        let (bar, painter) = (space(ui, 10.0), ui.painter());
        let foes = self.chance.map_or(palette::INK, |(_, side)| liveries[side.foe()].main);
        painter.rect_filled(bar, 5, foes);
        if let Some((chance, side)) = self.chance {
            let share = ui.ctx().animate_value_with_time(Id::new(NAME), chance as f32, 0.25);
            let x = bar.min.x + bar.width() * share;
            painter.rect_filled(bar.with_max_x(x), 5, liveries[side].light);
            painter.vline(x, bar.expand(2.0).y_range(), Stroke::new(3.0, palette::WHITE));
        }
    }
}
