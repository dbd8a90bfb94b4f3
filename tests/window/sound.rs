//! A sound device that comes and goes. ALSA is given one that writes to a pipe.

use std::{
    fs::{self, File},
    io::Read,
    process::Command,
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::game::{Game, Launch};

/// Makes a device, and listens until it has played something. The pipe is the thread's result.
fn plug_in(game: &Game, name: &str) -> JoinHandle<File> {
    let pipe = game.home().join(name);
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let device = format!("pcm.default {{ type file slave.pcm {{ type null }} file {pipe:?} }}");
    configure(game, &device);
    thread::spawn(move || {
        let (mut pipe, mut heard) = (File::open(pipe).unwrap(), [0; 4096]);
        while heard.iter().all(|&byte| byte == 0) {
            pipe.read_exact(&mut heard).unwrap();
            thread::sleep(Duration::from_millis(5));
        }
        pipe
    })
}

/// As a new file, which is how ALSA knows of a change within the second.
fn configure(game: &Game, text: &str) {
    fs::write(game.home().join("next"), text).unwrap();
    fs::rename(game.home().join("next"), game.home().join("alsa.conf")).unwrap();
}

fn wait_for_music(game: &mut Game, listener: JoinHandle<File>) -> File {
    game.wait_until("music", |_| listener.is_finished().then_some(()));
    listener.join().unwrap()
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn music_starts_under_a_dialog_falls_silent_with_one_notice_and_comes_back() {
    let mut game = Launch {
        settings: "effects_volume = 0".into(),
        variables: vec![("ALSA_CONFIG_PATH", "~/alsa.conf")],
        files: vec![("alsa.conf", String::new())],
        ..Launch::default()
    }
    .start();
    game.click("Settings");
    let listener = plug_in(&game, "first");
    let pipe = wait_for_music(&mut game, listener);

    configure(&game, "");
    drop(pipe);
    game.wait_for_control("Dismiss the notice");

    let listener = plug_in(&game, "second");
    let _pipe = wait_for_music(&mut game, listener);
    game.wait_until("no notice", |game| game.control("Dismiss the notice").is_none().then_some(()));
    assert_eq!(game.logged("app::notices: ").len(), 1);
    assert!(game.logged("ALSA").len() + game.logged("ERROR").len() < 10);
}
