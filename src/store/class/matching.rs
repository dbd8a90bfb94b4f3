//! Finds each submission's student on the roster, by the surest signs first.

use std::collections::HashMap;

use super::{names::Sender, roster::Roster};

/// What is known of who sent one script.
pub struct Clues<'a> {
    /// The same for all of one submission's.
    pub owner: usize,
    pub label: &'a str,
    pub sender: Option<&'a Sender>,
    pub declared: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub struct Listing {
    pub student: usize,
    /// The teacher is told of these.
    pub is_guess: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    NameAndId,
    WholeLabel,
    Id,
    PartOfLabel,
    PartOfName,
    Comment,
}

impl Sign {
    const SURE: [Self; 2] = [Self::NameAndId, Self::WholeLabel];
    const GUESSES: [Self; 4] = [Self::Id, Self::PartOfLabel, Self::PartOfName, Self::Comment];

    fn students(self, roster: &Roster, clues: &Clues) -> Vec<usize> {
        let only =
            |students: &[usize]| if students.len() == 1 { students.to_vec() } else { vec![] };
        match (self, clues.sender) {
            (Self::NameAndId, Some(Sender { name, id, .. })) => {
                let named = roster.meant_by(name).iter();
                let both = named.filter(|student| roster.with_account(id).contains(student));
                // Moodle's blind marking has `Participant 101`.
                both.chain(roster.with_account(&format!("{name} {id}"))).copied().collect()
            }
            (Self::WholeLabel, _) => roster.meant_by(clues.label).to_vec(),
            // Moodle's numbers are for one assignment, and may be someone else's id.
            (Self::Id, Some(sender)) if !sender.is_full_name => {
                only(roster.with_account(&sender.id))
            }
            (Self::PartOfLabel, _) => roster.mentioned_in(clues.label).to_vec(),
            (Self::PartOfName, _) => only(roster.with_word(clues.label)),
            (Self::Comment, None) => only(clues.declared.map_or(&[], |name| roster.meant_by(name))),
            _ => vec![],
        }
    }
}

/// A built-in robot has no clues.
pub fn find_all(roster: &Roster, all: &[Option<Clues>]) -> Vec<Option<Listing>> {
    let (mut listings, mut holders) = (vec![None; all.len()], HashMap::<usize, &Clues>::new());
    for sign in Sign::SURE.into_iter().chain(Sign::GUESSES) {
        for (clues, listing) in all.iter().zip(&mut listings) {
            let (Some(clues), None) = (clues, &listing) else { continue };
            let students = sign.students(roster, clues);
            let is_free = |student: &&usize| {
                holders.get(student).is_none_or(|holder| holder.owner == clues.owner)
            };
            // Two senders are two people, and a copy keeps its author's comment.
            let may_send_again = |student: &&usize| {
                sign != Sign::Comment
                    && (clues.sender.is_none() || holders[*student].sender.is_none())
            };
            let student =
                students.iter().find(is_free).or_else(|| students.iter().find(may_send_again));
            if let Some(&student) = student {
                holders.entry(student).or_insert(clues);
                *listing = Some(Listing { student, is_guess: Sign::GUESSES.contains(&sign) });
            }
        }
    }
    listings
}
