//! The leaders' scores against each other.

use bevy_egui::egui::{EventFilter, PointerButton};

use crate::{content::percent, store::contest::Contest, widgets::prelude::*};

const LEADERS: usize = 20;
const ROOM_FOR_DIGITS: f32 = 21.0;
const MARGIN: f32 = 20.0;

/// Blue for a win and orange for a loss, which most colour-blind eyes can tell apart.
fn colour(score: f64) -> Color32 {
    let side = if score > 0.5 { palette::BLUE.main } else { palette::FLAME };
    palette::DUSK.lerp_to_gamma(side, (2.5 * (score - 0.5).abs()).min(1.0) as f32)
}

/// Returns the pair of entrants that was picked. `cell` is the keyboard's row and column.
pub fn show(ui: &mut Ui, contest: &Contest, cell: &mut [usize; 2]) -> Option<[usize; 2]> {
    subheading(ui, "Who beats whom", "click to watch");
    let (rect, results) = (space(ui, ui.available_width()), &contest.results);
    let (painter, leaders) = (ui.painter(), &results.ranking[..LEADERS.min(results.ranking.len())]);
    let side = (rect.width() - MARGIN - 3.0) / leaders.len() as f32;
    let grid = Rect::from_min_max(rect.min + Vec2::splat(MARGIN), rect.max - Vec2::splat(3.0));
    let square = |[row, column]: [usize; 2]| {
        Rect::from_min_size(grid.min + side * vec2(column as f32, row as f32), Vec2::splat(side))
            .shrink(0.5)
    };
    let pair = |cell: [usize; 2]| cell.map(|place| leaders[place].entrant);
    let score = |cell: [usize; 2]| results.score(pair(cell)[0], pair(cell)[1]).unwrap_or(0.5);

    for row in 0..leaders.len() {
        for at in [
            pos2(grid.min.x - MARGIN / 2.0, square([row, 0]).center().y),
            pos2(square([0, row]).center().x, grid.min.y - MARGIN / 2.0),
        ] {
            let rank = Text::bold(leaders[row].rank, Size::Tiny).quiet();
            (side > 17.0 || row % 2 == 0).then(|| rank.paint_centred(painter, at));
        }
        for column in (0..leaders.len()).filter(|&column| column != row) {
            let (here, score) = (square([row, column]), score([row, column]));
            painter.rect_filled(here, 0, colour(score));
            if side < ROOM_FOR_DIGITS {
                continue;
            }
            let ink = if score < 0.22 { palette::INK } else { palette::WHITE };
            let size = if side < 50.0 { Size::Tiny } else { Size::Large };
            let digits = Text::plain(format!("{:.0}", 100.0 * score), size);
            digits.colour(ink).paint_centred(painter, here.center());
        }
    }

    let control = Control::new(ui, grid, "Heat map", None, true);
    let response = &control.response;
    let filter =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let last = leaders.len() - 1;
    for (axis, keys) in
        [[Key::ArrowUp, Key::ArrowDown], [Key::ArrowLeft, Key::ArrowRight]].into_iter().enumerate()
    {
        let [back, on] = keys.map(|key| {
            usize::from(response.has_focus() && ui.input(|input| input.key_pressed(key)))
        });
        cell[axis] = (cell[axis] + on).saturating_sub(back).min(last);
    }
    let pointer = response.hover_pos().filter(|_| {
        !response.has_focus()
            || response.clicked_by(PointerButton::Primary)
            || ui.input(|input| input.pointer.is_moving())
    });
    if let Some(pointer) = pointer {
        let offset = (pointer - grid.min) / side;
        *cell = [offset.y, offset.x].map(|place| (place as usize).min(last));
    }

    let attended = control.is_attended();
    let caption = match pair(*cell).map(|entrant| contest.name(entrant)) {
        [row, column] if attended && row != column => {
            format!("{row} scores {} against {column}", percent(score(*cell)))
        }
        _ => "The row's score against the column, by rank. Blue wins.".to_owned(),
    };
    if attended {
        painter.rect_stroke(square(*cell), 0, (2.5, palette::WHITE), StrokeKind::Outside);
    }
    let caption = Text::label(caption).centred().announced();
    if attended { caption } else { caption.quiet() }.show(ui);
    (control.activated && cell[0] != cell[1]).then(|| pair(*cell))
}
