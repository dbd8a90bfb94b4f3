//! Slips that run without an error, and leave a beginner wondering why the robot does nothing.

use std::collections::BTreeSet;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt, Token};

use super::{
    Fault,
    fault::line_of,
    orders::{self, FIRE, MOVES},
    sight::{Battle, Incoming, Someone, field_names},
    spelling::suggest,
};
use crate::rules::arena::Skill;

pub fn first_in(ast: &AST, tokens: &[(Token, Position)]) -> Option<Fault> {
    let (mut found, answers) = (Vec::from_iter(never_set(tokens)), last_statements(ast));
    let is_unfilled =
        |token: &Token| matches!(token, Token::StringConstant(text) if text.contains("${"));
    found.extend(tokens.iter().find(|(token, _)| is_unfilled(token)).map(|&(_, position)| {
        Fault::new(
            line_of(position),
            "${ } is filled in only between backticks, not in double quotes",
        )
    }));
    ast.walk(&mut |path: &[ASTNode]| {
        if let [ASTNode::Stmt(statement)] = path {
            find_dropped_orders(
                ast,
                std::slice::from_ref(statement),
                answers.contains(&statement.position()),
                &mut found,
            );
        }
        if let Some(ASTNode::Expr(Expr::FnCall(call, position))) = path.last() {
            found.extend(hopeless_comparison(call, *position));
            found.extend(foreign_operator(call).map(|cause| Fault::new(line_of(*position), cause)));
        }
        true
    });
    found.into_iter().min_by(|a, b| (a.line, &a.cause).cmp(&(b.line, &b.cause)))
}

/// Where each function's last statement is. Rhai gives a function's extent, but not its body.
fn last_statements(ast: &AST) -> Vec<Position> {
    let mut statements = Vec::new();
    ast.walk(&mut |path: &[ASTNode]| {
        statements.extend(path.first().filter(|_| path.len() == 1).map(ASTNode::position));
        true
    });
    let last_within = |[start, end]: [Position; 2]| {
        statements.iter().copied().filter(|position| (start..=end).contains(position)).max()
    };
    ast.iter_fn_def()
        .filter_map(|function| {
            last_within([function.body.start_position(), function.body.end_position()])
        })
        .collect()
}

/// `is_answer` says whether the last statement's value is the function's.
fn find_dropped_orders(ast: &AST, statements: &[Stmt], is_answer: bool, found: &mut Vec<Fault>) {
    for (number, statement) in (1..).zip(statements) {
        let is_answer = is_answer && number == statements.len();
        let mut within = |statements: &[Stmt], is_answer: bool| {
            find_dropped_orders(ast, statements, is_answer, found)
        };
        match statement {
            Stmt::If(flow, _) => {
                within(flow.body.statements(), is_answer);
                within(flow.branch.statements(), is_answer);
            }
            Stmt::Block(block) => within(block.statements(), is_answer),
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => within(flow.body.statements(), false),
            Stmt::For(parts, _) => within(parts.2.body.statements(), false),
            Stmt::Expr(expression)
                if let Expr::FnCall(call, position) = &**expression
                    && !is_answer =>
            {
                found.extend(dropped_order(ast, call, *position));
            }
            Stmt::FnCall(call, position) if !is_answer => {
                found.extend(dropped_order(ast, call, *position))
            }
            _ => {}
        }
    }
}

fn dropped_order(ast: &AST, call: &FnCallExpr, position: Position) -> Option<Fault> {
    let name = orders::order_names().find(|name| call.name == name)?;
    let is_own = ast.iter_fn_def().any(|function| function.name == name);
    let cause = format!(
        "this `{name}` is thrown away, since only the last order of a round counts. Write `return` before it, or put what follows in an `else`"
    );
    (!is_own).then(|| Fault::new(line_of(position), cause))
}

/// One that means something else in Python, or in sums.
fn foreign_operator(call: &FnCallExpr) -> Option<&'static str> {
    let orders = |call: &FnCallExpr| ["<", "<=", ">", ">="].contains(&call.name.as_str());
    match &call.args[..] {
        [Expr::FnCall(inner, _), _] if orders(call) && orders(inner) => {
            Some("comparisons can't be chained: write `a < b && b < c`")
        }
        [_, Expr::IntegerConstant(2 | 3, _)] if call.name == "^" => {
            Some("for a power, write `**` in place of `^`")
        }
        _ => None,
    }
}

/// Of `last_order` with a text that it never is.
fn hopeless_comparison(call: &FnCallExpr, position: Position) -> Option<Fault> {
    let is_last_order = |side: &Expr| matches!(side, Expr::Dot(parts, ..) if matches!(&parts.rhs, Expr::Property(names, _) if names.2 == "last_order"));
    let other = match &call.args[..] {
        [one, other] | [other, one]
            if ["==", "!="].contains(&call.name.as_str()) && is_last_order(one) =>
        {
            other
        }
        _ => return None,
    };
    let firsts = [Skill::Missile, Skill::Sword, Skill::Claws].map(Skill::name);
    let known =
        orders::action_names().filter(|name| !firsts.contains(name)).chain(MOVES).chain(["none"]);
    let cause = match other {
        Expr::StringConstant(text, _) if known.clone().any(|name| text == name) => return None,
        Expr::StringConstant(text, _) if firsts.contains(&text.to_lowercase().as_str()) => {
            format!("`last_order` is never `\"{text}\"`: it calls that `\"{FIRE}\"`")
        }
        Expr::StringConstant(text, _) => {
            format!("`last_order` is never `\"{text:.40}\"`{}", suggest(text, known))
        }
        Expr::FnCall(order, _) if known.clone().any(|name| order.name == name) => {
            format!("`last_order` is text, so compare it with `\"{}\"`", order.name)
        }
        _ => return None,
    };
    Some(Fault::new(line_of(position), cause))
}

/// A field of `this` that is read, and that nothing could have set.
fn never_set(tokens: &[(Token, Position)]) -> Option<Fault> {
    let (mut set, mut read) = (BTreeSet::new(), Vec::new());
    for window in tokens.windows(4) {
        let is_this = matches!(&window[0].0, Token::Reserved(word) | Token::Identifier(word) if **word == "this");
        match [&window[1].0, &window[2].0, &window[3].0] {
            [Token::Period, Token::Identifier(name), Token::Equals]
            | [_, Token::Identifier(name), Token::Colon]
            | [_, Token::StringConstant(name), _] => _ = set.insert(name.as_str()),
            [Token::Period, Token::Identifier(_), Token::LeftParen | Token::Unit] => {}
            [Token::Period, Token::Identifier(name), _] if is_this => {
                read.push((name.as_str(), window[0].1))
            }
            // It may be filled under names that are worked out as it runs.
            [Token::LeftBracket | Token::Equals | Token::PlusAssign | Token::Comma, ..]
                if is_this =>
            {
                return None;
            }
            _ => {}
        }
    }
    // In a function that is called on something else, `this` is that.
    let ours =
        field_names::<Someone>().chain(field_names::<Battle>()).chain(field_names::<Incoming>());
    let ours: Vec<&str> = ours.chain(["len", "is_empty"]).collect();
    let (name, position) =
        read.into_iter().find(|(name, _)| !set.contains(name) && !ours.contains(name))?;
    let advice = suggest(name, set.into_iter());
    Some(Fault::new(
        line_of(position),
        format!("`this.{name}` is never set, so it is always nothing{advice}"),
    ))
}
