//! Colours for code. It takes any text, however broken, and leaves out none of it.

use bevy_egui::egui::{Color32, TextFormat, text::LayoutJob};

use crate::{
    app::palette,
    widgets::{Size, theme::Face},
};

const KEYWORDS: [&str; 18] = [
    "fn", "let", "const", "if", "else", "switch", "for", "in", "while", "loop", "do", "until",
    "break", "continue", "return", "throw", "try", "catch",
];

const OTHER_KEYWORDS: [&str; 16] = [
    "def", "class", "import", "from", "elif", "and", "or", "not", "lambda", "except", "raise",
    "static", "final", "public", "private", "new",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Rhai,
    /// Python and Java at once, which does for most languages.
    Other,
}

pub fn highlight(source: &str, syntax: Syntax, size: Size) -> LayoutJob {
    let (mut job, font) = (LayoutJob::default(), Face::Code.at(size));
    let line_height = Some((1.36 * font.size).round());
    // Even an empty text needs a format, for the height of its cursor.
    for (token, colour) in
        tokens(source, syntax).chain(source.is_empty().then_some(("", palette::CREAM)))
    {
        job.append(
            token,
            0.0,
            TextFormat { line_height, ..TextFormat::simple(font.clone(), colour) },
        );
    }
    job
}

pub fn tokens(mut source: &str, syntax: Syntax) -> impl Iterator<Item = (&str, Color32)> {
    std::iter::from_fn(move || {
        let (length, colour) = next_token(source, syntax);
        let token;
        (token, source) = source.split_at(length);
        (length > 0).then_some((token, colour))
    })
}

/// Its length in bytes, and its colour.
fn next_token(source: &str, syntax: Syntax) -> (usize, Color32) {
    let is_other = syntax == Syntax::Other;
    let span =
        |belongs: fn(char) -> bool| source.find(|letter| !belongs(letter)).unwrap_or(source.len());
    match source.chars().next() {
        None => (0, palette::CREAM),
        _ if is_other && let Some(rest) = source.strip_prefix(r#"""""#) => {
            (rest.find(r#"""""#).map_or(source.len(), |end| end + 6), palette::MIST)
        }
        _ if source.starts_with("//") || is_other && source.starts_with('#') => {
            (span(|letter| letter != '\n'), palette::MIST)
        }
        _ if source.starts_with("/*") => {
            (source.find("*/").map_or(source.len(), |end| end + 2), palette::MIST)
        }
        Some(quote @ ('"' | '`' | '\'')) => (quoted(source, quote), palette::LEAF_LIGHT),
        Some('0'..='9') => {
            (span(|letter| letter.is_ascii_alphanumeric() || letter == '_'), palette::RED.light)
        }
        Some(first) if first.is_alphabetic() || first == '_' => {
            let (word, rest) =
                source.split_at(span(|letter| letter.is_alphanumeric() || letter == '_'));
            let colour = match word {
                _ if KEYWORDS.contains(&word) || is_other && OTHER_KEYWORDS.contains(&word) => {
                    palette::PLUM.light
                }
                "true" | "false" => palette::RED.light,
                "me" | "foe" | "battle" | "this" => palette::TEAL.light,
                _ if rest.starts_with('(') => palette::GOLD,
                _ => palette::CREAM,
            };
            (word.len(), colour)
        }
        Some(' ' | '\n') => (span(|letter| letter == ' ' || letter == '\n'), palette::CREAM),
        Some(other) => (other.len_utf8(), palette::CREAM),
    }
}

/// Only backticks go on past the end of a line.
fn quoted(source: &str, quote: char) -> usize {
    let mut escaped = true;
    let is_end = |letter: char| {
        let ends = (letter == quote && !escaped) || (letter == '\n' && quote != '`');
        escaped = letter == '\\' && !escaped && quote != '`';
        ends
    };
    source.find(is_end).map_or(source.len(), |end| end + 1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_comment_in_a_text_is_text_and_a_quote_in_a_comment_is_comment() {
        let tokens = [r#""a\"//b" c"#, "// \"a\nb", "format(", "for(", "\"open\nfn"]
            .map(|source| next_token(source, Syntax::Rhai));
        let colours = [
            palette::LEAF_LIGHT,
            palette::MIST,
            palette::GOLD,
            palette::PLUM.light,
            palette::LEAF_LIGHT,
        ];
        assert_eq!(tokens.to_vec(), [8, 5, 6, 3, 6].into_iter().zip(colours).collect::<Vec<_>>());
    }

    proptest! {
            #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

            #[test]
            fn nothing_is_left_out(source in "[a1é \n\"`'\\\\/*(]{0,30}") {
                for syntax in [Syntax::Rhai, Syntax::Other] {
     prop_assert_eq!(&highlight(&source, syntax, Size::Body).text, &source);
    }
            }
        }
}
