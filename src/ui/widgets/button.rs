//! A chunky push button.

use bevy_egui::egui::{
    Align2, Color32, Key, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::{Control, Lettering, Picture, pressed};
use crate::{shell::palette, ui::theme};

const LIP: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub face: Color32,
    pub lip: Color32,
    pub text: Color32,
}

impl Finish {
    pub const GOLD: Self =
        Self { face: palette::GOLD, lip: palette::GOLD_DARK, text: palette::INK };
    pub const TEAL: Self =
        Self { face: palette::TEAL.main, lip: palette::TEAL.dark, text: palette::INK };
    pub const PLAIN: Self =
        Self { face: palette::TWILIGHT, lip: palette::DUSK, text: palette::CREAM };
    pub const PARCHMENT: Self =
        Self { face: palette::CREAM, lip: palette::BONE_DARK, text: palette::INK };
    pub const QUIET: Self = Self { face: palette::DUSK, lip: palette::NIGHT, text: palette::CREAM };
    pub const DIMMED: Self = Self { face: palette::DUSK, lip: palette::NIGHT, text: palette::MIST };

    pub fn lit(self, attention: f32) -> Color32 {
        self.face.lerp_to_gamma(palette::WHITE, 0.12 * attention)
    }

    /// Paints a raised slab, and returns its face.
    pub fn paint(self, painter: &Painter, rect: Rect, control: &Control) -> Rect {
        let rise = if control.held { -3.0 } else { 2.0 * control.attention };
        let body = rect.with_min_y(rect.min.y - rise);
        let face = body.with_max_y(body.max.y - LIP - rise - theme::OUTLINE.width);
        painter.rect_filled(
            body.shrink(1.0).with_min_y(face.max.y - 2.0 * f32::from(theme::RADIUS)),
            theme::RADIUS,
            self.lip,
        );
        painter.rect_filled(
            face.shrink2(vec2(1.0, 0.0)).with_min_y(face.min.y + 1.0),
            theme::RADIUS,
            self.lit(control.attention),
        );
        let shine = Rect::from_min_size(face.min + vec2(12.0, 5.0), vec2(face.width() - 24.0, 2.0));
        painter.rect_filled(shine, 1, palette::WHITE.gamma_multiply(0.22));
        painter.rect_stroke(body, theme::RADIUS, theme::OUTLINE, StrokeKind::Inside);
        control.paint_focus(painter, body);
        face.with_min_y(face.min.y + theme::OUTLINE.width)
    }
}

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
        Self { content: Content::Subtitled(subtitle), portrait: Some(portrait), ..self }
    }

    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn without_key(self) -> Self {
        Self { key: None, ..self }
    }

    pub fn finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// The one that the player most likely wants.
    pub fn main(self) -> Self {
        Self { main: true, finish: Finish::GOLD, ..self }
    }

    /// With a tooltip.
    pub fn explained(self, explanation: &'a str) -> Self {
        Self { explanation: Some(explanation), ..self }
    }

    /// While `is_asking`, it wants a second press before something is thrown away.
    pub fn asking(self, is_asking: bool) -> Self {
        if is_asking {
            Self { name: self.name, ..Self::new("Sure?").finish(Finish::GOLD) }
        } else {
            self
        }
    }

    /// One of a row of tabs or choices.
    pub fn chosen(self, chosen: bool) -> Self {
        self.finish(if chosen { Finish::PARCHMENT } else { Finish::PLAIN })
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Whether it was pressed.
    pub fn show(self, ui: &Ui, rect: Rect) -> bool {
        let control = Control::new(ui, rect, self.name, self.key, self.enabled);
        // With no focus anywhere, Enter presses the screen's main button.
        let unfocused = ui.memory(|memory| memory.focused().is_none());
        let by_default = self.main && self.enabled && unfocused && pressed(ui, Key::Enter);
        let finish = if self.enabled { self.finish } else { Finish::DIMMED };
        let (painter, colour) = (ui.painter(), finish.text);
        let face = finish.paint(painter, rect, &control);
        let paint_icon = |at: Pos2, size: f32| {
            let colour = if self.enabled { colour } else { palette::HAZE };
            if let Some(icon) = self.icon {
                // Plus and minus are letters: the icon font only has them boxed.
                let font = if matches!(icon, "+" | "−") {
                    theme::bold(size + 5.0)
                } else {
                    theme::icons(size)
                };
                painter.text(at, Align2::CENTER_CENTER, icon, font, colour);
            }
        };
        match self.content {
            Content::IconOnly => paint_icon(face.center(), 17.0),
            Content::Stacked(caption) => {
                let key = self.key.map(|key| {
                    painter.text(
                        face.right_top() + vec2(-8.0, 9.0),
                        Align2::RIGHT_TOP,
                        key_name(key),
                        theme::bold(12.0),
                        colour,
                    )
                });
                paint_icon(
                    face.center() - vec2(key.map_or(0.0, |key| key.width() / 2.0), 8.0),
                    20.0,
                );
                painter.text(
                    face.center() + 13.0 * Vec2::Y,
                    Align2::CENTER_CENTER,
                    caption,
                    theme::bold(13.0),
                    colour,
                );
            }
            Content::Label | Content::Subtitled(_) => {
                let mut room = face.shrink2(vec2(12.0, 0.0));
                if let Some(key) = self.key {
                    room.max.x =
                        key_cap(painter, room.right_center(), Align2::RIGHT_CENTER, key).min.x
                            - 6.0;
                }
                let size = (face.height() * 0.42).clamp(16.0, 24.0).round();
                let icon_width = if self.icon.is_some() { size * 1.5 } else { 0.0 };
                let label = Lettering::fitted(
                    painter,
                    self.label,
                    theme::display(size),
                    colour,
                    room.width() - icon_width,
                );
                if let Content::Subtitled(subtitle) = self.content {
                    if let Some(portrait) = &self.portrait {
                        portrait.paint(
                            painter,
                            room.left_center() + vec2(28.0, -3.0),
                            70.0 + 6.0 * control.attention,
                            0.0,
                            palette::WHITE,
                        );
                    }
                    let start = pos2(room.min.x + 72.0, room.center().y + 4.0);
                    label.paint(painter, start, Align2::LEFT_BOTTOM);
                    Lettering::fitted(
                        painter,
                        subtitle,
                        theme::text(14.0),
                        colour,
                        room.max.x - start.x,
                    )
                    .paint(painter, start, Align2::LEFT_TOP);
                } else {
                    let start = room.center() - Vec2::X * (icon_width + label.size().x) / 2.0;
                    paint_icon(start + Vec2::X * size * 0.6, size * 1.15);
                    label.paint(painter, start + Vec2::X * icon_width, Align2::LEFT_CENTER);
                }
            }
        }
        if let Some(explanation) = self.explanation {
            control.explain(explanation.to_owned());
        } else if let Content::IconOnly | Content::Stacked(_) = self.content {
            let key = self.key.map(|key| format!(" ({})", key_name(key))).unwrap_or_default();
            control.explain(format!("{}{key}", self.label));
        }
        control.activated || by_default
    }
}

fn key_name(key: Key) -> &'static str {
    if key == Key::Escape { "Esc" } else { key.name() }
}

pub fn key_cap(painter: &Painter, at: Pos2, anchor: Align2, key: Key) -> Rect {
    let name = Lettering::wrapped(
        painter,
        key_name(key),
        theme::bold(14.0),
        palette::CREAM,
        f32::INFINITY,
    );
    let cap = anchor.anchor_size(at, vec2((name.size().x + 12.0).max(24.0), 24.0));
    painter.rect_filled(cap, 6, palette::INK);
    name.paint(painter, cap.center(), Align2::CENTER_CENTER);
    cap
}
