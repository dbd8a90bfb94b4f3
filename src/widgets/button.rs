//! A chunky push button.

use bevy_egui::egui::{Align2, Key, Painter, Rect, Ui, Vec2, accesskit::Toggled, pos2, vec2};

use super::{
    Control, Finish, GAP, Picture, SMALL_GAP, Size, Text,
    layout::{self, Flex},
    pressed,
    slab::{EDGES, key_cap_size, key_name, paint_key_cap},
    theme, touch,
};
use crate::app::palette;

const PORTRAIT: f32 = 66.0;

#[derive(Clone, Copy)]
enum Content<'a> {
    Label,
    /// The label is only its name for screen readers and its tooltip.
    IconOnly,
    /// The icon over a small caption.
    Stacked(&'a str),
    Subtitled(&'a str),
}

pub struct Button<'a> {
    label: &'a str,
    name: &'a str,
    icon: Option<&'a str>,
    content: Content<'a>,
    key: Option<Key>,
    finish: Finish,
    enabled: bool,
    main: bool,
    large: bool,
    /// For a switch or a tab.
    is_on: Option<bool>,
    portrait: Option<Picture>,
    explanation: Option<&'a str>,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            name: label,
            icon: None,
            content: Content::Label,
            key: None,
            finish: Finish::PLAIN,
            enabled: true,
            main: false,
            large: false,
            is_on: None,
            portrait: None,
            explanation: None,
        }
    }

    pub fn icon_only(icon: &'a str, name: &'a str) -> Self {
        Self { content: Content::IconOnly, ..Self::new(name).icon(icon) }
    }

    pub fn stacked(icon: &'a str, name: &'a str, caption: &'a str) -> Self {
        Self { content: Content::Stacked(caption), ..Self::new(name).icon(icon) }
    }

    pub fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// For a button whose label changes, so that it keeps the focus.
    pub fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub fn featuring(self, portrait: Picture, subtitle: &'a str) -> Self {
        Self {
            content: Content::Subtitled(subtitle),
            portrait: Some(portrait),
            large: true,
            ..self
        }
    }

    pub fn key(self, key: impl Into<Option<Key>>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn large(self) -> Self {
        Self { large: true, ..self }
    }

    pub fn finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// The one that the player most likely wants.
    pub fn main(self) -> Self {
        Self { main: true, large: true, finish: Finish::GOLD, ..self }
    }

    /// With a tooltip.
    pub fn explained(self, explanation: &'a str) -> Self {
        Self { explanation: Some(explanation), ..self }
    }

    /// While `is_asking`, it wants a second press before something is thrown away.
    pub fn asking(self, is_asking: bool) -> Self {
        let asking = Self { name: self.name, ..Self::new("Sure?").finish(Finish::GOLD) };
        if is_asking { asking } else { self }
    }

    /// A switch, or one of a row of tabs or choices. It has that `finish` while it `is_on`.
    pub fn toggled(self, is_on: bool, finish: Finish) -> Self {
        Self { is_on: Some(is_on), finish: if is_on { finish } else { Finish::PLAIN }, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        self.show_control(ui).activated
    }

    pub fn show_control(self, ui: &mut Ui) -> Control {
        let finish = if self.enabled { self.finish } else { Finish::DIMMED };
        let parts = self.parts_for(ui, finish);
        let natural = parts.size(ui.painter());
        // It needs no more than `natural`, and looks better with some.
        let padding = if parts.label.is_some() { theme::unless_low(ui, GAP, 0.0) } else { 0.0 };
        let width = layout::width_for(ui, natural.x + padding);
        let rect = layout::stretched(ui, vec2(width, natural.y));
        // Enter belongs to whatever has the focus. With none anywhere, it presses the main button.
        let unfocused = ui.memory(|memory| memory.focused().is_none());
        let key = self.key.filter(|&key| key != Key::Enter || unfocused);
        let mut control = Control::new(ui, rect, self.name, key, self.enabled);
        if control.activated {
            touch::point_no_more(ui.ctx());
        }
        control.activated |=
            self.main && self.enabled && ui.is_enabled() && unfocused && pressed(ui, Key::Enter);
        ui.ctx().accesskit_node_builder(control.response.id, |node| {
            self.is_on.into_iter().for_each(|is_on| node.set_toggled(Toggled::from(is_on)));
        });
        match self.content {
            Content::Stacked(words) | Content::Subtitled(words) => control.describe(words),
            _ if self.label != self.name => control.describe(self.label),
            _ => {}
        }

        let face = finish.paint(ui.painter(), rect, &control);
        parts.paint(ui.painter(), face, control.attention);
        if let Some(explanation) = self.explanation {
            control.explain(explanation);
        } else if let Content::IconOnly | Content::Stacked(_) = self.content {
            let key = self.key.map(|key| format!(" ({})", key_name(key))).unwrap_or_default();
            control.explain(&format!("{}{key}", self.label));
        }
        control
    }

    /// Where room is short, it gives up its size, its icon and its key cap, and then it wraps.
    fn parts_for(&self, ui: &Ui, finish: Finish) -> Parts {
        let large = theme::unless_low(ui, Size::Heading, Size::Large);
        let (size, least_height) = if self.large {
            (large, theme::unless_low(ui, 58.0, 46.0))
        } else {
            (Size::Body, theme::unless_low(ui, 42.0, 36.0))
        };
        let label = |size: Size| Text::display(self.label, size).colour(finish.text);
        // Plus and minus are letters: the icon font only has them boxed.
        let icon = self.icon.map(|icon| {
            let size = if self.large { Size::Heading } else { Size::Large };
            let is_letter = matches!(icon, "+" | "−");
            let icon =
                if is_letter { Text::bold(icon, Size::Heading) } else { Text::icon(icon, size) };
            icon.colour(if self.enabled { finish.text } else { palette::HAZE })
        });
        let portrait = self.portrait;
        let mut parts = Parts { icon, label: None, under: None, key: None, portrait, least_height };
        match self.content {
            Content::IconOnly => return Parts { least_height: least_height - 3.0, ..parts },
            Content::Stacked(caption) => {
                let small = |words: &str| Text::bold(words, Size::Tiny).colour(finish.text);
                (parts.label, parts.under) =
                    (self.key.map(key_name).map(small), Some(small(caption)));
                return Parts { least_height: theme::unless_low(ui, 56.0, 36.0), ..parts };
            }
            Content::Subtitled(words) => {
                parts.under = Some(Text::plain(words, Size::Small).colour(finish.text));
                parts.least_height += if self.main { GAP + SMALL_GAP } else { SMALL_GAP };
            }
            Content::Label => {}
        }
        (parts.label, parts.key) = (Some(label(size)), self.key);
        let room = ui.available_width();
        for concession in 0..4 {
            match concession {
                _ if parts.size(ui.painter()).x <= room => break,
                _ if parts.portrait.is_some() => {
                    if concession > 0 {
                        (parts.label, parts.key) = (Some(label(Size::Large)), None);
                    }
                    let widest = room - parts_beside_subtitle(ui.painter(), parts.key);
                    parts.under = parts.under.map(|words| words.wrap_at(widest - 1.0));
                }
                0 => parts.label = Some(label(if self.large { Size::Large } else { Size::Body })),
                1 => (parts.icon, parts.label) = (None, Some(label(Size::Body))),
                2 => parts.key = None,
                _ => parts.label = Some(label(Size::Small).centred().wrap_at(room - GAP)),
            }
        }
        parts
    }
}

/// A button for each of the `choices`, of which the `current` one has that `finish`.
pub fn tabs<'a, T: PartialEq>(
    row: &mut Flex,
    current: &mut T,
    finish: Finish,
    choices: impl IntoIterator<Item = (T, Button<'a>)>,
) {
    for (choice, button) in choices {
        if button.toggled(choice == *current, finish).show(&mut row.grow(1.0)) {
            *current = choice;
        }
    }
}

fn parts_beside_subtitle(painter: &Painter, key: Option<Key>) -> f32 {
    2.0 * GAP + PORTRAIT + key.map_or(0.0, |key| key_cap_size(painter, key).x + SMALL_GAP)
}

/// A portrait, an icon beside the label with a line under both, and a key cap.
struct Parts {
    portrait: Option<Picture>,
    icon: Option<Text>,
    label: Option<Text>,
    under: Option<Text>,
    key: Option<Key>,
    least_height: f32,
}

impl Parts {
    /// Of the upper line and the lower.
    fn lines(&self, painter: &Painter) -> [Vec2; 2] {
        let [icon, label, under] = [&self.icon, &self.label, &self.under]
            .map(|text| text.as_ref().map_or(Vec2::ZERO, |text| text.size(painter)));
        let gap = if icon.x > 0.0 && label.x > 0.0 { SMALL_GAP } else { 0.0 };
        [vec2(icon.x + gap + label.x, icon.y.max(label.y)), under]
    }

    fn size(&self, painter: &Painter) -> Vec2 {
        let [upper, lower] = self.lines(painter);
        if self.label.is_none() && self.under.is_none() {
            return Vec2::splat(self.least_height);
        }
        let beside =
            parts_beside_subtitle(painter, self.key) - self.portrait.map_or(PORTRAIT, |_| 0.0);
        let height = upper.y + lower.y + EDGES + if self.under.is_some() { SMALL_GAP } else { 0.0 };
        vec2(upper.x.max(lower.x) + beside, height.max(self.least_height)).ceil()
    }

    fn paint(&self, painter: &Painter, face: Rect, attention: f32) {
        let ([upper, lower], mut room) = (self.lines(painter), face.shrink2(vec2(GAP, 0.0)));
        if let Some(key) = self.key {
            paint_key_cap(painter, room.right_center(), Align2::RIGHT_CENTER, key);
            room.max.x -= key_cap_size(painter, key).x + SMALL_GAP;
        }
        if let Some(portrait) = self.portrait {
            let size = PORTRAIT.min(face.height() + 2.0 * GAP) + SMALL_GAP * attention;
            portrait.paint(painter, room.left_center() + vec2(0.4 * PORTRAIT, -3.0), size);
            room.min.x += PORTRAIT;
        }
        let centred = |line: Vec2| face.center().x - (face.max.x - GAP - room.max.x + line.x) / 2.0;
        let left = |line: Vec2| if self.portrait.is_some() { room.min.x } else { centred(line) };
        let middle = face.center().y - lower.y / 2.0;
        let placed = [
            (&self.icon, pos2(left(upper), middle), Align2::LEFT_CENTER),
            (&self.label, pos2(left(upper) + upper.x, middle), Align2::RIGHT_CENTER),
            (&self.under, pos2(left(lower), middle + upper.y / 2.0), Align2::LEFT_TOP),
        ];
        for (text, at, anchor) in placed {
            text.iter().for_each(|text| _ = text.paint(painter, at, anchor));
        }
    }
}
