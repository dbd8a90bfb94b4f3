//! The engine that runs scripts. It starts empty, so it has no file, clock or sleep.

use std::{
    cell::RefCell,
    mem,
    sync::{Once, OnceLock},
};

use rhai::{
    AST, Caches, Dynamic, Engine, EvalContext, LexError, Position, Scope, Token,
    debugger::{Debugger, DebuggerCommand, DebuggerEvent},
};

use super::{
    Fault, bindings, helpers, library,
    limits::{
        LONGEST_IDENTIFIER, LONGEST_TEXT, MOST_CALLS_DEEP, MOST_ITEMS, MOST_NESTING, MOST_VARIABLES,
    },
    messages,
    meter::{self, Answer, Visit},
    names, syntax_messages, warnings,
};
use crate::platform::crashes;

/// What Rhai counts for the way into `turn` or `build`.
const LEVELS_TO_ENTER: usize = 2;

fn new_engine() -> Engine {
    static PREPARED: Once = Once::new();
    PREPARED.call_once(|| {
        // Or a nameless function, which is known by a hash, would be called something else in each run.
        let _ = rhai::config::hashing::set_hashing_seed(Some([1, 2, 3, 4]));
        crashes::hush_panics_in_scripts();
    });
    let mut engine = Engine::new_raw();
    engine
        .set_max_call_levels(MOST_CALLS_DEEP + LEVELS_TO_ENTER)
        .set_max_expr_depths(MOST_NESTING, MOST_NESTING)
        .set_max_variables(MOST_VARIABLES)
        .set_max_array_size(MOST_ITEMS)
        .set_max_map_size(MOST_ITEMS)
        .set_max_string_size(LONGEST_TEXT)
        // The cache is behind a lock that all threads would share.
        .set_max_strings_interned(0)
        .disable_symbol("eval")
        .on_progress(|_| meter::count_operation().err().map(|_| Dynamic::UNIT))
        .on_print(meter::print)
        .on_debug(|text, _, _| meter::print(text));
    #[expect(deprecated, reason = "Rhai marks these hooks as volatile, and will keep them")]
    engine
        .on_parse_token(|token, position, _| {
            TOKENS.with_borrow_mut(|tokens| tokens.push((token.clone(), position)));
            refuse_long_names(token)
        })
        .on_var(|name, _, context| meter::read_variable(name, &context))
        .register_debugger(
            |_, debugger| FRESH_DEBUGGER.get_or_init(|| debugger).clone(),
            |mut context, event, node, _, position| {
                if matches!(event, DebuggerEvent::Start | DebuggerEvent::Step) {
                    clear_call_stack(&mut context)?;
                    meter::visit_node(&context, node, position)?;
                }
                Ok(DebuggerCommand::StepInto)
            },
        );
    library::register(&mut engine);
    bindings::register(&mut engine);
    helpers::register(&mut engine);
    engine
}

thread_local! {
    /// Every call counts a reference to its function, so threads that shared one would wait for it.
    static ENGINE: Engine = new_engine();
    /// Those of the script that is being parsed. Spaces and comments are not among them.
    static TOKENS: RefCell<Vec<(Token, Position)>> = RefCell::default();
}

/// Signs are joined up, since a space makes two tokens of `()` or `-1`.
fn likeness(tokens: &[(Token, Position)]) -> u64 {
    let written = tokens.iter().map(|(token, _)| match token {
        Token::Identifier(_) | Token::StringConstant(_) | Token::InterpolatedString(_) => {
            format!("{token:?}")
        }
        _ => token.to_string(),
    });
    names::hash(&written.collect::<String>())
}

/// A name may become a map's key, which Rhai does not count as text.
fn refuse_long_names(token: Token) -> Token {
    match token {
        Token::Identifier(name) if name.len() > LONGEST_IDENTIFIER => Token::LexError(
            LexError::Runtime(format!("a name is over {LONGEST_IDENTIFIER} letters long")).into(),
        ),
        token => token,
    }
}

static FRESH_DEBUGGER: OnceLock<Debugger> = OnceLock::new();

/// Rhai's debugger copies each call's arguments, and copies them again for each callback. They are
/// paid for once, and dropped.
fn clear_call_stack(context: &mut EvalContext) -> Answer<()> {
    let debugger = context.global_runtime_state_mut().debugger_mut();
    if let Some(fresh) = FRESH_DEBUGGER.get().filter(|_| !debugger.call_stack().is_empty()) {
        let used = mem::replace(debugger, fresh.clone());
        let mut arguments = used.call_stack().iter().flat_map(|call| &call.args);
        arguments.try_for_each(|argument| meter::spend_on(argument, 1))?;
    }
    Ok(())
}

/// A script's syntax, and the mark that tells it from others.
#[derive(Clone, Debug)]
pub struct Parsed {
    pub ast: AST,
    /// A hash of its tokens.
    pub likeness: u64,
    pub warning: Option<Fault>,
    mark: u32,
}

pub fn parse(source: &str) -> Result<Parsed, Fault> {
    let mark = names::hash(source) as u32;
    let ast = ENGINE.with(|engine| crashes::guarded(mark, || engine.compile(source)));
    let tokens = TOKENS.take();
    let ast = ast
        .ok_or_else(|| Fault::new(None, messages::OF_PANIC))?
        .map_err(|error| syntax_messages::of_parsing(&error, source))?;
    let warning = warnings::first_in(&ast, &tokens);
    Ok(Parsed { ast, likeness: likeness(&tokens), warning, mark })
}

/// Runs part of `ast` within the limits.
pub fn run<T>(
    Parsed { ast, mark, .. }: &Parsed,
    visit: &mut Visit,
    work: impl FnOnce(&Engine) -> Answer<T>,
) -> Result<T, Fault> {
    let result = ENGINE.with(|engine| visit.during(|| crashes::guarded(*mark, || work(engine))));
    match (result, visit.excess) {
        (_, Some(excess)) => Err(Fault::new(visit.line, messages::of_excess(excess))),
        (None, _) => Err(Fault::new(visit.line, messages::OF_PANIC)),
        (Some(result), _) => result.map_err(|error| messages::of_running(&error, ast, visit.line)),
    }
}

/// The first of the `arguments` is `this`. `caches` spare a script's later calls the search for each
/// function.
pub fn call(
    parsed: &Parsed,
    function: &str,
    arguments: &mut [&mut Dynamic],
    caches: &mut Caches,
    visit: &mut Visit,
) -> Result<Dynamic, Fault> {
    run(parsed, visit, |engine| {
        let (mut state, mut scope) = (engine.new_global_runtime_state(), Scope::new());
        state.lib.push(parsed.ast.shared_lib().clone());
        let answer = EvalContext::new(engine, &mut state, caches, &mut scope, None)
            .call_fn_raw(function, true, true, arguments)?;
        let this = &*arguments[0];
        meter::check_kept(this)?;
        engine.ensure_data_size_within_limits(this)?;
        Ok(answer)
    })
}
