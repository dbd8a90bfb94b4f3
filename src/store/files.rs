//! Files as text, and what can go wrong with them in plain words.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use serde::{Serialize, de::DeserializeOwned};

use crate::platform::STORAGE;

/// The detector takes a web domain as its hint. With none, it misreads a Windows-1252 file that has
/// only a letter or two beyond ASCII.
const WESTERN_DOMAIN: &[u8] = b"fr";

pub fn no_home() -> io::Error {
    io::Error::other("there is no home folder, and BATTLESIM_HOME names no other")
}

/// An error in plain words, to follow a colon.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        io::ErrorKind::IsADirectory => "it is a folder".into(),
        io::ErrorKind::StorageFull => "the disk is full".into(),
        _ if let Some(code) = error.raw_os_error() => {
            let sentence = error.to_string().replace(&format!("(os error {code})"), "");
            let mut letters = sentence.trim().trim_end_matches('.').chars();
            letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
        }
        _ => error.to_string(),
    }
}

pub fn cause_at(error: &io::Error, place: &Path) -> String {
    format!("{} ({})", cause(error), place.display())
}

/// `place` is `None` for a user with no home folder. The error is a cause, with the place.
pub fn save_at<T>(
    place: Option<&Path>,
    write: impl FnOnce(&Path) -> io::Result<T>,
) -> Result<T, String> {
    let place = place.ok_or_else(|| cause(&no_home()))?;
    write(place).map_err(|error| cause_at(&error, place))
}

pub fn unreadable(place: &Path, error: &io::Error) -> String {
    format!("{} cannot be read: {}.", place.display(), cause(error))
}

/// Text as editors save it, in any encoding and with any line ends.
pub fn read_text(path: &Path, most_bytes: u64) -> io::Result<String> {
    read_bytes(path, most_bytes).map(|bytes| decode(&bytes))
}

pub fn read_bytes(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    within(STORAGE.read(path, most_bytes.saturating_add(1))?, most_bytes)
}

/// It stops at the limit, however far `packed` would swell.
pub fn unpack(packed: impl Read, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    packed.take(most_bytes + 1).read_to_end(&mut bytes)?;
    within(bytes, most_bytes)
}

pub fn within(bytes: Vec<u8>, most_bytes: u64) -> io::Result<Vec<u8>> {
    check_size(bytes.len() as u64, most_bytes).map(|()| bytes)
}

pub fn check_size(bytes: u64, most_bytes: u64) -> io::Result<()> {
    if bytes > most_bytes {
        let size = if most_bytes < 1_000_000 {
            format!("{} kB", most_bytes / 1000)
        } else {
            format!("{} MB", most_bytes / 1_000_000)
        };
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is too large, at over {size}"),
        ));
    }
    Ok(())
}

pub fn has_extension(path: impl AsRef<Path>, wanted: &str) -> bool {
    path.as_ref().extension().unwrap_or_default().eq_ignore_ascii_case(wanted)
}

pub fn is_zip(path: impl AsRef<Path>) -> bool {
    has_extension(path, "zip")
}

/// Editors' drafts, and what macOS and Windows leave in a folder or pack into an archive.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // `decode` lets a byte order mark overrule the detector.
    let encoding = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow);
    with_plain_line_ends(&encoding.decode(bytes).0)
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn append_line(path: &Path, line: &str) -> io::Result<()> {
    if STORAGE.read(path, 2).is_ok_and(|start| Encoding::for_bom(&start).is_some()) {
        // An editor has saved it as UTF-16, to which UTF-8 cannot be added.
        return STORAGE.replace(path, &format!("{}\n{line}\n", read_text(path, u64::MAX)?));
    }
    STORAGE.append_line(path, line)
}

/// All that `append_line` has added, which may be nothing yet.
pub fn read_lines(path: &Path) -> io::Result<String> {
    match read_text(path, u64::MAX) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        text => text,
    }
}

pub fn append_json(path: &Path, entry: &impl Serialize) -> io::Result<()> {
    append_line(path, &serde_json::to_string(entry)?)
}

/// All that `append_json` has added. A damaged line costs only itself.
pub fn read_json_lines<T: DeserializeOwned>(path: &Path) -> io::Result<Vec<T>> {
    Ok(read_lines(path)?.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
}

/// Renames a file that cannot be read to a name that is not taken, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..).map(|number: u64| path.with_added_extension(format!("unreadable-{number}")));
    let aside = names.find(|name| !STORAGE.is_taken(name)).unwrap_or_default();
    STORAGE.rename(path, &aside)?;
    Ok(aside)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn an_error_that_rust_has_no_name_for_keeps_the_systems_words() {
        let causes = [5, 13, 28].map(|code| cause(&io::Error::from_raw_os_error(code)));
        assert_eq!(causes, ["input/output error", "permission denied", "the disk is full"]);
    }

    #[test]
    fn text_is_read_in_the_encodings_that_editors_use() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (french, russian) =
            ("// Zoë a déjà tiré “à côté”\n", "// Этот робот всегда стреляет\n");
        let marked = format!("\u{feff}{french}");
        for (bytes, text) in [
            (french.into(), french),
            (marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), french),
            (marked.into_bytes(), french),
            (encoding_rs::WINDOWS_1252.encode(french).0.into_owned(), french),
            (encoding_rs::WINDOWS_1251.encode(russian).0.into_owned(), russian),
        ] {
            std::fs::write(&file, bytes).unwrap();
            assert_eq!(read_text(file.path(), 1000).unwrap(), text);
        }
    }

    #[test]
    fn a_lone_letter_of_windows_1252_is_read_as_that() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for (before, after) in [("name = \"B", "te\""), ("print(`${me.hp}", "`);"), ("// ", "5")] {
            for letter in 0xa0..=0xff {
                std::fs::write(&file, [before.as_bytes(), &[letter], after.as_bytes()].concat())
                    .unwrap();
                let text = format!("{before}{}{after}", char::from(letter));
                assert_eq!(read_text(file.path(), 1000).unwrap(), text);
            }
        }
    }
}
