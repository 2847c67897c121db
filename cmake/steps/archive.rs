//! Builds the static library for `TRIPLE` as the file `ARCHIVE`, with Cargo's own files in `CARGO_DIR`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::settings::{Result, Settings, run};

pub fn build(settings: &Settings) -> Result<()> {
    let (triple, archive) =
        (settings.required("TRIPLE")?, Path::new(settings.required("ARCHIVE")?));
    let folder = archive.parent().ok_or("ARCHIVE is not a file")?;
    fs::create_dir_all(folder)?;
    let mut built = run_cargo(settings, triple)?;
    let is_elf = !["wasm", "-apple-", "-windows-"].iter().any(|part| triple.contains(part));
    if is_elf {
        built = prelink(settings, &built, folder)?;
    }
    // An archive that is left as it was makes nothing link again.
    let bytes = fs::read(built)?;
    if fs::read(archive).ok().as_ref() != Some(&bytes) {
        fs::write(archive, bytes)?;
    }
    Ok(())
}

/// Bare metal gets the classic game alone, unless it asks for more.
fn features(settings: &Settings, is_hosted: bool) -> String {
    let has = |name| settings.is_on(name).unwrap_or(is_hosted);
    // Letters bring these two with them, so by default a build that leaves either out has none.
    let letters =
        settings.is_on("LETTERS").unwrap_or(is_hosted && has("UNICODE") && has("SPELLING"));
    let choices = [
        ("capi", true),
        ("unicode", has("UNICODE")),
        ("moves", has("MOVES")),
        ("spelling", has("SPELLING")),
        ("letters", letters),
    ];
    Vec::from_iter(choices.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| *name)).join(",")
}

fn run_cargo(settings: &Settings, triple: &str) -> Result<PathBuf> {
    let is_hosted = settings.is_on("BARE") != Some(true);
    let profile = settings.get("PROFILE").unwrap_or(if is_hosted { "c" } else { "c-small" });
    let mut cargo = settings.program_or("CARGO", "cargo");
    cargo.args(["rustc", "--lib", "--crate-type", "staticlib", "--no-default-features"]);
    cargo.args(["--features", &features(settings, is_hosted), "--profile", profile]);
    cargo.args(["--target", triple, "--target-dir", settings.required("CARGO_DIR")?]);
    cargo.arg("--message-format=json-render-diagnostics");

    // A target that is not installed is built from the rust-src component, if that is.
    let rustlib = Path::new(&settings.ask_rustc(&["sysroot"])?).join("lib/rustlib");
    if !rustlib.join(triple).join("lib").exists() && rustlib.join("src/rust/library").exists() {
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core,alloc");
    }

    // Cargo lists what it built, as JSON.
    let listing = run(cargo.args(["--", "--cfg", "word_ladder_runtime"]))?;
    let is_archive =
        |text: &&str| text.ends_with("word_ladder.a") || text.ends_with("word_ladder.lib");
    let path = listing.split('"').find(is_archive);
    Ok(path.ok_or(format!("Cargo built no archive for {triple}"))?.replace(r"\\", "/").into())
}

/// Cargo's ELF archive also exports the compiler's helper functions, which would displace the host's
/// libm and clash with another Rust library. Linking it into one object lets us hide them.
fn prelink(settings: &Settings, from_cargo: &Path, folder: &Path) -> Result<PathBuf> {
    let (object, archive) = (folder.join("word_ladder.o"), folder.join("prelinked.a"));

    let mut linker = (settings.program("PARTIAL_LD"))
        .or(rust_tool(settings, "rust-lld", &["-flavor", "gnu"])?)
        .unwrap_or_else(|| settings.program_or("LD", "ld"));
    let header = fs::read_to_string("include/word_ladder.h")?;
    linker.args(functions(&header).map(|name| format!("--undefined={name}")));
    run(linker.args(["-r", "--gc-sections", "--unique", "-o"]).arg(&object).arg(from_cargo))?;

    let mut objcopy = (settings.program("OBJCOPY"))
        .or(rust_tool(settings, "rust-objcopy", &[])?)
        .unwrap_or_else(|| Command::new("objcopy"));
    objcopy.args(["--strip-debug", "-R", ".llvmbc", "-R", ".llvmcmd"]);
    run(objcopy.args(["--wildcard", "-G", "word_ladder_*"]).arg(&object))?;

    // `ar` would add to an old one.
    _ = fs::remove_file(&archive);
    run(settings.program_or("AR", "ar").arg("rcs").arg(&archive).arg(&object))?;
    Ok(archive)
}

/// Rust's own linker and objcopy read every target's objects. A distribution's Rust may lack them.
fn rust_tool(settings: &Settings, name: &str, flags: &[&str]) -> Result<Option<Command>> {
    let folder = Path::new(&settings.ask_rustc(&["target-libdir"])?).with_file_name("bin");
    let path = folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    let mut tool = Command::new(&path);
    tool.args(flags).env("LD_LIBRARY_PATH", settings.ask_rustc(&["sysroot"])? + "/lib");
    Ok(path.exists().then_some(tool))
}

fn functions(header: &str) -> impl Iterator<Item = &str> {
    let last_words = header.split('(').filter_map(|before| before.rsplit([' ', '*', '\n']).next());
    last_words.filter(|word| word.starts_with("word_ladder_"))
}
