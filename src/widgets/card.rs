//! Something to choose, as a card: its emblem, its name, its key, and what it does.

use bevy_egui::egui::{
    Align, Align2, Id, Key, LayerId, Order, Painter, Rect, Response, StrokeKind, Ui, Vec2, pos2,
    vec2,
};

use super::{
    Control, Finish, Picture, Size, Text, Tile, icon, key_cap, row,
    slab::{paint_key_cap, two_lines},
    square, theme, touch,
};
use crate::app::palette;

/// From this width, a card's name may be a heading.
const GRAND: f32 = 270.0;
/// From this width, a card has its emblem on a plate beside its name.
const WIDE: f32 = 235.0;
/// Below this, it has no room for an emblem.
const SLIM: f32 = 134.0;

pub enum Emblem<'a> {
    Picture(Picture),
    Icon(&'a str),
}

type Part<'a> = &'a dyn Fn(&mut Ui, &[Control]);

pub struct Card<'a> {
    pub name: &'a str,
    pub key: Key,
    pub enabled: bool,
    pub emblem: Option<Emblem<'a>>,
    /// A line each: a figure that stands out, and the words after it. Either may be empty.
    pub facts: &'a [(String, String)],
    /// For a card that can be played two ways, each half's name. The key is then the caller's to read.
    pub halves: Option<[&'a str; 2]>,
    /// Whether a figure that has a line to itself is what the card is chosen by.
    pub has_large_figure: bool,
    /// To the right of the facts, and under them.
    pub aside: Option<Part<'a>>,
    pub foot: Option<Part<'a>>,
}

impl<'a> Card<'a> {
    pub fn new(name: &'a str, key: Key, enabled: bool, facts: &'a [(String, String)]) -> Self {
        let (emblem, halves, aside, foot) = (None, None, None, None);
        Self { name, key, enabled, emblem, facts, halves, has_large_figure: false, aside, foot }
    }

    pub fn finish(enabled: bool) -> Finish {
        if enabled { Finish::PARCHMENT } else { Finish::DIMMED }
    }

    pub fn show(self, ui: &mut Ui) -> Control {
        self.show_halves(ui).swap_remove(0)
    }

    pub fn show_halves(self, ui: &mut Ui) -> Vec<Control> {
        let (width, finish) = (ui.available_width(), Self::finish(self.enabled));
        let names = self.halves.as_ref().map_or(std::slice::from_ref(&self.name), |halves| halves);
        let key = self.halves.is_none().then_some(self.key);
        let tile = Tile { names, key, enabled: self.enabled, finish };
        let controls = tile.show_split(ui, |ui, controls| {
            match width {
                WIDE.. => self.show_wide(ui, controls, width),
                _ => self.show_upright(ui, controls, width),
            }
            self.foot.inspect(|foot| foot(ui, controls));
        });
        let facts =
            self.facts.iter().map(|(figure, words)| format!("{figure} {words}").trim().to_owned());
        let description = facts.collect::<Vec<_>>().join(", ");
        controls.iter().for_each(|control| control.describe(&description));
        controls.into_iter().map(tapped_twice).collect()
    }

    fn show_wide(&self, ui: &mut Ui, controls: &[Control], width: f32) {
        let is_tall = self.facts.len() > 1 && !theme::is_low(ui);
        row(ui, |row| {
            row.gap = 10.0;
            let plate = square(&mut row.fit(), if is_tall { 78.0 } else { 54.0 });
            let mut words = row.grow(1.0);
            let painter = words.painter();
            let fill = if self.enabled { palette::TWILIGHT } else { palette::NIGHT };
            painter.rect_filled(plate, 8, fill);
            self.paint_emblem(painter, plate, controls);
            paint_key_cap(painter, plate.left_top() - Vec2::splat(3.0), Align2::LEFT_TOP, self.key);
            let is_grand = width >= GRAND && !theme::is_low(&words) && self.aside.is_none();
            let name = self.name_at(if is_grand { Size::Heading } else { Size::Large });
            let fits = name.size(painter).x <= words.available_width();
            if fits { name } else { self.name_at(Size::Body) }.show(&mut words);
            self.show_facts(&mut words, if is_tall { Size::Body } else { Size::Small });
            drop(words);
            self.aside.inspect(|aside| aside(&mut row.fit(), controls));
        });
    }

    fn name_at(&self, size: Size) -> Text {
        Text::display(self.name, size).colour(Self::finish(self.enabled).text)
    }

