//! How requests and answers travel between a page and its workers. Unlike JSON, MessagePack keeps
//! every float, and takes any key.

use serde::{Serialize, de::DeserializeOwned};

pub fn pack(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("a job is plain data")
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> T {
    rmp_serde::from_slice(bytes).expect("the same program packed it")
}
