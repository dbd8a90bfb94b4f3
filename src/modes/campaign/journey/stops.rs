//! A reward, the forge, the shop or a tale: its words, its cards and its buttons.

use super::{scene::Visit, tales};
use crate::{
    campaign::{Choice, Hitch, Pack, Run, Stop, Ware},
    content::campaign::{Gear, Kind, upgrade_rule},
    modes::campaign::offer::{self, Offer},
    widgets::prelude::*,
};

#[derive(Default)]
struct Page<'a> {
    title: &'a str,
    words: String,
    offers: Vec<Offer>,
    /// The label of the button that takes none of them.
    pass: &'a str,
    /// Where a choice must be confirmed, the word before its name.
    verb: &'a str,
}

fn describe(visit: &Visit) -> Page<'_> {
    let run = &visit.run;
    let page =
        |title, words: String| Page { title, words, pass: "Go on without", ..Page::default() };
    let card = |gear: &Gear| Offer::in_hand(run, gear);
    match (run.stop(), run.tale()) {
        (Stop::Over { won: true }, _) => {
            page("The kingdom is saved!", run.outset.hero().ending.clone())
        }
        (Stop::Over { .. }, _) => page("The kingdom is lost", format!("“{}”", run.mockery())),
        (Stop::Reward(_), _) => {
            let (title, words) = match run.offers().iter().any(|gear| gear.kind() == Kind::Relic) {
                true => (
                    "Relics",
                    "Each bends a rule, at a price, for the rest of the run. It takes no room."
                        .into(),
                ),
                false if run.path.is_empty() => {
                    ("The boss's hoard", format!("You rest, heal, and take one. {}", load(run)))
                }
                false => ("Spoils", format!("Take one. {} When full, you trade.", load(run))),
            };
            Page { offers: run.offers().into_iter().map(card).collect(), ..page(title, words) }
        }
        (Stop::Trade(_), _) if let Some((new, old)) = run.trade() => {
            let rule = card(new).words;
            let words = format!("Leave one behind, and take the {}: {rule}", new.name);
            let offers = old.into_iter().map(card).collect();
            Page { offers, pass: "Choose again", verb: "Leave", ..page("No room", words) }
        }
        (Stop::Forge, _) => {
            let offer = |gear: &Gear| Offer {
                kind: Pack::upgrades_of(gear)
                    .map(|it| it.name.as_str())
                    .collect::<Vec<_>>()
                    .join(" or "),
                words: both_upgrades(run, gear),
                ..card(gear)
            };
            let words = "Choose an action. Each can be forged once, in one of two ways.".into();
            let offers = run.pack.forgeable().into_iter().map(offer).collect();
            Page { offers, verb: "Forge", ..page("The Forge", words) }
        }
        (Stop::Upgrade(_), _) if let Some(gear) = run.on_the_anvil() => {
            let offers = upgrades(run, gear).map(|(name, words)| Offer {
                name,
                words,
                kind: gear.name.clone(),
                ..card(gear)
            });
            let words = format!("{}: {}", gear.name, card(gear).words);
            Page {
                offers: offers.collect(),
                pass: "Choose again",
                verb: "Make it",
                ..page("The Forge", words)
            }
        }
        (Stop::Shop(_), _) => {
            let offers =
                run.wares().into_iter().map(|ware| ware_offer(run, ware)).chain([selling(run)]);
            let words = format!("“Everything fell off a cart.” {}", load(run));
            Page {
                offers: offers.collect(),
                pass: "Leave the shop",
                verb: "Buy",
                ..page("The Shop", words)
            }
        }
        (Stop::Sell, _) => {
            let offers = run
                .sellable()
                .into_iter()
                .map(|gear| Offer { price: Some(Run::resale(gear)), ..card(gear) });
            let words = "“Half of what it is worth, and you never see it again.”".into();
            Page {
                offers: offers.collect(),
                pass: "Choose again",
                verb: "Sell",
                ..page("The Shop", words)
            }
        }
        (Stop::Tale(_), Some(tale)) => {
            let offers = tale.options.iter().map(|venture| tales::offer(run, venture));
            Page { offers: offers.collect(), ..page(&tale.title, tale.text.clone()) }
        }
        (_, tale) => {
            let upshot = run.upshot().filter(|_| visit.tumble == 0.0);
            let told = upshot.map_or("…", |(_, upshot)| &upshot.told);
            page(tale.map_or("The Road", |tale| &tale.title), told.to_owned())
        }
    }
}

fn load(run: &Run) -> String {
    let [actions, trinkets] = [Kind::Action, Kind::Trinket].map(|kind| {
        format!("{} of {} {}s", run.pack.of_kind(kind).count(), Pack::most(kind), kind.name())
    });
    format!("You carry {actions} and {trinkets}.")
}

