//! Why a script does not parse, in words for someone who is learning to program.

use rhai::{LexError, ParseError, ParseErrorType};

use super::{Fault, fault::line_of, habits, messages::in_lower_case};

pub fn of_parsing(error: &ParseError, source: &str) -> Fault {
    let line = line_of(error.position());
    let text = line.and_then(|line| source.lines().nth(line as usize - 1)).unwrap_or_default();
    let column = error.position().position().unwrap_or(1).saturating_sub(1);
    let (before, rest) =
        text.split_at(text.char_indices().nth(column).map_or(text.len(), |(at, _)| at));
    // Without its texts and its comment.
    let code: String = text.split(['"', '`']).step_by(2).collect::<Vec<_>>().join(" ");
    let code = code.split("//").next().unwrap_or_default();
    let earlier = source.lines().take(line.unwrap_or(1) as usize - 1);
    let all_before = earlier.chain([before]).collect::<Vec<_>>().join("\n");
    let cause = match error.err_type() {
        _ if source.starts_with("{\\rtf") || source.starts_with("PK\u{3}") => {
            return Fault::new(None, "it is a word processor's document: save it as plain text");
        }
        _ if code.contains(['\u{2018}', '\u{2019}', '\u{201c}', '\u{201d}', '\u{201e}']) => {
            "it has curly quotes, as a word processor types them: use straight ones (\")".to_owned()
        }
        _ if let Some(odd) =
            rest.chars().next().filter(|letter| !letter.is_ascii() && *letter != '"') =>
        {
            format!(
                "`{odd}` can't be used outside quotes and comments: retype it in plain letters or signs"
            )
        }
        _ if let Some(advice) = habits::in_syntax(code, &all_before, rest) => advice,
        ParseErrorType::MissingToken(..)
            if let Some(back) = habits::floor_division(&all_before) =>
        {
            let cause =
                "`//` begins a comment: write `/`, which drops the remainder of whole numbers";
            return Fault::new(line.map(|line| line - back), cause);
        }
        _ if rest.starts_with("else") => {
            "this `else` has no `if` just before it: is a `}` missing?".to_owned()
        }
        ParseErrorType::MissingToken(token, _) if token == ";" && before.trim().is_empty() => {
            let is_code = |text: &&str| !text.trim().is_empty() && !text.trim().starts_with("//");
            let earlier =
                (1..line.unwrap_or(1)).zip(source.lines()).filter(|(_, text)| is_code(text));
            return Fault::new(
                earlier.last().map(|(line, _)| line).or(line),
                "a `;` is missing at the end of this line",
            );
        }
        ParseErrorType::MissingToken(token, _) if token == "}" && rest.trim().is_empty() => {
            "a `}` is missing: every `{` needs one".to_owned()
        }
        ParseErrorType::MissingToken(token, _)
            if token == "{" && before.trim_end().ends_with(')') =>
        {
            "a `{` is missing: even one line after an `if` goes between `{` and `}`".to_owned()
        }
        ParseErrorType::MissingToken(token, purpose) => format!("a `{token}` is missing {purpose}"),
        ParseErrorType::BadInput(LexError::MalformedChar(_)) => {
            "text goes in double quotes (\"), not single ones".to_owned()
        }
        ParseErrorType::BadInput(LexError::UnterminatedString) => {
            "a text's closing quote (\") is missing".to_owned()
        }
        ParseErrorType::ExprTooDeep => {
            "it is nested too deeply: move part of it into a function".to_owned()
        }
        ParseErrorType::WrongFnDefinition => {
            "a function can't begin inside another: is a `}` missing above?".to_owned()
        }
        _ if ["import", "eval", "export"].iter().any(|word| rest.starts_with(word)) => {
            "a script is one file, and can't `import`, `export` or `eval`".to_owned()
        }
        _ if rest.starts_with('=') && !rest.starts_with("==") => {
            "to compare, write `==`: one `=` sets a variable".to_owned()
        }
        _ if rest.starts_with(char::is_control) => {
            "it has a character that can't be seen: is it plain text?".to_owned()
        }
        other => in_lower_case(&other.to_string()),
    };
    Fault::new(line, cause)
}
