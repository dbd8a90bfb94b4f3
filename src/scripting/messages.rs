//! What went wrong in a running script, in words for someone who is learning to program.

use rhai::{AST, Dynamic, EvalAltResult, Stmt};

use super::{
    Fault,
    fault::line_of,
    habits, helpers,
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
        EvalAltResult::ErrorDotExpr(words, _)
            if let Some(advice) = words.split('\'').nth(1).and_then(habits::of_name) =>
        {
            advice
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

pub fn in_lower_case(sentence: &str) -> String {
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
    if let Some(advice) =
        habits::of_name(name).filter(|_| !known.contains(&name) && !kinds.contains(&"nothing"))
    {
        advice
    } else if kinds.contains(&"nothing") {
        format!(
            "`{name}` can't be used with {given}: a value is nothing until it is set, so start it with `?? 0` or in round 1"
        )
    } else if name == "print" && kinds.len() > 1 {
        "`print` takes one value: join them with `+`, as in `print(\"gap \" + 2)`".to_owned()
    } else if let Some(field) = name
        .strip_prefix("get")
        .and_then(|rest| nearest(rest, field_names::<Someone>().chain(field_names::<Battle>())))
    {
        format!("write `.{field}` in place of `.{name}()`")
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
    } else if let Some(advice) = habits::of_name(name) {
        advice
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
