//! Turns robots and submissions into the rows of a class, each with a name of its own.

use std::{
    collections::{HashMap, HashSet},
    path::{MAIN_SEPARATOR_STR, Path},
};

use super::{
    aliases,
    intake::{self, Content},
    matching::{self, Clues},
    names,
    people::{Absence, Class, Person},
    roster::Roster,
    submissions::{self, Submission},
};
use crate::{
    analysis::tournament::whole_field,
    brains::Robot,
    platform::STORAGE,
    rules::Seed,
    scripting::{Fault, Script, one_line},
};

/// One row, before all are known and can be given names.
struct Draft {
    file: String,
    /// The same for all of one submission's.
    owner: usize,
    /// By its folder, its sender or its file. A built-in robot has none.
    label: Option<String>,
    sender: Option<names::Sender>,
    /// By a comment in its script.
    declared: Option<String>,
    entry: Result<Robot, Absence>,
}

/// Gathers a class. It compiles scripts, so it needs a thread with a deep stack.
pub struct Enrolment {
    roster: Option<Roster>,
    drafts: Vec<Draft>,
}

impl Enrolment {
    pub fn new(roster: Option<Roster>) -> Self {
        Self { roster, drafts: Vec::new() }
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
            declared: script.and_then(|script| names::declared(&script.source)).map(str::to_owned),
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
        submissions::sort(found, self.roster.as_ref())
            .into_iter()
            .for_each(|one| self.add_submission(top, one));
        Ok(())
    }

    fn add_submission(&mut self, top: &Path, Submission { name, sender, files }: Submission) {
        let (owner, path) = (self.drafts.len(), |steps: &[String]| {
            top.join(steps.join(MAIN_SEPARATOR_STR)).to_string_lossy().into_owned()
        });
        let draft = |file: String, source: &str, entry: Result<Robot, Absence>| Draft {
            declared: names::declared(source).map(str::to_owned),
            label: Some(name.clone()),
            sender: sender.clone(),
            file,
            owner,
            entry,
        };
        let (mut rows, mut broken_texts, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for found in &files {
            let file = path(&found.steps);
            match &found.content {
                Content::Script(Ok(source)) | Content::Text(source) => {
                    let entry = Script::compile(&file, source).map(Robot::of_script);
                    let may_be_notes = entry.is_err() && matches!(found.content, Content::Text(_));
                    let list = if may_be_notes { &mut broken_texts } else { &mut rows };
                    list.push(draft(file, source, entry.map_err(Absence::Broken)));
                }
                Content::Script(Err(cause)) => {
                    rows.push(draft(file, "", Err(Absence::Broken(Fault::new(None, cause)))))
                }
                Content::Closed(cause) => {
                    rows.push(draft(file, "", Err(Absence::Unopened(cause.clone()))))
                }
                Content::Other => others.push(found),
                Content::Folder => {}
            }
        }
        if rows.is_empty() {
            rows = broken_texts;
        }
        if rows.is_empty() {
            let held = others.iter().filter_map(|found| found.steps.last()).map(|name| {
                one_line(&names::sender(name).map_or_else(|| name.clone(), |(_, rest)| rest), 60)
            });
            let file = path(&others.first().copied().unwrap_or(&files[0]).steps);
            rows.push(draft(file, "", Err(Absence::NoScript(held.collect()))));
        }
        self.drafts.extend(rows);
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
