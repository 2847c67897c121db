//! Builds the `word-ladder` tool as the file `TOOL`. The C compiler `CC` links it, with `LDFLAGS`.

use std::path::Path;

use crate::cargo;
use crate::settings::{Result, Settings};

pub fn build(settings: &Settings) -> Result<()> {
    let mut for_rustc = Vec::new();
    // Rust finds MSVC's linker by itself.
    if !settings.required("TRIPLE")?.contains("-msvc") {
        let compiler = settings.program_or("CC", "cc");
        for_rustc.push(format!("-Clinker={}", compiler.get_program().display()));
        let own = compiler.get_args().filter_map(|flag| flag.to_str());
        let flags = own.chain(settings.get("LDFLAGS").unwrap_or("").split_whitespace());
        for_rustc.extend(flags.map(|flag| match flag {
            "-static" => "-Ctarget-feature=+crt-static".into(),
            _ => format!("-Clink-arg={flag}"),
        }));
    }
    let for_cargo = ["--bin", "word-ladder", "--features", "cli"];
    let folder = cargo::build(settings, "tool", &for_cargo, &for_rustc)?;
    let is_for_windows = settings.required("TRIPLE")?.contains("-windows-");
    let built = folder.join(if is_for_windows { "word-ladder.exe" } else { "word-ladder" });
    cargo::copy_if_changed(&built, Path::new(settings.required("TOOL")?))
}
