//! What a script is known by.

use std::path::Path;

use super::one_line;

/// What a replay calls the brain of any script, and of any program.
pub const BRAINS: [&str; 2] = ["script", "program"];
/// Leaves a replay room to tell two of a name apart.
pub const LONGEST_NAME: usize = 40;

/// A file's name without its folder or its extension, fit for a replay.
pub fn name_of(file: &str) -> String {
    let file = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
    one_line(stem(&file).unwrap_or(&file), LONGEST_NAME)
}

/// What comes before a script's extension, if `file` has one. Notepad adds a `.txt` of its own.
pub fn stem(file: &str) -> Option<&str> {
    [".rhai", ".rhai.txt"].into_iter().find_map(|extension| {
        let (stem, end) = file.split_at_checked(file.len().checked_sub(extension.len())?)?;
        end.eq_ignore_ascii_case(extension).then_some(stem)
    })
}

/// Tells one text from another, alike on every platform and in every version. It is FNV-1a.
pub fn digest(source: &str) -> String {
    format!("{:016x}", hash(source))
}

pub fn hash(source: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    source.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
