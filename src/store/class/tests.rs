use std::{
    fs,
    io::{Cursor, Write},
};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::rules::Seed;

const SCRIPT: &str =
    "fn build() { #{ attack: 7, defense: 1, speed: 2 } }\nfn turn(me, foe, battle) { fire() }\n";

fn zipped<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn enrol(zip: Vec<u8>, roster: Option<&str>) -> Result<Class, String> {
    let (folder, mut enrolment) = (
        tempfile::tempdir().unwrap(),
        Enrolment::new(roster.map(|text| Roster::parse(text).unwrap()), None),
    );
    let path = folder.path().join("class.zip");
    fs::write(&path, zip).unwrap();
    enrolment.add_submissions(&path, &[])?;
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    Ok(enrolment.finish(Seed::of_battle(1, 1)))
}

/// Every file is a script. Each row is a name, and why it does not play.
fn rows(paths: &[&str], roster: Option<&str>) -> Vec<String> {
    describe(&enrol(zipped(paths.iter().map(|&path| (path, SCRIPT.as_bytes()))), roster).unwrap())
}

fn describe(class: &Class) -> Vec<String> {
    let entrants = class.entrants.iter().map(|entrant| entrant.person.name.clone());
    entrants
        .chain(class.absent.iter().map(|(person, why)| format!("{}: {why}", person.name)))
        .collect()
}

#[test]
fn each_kind_of_download_gives_real_names() {
    let moodle = [
        "Robots/Ana Lopez_101_assignsubmission_file/robot.rhai",
        "Robots/Li Wei_102_assignsubmission_file_/a/b/c/d/e/robot.rhai",
        "Robots/Li Wei_103_assignsubmission_file_robot.txt",
        "Robots/Li Wei_103_assignsubmission_onlinetext/onlinetext.html",
        "Robots/Zoe\u{308}_104_assignsubmission_file/Robot.java",
        "__MACOSX/Robots/._robot.rhai",
    ];
    let java = "Zoë: Robot.java is a program, and programs were not allowed to run";
    assert_eq!(rows(&moodle, None), ["Ana Lopez", "Li Wei (102)", "Li Wei (103)", java]);

    let canvas = [
        "lopezana_1201_88001_robot.rhai",
        "lopezana_1201_88002_robot-1.rhai",
        "weili_LATE_1202_88003_my_robot.rhai.txt",
        "zoe_1203_text.html",
    ];
    let text = "zoe: it holds no .rhai script, only text.html";
    assert_eq!(rows(&canvas, None), ["lopezana (robot)", "lopezana (robot-1)", "weili", text]);

    let github = [
        "classroom_roster.csv",
        "robo-war-submissions/robo-war-ana-l/src/robot.rhai",
        "robo-war-submissions/robo-war-weili/robot.rhai",
        "robo-war-submissions/robo-war-zoe/.git/HEAD",
    ];
    let roster = "classroom_roster: it holds no .rhai script, only classroom_roster.csv";
    assert_eq!(rows(&github, None), ["ana-l", "weili", roster, "zoe: it is empty"]);
}

#[test]
fn no_path_in_a_zip_loses_a_script_or_leads_out_of_it() {
    let paths = ["../../ana.rhai", "/tmp/ben.rhai", "cy\\robot.rhai", "./dee"];
    assert_eq!(rows(&paths, None), ["ana", "cy", "dee", "tmp"]);
}

#[test]
fn names_are_all_different_and_fit_in_a_replay() {
    let long = "n".repeat(80);
    let paths = [1, 2].map(|last| format!("{long}{last}/{long}.rhai"));
    let names =
        rows(&["Ana.rhai", "ana.txt", "ana 2.rhai", &paths[0], &paths[1], "a\nb.rhai"], None);
    let folded: std::collections::HashSet<_> =
        names.iter().map(|name| name.to_lowercase()).collect();
    assert_eq!(folded.len(), 6, "{names:?}");
    assert!(names.iter().all(|name| name.chars().count() <= 60 && !name.contains('\n')));
    assert_eq!(
        names::of_files(&["ana/robot.rhai", "ben/robot.rhai", "old/scout.rhai"]),
        ["ana", "ben", "scout"]
    );
}

