//! Guesses at what a misspelt name was meant to be.

/// The known name that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = format!("{name:.40}").to_lowercase();
    let likeness =
        |known: &str| strsim::normalized_damerau_levenshtein(&name, &known.to_lowercase());
    let alike =
        known.map(|known| (likeness(known), known)).filter(|&(likeness, _)| likeness >= 0.6);
    alike.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1))).map(|(_, known)| known)
}

/// To follow a statement that `name` is unknown.
pub fn suggest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    nearest(name, known).map(|known| format!(": did you mean `{known}`?")).unwrap_or_default()
}
