//! `--policy`. The public `Policy` is kept free of clap, whose version would become a promise.

use clap::ValueEnum;

use crate::odds::Policy;

#[derive(Clone, Copy, ValueEnum)]
pub enum PolicyName {
    /// Always the Trusty Sword
    Sword,
    /// Always the Shield of Light
    Shield,
    /// A coin flip each turn
    Random,
    /// Perfect play
    Optimal,
}

impl From<PolicyName> for Policy {
    fn from(name: PolicyName) -> Self {
        [Self::Sword, Self::Shield, Self::Random, Self::Optimal][name as usize]
    }
}
