//! What people write out of habit from Java, JavaScript, C or Python, and what Rhai has in its place.

const WORDS: [(&str, &str); 17] = [
    ("and", "&&"),
    ("or", "||"),
    ("not", "!"),
    ("elif", "else if"),
    ("elseif", "else if"),
    ("def", "fn"),
    ("function", "fn"),
    ("func", "fn"),
    ("var", "let"),
    ("final", "const"),
    ("True", "true"),
    ("False", "false"),
    ("None", "()"),
    ("null", "()"),
    ("NULL", "()"),
    ("nil", "()"),
    ("undefined", "()"),
];

const TYPES: [&str; 15] = [
    "int", "long", "short", "float", "double", "boolean", "bool", "char", "String", "string",
    "auto", "void", "Order", "Object", "Integer",
];

/// Objects, functions and fields, by the names that would not be found.
const NAMES: [(&[&str], &str); 15] = [
    (&["System", "console", "println", "printf", "puts", "cout"], "print(x)"),
    (&["Math", "math"], "abs(x)`, `min(a, b)` or `roll(6)"),
    (&["random", "Random", "rand", "randint"], "roll(6)"),
    (&["range"], "0..3"),
    (&["length", "size"], "x.len()"),
    (&["add", "append"], "x.push(item)"),
    (&["self"], "this"),
    (&["pass"], "()"),
    (&["includes"], "x.contains(item)"),
    (&["equals", "strcmp"], "a == b"),
    (&["str", "toString", "String"], "x.to_string()"),
    (&["int", "parseInt"], "x.to_int()"),
    (&["float", "double"], "x.to_float()"),
    (&["ceil"], "ceiling(x)"),
    (&["pow"], "a ** b"),
];

fn write(ours: &str, theirs: &str) -> String {
    format!("write `{ours}` in place of `{theirs}`")
}

