//! As much Markdown as the rulebook, the lessons and the scripting reference use.

use std::mem;

use bevy_egui::egui::{Align, Color32, Grid, Label, TextFormat, Ui, text::LayoutJob};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::{
    Size, Text, row,
    theme::{self, Face},
};
use crate::app::palette;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Plain,
    Strong,
    Code,
}

#[derive(Default)]
pub struct Words(Vec<(Style, String)>);

pub enum Block {
    Section(String),
    Heading(String),
    Paragraph(Words),
    Bullet(Words),
    Table(Vec<Vec<Words>>),
}

pub struct Page {
    pub title: String,
    pub blocks: Vec<Block>,
}

impl Words {
    /// A message that quotes code in backticks. Nothing else in it is markup.
    pub fn of_message(message: &str) -> Self {
        let styles = [Style::Plain, Style::Code].into_iter().cycle();
        Self(styles.zip(message.split('`').map(str::to_owned)).collect())
    }

    /// As `of_message` takes it.
    pub fn as_message(&self) -> String {
        let quoted = |(style, words): &(Style, String)| {
            if *style == Style::Code { format!("`{words}`") } else { words.clone() }
        };
        self.0.iter().map(quoted).collect()
    }

    pub fn plain(&self) -> String {
        self.0.iter().map(|(_, words)| words.as_str()).collect()
    }

    /// Ragged on the right, whatever the layout.
    pub fn show(&self, ui: &mut Ui, size: Size) {
        ui.vertical(|ui| ui.label(self.set(size)));
    }

    fn set(&self, size: Size) -> LayoutJob {
        let mut job = LayoutJob::default();
        for (style, words) in &self.0 {
            let (font, colour) = match style {
                Style::Plain => (Face::Plain.at(size), palette::CREAM),
                Style::Strong => (Face::Bold.at(size), palette::GOLD_LIGHT),
                Style::Code => (Face::Code.at(size), palette::TEAL.light),
            };
            let background =
                if *style == Style::Code { palette::NIGHT } else { Color32::TRANSPARENT };
            let format = TextFormat::simple(font, colour);
            job.append(words, 0.0, TextFormat { background, valign: Align::Center, ..format });
        }
        job
    }
}

impl Block {
    pub fn show(&self, ui: &mut Ui, size: Size) {
        match self {
            Self::Section(text) | Self::Heading(text) => {
                let size = if size == Size::Body { Size::Heading } else { Size::Large };
                Text::display(text, size).gold().show(ui);
            }
            Self::Paragraph(words) => words.show(ui, size),
            Self::Bullet(words) => row(ui, |row| {
                row.align = Align::Min;
                Text::bold("•", size).gold().centred().show(&mut row.fixed(14.0));
                words.show(&mut row.grow(1.0), size);
            }),
            Self::Table(rows) => show_table(ui, rows, size),
        }
    }
}

fn show_table(ui: &mut Ui, rows: &[Vec<Words>], size: Size) {
    // A wide table is set smaller, and its last column wraps.
    let (size, gap) = match rows[0].len() > 5 {
        true if theme::is_narrow(ui) => (Size::Tiny, 8.0),
        true => (Size::Small, 14.0),
        false if theme::is_narrow(ui) => (Size::Small, 14.0),
        false => (size, 36.0),
    };
    let heads: Vec<String> = rows[0].iter().map(Words::plain).collect();
    Grid::new(&heads).num_columns(heads.len()).striped(true).spacing([gap, 4.0]).show(ui, |ui| {
        for (index, row) in rows.iter().enumerate() {
            for (column, cell) in (1..).zip(row) {
                let head = Words(vec![(Style::Strong, cell.plain())]);
                let label = Label::new(if index == 0 { &head } else { cell }.set(size));
                ui.add(if column == row.len() { label.wrap() } else { label });
            }
            ui.end_row();
        }
    });
}

pub fn show(ui: &mut Ui, markdown: &str, size: Size) {
    blocks(markdown).iter().for_each(|block| block.show(ui, size));
}

fn blocks(markdown: &str) -> Vec<Block> {
    let (mut blocks, mut words, mut style) = (Vec::new(), Words::default(), Style::Plain);
    let (mut row, mut table) = (Vec::new(), Vec::new());
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(text) => words.0.push((style, text.into_string())),
            Event::Code(text) => words.0.push((Style::Code, text.into_string())),
            Event::Start(Tag::Strong) => style = Style::Strong,
            Event::End(TagEnd::Strong) => style = Style::Plain,
            Event::Start(Tag::CodeBlock(_)) => style = Style::Code,
            Event::End(TagEnd::CodeBlock) => {
                let code = mem::take(&mut words).plain().trim_end().to_owned();
                blocks.push(Block::Paragraph(Words(vec![(style, code)])));
                style = Style::Plain;
            }
            Event::End(TagEnd::Heading(HeadingLevel::H2)) => {
                blocks.push(Block::Section(mem::take(&mut words).plain()))
            }
            Event::End(TagEnd::Heading(_)) => {
                blocks.push(Block::Heading(mem::take(&mut words).plain()))
            }
            Event::End(TagEnd::Paragraph) => blocks.push(Block::Paragraph(mem::take(&mut words))),
            Event::End(TagEnd::Item) => blocks.push(Block::Bullet(mem::take(&mut words))),
            Event::End(TagEnd::TableCell) => row.push(mem::take(&mut words)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => table.push(mem::take(&mut row)),
            Event::End(TagEnd::Table) => blocks.push(Block::Table(mem::take(&mut table))),
            _ => {}
        }
    }
    blocks
}

/// One for each section. What comes before the first is for readers of the file, and is left out.
pub fn pages(markdown: &str) -> Vec<Page> {
    let mut pages: Vec<Page> = Vec::new();
    for block in blocks(markdown) {
        match (block, pages.last_mut()) {
            (Block::Section(title), _) => pages.push(Page { title, blocks: Vec::new() }),
            (block, Some(page)) => page.blocks.push(block),
            _ => {}
        }
    }
    pages
}
