//! Holds `src` to the shape that `docs/architecture.md` describes.

#![allow(clippy::disallowed_methods, reason = "this is not the game")]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// Each imports only from those before it.
const LAYERS: [&str; 19] = [
    "rules",
    "content",
    "odds",
    "platform",
    "scripting",
    "brains",
    "battle",
    "replay",
    "campaign",
    "analysis",
    "store",
    "app",
    "stage",
    "widgets",
    "screens",
    "modes",
    "browser",
    "cli",
    "training",
];

/// Such as `["rules", "fight", "state"]`.
type Module = Vec<String>;

/// The code of each module, without its comments and tests.
fn read(folder: &Path, within: &Module, all: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = within.iter().cloned().chain((name != "mod").then(|| name.to_owned())).collect();
        if ["tests", "properties", "lib", "main"].contains(&name) {
            continue;
        } else if path.is_dir() {
            read(&path, &own, all);
        } else if path.extension().unwrap() == "rs" {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let code: Vec<&str> = lines.map(|line| line.split("//").next().unwrap()).collect();
            all.insert(own, code.join("\n"));
        }
    }
}

/// Every path in `code`, with those in braces written out, and whether it is only passed on by `pub use`.
fn paths(code: &str) -> Vec<(Module, bool)> {
    let code = code.replace("::{", " ::{ ").replace("pub use ", " export ").replace("(super)", "");
    let code =
        ["}", ",", ";"].iter().fold(code, |code, sign| code.replace(sign, &format!(" {sign} ")));
    let (mut found, mut stems, mut last, mut exports) =
        (Vec::new(), Vec::new(), Module::new(), false);
    for word in code.split(|c: char| !(c.is_alphanumeric() || "_:{},;".contains(c))) {
        match word {
            "" | "," => {}
            "export" | ";" => exports = word == "export",
            "::{" => stems.push(found.pop().map_or(last.clone(), |(stem, _)| stem)),
            "}" => drop(stems.pop()),
            _ => {
                let parts = word.split("::").filter(|&part| part != "self").map(str::to_owned);
                last = stems.last().into_iter().flatten().cloned().chain(parts).collect();
                found.push((last.clone(), exports));
            }
        }
    }
    found
}

struct Source(BTreeMap<Module, Vec<(Module, bool)>>);

impl Source {
    fn read() -> Self {
        let mut all = BTreeMap::new();
        read(Path::new("src"), &Module::new(), &mut all);
        Self(all.into_iter().map(|(module, code)| (module, paths(&code))).collect())
    }

    /// The module that defines what `path` names, seen from `from`.
    fn resolve(&self, from: &Module, path: &[String]) -> Module {
        let mut here = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child: Module = here.iter().chain([name]).cloned().collect();
            match name.as_str() {
                "crate" => here.clear(),
                "super" => drop(here.pop()),
                _ if self.0.contains_key(&child) && path.len() > 1 => here = child,
                _ if index == 0 => break,
                _ => {
                    let mut passed_on = self.0.get(&here).into_iter().flatten();
                    let origin =
                        passed_on.find(|(path, exports)| *exports && path.last() == Some(name));
                    return origin.map_or(here.clone(), |(path, _)| self.resolve(&here, path));
                }
            }
        }
        here
    }

    fn imports(&self, from: &Module) -> BTreeSet<Module> {
        let used = self.0[from].iter().filter(|(_, exports)| !exports);
        let modules = used.map(|(path, _)| self.resolve(from, path));
        modules.filter(|module| module != from && self.0.contains_key(module)).collect()
    }

    /// Each import that `is_wrong`, in words.
    fn offences(&self, is_wrong: impl Fn(&Module, &Module) -> bool) -> Vec<String> {
        let imports =
            self.0.keys().flat_map(|from| self.imports(from).into_iter().map(move |to| (from, to)));
        let wrong = imports.filter(|(from, to)| is_wrong(from, to));
        wrong.map(|(from, to)| format!("{} imports {}", from.join("/"), to.join("/"))).collect()
    }
}

fn layer(module: &Module) -> usize {
    LAYERS.iter().position(|layer| *layer == module[0]).expect("every folder is a layer")
}

#[test]
fn imports_are_followed_through_braces_and_re_exports() {
    let found = Source::read().offences(|from, _| *from == ["battle", "controller"]);
    assert_eq!(found, ["battle/controller imports brains/mind"]);
}

#[test]
fn a_folder_imports_only_from_those_before_it() {
    assert_eq!(Source::read().offences(|from, to| layer(to) > layer(from)), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let source = Source::read();
    let imports: BTreeMap<_, _> =
        source.0.keys().map(|from| (from, source.imports(from))).collect();
    let leads_to = |start: &Module, goal: &Module| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
        while let Some(module) = waiting.pop() {
            waiting.extend(imports[module].iter().filter(|&next| seen.insert(next)));
        }
        seen.contains(goal)
    };
    assert_eq!(source.offences(|from, to| leads_to(to, from)), [""; 0]);
}

#[test]
fn no_mode_imports_another() {
    let is_mode = |module: &Module| module[0] == "modes" && module.len() > 1;
    let offences =
        Source::read().offences(|from, to| is_mode(from) && is_mode(to) && from[1] != to[1]);
    assert_eq!(offences, [""; 0]);
}

#[test]
fn the_stage_and_the_widgets_know_no_game() {
    let games = ["duel", "robowar", "arena", "fight", "ruleset", "event", "field", "campaign"];
    let is_of_a_game = |module: &Module| {
        module.iter().any(|part| games.contains(&part.as_str())) || *module == ["replay", "battle"]
    };
    let is_neutral = |module: &Module| ["stage", "widgets"].contains(&module[0].as_str());
    assert_eq!(Source::read().offences(|from, to| is_neutral(from) && is_of_a_game(to)), [""; 0]);
}
