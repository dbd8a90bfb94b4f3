//! `battlesim text`: the duel in the terminal, on the same turn systems as the window.

use std::{
    io::{self, BufRead, Write},
    ops::ControlFlow,
    sync::Arc,
};

use bevy_ecs::world::World;

use crate::{
    battle::{self, Controller, Journal, Live, Setup},
    content::{self, Narrator, Voice},
    rules::{
        Event, Field, Order, Outcome, Rules, Seed,
        duel::{ActionId, Duel},
    },
    store::house_rules,
};

pub fn play(seed: Seed, duel: Arc<Duel>, input: impl BufRead, out: impl Write) -> io::Result<()> {
    let mut terminal = Terminal { input, out, duel };
    writeln!(terminal.out, "{}", content::TITLE)?;
    writeln!(
        terminal.out,
        "You are the Valiant Warrior. Vanquish the evil Mugwump and save the kingdom!"
    )?;
    let changes: Vec<String> = house_rules::changes(&terminal.duel).collect();
    if !changes.is_empty() {
        writeln!(terminal.out, "House rules:\n  {}", changes.join("\n  "))?;
    }
    for played in 0.. {
        if !terminal.wants_to_battle()? || terminal.fight(seed.later(played))?.is_break() {
            break;
        }
    }
    writeln!(terminal.out, "Farewell, Warrior.")
}

struct Terminal<I, O> {
    input: I,
    out: O,
    duel: Arc<Duel>,
}

impl<I: BufRead, O: Write> Terminal<I, O> {
    fn wants_to_battle(&mut self) -> io::Result<bool> {
        let answer = self.ask(&format!("\n{} (y/n)", content::QUESTION))?;
        Ok(matches!(answer.as_deref(), Some("y" | "Y" | "yes" | "Yes")))
    }

    /// Breaks if the input ends first.
    fn fight(&mut self, seed: Seed) -> io::Result<ControlFlow<()>> {
        let setup = Setup::duel(Arc::clone(&self.duel), Controller::Person);
        let (narrator, mut voice) = (Narrator::of_duel(Arc::clone(&self.duel)), Voice::new(seed));
        let (mut world, mut fighters, mut told) = (World::new(), setup.fighters, 0);
        battle::begin(&mut world, &setup, seed);
        while world.resource::<Field>().outcome().is_none() {
            Rules::advance(&mut world);
            for event in &world.resource::<Journal>().0[told..] {
                told += 1;
                event.apply(&mut fighters);
                let gap = if matches!(event, Event::RoundBegan { .. } | Event::Ended { .. }) {
                    "\n"
                } else {
                    ""
                };
                writeln!(self.out, "{gap}{}", narrator.describe(event, &fighters))?;
                if let Some(standings) = narrator.standings(event, &fighters) {
                    writeln!(self.out, "  Hit points: {standings}")?;
                }
                match voice.react(event) {
                    Some(line)
                        if *event == Event::Ended { outcome: Outcome::Victory(Duel::WARRIOR) } =>
                    {
                        writeln!(self.out, "{line}")?
                    }
                    Some(line) => writeln!(self.out, "{}: \"{line}\"", self.duel.mugwump.name)?,
                    None => {}
                }
            }
            if setup.rules.awaits(world.resource(), Duel::WARRIOR) {
                let Some(order) = self.choose_attack()? else { return Ok(ControlFlow::Break(())) };
                Rules::take_order(&mut world, Duel::WARRIOR.into(), order)
                    .map_err(io::Error::other)?;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn choose_attack(&mut self) -> io::Result<Option<Order>> {
        for (number, action) in (1..).zip(&self.duel.warrior.actions) {
            let chance = content::percent(self.duel.chance(action));
            writeln!(
                self.out,
                "  {number}. {}: hits on {}+ ({chance}) for {}",
                action.name,
                action.needs(),
                action.dice
            )?;
        }
        while let Some(answer) = self.ask("Your attack? (1 or sword, 2 or shield)")? {
            match answer.to_lowercase().as_str() {
                "1" | "sword" => return Ok(Some(Order::Act(ActionId::Sword))),
                "2" | "shield" => return Ok(Some(Order::Act(ActionId::Shield))),
                _ => writeln!(self.out, "That is not one of your attacks.")?,
            }
        }
        Ok(None)
    }

    /// `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.out, "{prompt} ")?;
        self.out.flush()?;
        // Bytes, so that text in another encoding is a wrong answer and not an error.
        let mut line = Vec::new();
        let ended = self.input.read_until(b'\n', &mut line)? == 0;
        // A terminal echoes the player's line end; a pipe does not.
        if ended || !io::IsTerminal::is_terminal(&io::stdin()) {
            writeln!(self.out)?;
        }
        let answer = String::from_utf8_lossy(&line);
        Ok((!ended).then(|| answer.trim_start_matches('\u{feff}').trim().to_owned()))
    }
}
