//! The end of a run: each fight to watch again, and the seed.

use crate::{
    campaign::{Deed, Run},
    content::{campaign::campaign, counted},
    screens::copy_seed_button,
    stage::art::{Mood, Sheet},
    widgets::prelude::*,
};

const FIGHTS: usize = 12;

pub enum Next<'a> {
    /// By its file's name, if it has one.
    Watch(Option<&'a str>),
    Leave {
        restarts: bool,
    },
}

pub fn show<'a>(ui: &mut Ui, run: &'a Run, won: bool) -> Option<Next<'a>> {
    let wins = counted(run.deeds.len().saturating_sub(usize::from(!won)), "fight");
    let rounds: u64 = run.deeds.iter().map(|deed| u64::from(deed.rounds)).sum();
    let words = format!("{}: {wins} won, {rounds} rounds", run.difficulty.name());
    row(ui, |row| {
        Text::display(words, Size::Large).show(&mut row.fit());
        let (ui, count) = (&mut row.grow(1.0), run.pack.gear().count());
        let strip = space(ui, 32.0);
        let strip = strip.with_min_x(strip.min.x.max(strip.max.x - 34.0 * count as f32));
        for (gear, cell) in run.pack.gear().zip(cells(strip, count, 3.0)) {
            Picture::icon(&gear.id).paint(ui.painter(), cell.center(), cell.width());
        }
    });
    let (mut next, numbers) = (None, (1..=run.deeds.len().max(FIGHTS)).collect::<Vec<_>>());
    for numbers in numbers.chunks(numbers.len().div_ceil(if theme::is_narrow(ui) { 2 } else { 1 }))
    {
        row(ui, |row| {
            for &number in numbers {
                let ui = &mut row.grow(1.0);
                match run.deeds.get(number - 1) {
                    Some(deed) if show_deed(ui, number, deed, won || number < run.deeds.len()) => {
                        next = Some(Next::Watch(deed.replay.as_deref()))
                    }
                    Some(_) => {}
                    None => show_unfought(ui, number),
                }
            }
        });
    }
    row(ui, |row| {
        copy_seed_button(&mut row.grow(1.0), "Copy the seed", run.seed);
        let again = Button::new("New run").large().finish(Finish::GOLD).key(Key::K);
        let restarts = again.show(&mut row.grow(1.0));
        let leaves = Button::new("Main menu").large().key(Key::Escape).show(&mut row.grow(1.0));
        (restarts || leaves).then_some(Next::Leave { restarts }).or(next)
    })
}

fn show_unfought(ui: &mut Ui, number: usize) {
    let (place, painter) = (space(ui, 56.0), ui.painter());
    painter.rect_filled(place, theme::RADIUS, palette::INK);
    let icon =
        if number.is_multiple_of(FIGHTS / campaign().acts.len()) { "crown" } else { "fight" };
    Picture::icon(icon).tinted(palette::TWILIGHT).paint(painter, place.center(), 40.0);
}

/// Whether it was pressed.
fn show_deed(ui: &mut Ui, number: usize, deed: &Deed, was_won: bool) -> bool {
    let (words, colour) = match deed.lost {
        _ if !was_won => ("Beat you".to_owned(), palette::RED.light),
        ..=0 => ("Unhurt".to_owned(), palette::LEAF_LIGHT),
        lost => (format!("Lost {lost}"), palette::CREAM),
    };
    let (name, mood) = (format!("Fight {number}"), if was_won { Mood::Dead } else { Mood::Happy });
    let control = Tile::new(&name.as_str(), Finish::QUIET).show(ui, |ui, _| {
        Picture::head(Sheet::of_look(&deed.look), mood)
            .show(ui, -theme::unless_low(ui, 52.0, 32.0));
        let size = if ui.available_width() < 66.0 { Size::Tiny } else { Size::Small };
        Text::bold(words, size).colour(colour).centred().show(ui);
        (!theme::is_low(ui)).then(|| Text::remark("Watch").gold().centred().show(ui));
    });
    control.explain(&format!("Fight {number}: {:.40}, {} rounds.", deed.foe, deed.rounds));
    control.activated
}
