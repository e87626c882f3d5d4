//! The `ludoteca` program.

fn main() -> std::process::ExitCode {
    ludoteca::cli::run(std::env::args_os())
}
