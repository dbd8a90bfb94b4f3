//! Sorts the files of a folder or a zip into one submission for each student.

use std::collections::{HashMap, HashSet};

use super::{
    intake::{Content, Found},
    names::{self, Sender},
    roster::Roster,
};
use crate::{scripting, store::files::is_zip};

/// Of an example. Fewer may only have copied each other.
const LEAST_HOLDERS: usize = 3;

pub struct Submission {
    /// Its sender's name, or that of its folder or its file.
    pub name: String,
    pub sender: Option<Sender>,
    /// Never empty. The first is its own folder, if it has one.
    pub files: Vec<Found>,
}

#[derive(PartialEq, Eq, Hash)]
enum Owner {
    Sender(Sender),
    Place(Vec<String>),
}

/// Only by a `roster` can a folder of students, such as `Period 1`, be told from one student's.
pub fn sort(found: Vec<Found>, roster: Option<&Roster>) -> Vec<Submission> {
    let wrapping = wrapping(&found);
    let own_place = |file: &Found| {
        let listed =
            || (wrapping.len()..file.steps.len()).find(|&at| is_students(file, at, roster));
        sender_in(&file.steps).map(|(at, _)| at).or_else(listed)
    };
    let holds_students: HashSet<Vec<String>> = found
        .iter()
        .filter_map(|file| Some(&file.steps[..own_place(file)?]))
        .flat_map(|above| (1..=above.len()).map(|depth| above[..depth].to_vec()))
        .collect();
    let (mut submissions, mut numbers) = (Vec::<Submission>::new(), HashMap::new());
    for file in found {
        let is_shared = |depth: &usize| {
            let above = &file.steps[..*depth];
            wrapping.starts_with(above) || holds_students.contains(above)
        };
        let (owner, name, sender) = match sender_in(&file.steps) {
            Some((_, sender)) => (Owner::Sender(sender.clone()), sender.name.clone(), Some(sender)),
            None => {
                // A folder that only wraps the others is nobody's.
                let Some(depth) = (1..=file.steps.len()).find(|depth| !is_shared(depth)) else {
                    continue;
                };
                let name = name_at(&file, depth - 1).to_owned();
                (Owner::Place(file.steps[..depth].to_vec()), name, None)
            }
        };
        let number = *numbers.entry(owner).or_insert(submissions.len());
        if number == submissions.len() {
            submissions.push(Submission { name, sender, files: Vec::new() });
        }
        submissions[number].files.push(file);
    }
    drop_assignment(&mut submissions);
    drop_examples(&mut submissions);
    submissions
}

fn is_folder_at(file: &Found, at: usize) -> bool {
    at + 1 < file.steps.len() || matches!(file.content, Content::Folder)
}

fn name_at(file: &Found, at: usize) -> &str {
    let step = &file.steps[at];
    if is_folder_at(file, at) && !is_zip(step) { step } else { names::stem(step) }
}

/// Whether that step of its path names a student. A script called `max` may be anyone's.
fn is_students(file: &Found, at: usize, roster: Option<&Roster>) -> bool {
    let name = name_at(file, at);
    roster.is_some_and(|roster| {
        !roster.mentioned_in(name).is_empty()
            || is_folder_at(file, at) && !roster.meant_by(name).is_empty()
    })
}

/// With the place of its step.
fn sender_in(steps: &[String]) -> Option<(usize, Sender)> {
    steps.iter().enumerate().find_map(|(at, step)| Some((at, names::sender(step)?.0)))
}

/// The folders that stand around the whole class, as when a download was zipped with its own folder.
fn wrapping(found: &[Found]) -> Vec<String> {
    let is_script = |file: &&Found| {
        matches!(file.content, Content::Script(_)) || file.content.source().is_some()
    };
    let mut wrapping: Vec<String> = Vec::new();
    loop {
        let depth = wrapping.len();
        let within = || found.iter().filter(|file| file.steps.starts_with(&wrapping));
        let folders = within().filter(|file| match file.content {
            Content::Folder | Content::Closed(_) => file.steps.len() > depth,
            _ => file.steps.len() > depth + 1,
        });
        let folders: HashSet<&String> = folders.map(|file| &file.steps[depth]).collect();
        let is_loose = |file: &Found| file.steps.len() == depth + 1;
        let scripts = within().filter(is_script);
        let wraps = folders.len() == 1 && !scripts.clone().any(is_loose) && scripts.count() > 1;
        match folders.into_iter().next().filter(|_| wraps).cloned() {
            Some(only) => wrapping.push(only),
            None => return wrapping,
        }
    }
}

/// GitHub Classroom calls each student's folder `ASSIGNMENT-USER`.
fn drop_assignment(submissions: &mut [Submission]) {
    let is_folder = |submission: &Submission| {
        let is_within = |file: &Found| {
            (0..file.steps.len())
                .any(|at| is_folder_at(file, at) && file.steps[at] == submission.name)
        };
        submission.sender.is_none() && submission.files.iter().any(is_within)
    };
    let mut folders: Vec<_> = submissions.iter_mut().filter(|one| is_folder(one)).collect();
    let [first, _, ..] = &folders[..] else { return };
    let starts = first.name.match_indices('-').map(|(dash, _)| &first.name[..=dash]);
    // What is left of `team-1` would be no name.
    let leaves_a_name = |name: &str, start: &str| {
        name.strip_prefix(start).is_some_and(|rest| rest.contains(char::is_alphabetic))
    };
    let common = starts.filter(|start| folders.iter().all(|one| leaves_a_name(&one.name, start)));
    let length = common.map(str::len).max().unwrap_or(0);
    folders.iter_mut().for_each(|one| drop(one.name.drain(..length)));
}

/// A script that most of the class has under one name, beside their own, came with the assignment.
fn drop_examples(submissions: &mut [Submission]) {
    let script =
        |file: &Found| Some((file.steps.last()?.clone(), scripting::hash(file.content.source()?)));
    let mut holders: HashMap<(String, u64), usize> = HashMap::new();
    for submission in submissions.iter() {
        let own: HashSet<_> = submission.files.iter().filter_map(script).collect();
        own.into_iter().for_each(|one| *holders.entry(one).or_default() += 1);
    }
    let least = LEAST_HOLDERS.max(submissions.len() / 2 + 1);
    let is_example = |file: &Found| script(file).map(|one| holders[&one] >= least);
    for Submission { files, .. } in submissions {
        if files.iter().any(|file| is_example(file) == Some(false)) {
            for file in files.iter_mut() {
                // Their own program may import it.
                if let (Some(true), Content::Program { is_robot, .. }) =
                    (is_example(file), &mut file.content)
                {
                    *is_robot = false;
                }
            }
            files.retain(|file| is_example(file) != Some(true));
        }
    }
}
