//! The dice tray: dice tumble, land on the real roll, and stand over what they mean.

use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Rect, Ui, Vec2, pos2, vec2};

use crate::{
    content::{damage_sum, roll_sum},
    rules::{Dice, FighterId, Roll, robowar},
    shell::palette::{self, Livery},
    stage::{Captions, Shown, Throw},
    ui::{
        theme,
        widgets::{DieFace, Lettering, cut_left, plate, tooltip},
    },
};

const LARGE_DIE: f32 = 64.0;
const SMALL_DIE: f32 = 40.0;
const DICE_IN_A_ROW: usize = 5;
const PADDING: f32 = 10.0;

/// How far down the stage the dice reach, as good as: a horn or an antenna may tuck behind them.
pub fn depth(shown: &Shown) -> f32 {
    if shown.is_robowar() { 150.0 } else { 190.0 }
}

/// The size of a throw's dice, and how many stand in a row.
fn arrangement(throw: &Throw) -> (f32, usize) {
    match throw.faces.len() {
        count @ ..=3 => (LARGE_DIE, count),
        count @ ..=10 => (SMALL_DIE, count.div_ceil(count.div_ceil(DICE_IN_A_ROW))),
        // House rules' handfuls shrink to fit the same space.
        count => {
            let rows = (2.0 * count as f32 / DICE_IN_A_ROW as f32).sqrt().ceil();
            let across = count.div_ceil(rows as usize);
            ((SMALL_DIE * (2.0 / rows).min(DICE_IN_A_ROW as f32 / across as f32)).floor(), across)
        }
    }
}

/// When the player is `prompted`, what the choice rests on is written beside the dice.
pub fn show(ui: &Ui, stage: Rect, shown: &Shown, prompted: bool, log_open: bool) {
    let write = |at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32| {
        let words = Lettering::wrapped(
            ui.painter(),
            text,
            font,
            colour,
            (stage.width() / 2.0 - 236.0).clamp(130.0, 230.0),
        );
        plate(ui.painter(), at, anchor, &words);
    };
    let middle = |y: f32| stage.center_top() + Vec2::Y * y;
    if shown.is_robowar() {
        shown.captions.throws.iter().for_each(|throw| show_missile_roll(ui, stage, shown, throw));
        let distance = format!("{} m apart", shown.distance());
        write(middle(92.0), Align2::CENTER_TOP, &distance, theme::bold(16.0), palette::CREAM);
        let harmless = robowar::harmless(shown.fighters.map(|robot| robot.stats), shown.distance());
        let warning = format!(
            "Neither can do harm here. {} still rounds are a draw.",
            robowar::STALEMATE_ROUNDS
        );
        if harmless {
            write(middle(166.0), Align2::CENTER_TOP, &warning, theme::text(14.0), palette::CREAM);
        }
        if prompted {
            write(
                middle(126.0),
                Align2::CENTER_TOP,
                "Your order",
                theme::display(19.0),
                palette::GOLD,
            );
        }
    } else if let Some(last) = shown.captions.throws.last() {
        show_throws(ui, stage, &shown.captions, FighterId::BOTH.map(|who| shown.livery(who)));
        // A round's initiative has swept the last action's dice away, and there is no log to look at.
        let swept = shown.is_duel()
            && prompted
            && !log_open
            && shown.captions.throws[0].owner != last.owner;
        if let Some(entry) = shown.log.iter().rfind(|entry| swept && entry.standings.is_some()) {
            write(
                stage.min + vec2(16.0, 100.0),
                Align2::LEFT_TOP,
                &entry.text,
                theme::text(14.0),
                palette::CREAM,
            );
        }
    }
}

