//! Mends egui's layout of Arabic and Hebrew. It shapes each word rightly, but sets the words from
//! left to right, and gives each more glyphs than letters, which puts a text cursor out of step.

use std::{ops::Range, sync::Arc};

use bevy_egui::egui::{
    Galley,
    epaint::text::{Glyph, Row},
};

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// The stretches of `glyphs` that are all right to left, or all not.
fn runs(glyphs: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    glyphs.chunk_by(|a, b| is_right_to_left(a.chr) == is_right_to_left(b.chr))
}

/// With one glyph for each letter, as a text cursor needs. It looks the same.
pub fn editable(mut galley: Arc<Galley>) -> Arc<Galley> {
    if !galley.text().contains(is_right_to_left) {
        return galley;
    }
    let job = Arc::clone(&galley.job);
    let mut letters = job.text.chars().peekable();
    for row in &mut Arc::make_mut(&mut galley).rows {
        let mut glyphs = Vec::new();
        for run in runs(&row.glyphs) {
            if !is_right_to_left(run[0].chr) {
                letters.nth(run.len() - 1);
                glyphs.extend_from_slice(run);
                continue;
            }
            let word = std::iter::from_fn(|| letters.next_if(|&letter| is_right_to_left(letter)));
            let word: Vec<char> = word.collect();
            let width =
                run.iter().map(|glyph| glyph.advance_width).sum::<f32>() / word.len() as f32;
            glyphs.extend(word.iter().enumerate().map(|(index, &letter)| {
                let mut glyph = run[index.min(run.len() - 1)];
                (glyph.chr, glyph.advance_width) = (letter, width);
                glyph.pos.x = run[0].pos.x + width * index as f32;
                glyph
            }));
        }
        letters.next_if(|_| row.ends_with_newline);
        Arc::make_mut(&mut row.row).glyphs = glyphs;
    }
    galley
}

/// Just before it is drawn: mirrors the order of words that only spaces part.
pub fn order_words(galley: &mut Arc<Galley>) {
    if galley.text().contains(is_right_to_left) {
        for row in &mut Arc::make_mut(galley).rows {
            for (vertices, shift) in shifts(row) {
                let mesh = &mut Arc::make_mut(&mut row.row).visuals.mesh;
                let word = mesh.vertices.get_mut(vertices).into_iter().flatten();
                word.for_each(|vertex| vertex.pos.x += shift);
            }
        }
    }
}

/// Each word's vertices, and how far it must move.
fn shifts(row: &Row) -> Vec<(Range<usize>, f32)> {
    let runs: Vec<&[Glyph]> = runs(&row.glyphs).collect();
    let is_word = |index: &usize| is_right_to_left(runs[*index][0].chr);
    let words: Vec<usize> = (0..runs.len()).filter(is_word).collect();
    let left = |index: usize| runs[index][0].pos.x;
    let right = |index: usize| {
        left(index) + runs[index].iter().map(|glyph| glyph.advance_width).sum::<f32>()
    };
    let first_vertex = |index: usize| {
        runs.get(index)
            .map_or(row.visuals.glyph_vertex_range.end, |run| run[0].first_vertex as usize)
    };
    let phrases =
        words.chunk_by(|word, _| runs[word + 1].iter().all(|glyph| glyph.chr.is_whitespace()));
    phrases
        .flat_map(|phrase| {
            let ends = left(phrase[0]) + right(phrase[phrase.len() - 1]);
            phrase.iter().map(move |&word| {
                (first_vertex(word)..first_vertex(word + 1), ends - left(word) - right(word))
            })
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{
        Color32,
        epaint::{Fonts, text::TextOptions},
    };

    use super::*;
    use crate::widgets::{Size, fonts::our_fonts, theme::Face};

    /// In the game's own fonts, whose stand-in for each of these letters is laid out as they would be.
    fn lay_out(text: &str) -> Arc<Galley> {
        let mut fonts = Fonts::new(TextOptions::default(), our_fonts());
        fonts.with_pixels_per_point(1.0).layout_no_wrap(
            text.into(),
            Face::Plain.at(Size::Body),
            Color32::WHITE,
        )
    }

    const SHORT: &str = "\u{647}\u{648}";
    const LONG: &str = "\u{631}\u{648}\u{628}\u{648}\u{62a}";

    #[test]
    fn a_cursor_counts_each_letter_once() {
        let text = format!("{LONG}\n{SHORT}\nend");
        assert_ne!(usize::from(lay_out(&text).end().index), text.chars().count());
        assert_eq!(usize::from(editable(lay_out(&text)).end().index), text.chars().count());
    }

    #[test]
    fn the_first_word_of_a_phrase_goes_to_its_right() {
        let galley = lay_out(&format!("a {SHORT}\u{2005}{LONG} b {SHORT}"));
        let moves: Vec<f32> = shifts(&galley.rows[0]).into_iter().map(|(_, shift)| shift).collect();
        assert!(moves[0] > -moves[1] && moves[1] < 0.0 && moves[2].abs() < 0.01, "{moves:?}");
    }
}
