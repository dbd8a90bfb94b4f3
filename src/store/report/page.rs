//! What every page of a report has.

use maud::{DOCTYPE, Markup, html};

use super::site::{self, FOLDER};
use crate::{analysis::Estimate, content::TITLE};

/// By which a report knows its own index.
pub const GENERATOR: &str = "battlesim report";

pub fn frame(title: &str, is_index: bool, content: Markup) -> Markup {
    let folder = if is_index { format!("{FOLDER}/") } else { String::new() };
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="generator" content=(GENERATOR);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { (title) " · " (TITLE) }
                link rel="stylesheet" href={ (folder) (site::STYLE) };
                link rel="icon" href={ (folder) (site::LOGO) };
            }
            body {
                header {
                    img src={ (folder) (site::LOGO) } alt=(TITLE);
                    h1 { bdi { (title) } }
                    @if !is_index { a.button href="../index.html" { "The ranking" } }
                }
                main { (content) }
            }
        }
    }
}

/// Filled to that `share`, from 0 to 1.
pub fn bar(share: f64) -> Markup {
    html! { span.bar { i style=(format!("width:{:.0}%", 100.0 * share)) {} } }
}

pub fn score(score: Estimate) -> Markup {
    html! { b { (score) } " " small { (score.range_text()) } }
}

/// Messages mark a name of the script's with backticks.
pub fn with_code(message: &str) -> Markup {
    html! {
        @for (index, part) in message.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}
