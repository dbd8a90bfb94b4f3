use std::{fs, thread, time::Duration};

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    winit::{WinitPlugin, WinitSettings},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Key, accesskit::Role},
};
use egui_kittest::{
    Harness, Node,
    kittest::{AccessKitNode, NodeT},
};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    app::{self, Transition},
    replay::Recording,
    rules::Seed,
    stage::Step,
    store::{self, Home},
    widgets::{self, Host},
};

/// Only a guard against hanging.
const MOST_FRAMES: usize = 20_000;

pub struct Launch {
    pub window: egui::Vec2,
    /// Lines for `settings.toml`.
    pub settings: &'static str,
    pub files: Vec<(&'static str, String)>,
    pub replay: Option<Recording>,
}

impl Default for Launch {
    fn default() -> Self {
        let settings = "animation_speed = 'instant'";
        Self { window: egui::vec2(1280.0, 720.0), settings, files: Vec::new(), replay: None }
    }
}

/// A file of a released format.
pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/formats/{name}")).unwrap()
}

impl Launch {
    pub fn start(self) -> Game {
        let (home, window) = (TempDir::new().unwrap(), self.window);
        let settings = format!("music_volume = 0\neffects_volume = 0\n{}", self.settings);
        for (name, text) in self.files.iter().chain([&("settings.toml", settings)]) {
            let path = home.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let engine =
            DefaultPlugins.set(RenderPlugin { render_creation: no_gpu.into(), ..default() });
        let mut app = App::new();
        app.add_plugins(engine.disable::<WinitPlugin>().disable::<LogPlugin>())
            .insert_resource(Home::within(home.path()))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)))
            .init_resource::<WinitSettings>()
            .add_plugins((app::plugin, widgets::headless))
            .configure_sets(Update, Step::Draw.run_if(|| false));
        let launch = store::Launch { replay: self.replay, ..default() };
        crate::modes::add_game(&mut app, Seed::of_battle(3, 1), launch);
        app.finish();
        app.update();

        let pass = move |ui: &mut egui::Ui, app: &mut App| {
            app.insert_resource(Host(Some((ui.ctx().clone(), window))));
            app.world_mut().run_schedule(EguiPrimaryContextPass);
        };
        let harness = Harness::builder().with_size(window).build_ui_state(pass, app);
        Game { harness, window, home }
    }
}

pub struct Game {
    pub harness: Harness<'static, App>,
    window: egui::Vec2,
    pub home: TempDir,
}

/// Plain text has its words as its value.
pub fn label(node: &AccessKitNode) -> String {
    node.label().or(node.value()).unwrap_or_default()
}

impl Game {
    pub fn world(&mut self) -> &mut World {
        self.harness.state_mut().world_mut()
    }

    pub fn frame(&mut self) {
        self.harness.state_mut().update();
        self.harness.set_size(self.window / self.harness.ctx.zoom_factor());
        self.harness.step();
    }

    #[track_caller]
    pub fn wait_until<T>(
        &mut self,
        what: &str,
        mut found: impl FnMut(&mut Self) -> Option<T>,
    ) -> T {
        for frame in 0..MOST_FRAMES {
            self.frame();
            let transition = self.world().resource::<Transition>();
            let is_settled = !transition.is_leaving() && transition.darkness() == 0.0;
            if let Some(value) = is_settled.then(|| found(self)).flatten() {
                return value;
            }
            // By now it is a job that is being waited for.
            (frame > 50).then(|| thread::sleep(Duration::from_millis(5)));
        }
        panic!("no {what} among {:#?}", self.labels());
    }

    /// All that is in the topmost dialog, or else on the screen.
    pub fn nodes(&self) -> Vec<Node<'_>> {
        let all = || self.harness.root().children_recursive();
        let dialog = all().find(|node| node.accesskit_node().role() == Role::Dialog);
        dialog.map_or(all().collect(), |dialog| dialog.children_recursive().collect())
    }

    pub fn labels(&self) -> Vec<String> {
        let labels = self.nodes().into_iter().map(|node| label(&node.accesskit_node()));
        labels.filter(|label| !label.is_empty()).collect()
    }

    /// If it can be pressed.
    pub fn control(&self, name: &str) -> Option<Node<'_>> {
        let is_it = |node: &AccessKitNode| {
            node.role() != Role::Label && !node.is_disabled() && label(node) == name
        };
        let everywhere = self.harness.root().children_recursive();
        self.nodes().into_iter().chain(everywhere).find(|node| is_it(&node.accesskit_node()))
    }

    /// Waits for a control, and returns what a screen reader says after its name.
    #[track_caller]
    pub fn wait_for(&mut self, name: &str) -> String {
        self.wait_until(name, |game| {
            Some(game.control(name)?.accesskit_node().description().unwrap_or_default())
        })
    }

    /// Waits for a label with these words, and returns all of it.
    #[track_caller]
    pub fn read(&mut self, words: &str) -> String {
        self.wait_until(words, |game| game.labels().into_iter().find(|label| label.contains(words)))
    }

    /// Each in turn, once it is there.
    #[track_caller]
    pub fn click<const N: usize>(&mut self, names: [&str; N]) {
        for name in names {
            self.wait_for(name);
            self.control(name).unwrap().click_accesskit();
            self.frame();
        }
    }

    pub fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.frame();
    }

    /// Gives `order` at every prompt until the battle ends.
    #[track_caller]
    pub fn fight_with(&mut self, order: &str) {
        let next = |game: &mut Self| {
            ["Battle again", order].into_iter().position(|name| game.control(name).is_some())
        };
        while self.wait_until("prompt", next) == 1 {
            self.click([order]);
        }
    }

    /// The first file in one of its folders, once there is one.
    #[track_caller]
    pub fn saved(&mut self, folder: &str) -> String {
        self.wait_until(folder, |game| {
            let mut files = fs::read_dir(game.home.path().join(folder)).ok()?.flatten();
            let file = files.find(|file| !file.file_name().to_string_lossy().starts_with('.'))?;
            fs::read_to_string(file.path()).ok()
        })
    }

    #[track_caller]
    pub fn saved_replay(&mut self) -> Value {
        serde_json::from_str(&self.saved("replays")).unwrap()
    }

    /// Once it has a whole line.
    #[track_caller]
    pub fn file(&mut self, name: &str) -> String {
        self.wait_until(name, |game| {
            fs::read_to_string(game.home.path().join(name)).ok().filter(|text| text.ends_with('\n'))
        })
    }
}
