//! TOML as people type it. Any line with a key and a value is made to parse, so that a fault can
//! be blamed on its key.

use toml_edit::{DocumentMut, Key, Value};

/// Each mend parses the file again.
const MOST_MENDS: usize = 60;
/// In bytes, far above any real file.
pub const LARGEST: u64 = 64_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// For a file without headings.
    LastCounts,
    Refused,
}

/// The error names the line that could not be mended.
pub fn parse(text: &str, repeats: Repeats) -> Result<DocumentMut, String> {
    // A no-break space comes with text pasted from a web page.
    let mut lines: Vec<String> = text.replace('\u{a0}', " ").lines().map(str::to_owned).collect();
    for _ in 0..MOST_MENDS {
        let text = lines.join("\n") + "\n";
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let line = before.filter(|&byte| byte == b'\n').count().min(lines.len() - 1);
        if repeats == Repeats::Refused && lines[line].parse::<DocumentMut>().is_ok() {
            let fault = if lines[line].trim_start().starts_with('[') {
                "is a heading for keys that began earlier: keep them together"
            } else {
                "repeats an earlier key"
            };
            return Err(format!("line {} {fault}", line + 1));
        }
        mend(&mut lines, line)
            .ok_or_else(|| format!("line {} should be `key = value`", line + 1))?;
    }
    Err(format!("over {MOST_MENDS} of its lines are not TOML"))
}

/// Quotes a line's key and value or, if it repeats a key, retires the earlier line.
fn mend(lines: &mut [String], index: usize) -> Option<()> {
    let bare = |text: &str| text.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']).to_owned();
    let line = &lines[index];
    let (key, rest) = line
        .split_once(['=', ':'])
        .filter(|_| !line.contains(|c: char| c.is_control() && c != '\t'))?;
    let key = bare(key);
    if line.parse::<DocumentMut>().is_ok() {
        let earlier = lines[..index]
            .iter_mut()
            .find(|line| line.split_once('=').is_some_and(|(other, _)| bare(other) == key))?;
        earlier.insert_str(0, "# ");
    } else {
        let (value, comment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
        let value = value.trim().parse().unwrap_or_else(|_| Value::from(bare(value)));
        let mended = format!("{} = {value} {comment}", Key::new(key));
        // Each pass must leave one more line that parses, or mending would never end.
        mended.parse::<DocumentMut>().ok()?;
        lines[index] = mended.trim_end().to_owned();
    }
    Some(())
}

/// `Full-Screen` and `fullscreen` are both `full_screen`.
pub fn same_name(written: &str, name: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(['_', '-', ' ', '.'], "");
    letters(written) == letters(name)
}

/// A value as written, without its quotes or its comment.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().trim().to_owned(),
        Value::Integer(number) => number.value().to_string(),
        other => other.clone().decorated("", "").to_string(),
    }
}