/// Under its robot's bar, which leaves the middle clear for the missiles.
fn show_missile_roll(ui: &Ui, stage: Rect, shown: &Shown, throw: &Throw) {
    let painter = ui.painter();
    let corner = [Align2::LEFT_TOP, Align2::RIGHT_TOP][throw.owner];
    let mut tray = corner.align_size_within_rect(
        vec2(262.0, 66.0),
        stage.shrink2(vec2((stage.width() / 2.0 - 340.0).min(98.0), 92.0)),
    );
    theme::paint_tray(painter, tray);
    let [firer, target] = [throw.owner, throw.owner.foe()].map(|who| shown.fighters[who].stats);
    tooltip(ui, tray, damage_sum(firer, target, shown.distance()));
    // Its sum is on its right, and it must not roll over that.
    DieFace { toward: 1.0, ..face_of(throw, 0, palette::ROBOTS) }.paint(
        painter,
        cut_left(&mut tray, 72.0, 0.0).center(),
        58.0,
    );
    let (result, sum) = throw.caption.split_once('\n').unwrap_or((&throw.caption, ""));
    let lift = if sum.is_empty() { 0.0 } else { 11.0 };
    let line = |text: &str, font: FontId, colour: Color32, y: f32| {
        Lettering::fitted(painter, text, font, colour, tray.width() - 8.0).paint(
            painter,
            tray.left_center() + Vec2::Y * y,
            Align2::LEFT_CENTER,
        );
    };
    line(result, theme::display(20.0), theme::colour_of(throw.tone), -lift);
    line(sum, theme::text(15.0), palette::CREAM, 13.0);
}

fn explain(ui: &Ui, rect: Rect, throw: &Throw) {
    if throw.tumble == 0.0 {
        let roll = Roll {
            dice: Dice { count: throw.faces.len() as u32, die: throw.die },
            total: throw.faces.iter().sum(),
            faces: throw.faces.clone(),
        };
        tooltip(
            ui,
            rect,
            format!("{}\nEach face has 1 chance in {}.", roll_sum(&roll), throw.die.sides()),
        );
    }
}

pub fn show_throws(ui: &Ui, stage: Rect, captions: &Captions, liveries: [Livery; 2]) {
    let painter = ui.painter();
    let dice_size = |throw: &Throw| {
        let (size, across) = arrangement(throw);
        vec2(across as f32, throw.faces.len().div_ceil(across) as f32) * size
    };
    // Slots are sized for the longest caption, so that nothing jumps when the result is written.
    let slot_width = |throw: &Throw| dice_size(throw).x.max(160.0) + PADDING;
    let dice_height = captions.throws.iter().map(|throw| dice_size(throw).y).fold(0.0, f32::max);
    let content: f32 = captions.throws.iter().map(slot_width).sum();
    let heading = Lettering::wrapped(
        painter,
        &captions.heading,
        theme::display(18.0),
        palette::CREAM,
        f32::INFINITY,
    );

    let width = content.max(heading.size().x + PADDING) + 2.0 * PADDING;

    let tray = Align2::CENTER_TOP
        .anchor_size(pos2(stage.center().x, stage.min.y + 86.0), vec2(width, 62.0 + dice_height));
    theme::paint_tray(painter, tray);

    let mut left = tray.min.x + PADDING + (heading.size().x + PADDING - content).max(0.0) / 2.0;
    for throw in &captions.throws {
        let middle = pos2(left + slot_width(throw) / 2.0, tray.min.y + 31.0 + dice_height / 2.0);
        let (size, across) = arrangement(throw);
        for index in 0..throw.faces.len() {
            let cell = vec2((index % across) as f32 + 0.5, (index / across) as f32 + 0.5) * size;
            face_of(throw, index, liveries).paint(
                painter,
                middle - dice_size(throw) / 2.0 + cell,
                size,
            );
        }
        let caption = Lettering::fitted(
            painter,
            &throw.caption,
            theme::bold(16.0),
            theme::colour_of(throw.tone),
            slot_width(throw) - 4.0,
        );
        caption.paint(painter, middle + vec2(0.0, dice_height / 2.0 + 2.0), Align2::CENTER_TOP);
        explain(
            ui,
            Rect::from_center_size(middle, vec2(slot_width(throw), dice_height + 40.0)),
            throw,
        );
        left += slot_width(throw);
    }
    heading.paint(painter, tray.center_top() + vec2(0.0, 6.0), Align2::CENTER_TOP);
}

fn face_of(throw: &Throw, index: usize, liveries: [Livery; 2]) -> DieFace {
    let &Throw { die, tumble, owner, .. } = throw;
    let (face, colour) = (throw.faces[index], liveries[owner].light);
    DieFace { die, face, colour, tumble, toward: owner.forward() as f32, index }
}