/// For a variable, a function or a field that is not known.
pub fn of_name(name: &str) -> Option<String> {
    let word = WORDS.iter().find(|(theirs, _)| *theirs == name).map(|&(_, ours)| ours);
    let call = || NAMES.iter().find(|(theirs, _)| theirs.contains(&name)).map(|&(_, ours)| ours);
    word.or_else(call).map(|ours| write(ours, name))
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// For a script that stops making sense between `before` and `rest`, which ends with that line.
/// `code` is the line without its texts and its comment.
pub fn in_syntax(code: &str, before: &str, rest: &str) -> Option<String> {
    let words: Vec<&str> =
        code.split(|letter| !is_in_a_word(letter)).filter(|word| !word.is_empty()).collect();
    let code = code.trim();
    let word = words.iter().find_map(|&word| WORDS.iter().find(|(theirs, _)| *theirs == word));
    let before_key = before
        .trim_end()
        .trim_end_matches(|letter| is_in_a_word(letter) || letter == '"')
        .trim_end();
    Some(match () {
        _ if code.contains("global::") => {
            "drop `global::`: a top-level constant is read by its name alone".to_owned()
        }
        _ if let Some(advice) = of_for_loop(code) => advice,
        _ if code.starts_with("#include") || code.starts_with("#define") => {
            "there is no `#include` or `#define`: write `const RANGE = 5;` for a constant"
                .to_owned()
        }
        _ if words.contains(&"class") => {
            "there are no classes: write `fn build()` and `fn turn(me, foe, battle)` by themselves"
                .to_owned()
        }
        _ if words.contains(&"new") => {
            "there is no `new`: write `[]` for a list, or `#{}` for a map".to_owned()
        }
        _ if let Some(advice) = of_type(code, &words) => advice,
        _ if let Some((theirs, ours)) = word => write(ours, theirs),
        _ if rest.starts_with(':') && before_key.ends_with('{') && !before_key.ends_with("#{") => {
            "a map begins with a `#`: write `#{` in place of `{`".to_owned()
        }
        _ if words.contains(&"case") || code.starts_with("default:") => {
            "write `switch x { 1 => fire(), _ => hold() }`, with no `case`, `default` or `break`"
                .to_owned()
        }
        _ if rest.trim_end() == ":" => {
            "put the lines that follow between `{` and `}`, in place of the `:`".to_owned()
        }
        _ if rest.starts_with(':')
            && ["let", "const", "fn"].iter().any(|word| words.contains(word))
            || rest.starts_with("->") =>
        {
            "nothing has a written type: write `let gap = 3;` and `fn turn(me, foe, battle) {`"
                .to_owned()
        }
        _ if rest.starts_with("===") || rest.starts_with("!==") => write(&rest[..2], &rest[..3]),
        _ if rest.starts_with("++") || rest.starts_with("--") => {
            write(&format!("{rest:.1}= 1"), &rest[..2])
        }
        _ if rest.starts_with("=>") || words.contains(&"lambda") => {
            "a short function is written `|x| x * 2`".to_owned()
        }
        _ if rest.starts_with('?') => write("if a { b } else { c }", "a ? b : c"),
        _ if rest.starts_with("if ") && code.contains(" else ") && !code.contains('{') => {
            write("if a { b } else { c }", "b if a else c")
        }
        _ if rest.starts_with('"') && before.ends_with('f') => {
            "for a value within text, write ${x} between backticks, or \"gap \" + x".to_owned()
        }
        _ if rest.starts_with("is ") => write("==", "is"),
        _ if rest.starts_with('#') && !rest.starts_with("#{") => {
            "a comment starts with `//`, not `#`".to_owned()
        }
        _ => return None,
    })
}

/// `for (let i = 0; i < 3; i++)`, `for (x of all)` and `for (int x : all)`.
fn of_for_loop(code: &str) -> Option<String> {
    let (opening, inside) = code.split_once("for")?;
    let inside =
        inside.trim_start().strip_prefix('(').filter(|_| !opening.ends_with(is_in_a_word))?;
    let last_word = |text: &str| text.split_whitespace().last().unwrap_or("i").to_owned();
    let ours = match inside.split(';').collect::<Vec<_>>()[..] {
        [start, test, _, ..]
            if let Some(((name, first), (_, last))) =
                start.split_once('=').zip(test.split_once('<')) =>
        {
            format!("{} in {}..{}", last_word(name), first.trim(), last.replace(' ', ""))
        }
        [_, _, step, ..] if step.contains("--") => "i in range(3, 0, -1)".to_owned(),
        _ => {
            let (name, all) =
                [" of ", " in ", ":"].iter().find_map(|sign| inside.split_once(sign))?;
            // Rhai has `for (item, index) in all` too.
            (!name.contains(',')).then_some(())?;
            format!(
                "{} in {}",
                last_word(name),
                all.rsplit_once(')').map_or(all, |(all, _)| all).trim()
            )
        }
    };
    Some(format!("write `for {ours}`, with no brackets"))
}

/// `int gap = 3`, `Order turn(Fighter me)`, `fn twice(int x)` and `(int) x`.
fn of_type(code: &str, words: &[&str]) -> Option<String> {
    let is_modifier =
        |word: &&str| ["public", "private", "static", "final", "const"].contains(word);
    let is_cast = |kind: &str| {
        let around = code.split_once(&format!("({kind})"));
        around.is_some_and(|(before, after)| {
            !before.trim_end().ends_with(is_in_a_word)
                && after.trim_start().starts_with(|letter| is_in_a_word(letter) || letter == '(')
        })
    };
    if let Some(kind) = ["int", "float", "double"].into_iter().find(|kind| is_cast(kind)) {
        return of_name(kind);
    }
    let typed = words.windows(2).find(|pair| {
        let is_type = TYPES.contains(&pair[0])
            || pair[0] == words[0] && is_modifier(&pair[0]) && pair[0] != "const";
        is_type
            && [" ", "[] "].iter().any(|gap| code.contains(&format!("{}{gap}{}", pair[0], pair[1])))
    })?;
    let head = code.split(['=', ';']).next()?;
    let name = head.split('(').next()?.split_whitespace().last()?;
    Some(match (words[0], head.contains('(')) {
        ("fn", _) => format!("a parameter has no type: drop `{}`", typed[0]),
        (_, true) => format!("write `fn {name}(...)`, with no types"),
        _ if words.iter().any(|word| ["final", "const"].contains(word)) => {
            format!("write `const {name}`, with no type")
        }
        _ => write("let", typed[0]),
    })
}

/// How many lines back there is a `// 2` that was meant to divide, if it is the last code `before`.
pub fn floor_division(before: &str) -> Option<u32> {
    let (back, line) = (0..).zip(before.rsplit('\n')).find(|(_, line)| !line.trim().is_empty())?;
    let (code, comment) = line.split_once("//")?;
    let is_a_number = comment.trim().trim_end_matches([')', ';']).parse::<f64>().is_ok();
    (is_a_number && code.trim_end().ends_with(|letter| is_in_a_word(letter) || letter == ')'))
        .then_some(back)
}
