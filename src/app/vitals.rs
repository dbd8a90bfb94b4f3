//! With `RUST_LOG=battlesim=debug`, a line each second that the window benchmark reads.

use bevy::{diagnostic::FrameCount, prelude::*, time::common_conditions::on_real_timer};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, log_vitals.run_if(on_real_timer(std::time::Duration::from_secs(1))));
}

fn log_vitals(time: Res<Time<Real>>, frames: Res<FrameCount>, entities: Query<()>) {
    debug!(target: "battlesim::vitals", "seconds, frames, entities: {} {} {}", time.elapsed_secs_f64(), frames.0, entities.count());
}
