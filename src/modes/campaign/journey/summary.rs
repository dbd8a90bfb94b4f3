//! The end of a run: each fight to watch again, what was unlocked, and the seed.

use crate::{
    campaign::{Deed, FIGHTS, Progress, Run},
    content::{campaign::campaign, counted},
    modes::campaign::unlocks,
    screens::{copy_button, copy_seed_button},
    stage::art::{Mood, Sheet},
    widgets::prelude::*,
};

pub enum Next<'a> {
    /// By its file's name, if it has one.
    Watch(Option<&'a str>),
    Leave {
        restarts: bool,
    },
}

pub fn show<'a>(ui: &mut Ui, run: &'a Run, won: bool, progress: &Progress) -> Option<Next<'a>> {
    let (wins, terms) = (counted(run.fights_won(), "fight"), run.outset.name(run.difficulty));
    let words = format!(
        "{}, {}: {wins} won, {} points",
        run.outset.hero().short,
        terms.to_lowercase(),
        run.score()
    );
    row(ui, |row| {
        Text::display(words, Size::Large).show(&mut row.fit());
        let (ui, count) = (&mut row.grow(1.0), run.pack.gear().count());
        let strip = space(ui, 32.0);
        let strip = strip.with_min_x(strip.min.x.max(strip.max.x - 34.0 * count as f32));
        for (gear, cell) in run.pack.gear().zip(cells(strip, count, 3.0)) {
            Picture::icon(&gear.id).paint(ui.painter(), cell.center(), cell.width());
        }
    });
    let (mut next, numbers) =
        (None, (1..=run.deeds.len().max(FIGHTS as usize)).collect::<Vec<_>>());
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
    show_unlocks(ui, run, progress);
    row(ui, |row| {
        match run.share_line() {
            Some(line) => {
                let labels = ["Copy your result", "Copied"].map(String::from);
                copy_button(&mut row.grow(1.0), "Copy your result", icon::COPY, labels, line)
            }
            None => copy_seed_button(&mut row.grow(1.0), "Copy the seed", run.seed),
        }
        let again = Button::new("New run").large().finish(Finish::GOLD).key(Key::K);
        let restarts = again.show(&mut row.grow(1.0));
        let leaves = Button::new("Main menu").large().key(Key::Escape).show(&mut row.grow(1.0));
        (restarts || leaves).then_some(Next::Leave { restarts }).or(next)
    })
}

fn show_unlocks(ui: &mut Ui, run: &Run, progress: &Progress) {
    let (gains, [large, small]) = (
        unlocks::gains(progress, run),
        theme::unless_low(ui, [Size::Large, Size::Body], [Size::Small, Size::Tiny]),
    );
    let gained = match gains[..] {
        [] => format!("That makes {} in all.", counted(progress.fights(), "fight")),
        _ => format!("Unlocked: {}!", gains.join(", ")),
    };
    let next = Text::plain(unlocks::next(progress), small).quiet().centred();
    theme::patch(palette::DUSK)
        .show(ui, |ui| two_lines(ui, Text::bold(gained, large).gold().centred(), next));
}

fn show_unfought(ui: &mut Ui, number: usize) {
    let (place, painter) = (space(ui, 56.0), ui.painter());
    painter.rect_filled(place, theme::RADIUS, palette::INK);
    let icon = if number.is_multiple_of(FIGHTS as usize / campaign().acts.len()) {
        "crown"
    } else {
        "fight"
    };
    Picture::icon(icon).tinted(palette::TWILIGHT).paint(painter, place.center(), 40.0);
}

/// Whether it was pressed.
fn show_deed(ui: &mut Ui, number: usize, deed: &Deed, was_won: bool) -> bool {
    let (words, colour) = match deed.lost {
        _ if !was_won => ("Beat you".to_owned(), palette::RED.light),
        _ if deed.unhurt => ("Unhurt".to_owned(), palette::LEAF_LIGHT),
        ..=0 => ("Lost none".to_owned(), palette::CREAM),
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
    control.explain(&format!(
        "Fight {number}: {:.40}, {}.",
        deed.foe,
        counted(deed.rounds, "round")
    ));
    control.activated
}
