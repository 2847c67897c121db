//! Runs Cargo for `TRIPLE`, with its own files in `CARGO_DIR`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::settings::{Result, Settings, run};

/// Gives the file that was built, whose name has one of these `endings`.
pub fn build(
    settings: &Settings,
    for_cargo: &[&str],
    for_rustc: &[String],
    endings: &[&str],
) -> Result<PathBuf> {
    let triple = settings.required("TRIPLE")?;
    let mut cargo = settings.program_or("CARGO", "cargo");
    cargo.arg("rustc").args(for_cargo);
    cargo.args(["--target", triple, "--target-dir", settings.required("CARGO_DIR")?]);
    cargo.arg("--message-format=json-render-diagnostics");

    // MinGW's dlltool, which the tool's crates need, fails on a path with a space.
    if triple.ends_with("-windows-gnu") && settings.required("CARGO_DIR")?.contains(' ') {
        cargo.env("CARGO_BUILD_BUILD_DIR", "{cargo-cache-home}/build/{workspace-path-hash}");
    }

    // A target that is not installed is built from the rust-src component, if that is.
    let rustlib = Path::new(&settings.ask_rustc(&["sysroot"])?).join("lib/rustlib");
    if !rustlib.join(triple).join("lib").exists() && rustlib.join("src/rust/library").exists() {
        let crates = if for_cargo.contains(&"--lib") { "core,alloc" } else { "std,panic_abort" };
        cargo.env("RUSTC_BOOTSTRAP", "1").arg(format!("-Zbuild-std={crates}"));
    }

    // Cargo lists what it built, as JSON. What was asked for comes last.
    let listing = run(cargo.arg("--").args(for_rustc))?;
    let path = listing.rsplit('"').find(|text| endings.iter().any(|ending| text.ends_with(ending)));
    Ok(path.ok_or(format!("Cargo built nothing for {triple}"))?.replace(r"\\", "/").into())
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
