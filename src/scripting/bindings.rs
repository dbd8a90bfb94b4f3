//! Tells the engine of the game's own types: orders, fighters, the battle and its shells.

use rhai::{Dynamic, Engine, NativeCallContext};

use super::{
    messages,
    meter::Answer,
    orders::{Aim, Wish, action_called, action_names},
    sight::{Battle, Incoming, Someone, Subject, field_names},
    values::{register_writing, whole_number},
};

pub fn register(engine: &mut Engine) {
    for name in action_names() {
        engine.register_fn(name, move |context: NativeCallContext| {
            Wish::new(&context, Aim::Act(name))
        });
    }
    for (name, sign) in [("advance", 1), ("retreat", -1)] {
        engine.register_fn(
            name,
            move |context: NativeCallContext, metres: Dynamic| -> Answer<Wish> {
                Ok(Wish::new(&context, Aim::Advance(whole_number(&metres)?.saturating_mul(sign))))
            },
        );
    }
    engine
        .register_type_with_name::<Wish>(Wish::NAME)
        .register_fn("hold", |context: NativeCallContext| Wish::new(&context, Aim::Advance(0)))
        .register_fn("act", |context: NativeCallContext, name: &str| -> Answer<Wish> {
            Ok(Wish::new(&context, Aim::Act(action_called(name)?)))
        })
        .register_fn("==", |one: Wish, other: Wish| one == other)
        .register_fn("!=", |one: Wish, other: Wish| one != other);
    register_writing::<Wish>(engine);
    register_subject::<Someone>(engine);
    register_subject::<Battle>(engine);
    register_subject::<Incoming>(engine);
}

fn register_subject<T: Subject>(engine: &mut Engine) {
    engine.register_type_with_name::<T>(T::NAME);
    for &(name, read) in T::FIELDS {
        engine.register_get(name, move |subject: &mut T| read(subject));
    }
    register_writing::<T>(engine);
    engine
        .register_fn("contains", |_: &mut T, name: &str| {
            field_names::<T>().any(|known| known == name)
        })
        // Rhai comes here with a field that it does not know, too.
        .register_indexer_get(|subject: &mut T, name: &str| -> Answer<Dynamic> {
            let field = T::FIELDS.iter().find(|(known, _)| *known == name);
            Ok(field.ok_or_else(|| messages::of_unknown_field::<T>(name))?.1(subject))
        });
}
