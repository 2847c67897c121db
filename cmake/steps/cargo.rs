//! Runs Cargo for `TRIPLE`, with its own files in `CARGO_DIR`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::settings::{Result, Settings, run};

/// Gives the folder in which Cargo puts what it built.
pub fn build(
    settings: &Settings,
    profile: &str,
    for_cargo: &[&str],
    for_rustc: &[String],
) -> Result<PathBuf> {
    let triple = settings.required("TRIPLE")?;
    let cargo_dir = settings.required("CARGO_DIR")?;
    let mut cargo = settings.program_or("CARGO", "cargo");
    cargo.arg("rustc").args(for_cargo);
    cargo.args(["--profile", profile, "--target", triple, "--target-dir", cargo_dir]);

    // MinGW's dlltool, which the tool's crates need, fails on a path with a space.
    if triple.ends_with("-windows-gnu") && cargo_dir.contains(' ') {
        cargo.env("CARGO_BUILD_BUILD_DIR", "{cargo-cache-home}/build/{workspace-path-hash}");
    }

    // A target that is not installed is built from the rust-src component, if that is.
    let rustlib = Path::new(&settings.ask_rustc(&["sysroot"])?).join("lib/rustlib");
    if !rustlib.join(triple).join("lib").exists() && rustlib.join("src/rust/library").exists() {
        let crates = if for_cargo.contains(&"--lib") { "core,alloc" } else { "std,panic_abort" };
        cargo.env("RUSTC_BOOTSTRAP", "1").arg(format!("-Zbuild-std={crates}"));
    }

    run(cargo.arg("--").args(for_rustc))?;

    // Cargo documents this layout. A target may be the path of a JSON file, and is then named after
    // it.
    let target_name = Path::new(triple.trim_end_matches(".json")).file_name().ok_or("no target")?;
    let profile_folder = match profile {
        "dev" | "test" => "debug",
        "bench" => "release",
        other => other,
    };
    Ok(Path::new(cargo_dir).join(target_name).join(profile_folder))
}

/// A file that is left as it was makes nothing link again.
pub fn copy_if_changed(from: &Path, to: &Path) -> Result<()> {
    if fs::read(to).ok() != Some(fs::read(from)?) {
        // A program that is running cannot be written to.
        _ = fs::remove_file(to);
        fs::copy(from, to)?;
    }
    Ok(())
}
