//! In place of the editor, while a program is the lab's robot.

use super::status::{Above, Footer};
use crate::{
    app::Library,
    modes::lab::state::Lab,
    widgets::{
        code::{Code, Syntax},
        prelude::*,
    },
};

pub fn show(ui: &mut Ui, lab: &mut Lab, library: &mut Library, footer: &mut Footer) {
    let Some(command) = lab.program.as_ref().map(|program| program.command.clone()) else { return };
    row(ui, |row| {
        let title = match lab.lesson() {
            Some((index, lesson)) => format!("{}. {}", index + 1, lesson.title),
            None => lab.own_name(),
        };
        let size = if row.width() < 520.0 { Size::Body } else { Size::Heading };
        Text::display(title, size).gold().one_line().show(&mut row.grow(1.0));
        let free =
            Button::new("Match").named("Leave the lessons").explained("Try it against any foe.");
        if lab.lesson().is_some() && free.show(&mut row.fit()) {
            lab.leave_lessons();
        }
        let again = Button::icon_only(icon::ARROW_COUNTER_CLOCKWISE, "Start it again");
        if again.show(&mut row.fixed(46.0)) {
            library.programs.allow(&command);
        }
        if Button::new("Use Rhai")
            .explained("Go back to the lab's own editor.")
            .show(&mut row.fit())
        {
            lab.seat(None);
        }
    });
    Text::code(&command, Size::Tiny).one_line().show(ui);
    (!theme::is_low(ui)).then(|| {
        Text::remark("Change it in your own editor, and save. Lessons and hints show Rhai, which has the same names.").show(ui)
    });
    let Above { room, marks, seek, .. } = footer.show(ui, lab);
    // A starter is long, and what matters in it is its `turn`, or a fault.
    let turn = (1..).zip(lab.text().lines()).find(|(_, line)| line.contains(" turn("));
    let line = marks.first().map(|&(line, _)| line).or(turn.map(|(line, _)| line + 4));
    let view = (line, room);
    let before = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::new("sought")), view));
    let (size, seek) = (Size::Small, seek.or(line.filter(|_| before != view)));
    let code = Code { id: Id::new("program"), size, syntax: Syntax::Other, marks: &marks, seek };
    code.read(ui, room.y, lab.text());
}
