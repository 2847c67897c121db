//! The shape of `src/` that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The text of each of the library's files, by its module's path. The root's is empty.
fn modules() -> BTreeMap<String, String> {
    let (root, mut found) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), BTreeMap::new());
    let mut unread = vec![root.clone()];
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
            unread.extend(entries.filter(|path| !path.ends_with("bin")));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let module = path.strip_prefix(&root).unwrap().with_extension("");
            let parts = module.iter().map(|part| part.to_str().unwrap());
            let parts = Vec::from_iter(parts.filter(|part| !["mod", "lib"].contains(part)));
            let text = fs::read_to_string(path).unwrap();
            found.insert(
                parts.join("::"),
                text.split("#[cfg(test)]\nmod tests {").next().unwrap().into(),
            );
        }
    }
    found
}

/// The files that each file names in a `use`.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let modules = modules();
    let mut imports = BTreeMap::new();
    for (module, text) in &modules {
        let code =
            Vec::from_iter(text.lines().filter(|line| !line.trim().starts_with("//"))).join(" ");
        let mut used = BTreeSet::new();
        for statement in code.split(" use ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
            let (stem, names) = statement.split_once('{').unwrap_or((statement, ""));
            for name in names.trim_end_matches('}').split(',') {
                let full = format!("{stem}{}", name.trim());
                let mut path = Vec::from_iter(module.split("::").filter(|part| !part.is_empty()));
                let mut parts = full.split("::");
                match parts.next() {
                    Some("crate") => path.clear(),
                    Some("super") => _ = path.pop(),
                    Some("self") => {}
                    _ => continue,
                }
                path.extend(parts);
                while !modules.contains_key(&path.join("::")) {
                    path.pop();
                }
                used.insert(path.join("::"));
            }
        }
        used.remove(module);
        imports.insert(module.clone(), used);
    }
    imports
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    assert!(
        left["solver::hints"].contains("solver::strategy")
            && left["solver::hints"].contains("ladders")
    );
    // Only files in a circle, or between two, still both import and are imported in the end.
    loop {
        let before = left.clone();
        left.retain(|module, used| {
            used.iter().any(|other| before.contains_key(other))
                && before.values().any(|used| used.contains(module))
        });
        if left.len() == before.len() {
            return assert_eq!(Vec::from_iter(left.keys()), [""; 0]);
        }
    }
}

#[test]
fn the_one_shot_calls_stand_alone() {
    let allowed =
        "one_shot error fallible invariant limits rules target words::word words::fingerprint";
    for (module, used) in imports().iter().filter(|(module, _)| module.starts_with("one_shot")) {
        for other in used {
            assert!(
                allowed.split(' ').any(|name| other.starts_with(name)),
                "{module} uses {other}"
            );
        }
    }
}
