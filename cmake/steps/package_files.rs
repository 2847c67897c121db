//! Fills in the files for pkg-config and `find_package`, in the folder `OUT`.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::settings::{Result, Settings};

const FILES: [&str; 3] =
    ["word_ladder.pc", "word_ladderConfig.cmake", "word_ladderConfigVersion.cmake"];

pub fn write(settings: &Settings) -> Result<()> {
    let values = [facts(settings)?, for_cmake(settings)?, for_pkg_config(settings)?].concat();
    let out = Path::new(settings.required("OUT")?);
    fs::create_dir_all(out)?;
    for name in FILES {
        let mut text = fs::read_to_string(format!("cmake/{name}.in"))?;
        for (key, value) in &values {
            text = text.replace(&format!("@{key}@"), value);
        }
        fs::write(out.join(name), text)?;
    }
    Ok(())
}

type Values = Vec<(&'static str, String)>;

fn facts(settings: &Settings) -> Result<Values> {
    let cfg = settings.ask_rustc(&["cfg", "--target", settings.required("TRIPLE")?])?;
    let width = cfg.lines().find_map(|line| line.strip_prefix("target_pointer_width="));
    let bits: u32 = width.ok_or("the target has no pointer width")?.trim_matches('"').parse()?;
    let version = settings.required("VERSION")?;
    Ok(vec![("VERSION", version.into()), ("POINTER_SIZE", (bits / 8).to_string())])
}

/// The package finds each file from its own folder, and offers those that were installed.
fn for_cmake(settings: &Settings) -> Result<Values> {
    let triple = settings.required("TRIPLE")?;
    let version = settings.required("VERSION")?;
    let major = version.split('.').next().unwrap_or(version);
    let package = folder(settings, "LIBDIR")?.join("cmake/word_ladder");
    let bin = relative(&package, &folder(settings, "BINDIR")?);
    let is = |part| triple.contains(part);
    // Beside each shared library stands what a program links by: an import library, or the name in
    // it.
    let (shared, linked_by) = if is("-windows-") {
        let import = if is("-msvc") { "word_ladder.dll.lib" } else { "libword_ladder.dll.a" };
        (format!("{bin}/word_ladder.dll"), format!("IMPORTED_IMPLIB \"${{here}}/../../{import}\""))
    } else if is("-apple-") {
        let name = format!("libword_ladder.{major}.dylib");
        (format!("../../{name}"), format!("IMPORTED_SONAME @rpath/{name}"))
    } else if is("-android") {
        ("../../libword_ladder.so".into(), "IMPORTED_SONAME libword_ladder.so".into())
    } else {
        let name = "libword_ladder.so";
        (format!("../../{name}.{version}"), format!("IMPORTED_SONAME {name}.{major}"))
    };
    Ok(vec![
        ("TO_INCLUDEDIR", relative(&package, &folder(settings, "INCLUDEDIR")?)),
        ("STATIC_NAME", if is("-msvc") { "word_ladder.lib" } else { "libword_ladder.a" }.into()),
        ("TO_SHARED", shared),
        ("SHARED_LINKED_BY", linked_by),
        ("TO_TOOL", format!("{bin}/word-ladder{}", if is("-windows-") { ".exe" } else { "" })),
    ])
}

/// With `RELOCATABLE`, the prefix is found from the file's own folder. Otherwise it is written out,
/// so that pkg-config can tell the system's folders and leave them off the command line.
fn for_pkg_config(settings: &Settings) -> Result<Values> {
    let prefix = folder(settings, "PREFIX")?;
    let is_relocatable = settings.is_on("RELOCATABLE") == Some(true);
    let whole = |path: &Path| path.to_string_lossy().replace('\\', "/");
    let place = |name| -> Result<String> {
        let path = folder(settings, name)?;
        let is_under = path.starts_with(&prefix);
        Ok(if is_under {
            format!("${{prefix}}/{}", relative(&prefix, &path))
        } else {
            whole(&path)
        })
    };
    let from_file = relative(&folder(settings, "PKGCONFIGDIR")?, &prefix);
    let values = [
        (
            "PC_PREFIX",
            if is_relocatable { format!("${{pcfiledir}}/{from_file}") } else { whole(&prefix) },
        ),
        ("PC_LIBDIR", place("LIBDIR")?),
        ("PC_INCLUDEDIR", place("INCLUDEDIR")?),
    ];
    Ok(values.map(|(key, path)| (key, path.replace(' ', r"\ "))).into())
}

/// A setting's path, absolute and with no `..`. It need not exist. An empty `PREFIX` is the root.
fn folder(settings: &Settings, name: &str) -> Result<PathBuf> {
    let mut path = PathBuf::new();
    for part in std::path::absolute(settings.get(name).unwrap_or("/"))?.components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            _ => path.push(part),
        }
    }
    Ok(path)
}

fn relative(from: &Path, to: &Path) -> String {
    let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
    let up = from.iter().skip(shared).map(|_| "..".into());
    let down = to.iter().skip(shared).map(|part| part.to_string_lossy());
    let path = Vec::from_iter(up.chain(down)).join("/");
    if path.is_empty() { ".".into() } else { path }
}
