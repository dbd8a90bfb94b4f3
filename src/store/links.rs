//! A seed, a replay or a robot as the part of a link after its `#`, which no server is sent.

use std::io::{self, Read};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::{Deserialize, Serialize};

use super::files;
use crate::{
    platform,
    replay::Recording,
    rules::Seed,
    scripting::{self, LARGEST_SOURCE, LONGEST_NAME},
};

/// In characters. Every browser takes an address of this length.
const LONGEST: usize = 60_000;
const LARGEST_REPLAY: u64 = 2_000_000;
/// With its name, and the line end after that.
const LARGEST_ROBOT: u64 = LARGEST_SOURCE + 4 * LONGEST_NAME as u64 + 1;
const DAMAGED: &str = "it is damaged or cut short. Ask for it again, and copy all of it";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Linked {
    Seed(Seed),
    Replay(Recording),
    Robot { name: String, source: String },
}

/// `None` if it is too large for a link.
pub fn write(linked: &Linked) -> Option<String> {
    let fragment = match linked {
        Linked::Seed(seed) => format!("seed={seed}"),
        Linked::Replay(replay) => format!("replay={}", pack(&replay.to_json(), LARGEST_REPLAY)?),
        Linked::Robot { name, source } => {
            format!("robot={}", pack(&format!("{name}\n{source}"), LARGEST_ROBOT)?)
        }
    };
    (fragment.len() <= LONGEST).then_some(fragment)
}

/// `None` on a desktop whose builder named no site.
pub fn on_the_site(fragment: &str) -> Option<String> {
    Some(format!("{}#{fragment}", platform::site()?))
}

/// A whole link, or its fragment. The error is a notice.
pub fn read(link: &str) -> Result<Linked, String> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    parse(fragment).map_err(|cause| format!("That link can't be opened: {cause}."))
}

fn parse(fragment: &str) -> Result<Linked, String> {
    // A mail program may break it into lines, and a sentence may end right after it.
    let fragment: String = fragment.replace("%20", "").split_whitespace().collect();
    match fragment.trim_end_matches(['.', ',', ')', '>']).split_once('=') {
        _ if fragment.len() > LONGEST => {
            Err(format!("it is too long, at over {LONGEST} characters"))
        }
        Some(("seed", seed)) => seed.parse().map(Linked::Seed).map_err(|error| error.to_string()),
        Some(("replay", packed)) => {
            let replay = Recording::from_json(&unpack(packed, LARGEST_REPLAY)?);
            let checked = replay.and_then(|replay| replay.check().map(|()| replay));
            checked.map(Linked::Replay).map_err(|error| error.to_string())
        }
        Some(("robot", packed)) => {
            let text = unpack(packed, LARGEST_ROBOT)?;
            let (name, source) = text.split_once('\n').ok_or(DAMAGED)?;
            Ok(Linked::Robot { name: scripting::name_of(name), source: source.to_owned() })
        }
        _ => Err("it holds no seed, replay or robot".into()),
    }
}

fn pack(text: &str, most_bytes: u64) -> Option<String> {
    let (text, mut packed) = ((text.len() as u64 <= most_bytes).then_some(text)?, Vec::new());
    ZlibEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut packed).ok()?;
    Some(BASE64.encode(packed))
}

fn unpack(packed: &str, most_bytes: u64) -> Result<String, String> {
    let packed = BASE64.decode(packed).map_err(|_| DAMAGED)?;
    match files::unpack(ZlibDecoder::new(&packed[..]), most_bytes) {
        Ok(bytes) => Ok(files::decode(&bytes)),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(error.to_string()),
        Err(_) => Err(DAMAGED.into()),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn sample(name: &str) -> String {
        fs::read_to_string(format!("tests/formats/{name}")).unwrap()
    }

    fn samples() -> [Linked; 4] {
        let replay = |name| Linked::Replay(Recording::from_json(&sample(name)).unwrap());
        [
            Linked::Seed(Seed::of_battle(207, 3)),
            replay("replay-1-duel.json"),
            replay("replay-1-campaign.json"),
            Linked::Robot {
                name: "Zoë's \u{673a}\u{5668}\u{4eba}".into(),
                source: sample("script-1.rhai"),
            },
        ]
    }

    #[test]
    fn released_links_open() {
        let opened: Vec<_> =
            sample("links-1.txt").lines().map(|link| read(link).unwrap()).collect();
        assert_eq!(opened, samples());
    }

    #[test]
    fn a_link_opens_as_mail_and_chat_leave_it() {
        for linked in samples() {
            let fragment = write(&linked).unwrap();
            let (start, end) = fragment.split_at(7);
            for link in [fragment.clone(), format!("(http://localhost/#{start}\r\n {end}).")] {
                assert_eq!(read(&link), Ok(linked.clone()));
            }
        }
    }

    #[test]
    fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
        let fragment = write(&samples()[3]).unwrap();
        for at in "robot=".len()..fragment.len() {
            let other = if &fragment[at..=at] == "A" { "w" } else { "A" };
            let changed = format!("{}{other}{}", &fragment[..at], &fragment[at + 1..]);
            assert!(read(&fragment[..at]).unwrap_err().contains("damaged"), "cut at {at}");
            // A few bits are padding, or name the same text another way.
            assert!(read(&changed).ok().is_none_or(|linked| linked == samples()[3]), "{at}");
        }
    }

    #[test]
    fn a_link_that_is_too_long_or_swells_is_refused() {
        let swelling = pack(&" ".repeat(30_000_000), u64::MAX).unwrap();
        for (link, cause) in [
            (format!("#replay={swelling}"), "too large, at over 2 MB"),
            (format!("#robot={swelling}"), "too large, at over 64 kB"),
            (format!("#robot={}", "A".repeat(LONGEST)), "too long, at over 60000 characters"),
            ("#top".into(), "holds no seed, replay or robot"),
        ] {
            assert!(read(&link).unwrap_err().contains(cause), "{cause}");
        }
        assert_eq!(write(&Linked::Robot { name: "a".into(), source: " ".repeat(70_000) }), None);
    }
}
