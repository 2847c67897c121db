//! Builds the static library as the file `ARCHIVE`. With `SMALL`, it is the small library.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cargo;
use crate::settings::{Result, Settings, run};

/// These are an object of their own, so that even a linker that drops nothing leaves out their
/// words.
const ENGLISH: [&str; 2] = ["word_ladder_dict_english", "word_ladder_offensive_words"];

pub fn build(settings: &Settings) -> Result<()> {
    let triple = settings.required("TRIPLE")?;
    let archive = Path::new(settings.required("ARCHIVE")?);
    let is_hosted = settings.is_on("BARE") != Some(true);
    let profile = settings.get("PROFILE").unwrap_or(if is_hosted { "c" } else { "c-small" });
    let is_small = settings.is_on("SMALL") == Some(true);
    let features = if is_small { "capi".into() } else { features(settings, is_hosted) };
    let for_cargo =
        ["--lib", "--crate-type", "staticlib", "--no-default-features", "--features", &features];
    let mut for_rustc = vec!["--cfg=word_ladder_runtime".into()];
    if is_small {
        for_rustc.push("--cfg=word_ladder_small".into());
    }

    // Otherwise the Cortex-M3 and up would build each address in two halves, by MOVW and MOVT. Some
    // loaders, as the Playdate's, mend only an address that is one whole word.
    if triple.starts_with("thumb") && !triple.starts_with("thumbv6m") && !is_hosted {
        for_rustc.push("-Crelocation-model=pic".into());
    }

    let work = archive.with_extension("parts");
    fs::create_dir_all(&work)?;
    let name = if triple.contains("-msvc") { "word_ladder.lib" } else { "libword_ladder.a" };
    let mut built = cargo::build(settings, profile, &for_cargo, &for_rustc)?.join(name);
    if !["wasm", "-apple-", "-windows-"].iter().any(|part| triple.contains(part)) {
        built = prelink(settings, &built, &work, is_small)?;
    }
    cargo::copy_if_changed(&built, archive)
}

/// Bare metal gets the classic game alone, unless it asks for more.
fn features(settings: &Settings, is_hosted: bool) -> String {
    let has = |name| settings.is_on(name).unwrap_or(is_hosted);
    // Letters bring these two with them, so by default a build that leaves either out has none.
    let letters =
        settings.is_on("LETTERS").unwrap_or(is_hosted && has("UNICODE") && has("SPELLING"));
    let choices = [
        ("capi", true),
        ("english", true),
        ("unicode", has("UNICODE")),
        ("moves", has("MOVES")),
        ("spelling", has("SPELLING")),
        ("letters", letters),
    ];
    Vec::from_iter(choices.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| *name)).join(",")
}

/// Cargo's ELF archive also exports the compiler's helper functions, which would displace the
/// host's libm and clash with another Rust library. Linking it beforehand lets us hide them.
fn prelink(
    settings: &Settings,
    from_cargo: &Path,
    folder: &Path,
    is_small: bool,
) -> Result<PathBuf> {
    let exports = fs::read_to_string("cmake/exports.txt")?;
    let archive = folder.join("prelinked.a");
    // `ar` would add to an old one.
    _ = fs::remove_file(&archive);
    let objects = [("word_ladder.o", false), ("english.o", true)];
    for &(name, is_english) in &objects[..if is_small { 1 } else { 2 }] {
        let object = folder.join(name);
        let wanted =
            Vec::from_iter(exports.lines().filter(|name| ENGLISH.contains(name) == is_english));

        let mut linker = (settings.program("PARTIAL_LD"))
            .or(rust_tool(settings, "rust-lld", &["-flavor", "gnu"])?)
            .unwrap_or_else(|| settings.program_or("LD", "ld"));
        linker.args(wanted.iter().map(|name| format!("--undefined={name}")));
        run(linker.args(["-r", "--gc-sections", "--unique", "-o"]).arg(&object).arg(from_cargo))?;

        let mut objcopy = (settings.program("OBJCOPY"))
            .or(rust_tool(settings, "rust-objcopy", &[])?)
            .unwrap_or_else(|| Command::new("objcopy"));
        objcopy.args(["--strip-debug", "-R", ".llvmbc", "-R", ".llvmcmd"]);
        if settings.is_on("BARE") == Some(true) {
            // With this note, GNU ld warns about every object that lacks it, and newlib's do.
            objcopy.args(["-R", ".note.GNU-stack"]);
            objcopy.args(keeping_constants_in_flash(&fs::read(&object)?));
        }
        run(objcopy.args(wanted.iter().flat_map(|name| ["-G", name])).arg(&object))?;
        run(settings.program_or("AR", "ar").arg("rcs").arg(&archive).arg(&object))?;
    }
    Ok(archive)
}

/// Relocatable code has its constant pointers in `.data.rel.ro`, which most linker scripts put in
/// RAM. These arguments for objcopy make each such section plain read-only data.
fn keeping_constants_in_flash(object: &[u8]) -> Vec<String> {
    let strings = object.split(|&byte| byte == 0).filter_map(|string| str::from_utf8(string).ok());
    let endings = BTreeSet::from_iter(
        strings.filter_map(|string| Some(string.split_once(".data.rel.ro")?.1)),
    );
    let rename = |ending| {
        format!(
            "--rename-section=.data.rel.ro{ending}=.rodata{ending},alloc,load,readonly,data,contents"
        )
    };
    endings.into_iter().map(rename).collect()
}

/// Rust's own linker and objcopy read every target's objects. A distribution's Rust may lack them.
fn rust_tool(settings: &Settings, name: &str, flags: &[&str]) -> Result<Option<Command>> {
    let folder = Path::new(&settings.ask_rustc(&["target-libdir"])?).with_file_name("bin");
    let path = folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    let mut tool = Command::new(&path);
    tool.args(flags).env("LD_LIBRARY_PATH", settings.ask_rustc(&["sysroot"])? + "/lib");
    Ok(path.exists().then_some(tool))
}
