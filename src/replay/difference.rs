//! Says where a part of a replay differs from what it should be.

use serde::Serialize;
use serde_json::{Value, json};

pub fn compare<T: Serialize + PartialEq>(
    path: &str,
    found: &T,
    expected: &T,
) -> Result<(), String> {
    if found == expected {
        Ok(())
    } else {
        Err(first_difference(path, &json!(found), &json!(expected)))
    }
}

fn first_difference(path: &str, found: &Value, expected: &Value) -> String {
    let within = match (found, expected) {
        (Value::Array(ours), Value::Array(theirs)) => (0..ours.len().max(theirs.len()))
            .find(|&index| found[index] != expected[index])
            .map(|index| (format!("{path}[{index}]"), &found[index], &expected[index])),
        (Value::Object(ours), Value::Object(theirs)) if ours.keys().eq(theirs.keys()) => ours
            .keys()
            .find(|&key| found[key] != expected[key])
            .map(|key| (format!("{path}.{key}"), &found[key], &expected[key])),
        _ => None,
    };
    match within {
        Some((path, found, expected)) => first_difference(&path, found, expected),
        None => {
            let [found, expected] = [found, expected]
                .map(|value| if value.is_null() { "nothing".into() } else { value.to_string() });
            format!(
                "{} has {found:.200}, but the rules, the orders and the seed give {expected}",
                path.trim_start_matches('.')
            )
        }
    }
}
