//! An act's map, on which the player picks the next site.

use crate::{
    campaign::{Choice, Run, Site},
    content::campaign::{Encounter, Posting, aim_rule},
    rules::{FighterId, fight::Aim},
    stage::art::{Mood, Sheet},
    widgets::prelude::*,
};

/// It fills its room.
pub fn show(ui: &mut Ui, run: &Run) -> Option<Choice> {
    let (act, sheet) = (run.content(), theme::panel().fill(palette::BONE));
    let sheet = sheet.inner_margin(theme::unless_low(ui, 2.0 * GAP, GAP));
    let heading = format!("Act {}: {}", ["I", "II", "III"][run.act], act.name);
    let [large, small] =
        theme::unless_low(ui, [Size::Title, Size::Body], [Size::Heading, Size::Small]);
    let parts = |column: &mut Flex| {
        let [title, story] = [Text::display(heading, large), Text::plain(&act.story, small)]
            .map(|text| text.dark().centred());
        two_lines(&mut column.fit(), title, story);
        let (chosen, about) = show_chart(&column.grow(1.0), run);
        let about = Text::bold(about, small).centred().announced();
        theme::patch(palette::NIGHT).show(&mut column.fit(), |ui| about.show(ui));
        chosen
    };
    let shown = sheet.show(ui, |ui| column(ui, parts));
    let border = shown.response.rect.shrink(theme::unless_low(ui, 10.0, 7.0));
    ui.painter().rect_stroke(border, theme::RADIUS, (2.0, palette::BONE_DARK), StrokeKind::Inside);
    shown.inner
}

