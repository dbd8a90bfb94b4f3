//! An act's map, on which the player picks the next site.

use crate::{
    campaign::{Choice, Run, Site},
    content::campaign::campaign,
    rules::FighterId,
    stage::art::{Mood, Sheet},
    widgets::prelude::*,
};

/// It fills its room.
pub fn show(ui: &mut Ui, run: &Run) -> Option<Choice> {
    let (act, sheet) = (run.content(), theme::panel().fill(palette::BONE));
    let heading = format!("Act {}: {}", ["I", "II", "III"][run.act], act.name);
    let [large, small] =
        theme::unless_low(ui, [Size::Title, Size::Body], [Size::Heading, Size::Small]);
    let parts = |column: &mut Flex| {
        let [title, story] = [Text::display(heading, large), Text::plain(&act.story, small)]
            .map(|text| text.colour(palette::INK).centred());
        two_lines(&mut column.fit(), title, story);
        let (chosen, about) = show_chart(&column.grow(1.0), run);
        let about = Text::bold(about, small).centred().announced();
        theme::patch(palette::NIGHT).show(&mut column.fit(), |ui| about.show(ui));
        chosen
    };
    sheet.show(ui, |ui| column(ui, parts)).inner
}

/// The road that was chosen, and what to say of whatever is pointed at.
fn show_chart(ui: &Ui, run: &Run) -> (Option<Choice>, String) {
    let (painter, chart, map) = (ui.painter(), ui.max_rect().shrink2(vec2(GAP, 0.0)), &run.map);
    let scale = (chart.size() / vec2(760.0, 330.0)).min_elem().min(1.0);
    let place = |row: usize, lane: usize| {
        let middle = (map.rows[row].len() - 1) as f32 / 2.0;
        let across = (row as f32 + 0.9) / (map.rows.len() as f32 + 0.55);
        // A little out of line, as a drawn map would be.
        let wobble = vec2(
            ((row * 7 + lane * 13) % 5) as f32 - 2.0,
            ((row * 11 + lane * 3) % 5) as f32 - 2.0,
        ) * 4.0
            * scale;
        pos2(
            chart.min.x + chart.width() * across,
            chart.center().y + (lane as f32 - middle) * chart.height() / 3.1,
        ) + wobble
    };
    let (next, ways) = (run.path.len(), map.ways(&run.path));
    let start = pos2(chart.min.x + 16.0, chart.center().y);
    let mut open: Vec<Vec<usize>> = run.path.iter().map(|_| Vec::new()).collect();
    open.push(ways.clone());
    for row in next..map.rows.len() - 1 {
        open.push(open[row].iter().flat_map(|&lane| map.rows[row][lane].roads.clone()).collect());
    }
    let is_taken = |row: usize, lane: usize| run.path.get(row) == Some(&lane);
    let road = |from: Pos2, was_there: bool, could_be: bool, row: usize, lane: usize| {
        let ends = [from, place(row, lane)];
        match (was_there, open[row].contains(&lane)) {
            (true, _) if is_taken(row, lane) => {
                _ = painter.line_segment(ends, Stroke::new(7.0, palette::RED.dark))
            }
            (true, true) => painter.extend(Shape::dashed_line(
                &ends,
                Stroke::new(6.0, palette::RED.dark),
                11.0,
                6.0,
            )),
            (_, is_open) => {
                let colour =
                    if could_be && is_open { palette::TWILIGHT } else { palette::BONE_DARK };
                painter.extend(Shape::dashed_line(&ends, Stroke::new(3.5, colour), 8.0, 7.0))
            }
        }
    };
    (0..map.rows[0].len()).for_each(|lane| road(start, true, false, 0, lane));
    let nodes = || {
        map.rows.iter().enumerate().flat_map(|(row, nodes)| {
            nodes.iter().enumerate().map(move |(lane, node)| (row, lane, node))
        })
    };
    for (row, lane, node) in nodes() {
        for &to in &node.roads {
            road(place(row, lane), is_taken(row, lane), open[row].contains(&lane), row + 1, to);
        }
    }

    let (mut chosen, mut about) =
        (None, "Choose your road. Point at a site to see what is there.".to_owned());
    for (row, lane, node) in nodes() {
        let (radius, way) = (
            scale * if node.site == Site::Boss { 56.0 } else { 36.0 },
            ways.iter().position(|&way| row == next && way == lane),
        );
        let (rect, key) = (
            Rect::from_center_size(place(row, lane), Vec2::splat(2.0 * radius)),
            way.map(|way| DIGITS[way]),
        );
        let name = way.map_or(format!("Site {row}.{lane}"), |way| {
            format!("Road {}: {:?}", way + 1, node.site)
        });
        let control = Control::new(ui, rect, &name, key, way.is_some());
        paint_site(
            painter,
            run,
            (row, lane),
            rect.expand(4.0 * control.attention),
            open[row].contains(&lane),
            way.is_some(),
        );
        control.paint_focus(painter, rect);
        key.inspect(|&key| {
            paint_key_cap(painter, rect.left_top() - vec2(4.0, 4.0), Align2::LEFT_TOP, key)
        });
        about = if control.is_attended() { describe(run, row, lane) } else { about };
        chosen = chosen.or(control.activated.then_some(Choice::Pick(lane)));
    }
    let here = run.path.last().map_or(start, |&lane| place(next - 1, lane));
    paint_token(painter, Sheet::Warrior, FighterId::LEFT, here - vec2(0.0, 6.0), 72.0 * scale);
    (chosen, about)
}

