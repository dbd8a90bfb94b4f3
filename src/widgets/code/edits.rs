//! Changes to whole lines, and what Enter, Tab and `}` do to a line's margin.

use std::ops::Range;

use bevy_egui::egui::{Event, Key, Modifiers};

const INDENT: &str = "    ";
const COMMENT: &str = "//";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineEdit {
    Indent,
    Outdent,
    ToggleComment,
}

impl LineEdit {
    /// With nothing selected, Tab only types spaces.
    pub fn of(event: &Event, has_selection: bool) -> Option<Self> {
        let &Event::Key { key, modifiers, pressed: true, .. } = event else { return None };
        match key {
            Key::Tab if modifiers.shift => Some(Self::Outdent),
            Key::Tab if modifiers.is_none() && has_selection => Some(Self::Indent),
            // Many keyboards have the slash over the 7, and some over the colon.
            Key::Slash | Key::Num7 | Key::Colon if modifiers.command && !modifiers.alt => {
                Some(Self::ToggleComment)
            }
            _ => None,
        }
    }

    /// To the lines between these two `ends` of a selection, which are moved with their text.
    pub fn apply(self, text: &mut String, ends: &mut [usize; 2]) {
        let (first, last) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let start = text[..first].rfind('\n').map_or(0, |newline| newline + 1);
        // A selection that stops where a line begins leaves that line out.
        let last = last - usize::from(last > first && text[..last].ends_with('\n'));
        let end = text[last..].find('\n').map_or(text.len(), |newline| last + newline);
        let lines: Vec<&str> = text[start..end].split('\n').collect();
        let is_touched = |line: &str| lines.len() == 1 || !line.trim().is_empty();
        let touched = || lines.iter().copied().filter(|line| is_touched(line));
        let is_commented = touched().all(|line| line.trim_start().starts_with(COMMENT));
        let least_margin = touched().map(margin_of).min().unwrap_or(0);

        let (mut changed, mut at, before) = (Vec::new(), start, *ends);
        for &line in &lines {
            let margin = margin_of(line);
            let (cut, put): (Range<usize>, &str) = match self {
                _ if !is_touched(line) => (0..0, ""),
                Self::Indent => (0..0, INDENT),
                Self::Outdent if line.starts_with('\t') => (0..1, ""),
                Self::Outdent => (0..margin.min(INDENT.len()), ""),
                Self::ToggleComment if !is_commented => (least_margin..least_margin, "// "),
                Self::ToggleComment => {
                    let sign = line.find(COMMENT).unwrap_or(margin);
                    (sign..sign + COMMENT.len() + usize::from(line[sign..].starts_with("// ")), "")
                }
            };
            for (end, old) in ends.iter_mut().zip(before) {
                if old > at + cut.start || old == at + cut.start && first >= last {
                    *end = *end + put.len() - cut.len().min(old - at - cut.start);
                }
            }
            changed.push([&line[..cut.start], put, &line[cut.end..]].concat());
            at += line.len() + 1;
        }
        text.replace_range(start..end, &changed.join("\n"));
    }
}

fn margin_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// Has Tab type spaces, Enter keep the indentation of `line`, and a `}` close it. `line` is up to the cursor.
pub fn keep_margins(events: &mut Vec<Event>, line: &str) {
    let margin = &line[..line.len() - line.trim_start().len()];
    let is_edit = |event: &Event| match event {
        Event::Key { pressed, .. } => *pressed,
        _ => matches!(event, Event::Text(_) | Event::Paste(_) | Event::Cut),
    };
    // After the frame's first edit, the line is no longer known.
    if let Some(first) = events.iter().position(is_edit) {
        match &events[first] {
            Event::Key { key: Key::Enter, modifiers: Modifiers::NONE, .. } => {
                let deeper = if line.trim_end().ends_with('{') { INDENT } else { "" };
                if !(margin.is_empty() && deeper.is_empty()) {
                    events[first] = Event::Text(format!("\n{margin}{deeper}"));
                }
            }
            Event::Text(typed) if typed == "}" && margin == line && margin.ends_with(INDENT) => {
                let backspace = Event::Key {
                    key: Key::Backspace,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                };
                events.splice(first..first, vec![backspace; INDENT.len()]);
            }
            _ => {}
        }
    }
    for event in events {
        if let Event::Key { key: Key::Tab, pressed: true, modifiers: Modifiers::NONE, .. } = event {
            *event = Event::Text(INDENT.to_owned());
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{LineEdit::*, *};

    /// The selection is between `[` and `]`.
    fn edited(edit: LineEdit, marked: &str) -> String {
        let mut ends = [marked.find('[').unwrap(), marked.find(']').unwrap() - 1];
        let mut text = marked.replace(['[', ']'], "");
        edit.apply(&mut text, &mut ends);
        text.insert(ends[1], ']');
        text.insert(ends[0], '[');
        text
    }

    #[test]
    fn lines_are_edited_whole_and_stay_selected() {
        for (edit, before, after) in [
            (Indent, "[a\n\nb\n]c", "[    a\n\n    b\n]c"),
            (Indent, "x\né[a]b", "x\n    é[a]b"),
            (Outdent, "  [    a\n  b\n\tc]", "[  a\nb\nc]"),
            (Outdent, "    a[]", "a[]"),
            (ToggleComment, "[  a\n    // b]", "[  // a\n  //   // b]"),
            (ToggleComment, "[  // a\n\n  //b]", "[  a\n\n  b]"),
            (ToggleComment, "[]", "// []"),
        ] {
            assert_eq!(edited(edit, before), after, "{edit:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_edit_loses_a_letter(parts in ["[aé/ \t\n\u{a0}]{0,8}", "[aé/ \t\n]{0,8}", "[aé/ \n]{0,8}"]) {
            let marked = format!("{}[{}]{}", parts[0], parts[1], parts[2]);
            for edit in [Indent, Outdent, ToggleComment] {
                prop_assert_eq!(edited(edit, &marked).replace([' ', '\t', '/'], ""), marked.replace([' ', '\t', '/'], ""));
            }
        }
    }
}