/// Each one's name, and what it would change.
fn upgrades(run: &Run, gear: &Gear) -> impl Iterator<Item = (String, String)> {
    let action = run.pack.action(gear).unwrap_or_default();
    run.pack
        .prospects(gear)
        .map(move |(upgrade, after)| (upgrade.name.clone(), upgrade_rule(upgrade, &action, &after)))
}

fn both_upgrades(run: &Run, gear: &Gear) -> String {
    upgrades(run, gear)
        .map(|(name, words)| format!("{name}: {words}"))
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn ware_offer(run: &Run, ware: Ware) -> Offer {
    let offer = match ware {
        Ware::Gear(gear) => Offer::in_hand(run, gear),
        Ware::Item(item) => Offer::of_item(item),
    };
    let hitch = run.hitch(ware).map(|hitch| match hitch {
        Hitch::TooDear => "Too dear".to_owned(),
        Hitch::NoRoom => "Sell one first".to_owned(),
    });
    Offer { hitch, price: Some(run.price(ware)), ..offer }
}

fn selling(run: &Run) -> Offer {
    Offer {
        icon: "sell".into(),
        name: "Sell a piece".into(),
        kind: "For half price".into(),
        words: "Be rid of an action or a trinket, and make room.".into(),
        hitch: run.sellable().is_empty().then(|| "Nothing to spare".into()),
        price: None,
    }
}

/// One that cannot be taken back, and that one stray key must therefore not make.
fn is_lasting(run: &Run, choice: Choice) -> bool {
    match (run.stop(), choice) {
        (Stop::Shop(_), Choice::Pick(index)) => index < run.wares().len(),
        (Stop::Trade(_) | Stop::Upgrade(_) | Stop::Sell, Choice::Pick(_)) => true,
        (stop, choice) => *stop == Stop::Forge && choice == Choice::Pass,
    }
}

/// A lasting choice is only `marked`, until it is confirmed.
pub fn show_choices(ui: &mut Ui, visit: &Visit, marked: &mut Option<Choice>) -> Option<Choice> {
    let (run, Page { offers, pass, verb, .. }) = (&visit.run, describe(visit));
    if offers.is_empty() {
        return tales::show_upshot(ui, visit);
    }
    // The rest is for the words and the hero's bar.
    let room = vec2(ui.available_width(), 0.47 * ui.available_height());
    let card = if let Some(Choice::Pick(index)) = *marked { Some(index) } else { None };
    let picked = ui.allocate_ui(room, |ui| {
        scrolling(ui, "offers", |ui| {
            ui.add_space(SMALL_GAP);
            offer::show_all(ui, &offers, card)
        })
    });
    let deed = match (*marked, card) {
        (_, Some(index)) => format!("{verb} {}", offers[index].name),
        (Some(_), _) => format!("{verb} nothing"),
        _ => "Choose a card".to_owned(),
    };
    let pass = Button::new(pass).finish(Finish::QUIET).key(Key::G);
    let confirm = Button::new(&deed).named("Confirm").finish(Finish::GOLD).key(Key::Enter);
    let (passed, confirmed) = centred(ui, if verb.is_empty() { 230.0 } else { 560.0 }, |ui| {
        row(ui, |row| {
            (
                run.choices().contains(&Choice::Pass) && pass.show(&mut row.grow(1.0)),
                !verb.is_empty() && confirm.enabled(marked.is_some()).show(&mut row.grow(1.4)),
            )
        })
    });
    match picked.inner.map(Choice::Pick).or(passed.then_some(Choice::Pass)) {
        Some(choice) if is_lasting(run, choice) => {
            *marked = Some(choice);
            None
        }
        choice => choice.or(marked.filter(|_| confirmed)),
    }
}

/// A title and a few lines, between the hero and what it has come upon.
pub fn show_scroll(ui: &mut Ui, sky: Rect, visit: &Visit) {
    let Page { title, words, .. } = describe(visit);
    let (share, widest) = theme::unless_low(ui, (0.42, 500.0), (0.56, 340.0));
    let width = (share * sky.width()).min(widest);
    pinned(ui, sky, Align2::CENTER_CENTER, |ui| {
        ui.set_width(width);
        ui.vertical_centered_justified(|ui| {
            let size = theme::unless_low(ui, Size::Title, Size::Heading);
            Text::display(title, size).gold().centred().outlined().show(ui);
            let words = Text::bold(words, theme::unless_low(ui, Size::Large, Size::Small)).dark();
            let frame = theme::unless_low(ui, theme::panel(), theme::tray());
            frame.fill(palette::CREAM).show(ui, |ui| words.centred().announced().show(ui));
        });
    });
}
