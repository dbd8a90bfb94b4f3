//! Counts a running script's work, and stops it at its limits.
//!
//! Rhai limits single arrays, maps and strings, but not their number, a map's keys, or what is
//! stored through an index. So reading a value also costs steps by its size. Every copy of a large
//! value comes from such a read, which makes the steps a cap on memory as well as on time.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    mem,
    sync::Arc,
};

use rhai::{
    ASTNode, Dynamic, EvalAltResult, EvalContext, Expr, FnPtr, ImmutableString, Position, Stmt,
};

use super::fault::{line_of, one_line};
use crate::rules::Roller;

/// For each turn, for `build`, and for the top level. Stored scripts rely on these, so none may
/// ever be lowered.
pub const MOST_STEPS: u64 = 100_000;
pub const MOST_PRINTS: usize = 100;
pub const HEAVIEST: usize = 500_000;
pub const DEEPEST: usize = 16;
pub const BYTES_A_STEP: usize = 500;
pub const PRINTS_KEPT: usize = 20;
pub const LONGEST_PRINT: usize = 200;
const MAP_BYTES: usize = 512;
/// Putting an error into words takes about as long as this many steps.
const STEPS_TO_TRY: u64 = 200;

pub type Constants = Arc<[(String, Dynamic)]>;
pub type Answer<T> = Result<T, Box<EvalAltResult>>;

/// What one call into a script is given, and what it leaves behind.
#[derive(Default)]
pub struct Visit {
    /// `None` in place of an empty list, whose count of references all threads would share.
    constants: Option<Constants>,
    /// Only a turn has any.
    pub dice: Option<Roller>,
    /// The last that ran.
    pub line: Option<u32>,
    /// Every line that ran, if they are wanted.
    pub lines: Option<BTreeSet<u32>>,
    pub printed: Vec<String>,
    pub prints: usize,
    /// The limit that it passed. It stands even if Rhai swallows the error, as its `order` does.
    pub excess: Option<Excess>,
    /// What is left of a budget for the whole battle, if there is one.
    pub budget: Option<u64>,
    /// How many it took.
    pub steps: u64,
}

#[derive(Clone, Copy, Debug)]
pub enum Excess {
    Steps,
    /// The same, when most of them went on reading large values.
    Reading,
    Budget,
    Prints,
    Weight,
    Depth,
}

// Rhai's hooks belong to the engine, and can be given nothing of one call.
thread_local! {
    static VISIT: RefCell<Visit> = RefCell::default();
    static STEPS_LEFT: Cell<u64> = const { Cell::new(0) };
    static LINE: Cell<u32> = const { Cell::new(0) };
    /// Operations since the last statement or expression, and what the costliest read cost.
    static UNSEEN: Cell<u64> = const { Cell::new(0) };
    static COSTLIEST: Cell<u64> = const { Cell::new(0) };
    /// How many were left when the count ended.
    static STEPS_UNUSED: Cell<Option<u64>> = const { Cell::new(None) };
    static STEPS_READING: Cell<u64> = const { Cell::new(0) };
}

impl Visit {
    pub fn new(constants: &Constants, dice: Option<Roller>, traced: bool) -> Self {
        Self {
            constants: (!constants.is_empty()).then(|| Arc::clone(constants)),
            dice,
            lines: traced.then(BTreeSet::new),
            ..Self::default()
        }
    }

    /// Meters whatever `work` has the engine run on this thread.
    pub fn during<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let allowed = self.budget.map_or(MOST_STEPS, |budget| budget.min(MOST_STEPS));
        STEPS_LEFT.set(allowed);
        STEPS_UNUSED.set(None);
        LINE.set(0);
        UNSEEN.set(0);
        COSTLIEST.set(0);
        STEPS_READING.set(0);
        VISIT.with_borrow_mut(|visit| mem::swap(visit, self));
        let result = work();
        VISIT.with_borrow_mut(|visit| mem::swap(visit, self));
        self.line = Some(LINE.get()).filter(|&line| line > 0);
        self.steps = allowed - end_count();
        if allowed < MOST_STEPS && matches!(self.excess, Some(Excess::Steps | Excess::Reading)) {
            self.excess = Some(Excess::Budget);
        }
        result
    }
}

/// Returns the steps that were left when it was first called.
fn end_count() -> u64 {
    let unused = STEPS_UNUSED.get().unwrap_or(STEPS_LEFT.get());
    STEPS_UNUSED.set(Some(unused));
    unused
}

/// The error is one that no script can catch.
#[cold]
fn stop(excess: Excess) -> Box<EvalAltResult> {
    end_count();
    STEPS_LEFT.set(0);
    VISIT.with_borrow_mut(|visit| _ = visit.excess.get_or_insert(excess));
    EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into()
}

pub fn spend(steps: u64) -> Answer<()> {
    let excess =
        || if STEPS_READING.get() > MOST_STEPS / 2 { Excess::Reading } else { Excess::Steps };
    let left = STEPS_LEFT.get().checked_sub(steps).ok_or_else(|| stop(excess()))?;
    STEPS_LEFT.set(left);
    Ok(())
}

