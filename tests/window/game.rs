//! The running game. Its debug log says what it shows and where its controls are.

use std::{
    io::{BufRead, BufReader},
    process::{ExitStatus, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use crate::screen::{Process, Screen};

/// Only a guard against hanging: nothing here measures speed.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Game {
    process: Process,
    log: Arc<Mutex<Vec<String>>>,
    window: String,
    pub screen: Screen,
}

impl Game {
    pub fn start(seed: u64) -> Self {
        let screen = Screen::open();
        let mut command = screen.command(env!("CARGO_BIN_EXE_battlesim"));
        command
            .args(["--seed", &seed.to_string()])
            .env("RUST_LOG", "battlesim=debug")
            .env("NO_COLOR", "1");
        let mut process = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        let (stderr, log) =
            (process.0.stderr.take().unwrap(), Arc::<Mutex<Vec<String>>>::default());
        let lines = Arc::clone(&log);
        thread::spawn(move || {
            BufReader::new(stderr)
                .lines()
                .map_while(Result::ok)
                .for_each(|line| lines.lock().unwrap().push(line))
        });
        let mut game = Self { process, log, window: String::new(), screen };
        game.wait_for_control("The Duel");
        game.window = game.screen.xdotool("search --onlyvisible --name ^Battle.Simulator.3000$");
        game.screen.xdotool(&format!("windowmove {0} 0 0 windowfocus {0}", game.window));
        game
    }

    fn logged(&self, marker: &str) -> Vec<String> {
        self.log
            .lock()
            .unwrap()
            .iter()
            .filter_map(|line| Some(line.split_once(marker)?.1.to_owned()))
            .collect()
    }

    /// The battle log's lines, from every battle so far.
    pub fn story(&self) -> Vec<String> {
        self.logged("stage::shown: ")
    }

    /// Where a control is, if it can be pressed now.
    pub fn control(&self, name: &str) -> Option<String> {
        let controls = self.logged("controls: ").pop()?;
        Some(controls.split_once(&format!("[{name} @"))?.1.split_once(']')?.0.replace(',', " "))
    }

    #[track_caller]
    pub fn wait_until<T>(
        &mut self,
        what: &str,
        mut found: impl FnMut(&mut Self) -> Option<T>,
    ) -> T {
        let start = Instant::now();
        loop {
            let exited = self.process.0.try_wait().unwrap();
            if let Some(value) = found(self) {
                return value;
            }
            assert!(
                exited.is_none() && start.elapsed() < PATIENCE,
                "no {what} (exit: {exited:?}):\n{}",
                self.logged("").join("\n")
            );
            thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn wait_for_control(&mut self, name: &str) -> String {
        self.wait_until(name, |game| game.control(name))
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("exit", |game| game.process.0.try_wait().unwrap())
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
