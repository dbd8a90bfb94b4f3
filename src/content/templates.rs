//! Scripts to start a new robot from. Each plays under both rulesets.

pub struct Template {
    pub name: &'static str,
    pub source: &'static str,
}

pub const TEMPLATES: [Template; 4] = [
    Template { name: "Starter", source: include_str!("../../assets/templates/starter.rhai") },
    Template { name: "Brawler", source: include_str!("../../assets/templates/brawler.rhai") },
    Template { name: "Accountant", source: include_str!("../../assets/templates/accountant.rhai") },
    Template { name: "Elephant", source: include_str!("../../assets/templates/elephant.rhai") },
];

impl Template {
    /// Its first line.
    pub fn about(&self) -> &'static str {
        self.source.lines().next().unwrap_or_default().trim_start_matches("// ")
    }
}