/// For each of Rhai's operations. Many in a row are one of its own functions going through an
/// array, which copies that array for each item.
pub fn count_operation() -> Answer<()> {
    const USUAL: u64 = 8;
    let unseen = UNSEEN.replace(UNSEEN.get() + 1);
    spend(if unseen < USUAL { 1 } else { (unseen / 16).max(COSTLIEST.get()) + 1 })
}

/// Pays for that many `copies` of a value.
pub fn spend_on(value: &Dynamic, copies: usize) -> Answer<()> {
    match weigh(value, DEEPEST).map(|bytes| bytes.saturating_mul(copies)) {
        None => Err(stop(Excess::Depth)),
        Some(bytes) if bytes > HEAVIEST => Err(stop(Excess::Weight)),
        Some(bytes) => {
            let steps = (bytes / BYTES_A_STEP) as u64;
            COSTLIEST.set(COSTLIEST.get().max(steps));
            STEPS_READING.set(STEPS_READING.get() + steps);
            spend(steps)
        }
    }
}

/// For what is kept when a call ends, which costs no steps.
pub fn check_kept(value: &Dynamic) -> Answer<()> {
    end_count();
    STEPS_LEFT.set(MOST_STEPS);
    spend_on(value, 1)
}

/// A letter may become a `char`.
fn weigh_text(text: &str) -> usize {
    64 + 4 * text.len()
}

/// No less than the bytes that it takes, and the same on every platform. `None` if it is nested
/// deeper than `depth`.
fn weigh(value: &Dynamic, depth: usize) -> Option<usize> {
    let within = |item: &Dynamic| weigh(item, depth.checked_sub(1)?);
    let own = if value.is_int() || value.is_float() || value.is_bool() {
        0
    } else if value.is_variant() {
        super::sight::weight_of(value)
    } else if let Ok(items) = value.as_array_ref() {
        64 + items.iter().map(within).sum::<Option<usize>>()?
    } else if let Ok(map) = value.as_map_ref() {
        let entry =
            |(key, item): (&rhai::Identifier, &Dynamic)| Some(64 + key.len() + within(item)?);
        MAP_BYTES + map.iter().map(entry).sum::<Option<usize>>()?
    } else if let Some(text) = value.read_lock::<ImmutableString>() {
        weigh_text(&text)
    } else if let Some(function) = value.read_lock::<FnPtr>() {
        128 + weigh_text(function.fn_name())
            + function.curry().iter().map(within).sum::<Option<usize>>()?
    } else {
        0
    };
    Some(16 + own)
}

/// Before each statement and expression.
pub fn visit_node(context: &EvalContext, node: ASTNode, position: Position) -> Answer<()> {
    UNSEEN.set(0);
    if let Some(line) = line_of(position).filter(|&line| line != LINE.get() && STEPS_LEFT.get() > 0)
    {
        LINE.set(line);
        VISIT.with_borrow_mut(|visit| visit.lines.as_mut().map(|lines| lines.insert(line)));
    }
    let reads_this = match node {
        ASTNode::Expr(Expr::StringConstant(text, _)) => {
            return spend((weigh_text(text) / BYTES_A_STEP) as u64);
        }
        ASTNode::Expr(Expr::Map(entries, _)) => {
            let keys: usize = entries.0.iter().map(|(key, _)| key.name.len()).sum();
            return spend(((MAP_BYTES + keys) / BYTES_A_STEP) as u64);
        }
        ASTNode::Stmt(Stmt::TryCatch(..)) => return spend(STEPS_TO_TRY),
        // A first argument is lent without being visited.
        ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _)) => {
            matches!(call.args.first(), Some(Expr::ThisPtr(_)))
        }
        _ => matches!(node, ASTNode::Expr(Expr::ThisPtr(_))),
    };
    context.this_ptr().filter(|_| reads_this).map_or(Ok(()), |this| spend_on(this, 1))
}

/// Before each variable is read. Answers for a top-level constant, which Rhai hides from functions.
pub fn read_variable(name: &str, context: &EvalContext) -> Answer<Option<Dynamic>> {
    if let Some(value) = context.scope().get(name) {
        return spend_on(value, 1).map(|()| None);
    }
    let constant = VISIT.with_borrow(|visit| {
        visit
            .constants
            .as_ref()?
            .iter()
            .rfind(|(known, _)| known == name)
            .map(|(_, value)| value.clone())
    });
    constant.map(|value| spend_on(&value, 1).map(|()| value)).transpose()
}

pub fn print(text: &str) {
    let prints = VISIT.with_borrow_mut(|visit| {
        if visit.lines.is_some() && visit.printed.len() < PRINTS_KEPT {
            visit.printed.push(one_line(text, LONGEST_PRINT));
        }
        visit.prints += 1;
        visit.prints
    });
    if prints > MOST_PRINTS {
        // Printing cannot fail, so it is the next step that does.
        drop(stop(Excess::Prints));
    }
}

/// `None` outside a turn.
pub fn with_dice<T>(roll: impl FnOnce(&mut Roller) -> T) -> Option<T> {
    VISIT.with_borrow_mut(|visit| visit.dice.as_mut().map(roll))
}
