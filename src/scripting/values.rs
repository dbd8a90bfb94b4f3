//! Writing, comparing and reading scripts' values, our own types among them.

use std::sync::Arc;

use rhai::{Dynamic, Engine, ImmutableString};

use super::{
    meter::{self, Answer},
    orders::Wish,
    sight::{Battle, Incoming, Someone, Subject},
};

const BYTES_WRITTEN_A_STEP: usize = 2;

/// As a script would write it.
pub fn written(value: &Dynamic) -> String {
    let list = |items: Vec<String>| items.join(", ");
    if let Ok(items) = value.as_array_ref() {
        format!("[{}]", list(items.iter().map(written).collect()))
    } else if let Ok(map) = value.as_map_ref() {
        format!(
            "#{{{}}}",
            list(
                map.iter()
                    .map(|(key, item)| format!("{}: {}", key_of(key), written(item)))
                    .collect()
            )
        )
    } else if let Some(wish) = value.read_lock::<Wish>() {
        wish.to_string()
    } else if value.is_fnptr() {
        // A nameless one's name is a hash, which differs between platforms.
        "Fn".to_owned()
    } else {
        let ours = [written_as::<Someone>, written_as::<Battle>, written_as::<Incoming>];
        ours.into_iter().find_map(|write| write(value)).unwrap_or_else(|| format!("{value:?}"))
    }
}

fn key_of(key: &str) -> String {
    if rhai::is_valid_identifier(key) { key.to_owned() } else { format!("{key:?}") }
}

fn written_as<T: Subject>(value: &Dynamic) -> Option<String> {
    let subject = value.read_lock::<T>()?;
    let fields: Vec<String> = T::FIELDS
        .iter()
        .map(|(name, read)| format!("{name}: {}", written(&read(&subject))))
        .collect();
    Some(format!("#{{{}}}", fields.join(", ")))
}

/// Has `written` stand in for every way that Rhai turns a `T` into text.
pub fn register_writing<T: Clone + Send + Sync + 'static>(engine: &mut Engine) {
    for name in ["to_string", "to_debug", "print", "debug"] {
        engine.register_fn(name, |value: T| -> Answer<String> {
            let text = written(&Dynamic::from(value));
            meter::spend((text.len() / BYTES_WRITTEN_A_STEP) as u64).map(|()| text)
        });
    }
}

/// In no more time than it takes to read the smaller.
pub fn are_equal(one: &Dynamic, other: &Dynamic) -> bool {
    fn both<T: Clone + Send + Sync + 'static>(
        pair: [&Dynamic; 2],
        are_alike: fn(&T, &T) -> bool,
    ) -> bool {
        pair[0]
            .read_lock::<T>()
            .zip(pair[1].read_lock::<T>())
            .is_some_and(|(a, b)| are_alike(&a, &b))
    }
    let pair = [one, other];
    match (one.as_int(), other.as_int(), one.as_float(), other.as_float()) {
        (Ok(a), Ok(b), ..) => a == b,
        (.., Ok(a), Ok(b)) => a == b,
        (Ok(whole), _, _, Ok(decimal)) | (_, Ok(whole), Ok(decimal), _) => whole as f64 == decimal,
        _ if one.type_id() != other.type_id() => false,
        _ => {
            one.is_unit()
                || both::<ImmutableString>(pair, |a, b| a == b)
                || both::<bool>(pair, |a, b| a == b)
                || both::<char>(pair, |a, b| a == b)
                || both::<Wish>(pair, |a, b| a == b)
                || both::<Someone>(pair, |a, b| a.id == b.id && Arc::ptr_eq(&a.sight, &b.sight))
                || both::<rhai::Array>(pair, |a, b| {
                    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| are_equal(a, b))
                })
                || both::<rhai::Map>(pair, |a, b| {
                    a.keys().eq(b.keys())
                        && a.values().zip(b.values()).all(|(a, b)| are_equal(a, b))
                })
        }
    }
}

pub fn kind_of(value: &Dynamic) -> &'static str {
    kind_called(match value {
        _ if value.is::<Wish>() => Wish::NAME,
        _ if value.is::<Someone>() => Someone::NAME,
        _ if value.is::<Battle>() => Battle::NAME,
        _ => value.type_name(),
    })
}

pub fn kind_called(name: &str) -> &'static str {
    match name.trim() {
        "()" => "nothing",
        "i64" => "a whole number",
        "f64" => "a decimal",
        "bool" => "true or false",
        "array" => "an array",
        "map" => "a map",
        "order" => "an order",
        "fighter" => "a fighter",
        "battle" => "the battle",
        "Fn" => "a function",
        name if name == "char" || name.to_lowercase().contains("string") => "text",
        _ => "another kind of value",
    }
}

/// `floor` and `round` give decimals, so a whole one will do.
pub fn whole_number(value: &Dynamic) -> Answer<i64> {
    match (value.as_int(), value.as_float()) {
        (Ok(whole), _) => Ok(whole),
        (_, Ok(decimal)) if decimal.fract() == 0.0 => Ok(decimal as i64),
        (_, Ok(decimal)) => {
            Err(format!("{decimal:?} is not a whole number: put `round( )` around it").into())
        }
        _ => Err(format!("it needs a whole number here, and has {}", kind_of(value)).into()),
    }
}
