//! Names for a report that is shown to the whole class.

use super::{names, people::Person};
use crate::{rules::Seed, scripting};

const TEMPERS: [&str; 20] = [
    "Brave", "Brisk", "Calm", "Clever", "Daring", "Eager", "Fierce", "Gallant", "Grand", "Jolly",
    "Keen", "Lucky", "Merry", "Mighty", "Nimble", "Noble", "Plucky", "Sly", "Steady", "Swift",
];
const THINGS: [&str; 20] = [
    "Anvil", "Bellows", "Boiler", "Bolt", "Cog", "Coil", "Crank", "Dynamo", "Funnel", "Gasket",
    "Kettle", "Lantern", "Magnet", "Piston", "Pulley", "Ratchet", "Rivet", "Spanner", "Spring",
    "Valve",
];

/// To those who have none. The files' names are dealt in too, or the seed alone would undo it.
pub fn deal(people: &mut [Person], seed: Seed) {
    let files: String = people.iter().map(|person| person.file.as_str()).collect();
    let mut dice = seed.branch(scripting::hash(&files)).words();
    let mut spare: Vec<String> =
        TEMPERS.iter().flat_map(|temper| THINGS.map(|thing| format!("{temper} {thing}"))).collect();
    dice.shuffle(&mut spare);
    let alias = |(person, spare): (&Person, &String)| {
        (names::tidy(if person.alias.is_empty() { spare } else { &person.alias }), "")
    };
    let wanted: Vec<_> = people.iter().zip(spare.iter().cycle()).map(alias).collect();
    for (alias, person) in names::tell_apart(&wanted).into_iter().zip(people) {
        person.alias = alias;
    }
}