#[test]
fn a_script_may_name_its_author_unless_another_names_the_same() {
    let [ana, template] =
        ["Ana Lopez", "your name"].map(|name| format!("// Name: {name}\n{SCRIPT}"));
    let files = [("a.rhai", &ana), ("b.rhai", &template), ("c.rhai", &template)];
    let class = enrol(zipped(files.map(|(path, text)| (path, text.as_bytes()))), None).unwrap();
    assert_eq!(describe(&class), ["Ana Lopez", "b", "c"]);
}

#[test]
fn a_copy_differs_only_in_spaces_and_comments() {
    let turn = |body: &str| SCRIPT.replace("fire()", body);
    let scripts = [
        turn("print(`a ${-1} // b`); fire()"),
        turn("print(`a ${-1} // c`); fire()"),
        turn("/* mine */ print( `a ${ - 1 } // b` );\r\n\t// really\nfire ( )"),
        turn("print(\"a b\"); fire()"),
        turn("print(\"ab\"); fire()"),
    ];
    let files = ["a", "b", "c", "d", "e"].into_iter().zip(scripts.iter().map(String::as_bytes));
    assert_eq!(enrol(zipped(files), None).unwrap().copies, [[0, 2]]);
}

#[test]
fn one_students_bad_zip_costs_the_others_nothing() {
    let script = SCRIPT.as_bytes();
    let nest = |depth: usize| {
        (0..depth).fold(zipped([("r.rhai", script)]), |inner, _| zipped([("in.zip", &inner[..])]))
    };
    let (names, zeros): (Vec<_>, _) =
        ((0..=20_000).map(|number| format!("{number}.png")).collect(), [0; 64_000]);
    let texts: Vec<_> = (0..=1000).map(|number| format!("{number}.txt")).collect();
    let zips = [
        ("deep.zip", nest(2)),
        ("deeper.zip", nest(3)),
        ("many.zip", zipped(names.iter().map(|name| (name.as_str(), &[][..])))),
        ("swells.zip", zipped(texts.iter().map(|name| (name.as_str(), &zeros[..])))),
        ("torn.zip", nest(0)[..50].to_vec()),
        ("vast.rhai", vec![b' '; 64_001]),
    ];
    let class = enrol(zipped(zips.iter().map(|(name, bytes)| (*name, &bytes[..]))), None).unwrap();
    assert_eq!(
        describe(&class),
        [
            "deep",
            "deeper: it cannot be opened: its zips are over 4 deep",
            "many: it cannot be opened: it holds over 20000 files",
            "swells: it cannot be opened: it unpacks to over 64 MB",
            "torn: it cannot be opened: it is not a zip, or it is damaged",
            "vast: it is too large, at over 64 kB",
        ]
    );
}

#[test]
fn too_many_scripts_are_refused_as_a_whole() {
    let names: Vec<_> = (0..=2000).map(|number| format!("{number}.rhai")).collect();
    let refusal =
        enrol(zipped(names.iter().map(|name| (name.as_str(), &[][..]))), None).unwrap_err();
    assert!(refusal.ends_with("with 2000.rhai, it holds over 2000 scripts."), "{refusal}");
}

#[test]
fn a_roster_reads_alike_in_any_locale() {
    let sent = ["lopezana_1201_88001_r.rhai", "Jorg Weiss_7_assignsubmission_file/r.rhai"];
    for roster in [
        "First name,Last name,Email address\nAna,López,a@x.example\nJörg,Weiß,j@x.example\nLi,Wei,l@x.example",
        "sep=;\nKurs 10b;;\n\nName;Vorname;Note\nLópez;Ana;1,3\nWeiß;Jörg;2,0\n;;\nWei;Li;\n",
        "Prénom\tNom\nAna\tLópez\n Jörg \tWeiß\nPrénom\tNom\nLi\tWei",
        "\"Student\",\"ID\"\n\"    Points Possible\",\n\"Ana López\",1201\n\"Jörg Weiß\",9\n\"Li Wei\",3\n\"Student, Test\",4",
        "Ana López\nJörg\u{a0}Weiß\nLi Wei",
        "Student ID,Pupil's own name\n1,Ana López\n2,Jörg Weiß\n3,Li Wei",
        "identifier,github_username,github_id,name\nAna López,al,1,Dark Lord\nJörg Weiß,jw,2,\nLi Wei,,,",
        "1;Ana;López\n2;Jörg;Weiß\n3;Li;Wei",
    ] {
        let all = ["Jörg Weiß", "Ana López", "Li Wei: nothing was handed in"];
        assert_eq!(rows(&sent, Some(roster)), all, "{roster}");
    }
    assert!(Roster::parse("Name\n").unwrap_err().contains("names 0 students"));
}

