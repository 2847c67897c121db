//! What a step is told, and the programs that it runs.

use std::collections::HashMap;
use std::process::{Command, Stdio};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The `NAME=value` arguments. The last for a name counts, and an empty one is as none.
pub struct Settings(HashMap<String, String>);

impl Settings {
    pub fn new(arguments: impl Iterator<Item = String>) -> Result<Self> {
        let pairs = arguments.map(|argument| match argument.split_once('=') {
            Some((name, value)) => Ok((name.to_owned(), value.to_owned())),
            None => Err(format!("`{argument}` is not NAME=value").into()),
        });
        pairs.collect::<Result<_>>().map(Self)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn required(&self, name: &str) -> Result<&str> {
        Ok(self.get(name).ok_or(format!("{name} is not set"))?)
    }

    /// It takes CMake's spellings too.
    pub fn is_on(&self, name: &str) -> Option<bool> {
        let yes = ["yes", "y", "on", "true", "1"];
        self.get(name).map(|value| yes.contains(&value.to_ascii_lowercase().as_str()))
    }

    /// The setting is a program's path, or else a command with its arguments, such as
    /// `cargo +nightly`.
    pub fn program(&self, name: &str) -> Option<Command> {
        let line = self.get(name)?;
        if std::path::Path::new(line).is_file() {
            return Some(Command::new(line));
        }
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next()?);
        command.args(words);
        Some(command)
    }

    pub fn program_or(&self, name: &str, usual: &str) -> Command {
        self.program(name).unwrap_or_else(|| Command::new(usual))
    }

    /// What `rustc --print` gives.
    pub fn ask_rustc(&self, question: &[&str]) -> Result<String> {
        run(self.program_or("RUSTC", "rustc").arg("--print").args(question))
    }
}

/// Gives what the program printed.
pub fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    // A parent make's job server is not open to us.
    command.env_remove("MAKEFLAGS").env_remove("MFLAGS");
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("cannot run {name}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{name} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
}
