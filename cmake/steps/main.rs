//! The steps that the Makefile and CMake share. They are in Rust since that is the one tool that
//! both can count on. Each compiles this file with `rustc`, and runs it from the top of the
//! project:
//!
//! ```text
//! steps archive|tool|help|package-files NAME=value...
//! ```

mod archive;
mod cargo;
mod help;
mod package_files;
mod settings;
mod tool;

use std::process::ExitCode;

use settings::{Result, Settings};

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let step: fn(&Settings) -> Result<()> = match arguments.next().as_deref() {
        Some("archive") => archive::build,
        Some("tool") => tool::build,
        Some("help") => help::write,
        Some("package-files") => package_files::write,
        _ => |_| Err("the step is archive, tool, help or package-files".into()),
    };
    match Settings::new(arguments).and_then(|settings| step(&settings)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("word-ladder: {error}");
            ExitCode::FAILURE
        }
    }
}