fn paint_site(
    painter: &Painter,
    run: &Run,
    (row, lane): (usize, usize),
    rect: Rect,
    is_open: bool,
    is_next: bool,
) {
    let (site, centre, radius) = (run.map.rows[row][lane].site, rect.center(), rect.width() / 2.0);
    let (fill, label, icon) = match site {
        Site::Fight => (palette::TWILIGHT, "Fight", "fight"),
        Site::Elite => (palette::RED.dark, "Elite", "elite"),
        Site::Camp => (palette::TEAL.dark, "Camp", "camp"),
        Site::Forge => (palette::BLUE.dark, "Forge", "forge"),
        Site::Tale => (palette::PLUM.dark, "Event", "event"),
        Site::Boss => (palette::RED.dark, "Boss", "crown"),
    };
    if is_next {
        painter.circle(centre, radius + 5.0, palette::GOLD, Stroke::new(2.5, palette::INK));
    }
    let (fill, edge) =
        if is_open { (fill, palette::INK) } else { (palette::BONE, palette::BONE_DARK) };
    painter.circle(centre, radius - 2.0, fill, Stroke::new(3.5, edge));
    let tint =
        if is_open { palette::WHITE } else { Color32::from_rgba_premultiplied(130, 130, 130, 110) };
    match run.encounter(row, lane).filter(|_| site != Site::Elite) {
        Some(encounter) => {
            // The last is the one that sets a fight apart, unless a boss leads it.
            let (foe, _) =
                &encounter.foes[if site == Site::Boss { 0 } else { encounter.foes.len() - 1 }];
            let sheet = Sheet::of_look(&campaign().foes[foe].kit.look);
            let head = Picture::head(
                painter.ctx(),
                sheet,
                Mood::Calm,
                if site == Site::Boss { 100.0 } else { 60.0 },
            );
            head.tinted(tint).paint(painter, centre, -1.55 * radius);
        }
        None => icon_picture(painter.ctx(), icon, 1.35 * radius).tinted(tint).paint(
            painter,
            centre,
            1.35 * radius,
        ),
    }
    if is_open {
        let label = Text::bold(label, if radius < 30.0 { Size::Tiny } else { Size::Small });
        let tag = Rect::from_center_size(
            centre + vec2(0.0, radius + 3.0),
            label.size(painter) + vec2(GAP, 2.0),
        );
        painter.rect_filled(tag, theme::SMALL_RADIUS, palette::INK);
        label.paint_centred(painter, tag.center());
    }
}

fn describe(run: &Run, row: usize, lane: usize) -> String {
    let foes = run.encounter(row, lane).into_iter().flat_map(|encounter| &encounter.foes);
    let foes =
        foes.map(|(foe, _)| campaign().foes[foe].kit.name.as_str()).collect::<Vec<_>>().join(", ");
    match run.map.rows[row][lane].site {
        Site::Fight => format!("{foes}. Win a piece of gear."),
        Site::Elite => format!("Gilded {foes}. Harder, but you win gear and forge an action."),
        Site::Boss => format!("{foes}. The end of the act."),
        Site::Camp => "Sleep to regain hit points, or train to have more.".to_owned(),
        Site::Forge => format!("Make one of your actions do {} more.", campaign().warrior.forging),
        Site::Tale => "Something on the road: a bargain, a gamble or a goose.".to_owned(),
    }
}
