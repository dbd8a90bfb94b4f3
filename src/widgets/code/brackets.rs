//! Which bracket goes with which.

use super::highlight::{Syntax, tokens};

/// For the bracket just before the `cursor`, or else just after it: its place, and its partner's
/// if it has one. Those in texts and comments do not count.
pub fn at(source: &str, cursor: usize) -> Option<(usize, Option<usize>)> {
    let (mut open, mut pairs, mut place) = (Vec::new(), Vec::new(), 0);
    for (token, _) in tokens(source, Syntax::Rhai) {
        match token {
            "(" => open.push((place, ")")),
            "[" => open.push((place, "]")),
            "{" => open.push((place, "}")),
            ")" | "]" | "}" => {
                let opening = open.pop_if(|(_, closing)| *closing == token).map(|(place, _)| place);
                pairs.push((place, opening));
                pairs.extend(opening.map(|opening| (opening, Some(place))));
            }
            _ => {}
        }
        place += token.len();
    }
    pairs.extend(open.into_iter().map(|(place, _)| (place, None)));
    pairs.into_iter().filter(|&(place, _)| place + 1 == cursor || place == cursor).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bracket_finds_its_partner_past_texts_and_comments() {
        let source = "f(\")\", [1]) // (\n{";
        let found = [1, 2, 4, 10, 11, 16, 18].map(|cursor| at(source, cursor));
        let pair = |one, other| Some((one, Some(other)));
        assert_eq!(
            found,
            [pair(1, 10), pair(1, 10), None, pair(9, 7), pair(10, 1), None, Some((17, None))]
        );
    }
}
