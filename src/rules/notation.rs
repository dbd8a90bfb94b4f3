//! How values are written in files, where serde's own way will not do.

/// Has serde go through a type's `Display` and `FromStr`, for such as `"2d6"` and `"8/1/1"`.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(super) use stored_as_text;

/// For a field that holds one die, as `"d20"`.
pub mod one_die {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::{Dice, Die};

    pub fn serialize<S: Serializer>(die: &Die, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(die)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Die, D::Error> {
        match Dice::deserialize(deserializer)? {
            Dice { count: 1, die } => Ok(die),
            dice => Err(Error::custom(format!("{dice} should be one die"))),
        }
    }
}

/// For a field in an `Arc`.
pub mod shared {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: Serialize, S: Serializer>(
        value: &Arc<T>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        T::serialize(value, serializer)
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Arc<T>, D::Error> {
        T::deserialize(deserializer).map(Arc::new)
    }
}