    fn show_upright(&self, ui: &mut Ui, controls: &[Control], width: f32) {
        let name =
            self.name_at(if width < SLIM || theme::is_low(ui) { Size::Small } else { Size::Body });
        if width < SLIM {
            // The cap stands out of the card, by less than the gap to whatever is above.
            ui.add_space(8.0);
            let corner = ui.cursor().left_top() + vec2(-8.0, 2.0);
            paint_key_cap(ui.painter(), corner, Align2::LEFT_BOTTOM, self.key);
            name.show(ui);
        } else {
            row(ui, |row| {
                key_cap(&mut row.fit(), self.key);
                name.show(&mut row.grow(1.0));
            });
        }
        row(ui, |row| {
            let room = width - if self.aside.is_some() { 40.0 } else { 0.0 };
            if self.emblem.is_some() && room >= SLIM + 18.0 {
                let mut cell = row.fit();
                let place = square(&mut cell, 44.0);
                self.paint_emblem(cell.painter(), place, controls);
            }
            self.show_facts(&mut row.grow(1.0), Size::Small);
            self.aside.inspect(|aside| aside(&mut row.fit(), controls));
        });
    }

    fn paint_emblem(&self, painter: &Painter, place: Rect, controls: &[Control]) {
        let attention = controls.iter().map(|control| control.attention).fold(0.0, f32::max);
        let tint = |lit| if self.enabled { lit } else { palette::HAZE };
        match &self.emblem {
            Some(Emblem::Picture(picture)) => {
                let size = place.width() * (0.92 + 0.12 * attention);
                picture.tinted(tint(palette::WHITE)).paint(painter, place.center(), size);
            }
            Some(Emblem::Icon(icon)) => {
                let icon = Text::icon(icon, Size::Title).colour(tint(palette::GOLD));
                icon.paint_centred(painter, place.center());
            }
            None => {}
        }
    }

    fn show_facts(&self, ui: &mut Ui, size: Size) {
        let ink = Self::finish(self.enabled).text;
        // Not red, which is for what the foes deal.
        let accent = if self.enabled { palette::BLUE.dark } else { ink };
        for (figure, words) in self.facts {
            let alone = if ui.available_width() < 90.0 { Size::Small } else { Size::Body };
            match (figure.is_empty(), words.is_empty()) {
                (_, true) if self.has_large_figure && !theme::is_low(ui) && figure.len() < 8 => {
                    _ = Text::display(figure, Size::Heading).colour(accent).show(ui)
                }
                (_, true) => _ = Text::bold(figure, alone).colour(accent).show(ui),
                (true, _) => _ = Text::bold(words, size).colour(ink).show(ui),
                _ => row(ui, |row| {
                    row.align = Align::Min;
                    Text::bold(figure, size).colour(accent).show(&mut row.fit());
                    Text::plain(words, size).colour(ink).show(&mut row.grow(1.0));
                }),
            }
        }
    }
}

/// A card with no emblem: its key, and its name over one line of `detail`.
pub fn small_card(ui: &mut Ui, tile: Tile, detail: &str, [large, small]: [Size; 2]) -> Control {
    let name = Text::display(tile.names[0], large).colour(tile.finish.text);
    let (line, key) = (Text::plain(detail, small).colour(tile.finish.text), tile.key);
    let control = tile.show(ui, |ui, _| {
        row(ui, |row| {
            row.gap = 4.0;
            key.inspect(|&key| key_cap(&mut row.fit(), key));
            two_lines(&mut row.grow(1.0), name, line);
        })
    });
    control.describe(detail);
    tapped_twice(control)
}

/// For an order. A finger cannot hover, so its first tap only shows what the order would do.
pub fn tapped_twice(mut control: Control) -> Control {
    if touch::is_previewed(&control.response) {
        let Response { ctx, rect, .. } = &control.response;
        let painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::new("tap again")));
        let words = Text::bold("Tap again", Size::Small).dark();
        let pill =
            Rect::from_center_size(rect.center_bottom(), words.size(&painter) + vec2(16.0, 4.0));
        let pill = pill.translate(pill.intersect(ctx.viewport_rect()).max - pill.max);
        painter.rect(pill, 8, palette::GOLD, (2.0, palette::INK), StrokeKind::Outside);
        words.paint_centred(&painter, pill.center());
        control.activated &= !control.response.clicked();
    } else if control.activated {
        touch::point_no_more(&control.response.ctx);
    }
    control
}

/// How often the coach would pick a control, on its top edge. Its favourite has a star as well.
pub fn paint_share(painter: &Painter, control: Rect, percent: u32, is_favourite: bool) {
    let words = Text::bold(format!("{percent}%"), Size::Tiny).dark();
    let star = if is_favourite { 16.0 } else { 0.0 };
    let size = words.size(painter) + vec2(10.0 + star, 2.0);
    let x = (control.max.x - size.x / 2.0 - 4.0).max(control.center().x);
    let badge = Rect::from_center_size(pos2(x, control.min.y + 1.0), size);
    painter.rect(badge, 8, palette::GOLD, (2.0, palette::INK), StrokeKind::Outside);
    words.paint_centred(painter, badge.center() + vec2(star / 2.0, 0.0));
    if is_favourite {
        let mark = Text::icon(icon::STAR, Size::Small).dark();
        mark.paint_centred(painter, badge.left_center() + vec2(11.0, 0.0));
    }
}
