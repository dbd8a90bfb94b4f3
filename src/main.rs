//! The `battlesim` command.

fn main() -> std::process::ExitCode {
    battlesim::run_command_line()
}
