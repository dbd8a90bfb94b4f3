//! What went wrong in a script, in words for someone who is learning to program.

use rhai::{AST, Dynamic, EvalAltResult, LexError, ParseError, ParseErrorType, Stmt};

use super::{
    Fault,
    fault::line_of,
    helpers,
    limits::{LONGEST_TEXT, MOST_CALLS_DEEP, MOST_ITEMS, MOST_VARIABLES},
    meter::{DEEPEST, Excess, HEAVIEST, MOST_PRINTS, MOST_STEPS},
    orders,
    sight::{Battle, Someone, Subject, field_names},
    spelling::{nearest, suggest},
    values::{kind_called, kind_of},
};

pub const OF_PANIC: &str = cfg_select! {
    target_family = "wasm" => "it went deeper than this browser allows, or asked for something that Rhai could not do",
    _ => "it asked for something that Rhai could not do",
};

/// How the name that Rhai makes up for a function such as `|x| x` begins.
const NAMELESS: &str = "anon$";

/// What other languages write, and what Rhai does.
const HABITS: [(&str, &str); 12] = [
    ("and", "&&"),
    ("or", "||"),
    ("not", "!"),
    ("elif", "else if"),
    ("elseif", "else if"),
    ("def", "fn"),
    ("function", "fn"),
    ("var", "let"),
    ("True", "true"),
    ("False", "false"),
    ("None", "()"),
    ("null", "()"),
];

pub fn of_excess(excess: Excess) -> String {
    match excess {
        Excess::Steps => format!("it took over {MOST_STEPS} steps at once: does a loop never end?"),
        Excess::Reading => format!(
            "it took over {MOST_STEPS} steps at once, most of them on reading large arrays or maps: keep less, or read it less often"
        ),
        Excess::Budget => "it used up the contest's budget of steps for one battle".to_owned(),
        Excess::Prints => format!("it printed over {MOST_PRINTS} lines at once"),
        Excess::Weight => format!("a value grew too large, at over {} kB", HEAVIEST / 1000),
        Excess::Depth => format!("arrays or maps are nested over {DEEPEST} deep"),
    }
}

/// For what `turn` returned in place of an order.
pub fn of_no_order(answer: &Dynamic) -> String {
    match answer.is_unit() {
        true => "`turn` ended without an order: end it with one such as `fire()`, or write `return fire();`".to_owned(),
        false => format!("`turn` returned {}, not an order such as `fire()` or `advance(2)`", kind_of(answer)),
    }
}

pub fn of_unknown_field<T: Subject>(name: &str) -> String {
    let advice = if field_names::<Someone>().any(|known| known == name) {
        format!(": write `me.{name}` or `foe.{name}`")
    } else if field_names::<Battle>().any(|known| known == name) {
        format!(": write `battle.{name}`")
    } else if let Some(example) = example(name) {
        format!(": that is a function, as in `{example}`")
    } else if nearest(name, field_names::<T>()).is_some() {
        suggest(name, field_names::<T>())
    } else {
        format!(": it has {}", field_names::<T>().collect::<Vec<_>>().join(", "))
    };
    format!("a {} has no field `{name:.40}`{advice}", T::NAME)
}

