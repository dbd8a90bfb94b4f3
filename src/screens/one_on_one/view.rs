//! What can be asked of a one-against-one battle as far as it has been shown.

use bevy_egui::egui::Color32;

use crate::{
    app::palette::{self, Livery},
    replay::Replay,
    rules::{Event, FighterId, Order, Outcome, Position},
    screens::{figure_of, liveries},
    stage::{BattleView, Follow, LogLine, METRE, Shot, Sound, Verdict, art::Sheet},
};

pub type View = BattleView<Replay>;

/// The camera for the numbered line.
pub const LINE: Shot =
    Shot { width: 1290.0, above: 250.0, below: 66.0, distance: 0.76, follow: Follow::Line };

pub fn stage_x(place: Position) -> f32 {
    (place.0 as f32 - Position::LAST.0 as f32 / 2.0) * METRE
}

impl View {
    pub fn name(&self, who: FighterId) -> &str {
        &self.replay.fighters[who].name
    }

    pub fn liveries(&self) -> [Livery; 2] {
        liveries(self.replay.rules.bodies())
    }

    pub fn figure(&self, who: FighterId) -> Sheet {
        figure_of(self.replay.rules.bodies()[who], self.replay.rung(who), who)
    }

    pub fn allows(&self, who: FighterId, order: Order) -> bool {
        self.replay.rules.legal_orders(&self.state, who).any(|legal| legal == order)
    }

    /// Writes an event in the log and, if it ends the battle, gives the verdict. `victory` says how a loser fell.
    pub fn narrate(
        &mut self,
        event: &Event,
        victory: impl FnOnce(&Self, FighterId) -> Option<String>,
    ) {
        let narrator = self.replay.narrator();
        let text = narrator.describe(event, &self.fighters);
        if let Event::Ended { outcome } = *event {
            let message = match outcome {
                Outcome::Victory(winner) if self.field.has_forfeited(winner.foe()) => {
                    Some(format!("{} forfeits in round {}.", self.name(winner.foe()), self.round()))
                }
                Outcome::Victory(winner) => victory(self, winner),
                Outcome::Draw(_) => Some(text.clone()),
            };
            self.verdict = Some(self.verdict_on(outcome, message));
        }
        let (colour, detail) = (self.colour_of(event), narrator.standings(event, &self.fighters));
        self.write_log(LogLine { text, colour, detail });
    }

    fn verdict_on(&self, outcome: Outcome, message: Option<String>) -> Verdict {
        let (title, colour, sting) = match (outcome, self.replay.player()) {
            (Outcome::Draw(_), _) => ("DRAW".to_owned(), palette::CREAM, Sound::Draw),
            (Outcome::Victory(winner), None) => {
                let colour = self.liveries()[winner].light;
                (format!("{} wins!", self.name(winner)), colour, Sound::Victory)
            }
            (Outcome::Victory(winner), Some(player)) if winner == player => {
                ("VICTORY!".to_owned(), palette::GOLD, Sound::Victory)
            }
            (Outcome::Victory(_), _) => ("DEFEAT".to_owned(), palette::RED.light, Sound::Defeat),
        };
        // A replay has the debugger to say why.
        let faults = FighterId::BOTH.into_iter().filter_map(|who| self.replay.fault(who));
        let cause = faults.map(|fault| format!("\nIt failed at {fault}").replace('`', "")).next();
        let cause = cause.filter(|_| self.is_live).unwrap_or_default();
        Verdict { title, colour, sting, message: message.map(|message| message + cause.as_str()) }
    }

    fn colour_of(&self, event: &Event) -> Option<Color32> {
        match *event {
            Event::RoundBegan { .. } | Event::Ended { .. } => None,
            Event::Attacked { damage: None, .. } | Event::Fired { damage: 0, .. } => {
                Some(palette::MIST)
            }
            Event::HitPointsRolled { fighter: actor, .. }
            | Event::Attacked { actor, .. }
            | Event::Healed { actor, .. }
            | Event::Moved { actor, .. }
            | Event::Fired { actor, .. }
            | Event::Used { actor, .. }
            | Event::Mended { actor, .. }
            | Event::Landed { actor, .. } => Some(self.liveries()[actor].light),
            Event::Ordered { .. } | Event::Wounded { .. } => Some(palette::CREAM),
            _ => Some(palette::MIST),
        }
    }
}
