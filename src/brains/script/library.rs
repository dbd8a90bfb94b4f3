//! The part of Rhai's standard library that scripts get, and their die.

use rhai::{
    Array, Dynamic, Engine, ImmutableString, Map, NativeCallContext,
    packages::{
        ArithmeticPackage, BasicArrayPackage, BasicFnPackage, BasicIteratorPackage,
        BasicMapPackage, BasicMathPackage, BasicStringPackage, LogicPackage, Package,
    },
};

use super::{
    meter::{self, Answer},
    sight::written,
};
use crate::rules::Die;

pub fn register(engine: &mut Engine) {
    for package in [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicMathPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        BasicFnPackage::new().as_shared_module(),
    ] {
        engine.register_global_module(package);
    }
    register_text(engine);
    register_container::<Array>(engine);
    register_container::<Map>(engine);
    // Rhai's own would cost steps by the square of the array's length.
    let contains =
        |items: &mut Array, wanted: Dynamic| items.iter().any(|item| are_equal(item, &wanted));
    engine.register_fn("contains", contains).register_fn("pad", pad).register_fn("roll", roll);
}

/// Rhai's own package for text has functions that loop for ever or swell a thousandfold in a step.
fn register_text(engine: &mut Engine) {
    let as_text = |context: NativeCallContext, value: Dynamic| -> Answer<ImmutableString> {
        context.call_native_fn("to_string", (value,))
    };
    let length = |text: &mut ImmutableString| text.chars().count() as i64;
    engine
        .register_fn(
            "+",
            move |context: NativeCallContext, text: &str, value: Dynamic| -> Answer<String> {
                Ok(format!("{text}{}", as_text(context, value)?))
            },
        )
        .register_fn(
            "+",
            move |context: NativeCallContext, value: Dynamic, text: &str| -> Answer<String> {
                Ok(format!("{}{text}", as_text(context, value)?))
            },
        )
        .register_get("len", length)
        .register_fn("len", length)
        .register_fn("is_empty", |text: &str| text.is_empty())
        .register_fn("contains", |text: &str, part: &str| text.contains(part))
        .register_fn("starts_with", |text: &str, part: &str| text.starts_with(part))
        .register_fn("ends_with", |text: &str, part: &str| text.ends_with(part))
        .register_fn("to_upper", |text: &str| text.to_uppercase())
        .register_fn("to_lower", |text: &str| text.to_lowercase())
        .register_fn("sub_string", |text: &str, start: i64, length: i64| -> String {
            text.chars().skip(count(start)).take(count(length)).collect()
        });
}

/// In place of Rhai's, which take memory by the cube of how deeply a value is nested.
fn register_container<T: Into<Dynamic> + Clone + Send + Sync + 'static>(engine: &mut Engine) {
    for name in ["to_string", "to_debug", "print", "debug"] {
        engine.register_fn(name, |container: T| written(&container.into()));
    }
    engine
        .register_fn("==", |one: T, other: T| are_equal(&one.into(), &other.into()))
        .register_fn("!=", |one: T, other: T| !are_equal(&one.into(), &other.into()));
}

fn are_equal(one: &Dynamic, other: &Dynamic) -> bool {
    if let (Ok(ours), Ok(theirs)) = (one.as_array_ref(), other.as_array_ref()) {
        ours.len() == theirs.len() && ours.iter().zip(&*theirs).all(|(a, b)| are_equal(a, b))
    } else if let (Ok(ours), Ok(theirs)) = (one.as_map_ref(), other.as_map_ref()) {
        ours.keys().eq(theirs.keys())
            && ours.values().zip(theirs.values()).all(|(a, b)| are_equal(a, b))
    } else {
        match (one.as_int(), other.as_int(), one.as_float(), other.as_float()) {
            (Ok(a), Ok(b), ..) => a == b,
            (Ok(whole), _, _, Ok(decimal)) | (_, Ok(whole), Ok(decimal), _) => {
                whole as f64 == decimal
            }
            _ => one.type_id() == other.type_id() && written(one) == written(other),
        }
    }
}

fn count(number: i64) -> usize {
    usize::try_from(number.max(0)).unwrap_or(usize::MAX)
}

/// In place of Rhai's, which makes its copies in one step.
fn pad(items: &mut Array, length: i64, item: Dynamic) -> Answer<()> {
    let missing = count(length).saturating_sub(items.len());
    meter::spend_on(&item, missing)?;
    items.resize(items.len() + missing, item);
    Ok(())
}

fn roll(sides: i64) -> Answer<i64> {
    let face = meter::with_dice(|dice| Die::new(sides).roll(dice));
    Ok(face
        .ok_or("`roll` works only during a turn, so that a robot's build is always the same")?
        .into())
}
