//! Keeps sound playing on the system's default device, whichever that is and whenever there is one.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError},
    thread,
    time::Duration,
};

use rodio::{
    DeviceSinkBuilder, MixerDeviceSink, Source,
    cpal::{
        self, DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

/// What there is to play.
pub trait Audio: Send + 'static {
    /// For a device that has just been opened.
    fn source(&self) -> impl Source + Send + 'static;

    /// Whether the device has taken any samples since this was last asked.
    fn was_heard(&self) -> bool;
}

const LOOK_AGAIN: Duration = Duration::from_secs(2);

struct Connection {
    id: Option<DeviceId>,
    /// Dropped just before the stream, which tells `hear_error` so.
    failures: Receiver<()>,
    _sink: MixerDeviceSink,
}

impl Connection {
    fn open(audio: &impl Audio) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let (id, (failed, failures)) = (device.id().ok(), mpsc::sync_channel(1));
        let on_error = move |error: StreamError| hear_error(&error, &failed);
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        sink.mixer().add(audio.source());
        Some(Self { id, failures, _sink: sink })
    }

    /// Returns when the device fails, or another becomes the default. A sound server that is killed
    /// may give no error, and only stop taking samples.
    fn play(self, audio: &impl Audio) {
        let default = || cpal::default_host().default_output_device()?.id().ok();
        while self.failures.recv_timeout(LOOK_AGAIN) == Err(RecvTimeoutError::Timeout)
            && audio.was_heard()
            && default() == self.id
        {}
    }
}

/// Runs on the stream's thread. With ALSA, cpal tries a failed write again at once and for ever,
/// even when the stream has been dropped. So there this slows that thread, and then ends it.
fn hear_error(error: &StreamError, failed: &SyncSender<()>) {
    if matches!(error, StreamError::BufferUnderrun) {
        return;
    }
    let is_dropped = failed.try_send(()) == Err(TrySendError::Disconnected(()));
    if cfg!(target_os = "linux") {
        // Also lets the drop signal the thread first, which panics if the thread has gone.
        thread::sleep(Duration::from_millis(250));
        if is_dropped {
            std::panic::resume_unwind(Box::new(()));
        }
    }
}

/// `report` is told true when the sound is lost, and false when it is back. A machine that never
/// had any is not reported.
pub fn keep_playing(audio: impl Audio, report: impl Fn(bool) + Send + 'static) {
    thread::spawn(move || {
        let (mut has_played, mut is_lost) = (false, false);
        loop {
            // ALSA would fill the terminal with complaints on a machine that has no sound card.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            let connection = Connection::open(&audio);
            has_played |= connection.is_some();
            if is_lost != (has_played && connection.is_none()) {
                is_lost ^= true;
                report(is_lost);
            }
            // Also after a device that played, which might otherwise open and fail without rest.
            let pause = if connection.is_some() { LOOK_AGAIN / 4 } else { LOOK_AGAIN };
            if let Some(connection) = connection {
                connection.play(&audio);
            }
            thread::sleep(pause);
        }
    });
}
