//! What the list says of a replay, whichever game it is from.

use bevy_egui::egui::Color32;
use jiff::Timestamp;

use crate::{
    app::palette,
    replay::{FightReplay, Record, Recording, Replay},
    rules::{FighterId, Seed, fight::Seat},
    screens::{figure_of, liveries},
    stage::art::Sheet,
    store::{house_rules, records::Category},
};

pub struct Listing {
    pub game: String,
    pub names: [String; 2],
    pub sheets: [Sheet; 2],
    pub winner: Option<FighterId>,
    pub result: (String, Color32),
    pub rounds: usize,
    pub played: Option<Timestamp>,
    pub seed: Seed,
    pub notes: Vec<String>,
}

impl Listing {
    pub fn of(recording: &Recording) -> Self {
        match recording {
            Recording::Battle(replay) => Self::of_battle(replay),
            Recording::Fight(replay) => Self::of_fight(replay),
        }
    }

    fn of_battle(replay: &Replay) -> Self {
        let (winner, names) = (replay.winner(), replay.narrator().names);
        let (bodies, duel) = (replay.rules.bodies(), replay.rules.duel());
        Self {
            game: Category::of(replay).name().to_owned(),
            sheets: FighterId::BOTH.map(|who| figure_of(bodies[who], replay.rung(who), who)),
            result: match (winner, replay.player()) {
                (None, _) => ("Draw".to_owned(), palette::CREAM),
                (Some(winner), None) => {
                    (format!("{} won", names[winner]), liveries(bodies)[winner].light)
                }
                (winner, player) => players_result(winner == player),
            },
            rounds: replay.rounds.len(),
            played: replay.played,
            seed: replay.seed,
            notes: duel.into_iter().flat_map(|duel| house_rules::changes(duel)).collect(),
            names,
            winner,
        }
    }

    fn of_fight(replay: &FightReplay) -> Self {
        let (fight, won) = (replay.rules(), replay.won() == Some(true));
        let kits = [Seat::WARRIOR, Seat::FOES[0]].map(|who| fight.kit(&fight.start(), who));
        let others = match fight.line_up.len() - 2 {
            0 => String::new(),
            more => format!(" and {more} more"),
        };
        Self {
            game: replay.setting.title.clone(),
            names: [kits[0].name.clone(), format!("{}{others}", kits[1].name)],
            sheets: kits.map(|kit| Sheet::of_look(&kit.look)),
            winner: Some(if won { FighterId::LEFT } else { FighterId::RIGHT }),
            result: players_result(won),
            rounds: replay.last_round() as usize,
            played: replay.played,
            seed: replay.seed,
            notes: Vec::new(),
        }
    }
}

fn players_result(won: bool) -> (String, Color32) {
    let (word, colour) =
        if won { ("Victory", palette::GOLD) } else { ("Defeat", palette::RED.light) };
    (word.to_owned(), colour)
}
