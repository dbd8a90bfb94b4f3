//! The part of Rhai's standard library that scripts get, what stands in for the rest, and their die.

use rhai::{
    Array, Dynamic, Engine, FnPtr, ImmutableString, Map, Module, NativeCallContext,
    packages::{
        ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage,
        BasicMathPackage, BasicStringPackage, LogicPackage, Package,
    },
};

use super::{
    meter::{self, Answer},
    values::{are_equal, kind_of, register_writing, whole_number},
};
use crate::rules::Die;

pub fn register(engine: &mut Engine) {
    // As one module, since each call looks through every module.
    let mut standard = Module::new();
    for package in [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicMathPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
    ] {
        standard.merge(&package);
    }
    engine.register_global_module(standard.into());
    register_text(engine);
    register_container::<Array>(engine);
    register_container::<Map>(engine);
    register_writing::<FnPtr>(engine);
    // Rhai has these only for decimals.
    for name in ["round", "floor", "ceiling"] {
        engine.register_fn(name, |whole: i64| whole);
    }
    engine
        .register_fn("sqrt", |whole: i64| (whole as f64).sqrt())
        .register_fn("contains", contains)
        .register_fn("pad", pad)
        .register_fn("sort", sort)
        .register_fn("sort_by", sort)
        .register_fn("roll", roll);
}

/// Rhai's own package for text has functions that loop for ever or swell a thousandfold in a step.
fn register_text(engine: &mut Engine) {
    let as_text = |context: NativeCallContext, value: Dynamic| -> Answer<ImmutableString> {
        context.call_native_fn("to_string", (value,))
    };
    let append = move |context: NativeCallContext, text: &str, value: Dynamic| -> Answer<String> {
        Ok(format!("{text}{}", as_text(context, value)?))
    };
    let prepend = move |context: NativeCallContext, value: Dynamic, text: &str| -> Answer<String> {
        Ok(format!("{}{text}", as_text(context, value)?))
    };
    let length = |text: &mut ImmutableString| text.chars().count() as i64;
    engine
        .register_fn("+", append)
        .register_fn("+", prepend)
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
    register_writing::<T>(engine);
    engine
        .register_fn("==", |one: T, other: T| are_equal(&one.into(), &other.into()))
        .register_fn("!=", |one: T, other: T| !are_equal(&one.into(), &other.into()));
}

fn count(number: i64) -> usize {
    usize::try_from(number.max(0)).unwrap_or(usize::MAX)
}

/// In place of Rhai's, which would cost steps by the square of the array's length.
fn contains(items: &mut Array, wanted: Dynamic) -> bool {
    items.iter().any(|item| are_equal(item, &wanted))
}

/// In place of Rhai's, which makes its copies in one step.
fn pad(items: &mut Array, length: i64, item: Dynamic) -> Answer<()> {
    let missing = count(length).saturating_sub(items.len());
    meter::spend_on(&item, missing)?;
    items.resize(items.len() + missing, item);
    Ok(())
}

/// In place of Rhai's, which does nothing, and says nothing, if `rule` fails or gives a decimal.
/// This one is stable, and takes a rule that contradicts itself.
fn sort(context: NativeCallContext, items: &mut Array, rule: FnPtr) -> Answer<()> {
    let comes_after = |one: &Dynamic, other: &Dynamic| -> Answer<bool> {
        let verdict = rule.call_raw(&context, None, [one.clone(), other.clone()])?;
        match (verdict.as_int(), verdict.as_float(), verdict.as_bool()) {
            (Ok(whole), ..) => Ok(whole > 0),
            (_, Ok(decimal), _) => Ok(decimal > 0.0),
            (.., Ok(is_in_order)) => Ok(!is_in_order),
            _ => {
                Err(format!("a rule for sorting gives a number, not {}", kind_of(&verdict)).into())
            }
        }
    };
    for next in 1..items.len() {
        let (mut low, mut high) = (0, next);
        while low < high {
            let middle = low.midpoint(high);
            if comes_after(&items[middle], &items[next])? {
                high = middle
            } else {
                low = middle + 1
            }
        }
        items[low..=next].rotate_right(1);
    }
    Ok(())
}

fn roll(sides: Dynamic) -> Answer<i64> {
    let die = Die::new(whole_number(&sides)?);
    let face = meter::with_dice(|dice| die.roll(dice));
    Ok(face
        .ok_or("`roll` works only during a turn, so that a robot's build is always the same")?
        .into())
}
