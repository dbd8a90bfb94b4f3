//! The running game. Its debug log says what it shows and where its controls are.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{ExitStatus, Stdio},
    rc::Rc,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::screen::{Process, Screen};

/// Only a guard against hanging: nothing here measures speed.
const PATIENCE: Duration = Duration::from_secs(120);

/// A pixel of the title screen's first button, and its colour once the screen has faded in.
pub const PROBE: (u64, u64) = (850, 376);
pub const GOLD: [u8; 3] = [0xff, 0xc5, 0x3d];

pub struct Launch {
    pub program: PathBuf,
    pub seed: u64,
    pub arguments: &'static [&'static str],
    /// What `settings.toml` holds at the start.
    pub settings: String,
    /// `~` in a value stands for its home.
    pub variables: Vec<(&'static str, &'static str)>,
    pub screen: &'static str,
    /// Other files that are in its home at the start.
    pub files: Vec<(&'static str, String)>,
}

impl Default for Launch {
    fn default() -> Self {
        Self {
            program: env!("CARGO_BIN_EXE_battlesim").into(),
            seed: 3,
            arguments: &[],
            settings: String::new(),
            variables: Vec::new(),
            screen: Screen::LARGE,
            files: Vec::new(),
        }
    }
}

impl Launch {
    pub fn spawn(self) -> Game {
        let (screen, home) = (Screen::open(self.screen), TempDir::new().unwrap());
        for (name, text) in self.files.iter().chain([&("settings.toml", self.settings.clone())]) {
            let path = home.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        self.spawn_in(screen.into(), home.into())
    }

    fn spawn_in(self, screen: Rc<Screen>, home: Rc<TempDir>) -> Game {
        let mut command = screen.command(self.program);
        let at_home = |(name, value): (&'static str, &str)| {
            (name, value.replace('~', &home.path().to_string_lossy()))
        };
        command
            .args(["--seed", &self.seed.to_string()])
            .args(self.arguments)
            .envs(self.variables.into_iter().map(at_home))
            .env("BATTLESIM_HOME", home.path());
        command.env("RUST_LOG", "battlesim=debug").env("NO_COLOR", "1").stderr(Stdio::piped());
        let (started, mut process) = (Instant::now(), Process(command.spawn().unwrap()));
        let (stderr, log) =
            (process.0.stderr.take().unwrap(), Arc::<Mutex<Vec<String>>>::default());
        let lines = Arc::clone(&log);
        thread::spawn(move || {
            BufReader::new(stderr)
                .lines()
                .map_while(Result::ok)
                .for_each(|line| lines.lock().unwrap().push(line))
        });
        Game { process, log, home, started, screen }
    }

    /// Returns at the title screen, with the keyboard's focus.
    pub fn start(self) -> Game {
        self.spawn().at_title()
    }
}

pub struct Game {
    process: Process,
    log: Arc<Mutex<Vec<String>>>,
    home: Rc<TempDir>,
    pub started: Instant,
    pub screen: Rc<Screen>,
}

impl Game {
    fn at_title(mut self) -> Self {
        self.wait_for_control("The Duel");
        self.tell_window("windowmove 0 0");
        self.focus();
        self
    }

    /// Another window, on the same screen and the same files.
    pub fn open_again(&self) -> Self {
        Launch::default().spawn_in(Rc::clone(&self.screen), Rc::clone(&self.home)).at_title()
    }

    pub fn focus(&self) {
        self.tell_window("windowraise %1 windowfocus");
    }

    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.0.try_wait().unwrap()
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn saved_settings(&self) -> String {
        fs::read_to_string(self.home.path().join("settings.toml")).unwrap()
    }

    /// The first file in a folder of the game's, once there is one.
    #[track_caller]
    pub fn saved(&mut self, folder: &str) -> String {
        self.wait_until(folder, |game| {
            let mut files = fs::read_dir(game.home().join(folder)).ok()?.flatten();
            let file = files.find(|file| !file.file_name().to_string_lossy().starts_with('.'))?;
            fs::read_to_string(file.path()).ok()
        })
    }

    fn tell_window(&self, commands: &str) -> String {
        let id = self.id();
        self.screen.xdotool(&format!(
            "search --all --onlyvisible --pid {id} --name ^Battle.Simulator.3000$ {commands}"
        ))
    }

    /// In pixels, such as "1280x720".
    pub fn size(&self) -> String {
        self.tell_window("getwindowgeometry").rsplit(' ').next().unwrap().to_owned()
    }

