//! Turns robots and submissions into the rows of a class, each with a name of its own.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

use rayon::prelude::*;

use super::{
    aliases,
    entries::{self, Entry},
    intake,
    matching::{self, Clues},
    names,
    people::{Absence, Class, Person},
    roster::Roster,
    submissions::{self, Submission},
};
use crate::{
    analysis::tournament::whole_field, brains::Robot, platform::STORAGE, rules::Seed,
    store::programs::Terms,
};

/// One row, before all are known and can be given names.
struct Draft {
    file: String,
    /// The same for all of one submission's.
    owner: usize,
    /// By its folder, its sender or its file. A built-in robot has none.
    label: Option<String>,
    sender: Option<names::Sender>,
    /// By a comment in its script, or by its program.
    declared: Option<String>,
    entry: Result<Robot, Absence>,
}

/// Gathers a class. It compiles scripts, so it needs threads with deep stacks.
pub struct Enrolment {
    roster: Option<Roster>,
    /// Without these, no program is started.
    programs: Option<Terms>,
    drafts: Vec<Draft>,
}

impl Enrolment {
    pub fn new(roster: Option<Roster>, programs: Option<Terms>) -> Self {
        Self { roster, programs, drafts: Vec::new() }
    }

    /// One that was named by itself, as `spelling`.
    pub fn add_robot(&mut self, robot: Robot, spelling: &str) {
        let script = robot.script();
        let is_students =
            |folder: &&str| self.roster.iter().any(|all| !all.meant_by(folder).is_empty());
        let folder = spelling.rsplit(['/', '\\']).nth(1).filter(is_students);
        self.drafts.push(Draft {
            file: spelling.to_owned(),
            owner: self.drafts.len(),
            label: script.map(|script| folder.unwrap_or(&script.name).to_owned()),
            sender: spelling.split(['/', '\\']).find_map(|step| Some(names::sender(step)?.0)),
            declared: script.and_then(|script| entries::declared(script)),
            entry: Ok(robot),
        });
    }

    pub fn add_whole_field(&mut self) {
        whole_field()
            .into_iter()
            .for_each(|robot| self.add_robot(robot.clone(), &robot.to_string()));
    }

    /// A folder or a zip, but for the files that are `ours`. The error is a sentence.
    pub fn add_submissions(&mut self, top: &Path, ours: &[&Path]) -> Result<(), String> {
        let resolve = |path: &Path| STORAGE.resolve(path);
        let is_ours = |path: &Path| {
            ours.iter()
                .any(|own| own.file_name() == path.file_name() && resolve(own) == resolve(path))
        };
        let refuse = |cause: String| format!("{} cannot be used: {cause}.", top.display());
        let found = intake::list(top, &is_ours).map_err(refuse)?;
        let sorted = submissions::sort(found, self.roster.as_ref());
        // On every core, since each program has an interpreter to start.
        let entries: Vec<_> = sorted
            .par_iter()
            .map(|one| entries::of(top, &one.files, self.programs.as_ref()))
            .collect();
        for (Submission { name, sender, .. }, entries) in sorted.into_iter().zip(entries) {
            let owner = self.drafts.len();
            self.drafts.extend(entries.into_iter().map(|Entry { file, declared, robot }| Draft {
                file,
                owner,
                label: Some(name.clone()),
                sender: sender.clone(),
                declared,
                entry: robot,
            }));
        }
        Ok(())
    }

    /// Gives everyone a name. The `seed` deals the aliases that the roster does not give.
    pub fn finish(self, seed: Seed) -> Class {
        let (drafts, roster) = (self.drafts, self.roster.as_ref());
        let students = roster.map_or(&[][..], |roster| &roster.students);
        let clues: Vec<Option<Clues>> = drafts.iter().map(Draft::clues).collect();
        let listings = matching::find_all(roster.unwrap_or(&Roster::default()), &clues);
        let listed: Vec<Option<usize>> =
            listings.iter().map(|listing| Some(listing.as_ref()?.student)).collect();
        let mut claims: HashMap<&String, HashSet<usize>> = HashMap::new();
        let mut sent: HashMap<Result<usize, usize>, usize> = HashMap::new();
        for (draft, student) in drafts.iter().zip(&listed) {
            *sent.entry(student.ok_or(draft.owner)).or_default() += 1;
            draft
                .declared
                .iter()
                .for_each(|name| _ = claims.entry(name).or_default().insert(draft.owner));
        }
        let mut people: Vec<Person> = Vec::new();
        for ((draft, student), listing) in drafts.iter().zip(&listed).zip(&listings) {
            let by_moodle = draft.sender.as_ref().filter(|sender| sender.is_full_name);
            // A name that several scripts give came with a template, or with a copy.
            let declared = draft.declared.as_ref().filter(|name| claims[name].len() == 1);
            let declared = declared.filter(|name| draft.sender.iter().all(|one| one.may_be(name)));
            let name = student.map(|student| &students[student].name);
            let name = name.or(by_moodle.map(|sender| &sender.name)).or(declared);
            people.push(Person {
                name: name.or(draft.label.as_ref()).unwrap_or(&draft.file).clone(),
                alias: student
                    .and_then(|student| students[student].alias.clone())
                    .unwrap_or_default(),
                file: draft.file.clone(),
                sent: sent[&student.ok_or(draft.owner)],
                is_unlisted: roster.is_some() && student.is_none() && draft.label.is_some(),
                sent_as: draft.label.clone().filter(|_| listing.is_some_and(|one| one.is_guess)),
            });
        }
        let missing = (0..).zip(students).filter(|(number, _)| !sent.contains_key(&Ok(*number)));
        people.extend(missing.map(|(_, student)| Person {
            name: student.name.clone(),
            alias: student.alias.clone().unwrap_or_default(),
            ..Person::default()
        }));
        let wanted: Vec<_> =
            people.iter().map(|one| (names::tidy(&one.name), &*one.file)).collect();
        for (name, person) in names::tell_apart(&wanted).into_iter().zip(&mut people) {
            person.name = name;
        }
        for (person, _) in people.iter_mut().zip(&drafts).filter(|(_, draft)| draft.label.is_none())
        {
            person.alias = person.name.clone();
        }
        aliases::deal(&mut people, seed);
        let entries = drafts.into_iter().map(|draft| draft.entry);
        Class::of(people.into_iter().zip(entries.chain(std::iter::repeat(Err(Absence::Missing)))))
    }
}

impl Draft {
    fn clues(&self) -> Option<Clues<'_>> {
        let (sender, declared) = (self.sender.as_ref(), self.declared.as_deref());
        Some(Clues { owner: self.owner, label: self.label.as_deref()?, sender, declared })
    }
}
