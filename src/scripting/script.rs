//! From a source to a script: its top level and its `build` each run once.

use std::sync::{Arc, OnceLock};

use rhai::{AST, Caches, Dynamic, Map, Scope, ScriptFuncDef};
use serde::{Deserialize, Serialize};

use super::{
    Program, build,
    fault::{Fault, line_of, one_line},
    limits::{LARGEST_SOURCE, MOST_PARAMETERS},
    meter::{self, Constants, Visit},
    names::{LONGEST_NAME, hash, name_of},
    sandbox::{self, Parsed},
    spelling::nearest,
    values::kind_of,
};
use crate::rules::Stats;

const BUILD_EXAMPLE: &str = "#{ attack: 6, defense: 2, speed: 2 }";

/// A robot that someone wrote, and that gave a legal build. It is Rhai, unless it has a `program`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    /// As it was given, for messages.
    pub file: String,
    /// What it fights under.
    pub name: String,
    /// Empty for a program whose source is not known.
    pub source: String,
    pub stats: Stats,
    /// The most steps that it may take in one battle, where a contest sets a limit.
    pub budget: Option<u64>,
    program: Option<Arc<Program>>,
    /// A script travels as its text. It is compiled again only where it is run, and so never on a
    /// browser's page.
    #[serde(skip)]
    compiled: OnceLock<Result<Compiled, Fault>>,
}

#[derive(Clone, Debug)]
pub(super) struct Compiled {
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
    /// A player's text needs a thread with a deep stack, such as a job's.
    pub fn compile(file: &str, source: &str) -> Result<Arc<Self>, Fault> {
        let (compiled, stats) = Compiled::load(source)?;
        let script = Self::new(file, name_of(file), source.to_owned(), stats);
        Ok(Arc::new(Self { compiled: Ok(compiled).into(), ..script }))
    }

    /// It has that `name` unless it gave itself one.
    pub fn of_program(
        file: &str,
        name: &str,
        source: String,
        (program, stats): (Arc<Program>, Stats),
    ) -> Arc<Self> {
        let name = program.name.clone().unwrap_or_else(|| one_line(name, LONGEST_NAME));
        Arc::new(Self { program: Some(program), ..Self::new(file, name, source, stats) })
    }

    fn new(file: &str, name: String, source: String, stats: Stats) -> Self {
        let (file, compiled) = (one_line(file, usize::MAX), OnceLock::new());
        Self { file, name, source, stats, budget: None, program: None, compiled }
    }

    pub fn program(&self) -> Option<&Arc<Program>> {
        self.program.as_ref()
    }

    /// The first thing in it that is allowed, but can hardly be what was meant.
    pub fn warning(&self) -> Option<Fault> {
        self.parsed()?.warning.clone()
    }

    /// The same for two that differ only in spaces and comments.
    pub fn likeness(&self) -> Option<u64> {
        if self.program.is_none() {
            return Some(self.parsed()?.likeness);
        }
        let lines =
            self.source.lines().filter_map(|line| line.split('#').next()?.split("//").next());
        let code: String = lines.flat_map(str::split_whitespace).collect();
        (!code.is_empty()).then(|| hash(&code))
    }

    fn parsed(&self) -> Option<&Parsed> {
        self.program.is_none().then(|| self.compiled().ok())?.map(|compiled| &compiled.parsed)
    }

    /// It fails only for a script that has been banned since it was first compiled.
    pub(super) fn compiled(&self) -> Result<&Compiled, &Fault> {
        self.compiled.get_or_init(|| Ok(Compiled::load(&self.source)?.0)).as_ref()
    }
}

impl Compiled {
    fn load(source: &str) -> Result<(Self, Stats), Fault> {
        if source.len() as u64 > LARGEST_SOURCE {
            return Err(too_large());
        }
        let source = without_invisibles(source);
        Self::of_plain(&source)
            .or_else(|fault| Self::of_plain(&within_fence(&source).ok_or(fault)?))
    }

    fn of_plain(source: &str) -> Result<(Self, Stats), Fault> {
        let parsed = sandbox::parse(source)?;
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

/// Code from a chat comes between two lines of backticks. Each of its lines keeps its number.
fn within_fence(source: &str) -> Option<String> {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let opening = source.lines().position(is_fence)?;
    let code: Vec<&str> =
        source.lines().skip(opening + 1).take_while(|line| !is_fence(line)).collect();
    let is_closing = code.iter().all(|line| line.trim().is_empty());
    Some(match is_closing {
        true => source.lines().take(opening).collect::<Vec<_>>().join("\n"),
        false => "\n".repeat(opening + 1) + code.join("\n").as_str(),
    })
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
    build::stats_of(&map)
}