    /// Seconds, frames and entities, as last logged.
    pub fn vitals(&self) -> [f64; 3] {
        let line = self.logged("seconds, frames, entities: ").pop().unwrap_or("0 0 0".into());
        line.split(' ')
            .map(|number| number.parse().unwrap())
            .collect::<Vec<f64>>()
            .try_into()
            .unwrap()
    }

    /// Waits for a notice with these words.
    #[track_caller]
    pub fn wait_for_notice(&mut self, words: &str) {
        self.wait_until(words, |game| {
            game.logged("app::notices: ").iter().any(|notice| notice.contains(words)).then_some(())
        });
    }

    /// Waits until a file in its home has these words, and returns its text.
    #[track_caller]
    pub fn wait_for_file(&mut self, name: &str, words: &str) -> String {
        self.wait_until(words, |game| {
            fs::read_to_string(game.home().join(name)).ok().filter(|text| text.contains(words))
        })
    }

    pub fn resize(&self, width: i32, height: i32) {
        self.tell_window(&format!("windowsize {width} {height}"));
    }

    /// What follows `marker` on each line that has it.
    pub fn logged(&self, marker: &str) -> Vec<String> {
        self.log
            .lock()
            .unwrap()
            .iter()
            .filter_map(|line| Some(line.split_once(marker)?.1.to_owned()))
            .collect()
    }

    /// The battle log's lines, from every battle so far.
    pub fn story(&self) -> Vec<String> {
        self.logged("stage::view: ")
    }

    /// The name and the middle of all that can be pressed now. A `*` marks the focus.
    pub fn controls(&self) -> Vec<(String, [i32; 2])> {
        let log = self.log.lock().unwrap();
        let listing = log
            .iter()
            .rev()
            .find_map(|line| Some(line.split_once("controls: ")?.1))
            .unwrap_or_default();
        let read = |control: &str| {
            let (name, place) = control.strip_prefix('[')?.split_once(" @")?;
            let (x, y) = place.split_once(',')?;
            Some((name.to_owned(), [x.parse().ok()?, y.parse().ok()?]))
        };
        listing.split(']').filter_map(read).collect()
    }

    /// Where a control is, as xdotool takes it.
    pub fn control(&self, name: &str) -> Option<String> {
        self.controls()
            .into_iter()
            .find(|(found, _)| found.trim_end_matches('*') == name)
            .map(|(_, [x, y])| format!("{x} {y}"))
    }

    #[track_caller]
    pub fn tab_to(&mut self, name: &str) {
        self.wait_for_control(name);
        let focus = |game: &Self| {
            game.controls()
                .into_iter()
                .find_map(|(name, _)| Some(name.strip_suffix('*')?.to_owned()))
        };
        self.wait_until(name, |game| {
            let before = focus(game);
            game.press("Tab");
            let after = game.wait_until("a new focus", |game| {
                focus(game).filter(|now| Some(now) != before.as_ref())
            });
            (after == name).then_some(())
        });
    }

    #[track_caller]
    pub fn wait_until<T>(
        &mut self,
        what: &str,
        mut found: impl FnMut(&mut Self) -> Option<T>,
    ) -> T {
        let start = Instant::now();
        loop {
            let exited = self.exit_status();
            if let Some(value) = found(self) {
                return value;
            }
            assert!(
                exited.is_none() && start.elapsed() < PATIENCE,
                "no {what} (exit: {exited:?}):\n{}",
                self.logged("").join("\n")
            );
            thread::sleep(Duration::from_millis(10));
        }
    }

    #[track_caller]
    pub fn wait_for_control(&mut self, name: &str) -> String {
        self.wait_until(name, |game| game.control(name))
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("exit", Self::exit_status)
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let place = self.wait_for_control(name);
        self.screen.xdotool(&format!("mousemove {place} sleep 0.1 click 1 sleep 0.1"));
    }

    pub fn press(&self, keys: &str) {
        self.screen.xdotool(&format!("key --delay 200 {keys}"));
    }

    /// Clicks `order` at every prompt until the battle ends.
    #[track_caller]
    pub fn fight_with(&mut self, order: &str) {
        while self.wait_until("prompt", |game| {
            game.control("Battle again").map(|_| false).or(game.control(order).map(|_| true))
        }) {
            let (told, listed) = (self.story().len(), self.logged("controls: ").len());
            self.click(order);
            self.wait_until("turn", |game| {
                (game.story().len() > told && game.logged("controls: ").len() > listed)
                    .then_some(())
            });
        }
    }
}
