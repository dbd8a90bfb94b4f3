//! From a source to a script: its top level and its `build` each run once.

use std::sync::{Arc, OnceLock};

use rhai::{AST, Caches, Dynamic, Map, Scope, ScriptFuncDef};
use serde::{Deserialize, Serialize};

use super::{
    fault::{Fault, line_of, one_line},
    limits::{LARGEST_SOURCE, MOST_PARAMETERS},
    meter::{self, Constants, Visit},
    name_of,
    sandbox::{self, Parsed},
    spelling::{nearest, suggest},
    values::kind_of,
    warnings,
};
use crate::rules::Stats;

const BUILD_EXAMPLE: &str = "#{ attack: 6, defense: 2, speed: 2 }";

/// One that compiles, has a `turn`, and gave a legal build.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    /// As it was given, for messages.
    pub file: String,
    /// What it fights under.
    pub name: String,
    pub source: String,
    pub stats: Stats,
    /// The most steps that it may take in one battle, where a contest sets a limit.
    pub budget: Option<u64>,
    /// A script travels as its text. It is compiled again only where it is run, and so never on a
    /// browser's page.
    #[serde(skip)]
    program: OnceLock<Result<Program, Fault>>,
}

#[derive(Clone, Debug)]
pub(super) struct Program {
    pub parsed: Parsed,
    pub constants: Constants,
    /// Which parameters of `turn` may be read. Rhai copies each that it is given, which is much of a
    /// short turn's time.
    pub reads: [bool; 3],
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        (&self.file, &self.source) == (&other.file, &other.source)
    }
}

impl Eq for Script {}

impl Script {
    /// The first thing in it that is allowed, but can hardly be what was meant.
    pub fn warning(&self) -> Option<Fault> {
        warnings::first_in(&self.program().ok()?.parsed.ast)
    }

    /// The same for two that differ only in spaces and comments.
    pub fn likeness(&self) -> Option<u64> {
        Some(self.program().ok()?.parsed.likeness)
    }

    /// A player's text needs a thread with `STACK_BYTES`, such as a job's.
    pub fn compile(file: &str, source: &str) -> Result<Arc<Self>, Fault> {
        let (file, (program, stats)) = (one_line(file, usize::MAX), Program::load(source)?);
        let (name, source, program) = (name_of(&file), source.to_owned(), Ok(program).into());
        Ok(Arc::new(Self { file, name, source, stats, budget: None, program }))
    }

    /// It fails only for a script that has been banned since it was first compiled.
    pub(super) fn program(&self) -> Result<&Program, &Fault> {
        self.program.get_or_init(|| Ok(Program::load(&self.source)?.0)).as_ref()
    }
}

impl Program {
    fn load(source: &str) -> Result<(Self, Stats), Fault> {
        if source.len() as u64 > LARGEST_SOURCE {
            return Err(too_large());
        }
        let source = without_invisibles(source);
        let parsed = sandbox::parse(&source)?;
        let ast = &parsed.ast;
        let crowded = ast.iter_fn_def().filter(|function| function.params.len() > MOST_PARAMETERS);
        if let Some(line) = crowded.map(|function| start_of(function)).min() {
            return Err(Fault::new(
                line,
                format!("a function has over {MOST_PARAMETERS} parameters"),
            ));
        }
        let turn = require(ast, "turn", &["me", "foe", "battle"], "fire()")?;
        let reads = [0, 1, 2].map(|index| source.matches(turn.params[index].as_str()).count() > 1);
        let build_line = start_of(require(ast, "build", &[], BUILD_EXAMPLE)?);
        let constants = run_top_level(&parsed)?;
        let mut visit = Visit::new(&constants, None, false);
        let build = sandbox::call(
            &parsed,
            "build",
            &mut [&mut Map::new().into()],
            &mut Caches::new(),
            &mut visit,
        )?;
        let stats =
            stats_of(build).map_err(|cause| Fault::new(visit.line.or(build_line), cause))?;
        Ok((Self { parsed, constants, reads }, stats))
    }
}

pub fn too_large() -> Fault {
    Fault::new(None, format!("it is too large, at over {} kB", LARGEST_SOURCE / 1000))
}

/// Code that is copied from a web page or a chat comes with spaces that only look like spaces.
fn without_invisibles(source: &str) -> String {
    let is_empty = |letter: char| {
        matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
    };
    let space =
        |letter: char| if letter.is_whitespace() && !letter.is_ascii() { ' ' } else { letter };
    source.chars().filter(|&letter| !is_empty(letter)).map(space).collect()
}

fn start_of(function: &ScriptFuncDef) -> Option<u32> {
    line_of(function.body.start_position())
}

fn require<'a>(
    ast: &'a AST,
    name: &str,
    parameters: &[&str],
    body: &str,
) -> Result<&'a ScriptFuncDef, Fault> {
    let wanted = format!("fn {name}({})", parameters.join(", "));
    let named = |name: &'a str| ast.iter_fn_def().filter(move |function| function.name == name);
    let nearest = nearest(name, ast.iter_fn_def().map(|function| function.name.as_str()));
    let fits = |function: &ScriptFuncDef| {
        function.name == name && function.params.len() == parameters.len()
    };
    if let Some(function) = ast.iter_fn_def().find(|function| fits(function)) {
        return Ok(function);
    }
    let alike = nearest.into_iter().flat_map(named).min_by_key(|function| start_of(function));
    let cause = match alike.map(|function| &function.name) {
        Some(own) if own == name => format!("`{name}` has the wrong parameters: write `{wanted}`"),
        Some(own) => format!("there is no `{name}` function, only `{own}`: write `{wanted}`"),
        None => format!("there is no `{name}` function: add `{wanted} {{ {body} }}`"),
    };
    Err(Fault::new(alike.and_then(|function| start_of(function)), cause))
}

fn run_top_level(parsed: &Parsed) -> Result<Constants, Fault> {
    sandbox::run(parsed, &mut Visit::default(), |engine| {
        let mut scope = Scope::new();
        engine.run_ast_with_scope(&mut scope, &parsed.ast)?;
        let constants: Vec<(String, Dynamic)> = scope
            .into_iter()
            .filter(|(_, value, _)| value.is_read_only())
            .map(|(name, value, _)| (name, value))
            .collect();
        // Together, since a tournament holds every entrant's at once.
        meter::check_kept(&constants.iter().map(|(_, value)| value.clone()).collect())?;
        Ok(constants.into())
    })
}

fn stats_of(build: Dynamic) -> Result<Stats, String> {
    let map: Map = build.try_cast_result().map_err(|other: Dynamic| {
        format!("`build` returned {}, not a map such as `{BUILD_EXAMPLE}`", kind_of(&other))
    })?;
    if let Some(stray) = map.keys().find(|key| !Stats::NAMES.contains(&key.as_str())) {
        return Err(format!(
            "a build has no `{stray:.40}`{}",
            suggest(stray, Stats::NAMES.into_iter())
        ));
    }
    let mut points = [0; 3];
    for (points, stat) in points.iter_mut().zip(Stats::NAMES) {
        let value =
            map.get(stat).ok_or_else(|| format!("the build lacks `{stat}`, which may be 0"))?;
        let whole = value.as_int().map_err(|_| kind_of(value).to_owned());
        *points = whole
            .and_then(|whole| i32::try_from(whole).map_err(|_| whole.to_string()))
            .map_err(|found| {
                format!("{stat} is {found}, not a whole number from 0 to {}", Stats::POINTS)
            })?;
    }
    Stats::new(points).map_err(|error| error.to_string())
}
