//! What a program's answers mean.

use rhai::Dynamic;
use serde_json::{Map, Value};

use super::causes::Cause;
use crate::{
    rules::Stats,
    scripting::{
        LONGEST_NAME, build, one_line,
        orders::{self, Aim, MOVES, Wish},
        spelling::suggest,
    },
};

pub type Answer = Map<String, Value>;

pub struct Greeting {
    pub name: Option<String>,
    pub stats: Stats,
}

pub fn read(line: &[u8]) -> Result<Answer, Cause> {
    let line = String::from_utf8_lossy(line);
    let line = line.trim_start_matches('\u{feff}').trim();
    let answer: Answer = serde_json::from_str(line).map_err(|_| {
        Cause::Wrong(format!(
            "it wrote `{}`, which is not a JSON object. Only answers go to standard output: print to standard error",
            one_line(line, 60)
        ))
    })?;
    match answer.get("error").and_then(Value::as_str) {
        Some(error) => Err(Cause::Reported(error.to_owned(), line_of(&answer))),
        None => Ok(answer),
    }
}

fn line_of(answer: &Answer) -> Option<u32> {
    u32::try_from(answer.get("line")?.as_u64()?).ok().filter(|&line| line > 0)
}

pub fn memory(answer: &Answer) -> Option<String> {
    answer.get("memory")?.as_str().map(str::to_owned)
}

pub fn greeting(answer: &Answer) -> Result<Greeting, Cause> {
    let example = r#"{"build": {"attack": 7, "defense": 1, "speed": 2}}"#;
    let points = answer.get("build").and_then(Value::as_object);
    let points = points.ok_or_else(|| {
        Cause::Wrong(format!("it gave no build: answer `hello` with `{example}`"))
    })?;
    let points = points.iter().map(|(stat, points)| (stat.into(), as_in_a_script(points)));
    let name = answer.get("name").and_then(Value::as_str).map(str::trim);
    Ok(Greeting {
        name: name.filter(|name| !name.is_empty()).map(|name| one_line(name, LONGEST_NAME)),
        stats: build::stats_of(&points.collect()).map_err(Cause::Wrong)?,
    })
}

/// Some languages write every number as a decimal.
fn as_in_a_script(value: &Value) -> Dynamic {
    match (value, value.as_f64()) {
        (_, Some(number)) if number.fract() == 0.0 => (number as i64).into(),
        (_, Some(number)) => number.into(),
        (Value::Null, _) => Dynamic::UNIT,
        (Value::Bool(truth), _) => (*truth).into(),
        (other, _) => other.to_string().into(),
    }
}

pub fn wish(answer: &Answer) -> Result<Wish, Cause> {
    let wrong = |words: &str| Cause::Wrong(words.to_owned());
    let name = answer.get("order").and_then(Value::as_str);
    let name = name.ok_or_else(|| wrong(r#"it gave no order: answer a turn with one such as `{"order": "fire"}`, and `battle` and `end` with nothing"#))?;
    let metres = || {
        let metres = answer.get("metres").and_then(|metres| as_in_a_script(metres).as_int().ok());
        metres.ok_or_else(|| {
            wrong(&format!(
                r#"`{name}` needs whole metres, as in `{{"order": "{name}", "metres": 2}}`"#
            ))
        })
    };
    let aim = match name {
        "advance" => Aim::Advance(metres()?),
        "retreat" => Aim::Advance(metres()?.saturating_neg()),
        "hold" => Aim::Advance(0),
        _ => Aim::Act(orders::action_called(name).map_err(|_| {
            let advice = suggest(name, orders::action_names().chain(MOVES));
            wrong(&format!("there is no order called `{name:.40}`{advice}"))
        })?),
    };
    Ok(Wish { aim, line: line_of(answer) })
}