#[test]
fn a_roster_tells_who_sent_two_and_who_is_a_stranger() {
    let roster =
        "identifier,github_username,name,alias\n1,octo-cat,Ana Lopez,Hawk\n2,,Li Wei,\n3,,Li Wei,";
    let sent =
        ["Li Wei_3_assignsubmission_file/r.rhai", "hw-octo-cat/r.rhai", "lopez.rhai", "zed.rhai"];
    let class = enrol(zipped(sent.map(|path| (path, SCRIPT.as_bytes()))), Some(roster)).unwrap();
    let people = class.entrants.iter().map(|entrant| &entrant.person);
    let facts: Vec<_> =
        people.map(|one| (one.sent, one.is_unlisted, one.alias.starts_with("Hawk"))).collect();
    assert_eq!(facts, [(2, false, true), (1, false, false), (2, false, true), (1, true, false)]);
    assert!(
        matches!(&class.absent[..], [(person, Absence::Missing)] if person.name.starts_with("Li Wei"))
    );
}

/// Each entrant, with how it was sent if that was a guess, and a `?` if it is not on the roster.
fn listed(files: &[(&str, &str)], roster: &str) -> Vec<String> {
    let files: Vec<_> =
        files.iter().map(|(path, top)| (*path, format!("{top}\n{SCRIPT}"))).collect();
    let zip = zipped(files.iter().map(|(path, text)| (*path, text.as_bytes())));
    let describe = |Entrant { person, .. }| match person.sent_as {
        Some(label) => format!("{} as {label}", person.name),
        None => person.name + if person.is_unlisted { "?" } else { "" },
    };
    enrol(zip, Some(roster)).unwrap().entrants.into_iter().map(describe).collect()
}

#[test]
fn a_robot_goes_to_no_other_student_and_a_guess_is_told() {
    let roster =
        "ID,Name\n11,Anna Schmidt\n12,Cy Young\n13,Paul Weber\n14,Max Roth\n1003,John Smith";
    let folders = [
        ("Anna Schmidt-Weber/r.rhai", ""),
        ("Bill Gray/r.rhai", "// Name: Cy Young"),
        ("Cy_Young_robot.rhai", "// Name: Cy Young"),
        ("Tom Neu/max.rhai", ""),
    ];
    assert_eq!(
        listed(&folders, roster),
        [
            "Anna Schmidt as Anna Schmidt-Weber",
            "Bill Gray?",
            "Cy Young as Cy_Young_robot",
            "Tom Neu?"
        ]
    );
    let senders = [
        ("Bill Gray_12_assignsubmission_file/r.rhai", ""),
        ("carl_1013_503_r.rhai", "// Name: Max Roth"),
        ("smithjohn_1002_501_r.rhai", ""),
        ("smithjohn_1003_502_r.rhai", ""),
    ];
    assert_eq!(listed(&senders, roster), ["Bill Gray?", "carl?", "smithjohn?", "John Smith"]);
    let namesakes =
        ["Li Wei_7_assignsubmission_file/r.rhai", "Li Wei_8_assignsubmission_file/r.rhai"];
    assert_eq!(rows(&namesakes, Some("Name\nLi Wei\nLi Wei")), ["Li Wei (7)", "Li Wei (8)"]);
}

#[test]
fn a_roster_finds_students_in_folders_of_students_and_a_date_is_no_id() {
    let paths = [
        "late/Dev Patel.rhai",
        "late/Eve Word.docx",
        "Period 1/Ana Lopez/src/robot_2026_10_05.rhai",
        "Period 1/Stranger/robot_2026_10_06.rhai",
    ];
    let eve = "Eve Word: it holds no .rhai script, only Eve Word.docx";
    assert_eq!(
        rows(&paths, Some("Name\nAna Lopez\nDev Patel\nEve Word")),
        ["Dev Patel", "Ana Lopez", "Stranger", eve]
    );
}

#[test]
fn the_assignments_example_plays_only_for_one_who_wrote_nothing_else() {
    let files = [
        ("ana/example.rhai", ""),
        ("ana/robot.rhai", "// mine"),
        ("ben/example.rhai", ""),
        ("ben/robot.rhai", "// mine too"),
        ("cy/example.rhai", ""),
    ];
    assert_eq!(listed(&files, "Name\nana\nben\ncy"), ["ana", "ben", "cy"]);
}
