//! The `battlesim` command.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    battlesim::run_command_line()
}

/// A page's workers load this program too, so the page itself calls `play`.
#[cfg(target_family = "wasm")]
fn main() {
    use battlesim as _;
}