pub fn of_parsing(error: &ParseError, source: &str) -> Fault {
    let line = line_of(error.position());
    let text = line.and_then(|line| source.lines().nth(line as usize - 1)).unwrap_or_default();
    let column = error.position().position().unwrap_or(1).saturating_sub(1);
    let (before, rest) =
        text.split_at(text.char_indices().nth(column).map_or(text.len(), |(at, _)| at));
    // Without its texts and its comment.
    let code: String = text.split(['"', '`']).step_by(2).collect::<Vec<_>>().join(" ");
    let code = code.split("//").next().unwrap_or_default();
    let mut words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let habit = words.find_map(|word| HABITS.into_iter().find(|&(theirs, _)| theirs == word));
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
        _ if let Some((theirs, ours)) = habit => format!("write `{ours}` in place of `{theirs}`"),
        _ if rest.starts_with('#') && !rest.starts_with("#{") => {
            "a comment starts with `//`, not `#`".to_owned()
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
        ParseErrorType::MissingToken(token, purpose) => format!("a `{token}` is missing {purpose}"),
        ParseErrorType::BadInput(LexError::MalformedChar(_)) => {
            "text goes in double quotes (\"), not single ones".to_owned()
        }
        ParseErrorType::BadInput(LexError::UnterminatedString) => {
            "a text's closing quote (\") is missing".to_owned()
        }
        _ if rest.starts_with("++") || rest.starts_with("--") => {
            format!("write `{rest:.1}= 1` in place of `{rest:.2}`")
        }
        _ if rest.starts_with("? ") => {
            "write `if a { b } else { c }` in place of `a ? b : c`".to_owned()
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

/// `last_line` is the last that ran. Rhai moves a passed limit's position out to the first call.
pub fn of_running(error: &EvalAltResult, ast: &AST, last_line: Option<u32>) -> Fault {
    let (is_nameless, error) = (is_in_a_nameless_function(error), error.unwrap_inner());
    let cause = match error {
        EvalAltResult::ErrorStackOverflow(_) => {
            format!(
                "functions called each other over {MOST_CALLS_DEEP} deep: does a recursion never end?"
            )
        }
        EvalAltResult::ErrorTooManyVariables(_) => {
            format!("it has over {MOST_VARIABLES} variables at once")
        }
        EvalAltResult::ErrorDataTooLarge(what, _) => match what {
            _ if what.contains("string") => {
                format!("text grew too long, at over {LONGEST_TEXT} bytes")
            }
            _ if what.contains("map") => {
                format!("a map grew too large, at over {MOST_ITEMS} entries")
            }
            _ => format!("an array grew too large, at over {MOST_ITEMS} items"),
        },
        EvalAltResult::ErrorRuntime(thrown, _)
            if thrown.is_string() && !thrown.to_string().is_empty() =>
        {
            thrown.to_string()
        }
        EvalAltResult::ErrorRuntime(thrown, _) => format!("it threw {}", kind_of(thrown)),
        EvalAltResult::ErrorFunctionNotFound(signature, _) => of_unknown_function(signature, ast),
        EvalAltResult::ErrorVariableNotFound(name, _) if is_nameless => format!(
            "`{name}` is not known here: a function such as `|x| ...` sees only its own parameters, so use a `for` loop"
        ),
        EvalAltResult::ErrorArithmetic(words, _)
            if words.ends_with(" 0") && words.contains("by zero") =>
        {
            "it divided by 0, with `/` or `%`: check that the number is above 0 first".to_owned()
        }
        EvalAltResult::ErrorVariableNotFound(name, _) => of_unknown_variable(name, ast),
        EvalAltResult::ErrorUnboundThis(_) => {
            "`this` is not known here: to share it, call the function as `this.name(...)`"
                .to_owned()
        }
        EvalAltResult::ErrorDotExpr(words, _) if words.contains("type '()'") => {
            "a field was asked of nothing: has that value been set yet?".to_owned()
        }
        EvalAltResult::ErrorDotExpr(words, _) if words.contains("writable") => {
            "that field can only be read: to remember something, put it in `this`".to_owned()
        }
        EvalAltResult::ErrorMismatchDataType(wanted, found, _) if !wanted.is_empty() => {
            format!("it needs {} here, and has {}", kind_called(wanted), kind_called(found))
        }
        other => {
            let words = other.to_string();
            in_lower_case(words.rsplit_once(" (line ").map_or(&words, |(words, _)| words))
        }
    };
    Fault::new(
        line_of(error.position()).filter(|_| !error.is_system_exception()).or(last_line),
        cause,
    )
}

fn is_in_a_nameless_function(error: &EvalAltResult) -> bool {
    match error {
        EvalAltResult::ErrorInFunctionCall(name, _, inner, _) => match **inner {
            EvalAltResult::ErrorInFunctionCall(..) => is_in_a_nameless_function(inner),
            _ => name.starts_with(NAMELESS),
        },
        _ => false,
    }
}

/// A call of one of the game's own functions, as it might be written.
fn example(name: &str) -> Option<String> {
    let argument = match function_names().find(|known| *known == name)? {
        "advance" | "retreat" | "move_cost" | "position_after" | "is_shelled" | "roll"
        | "print" => "2",
        "act" | "can" | "wait" | "chance" | "reach" => "\"mortar\"",
        _ => "",
    };
    let subject = match name {
        "is_shelled" => "battle.",
        _ if helpers::NAMES.contains(&name) => "me.",
        _ => "",
    };
    Some(format!("{subject}{name}({argument})"))
}

fn in_lower_case(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// The game's own, which is what a slip is likeliest to be for.
pub fn function_names() -> impl Iterator<Item = &'static str> + Clone {
    orders::order_names().chain(["roll", "print"]).chain(helpers::NAMES)
}

/// Rhai's `signature` is such as `advance (i64, f64)`.
fn of_unknown_function(signature: &str, ast: &AST) -> String {
    let (name, kinds) = signature.split_once(" (").unwrap_or((signature, ")"));
    let name = if name.starts_with(NAMELESS) { "|x| ..." } else { name };
    let kinds = kinds.strip_suffix(')').unwrap_or(kinds);
    let kinds: Vec<&str> =
        kinds.split(", ").filter(|kind| !kind.is_empty()).map(kind_called).collect();
    let given = if kinds.is_empty() { "empty brackets".to_owned() } else { kinds.join(" and ") };
    let own = ast.iter_fn_def().map(|function| function.name.as_str());
    let known: Vec<&str> = own.chain(function_names().map(|name| -> &str { name })).collect();
    if kinds.contains(&"nothing") {
        format!(
            "`{name}` can't be used with {given}: a value is nothing until it is set, so start it with `?? 0` or in round 1"
        )
    } else if let Some(example) = example(name) {
        format!("`{name}` can't be used with {given}: it is written like `{example}`")
    } else if known.contains(&name) || !name.starts_with(char::is_alphabetic) {
        format!("`{name}` can't be used with {given}")
    } else if kinds.len() == 1
        && field_names::<Someone>().chain(field_names::<Battle>()).any(|field| field == name)
        && ["a fighter", "the battle"].contains(&kinds[0])
    {
        format!("`{name}` is a field, so leave out the brackets")
    } else if nearest(name, known.iter().copied()).is_some() || kinds.is_empty() {
        format!("there is no function `{name}`{}", suggest(name, known.into_iter()))
    } else {
        format!("there is no function `{name}` for {given}")
    }
}

fn of_unknown_variable(name: &str, ast: &AST) -> String {
    let declares =
        |statement: &Stmt| matches!(statement, Stmt::Var(parts, ..) if parts.0.name == name);
    if ast.statements().iter().any(declares) {
        format!(
            "functions can't see `{name}`: make it a `const`, or keep it in `this.{name}` if it changes"
        )
    } else if let Some((theirs, ours)) = HABITS.into_iter().find(|&(theirs, _)| theirs == name) {
        format!("write `{ours}` in place of `{theirs}`")
    } else if let Some(example) = example(name) {
        let as_text = format!(", and a name in quotes, as in `\"{name}\"`");
        let is_a_name = orders::order_names().any(|known| known == name);
        format!(
            "`{name}` can't stand alone: a call has brackets, as in `{example}`{}",
            if is_a_name { &as_text } else { "" }
        )
    } else if field_names::<Battle>().any(|field| field == name) {
        format!("there is no `{name}`: write `battle.{name}`")
    } else if field_names::<Someone>().any(|field| field == name) {
        format!("there is no `{name}`: write `me.{name}` or `foe.{name}`")
    } else if ["me", "foe", "battle"].contains(&name) {
        format!("`{name}` is not known here: pass it to this function as a parameter")
    } else {
        format!("there is no variable `{name}`: check its spelling, or make it with `let`")
    }
}