/// The road that was chosen, and what to say of whatever is pointed at.
fn show_chart(ui: &Ui, run: &Run) -> (Option<Choice>, String) {
    let (painter, chart, map) = (ui.painter(), ui.max_rect().shrink2(vec2(GAP, 0.0)), &run.map);
    let scale = (chart.size() / vec2(760.0, 330.0)).min_elem().min(1.0);
    let place = |row: usize, lane: usize| {
        let middle = (map.rows[row].len() - 1) as f32 / 2.0;
        let across = (row as f32 + 0.9) / (map.rows.len() as f32 + 0.55);
        // A little out of line, as a drawn map would be.
        let wobble = [row * 7 + lane * 13, row * 11 + lane * 3].map(|mix| (mix % 5) as f32 - 2.0);
        let down = (lane as f32 - middle) / 3.1;
        chart.left_center() + chart.size() * vec2(across, down) + Vec2::from(wobble) * 4.0 * scale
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
        let dashed = |width: f32, colour: Color32, dash: f32, gap: f32| {
            painter.extend(Shape::dashed_line(&ends, Stroke::new(width, colour), dash, gap))
        };
        match (was_there, open[row].contains(&lane)) {
            (true, _) if is_taken(row, lane) => {
                _ = painter.line_segment(ends, (7.0, palette::RED.dark))
            }
            (true, true) => dashed(6.0, palette::RED.dark, 11.0, 6.0),
            (_, true) if could_be => dashed(3.5, palette::TWILIGHT, 8.0, 7.0),
            _ => dashed(3.5, palette::BONE_DARK, 8.0, 7.0),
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

    let advice = match run.choices().iter().any(|choice| matches!(choice, Choice::Use(_))) {
        true => "Choose your road. To use an item, press Use beside your gear first.",
        false => "Choose your road. Point at a site to see what is there.",
    };
    let (mut chosen, mut about) = (None, reworded(ui, advice));
    for (row, lane, node) in nodes() {
        let side = scale * if node.site == Site::Boss { 112.0 } else { 72.0 };
        let way = ways.iter().position(|&way| row == next && way == lane);
        let rect = Rect::from_center_size(place(row, lane), Vec2::splat(side));
        let key = way.map(|way| DIGITS[way]);
        let name = way.map_or(format!("Site {row}.{lane}"), |way| {
            format!("Road {}: {:?}", way + 1, node.site)
        });
        let control = Control::new(ui, rect, &name, key, way.is_some());
        let control = if way.is_some() { tapped_twice(control) } else { control };
        let (swollen, is_open) = (rect.expand(4.0 * control.attention), open[row].contains(&lane));
        paint_site(painter, run, (row, lane), swollen, is_open, way.is_some());
        control.paint_focus(painter, rect);
        key.inspect(|&key| {
            paint_key_cap(painter, rect.left_top() - vec2(4.0, 4.0), Align2::LEFT_TOP, key)
        });
        about = if control.is_attended() { describe(run, row, lane) } else { about };
        chosen = chosen.or(control.activated.then_some(Choice::Pick(lane)));
    }
    let here = run.path.last().map_or(start, |&lane| place(next - 1, lane));
    paint_token(
        painter,
        Sheet::of_look(&run.outset.hero),
        FighterId::LEFT,
        here - vec2(0.0, 6.0),
        72.0 * scale,
    );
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
        Site::Shop => (palette::GOLD_DARK, "Shop", "shop"),
        Site::Boss => (palette::RED.dark, "Boss", "crown"),
    };
    if is_next {
        painter.circle(centre, radius + 5.0, palette::GOLD, Stroke::new(2.5, palette::INK));
    }
    let (fill, edge) =
        if is_open { (fill, palette::INK) } else { (palette::BONE, palette::BONE_DARK) };
    painter.circle(centre, radius - 2.0, fill, Stroke::new(3.5, edge));
    let tint =
        if is_open { palette::WHITE } else { Color32::from_rgba_premultiplied(150, 150, 150, 90) };
    match run.encounter(row, lane).filter(|_| site != Site::Elite) {
        Some(encounter) => {
            let sheet = Sheet::of_look(&encounter.foes[0].kit().look);
            Picture::head(sheet, Mood::Calm).tinted(tint).paint(painter, centre, -1.55 * radius);
        }
        None => Picture::icon(icon).tinted(tint).paint(painter, centre, 1.35 * radius),
    }
    if is_open {
        let label = match run.encounter(row, lane) {
            Some(encounter) if site == Site::Boss => encounter.foes[0].name(),
            Some(&Encounter { aim: Some(aim), .. }) => aim_rule(aim).0.to_owned(),
            _ => label.to_owned(),
        };
        let label = Text::bold(label, if radius < 30.0 { Size::Tiny } else { Size::Small });
        let label = label.centred().wrap_at((2.4 * radius).max(76.0));
        let size = label.size(painter) + vec2(GAP, 2.0);
        let tag = Align2::CENTER_TOP.anchor_size(centre + vec2(0.0, radius - 7.0), size);
        painter.rect_filled(tag, theme::SMALL_RADIUS, palette::INK);
        label.paint_centred(painter, tag.center());
    }
}

fn describe(run: &Run, row: usize, lane: usize) -> String {
    let encounter = run.encounter(row, lane);
    let foes = encounter.into_iter().flat_map(|encounter| &encounter.foes).map(Posting::name);
    let mut foes = foes.collect::<Vec<_>>().join(", ");
    foes.extend(
        encounter.filter(|encounter| !encounter.later.is_empty()).map(|_| ", and more to come"),
    );
    match run.map.rows[row][lane].site {
        Site::Fight => match encounter.and_then(|encounter| encounter.aim) {
            Some(aim @ Aim::HoldOut { .. }) => {
                format!("{foes}. {} Win a piece of gear.", aim_rule(aim).1)
            }
            Some(aim) => format!("{foes}. {}: {}", aim_rule(aim).0, aim_rule(aim).1),
            None => format!("{foes}. Win a piece of gear."),
        },
        Site::Elite => format!("{foes}. Harder, but you win gear and forge an action."),
        Site::Boss if run.is_in_the_last_act() => format!("{foes}. The end of the road."),
        Site::Boss => format!("{foes}. Win gear and a relic."),
        Site::Shop => "Buy gear and items, or sell what you no longer want.".to_owned(),
        Site::Camp => {
            "Sleep to regain hit points, train to have more, or forage for an item.".to_owned()
        }
        Site::Forge => "Change one of your actions, in one of two ways.".to_owned(),
        Site::Tale => "Something on the road: a bargain, a gamble or a goose.".to_owned(),
    }
}
