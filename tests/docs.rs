//! What the manual shows is real: its code comes from the examples, and its commands are run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::programs::{ROOT, TOOL, run, scratch};

fn files_under(directory: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.ends_with("node_modules") && !path.ends_with("target"));
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn pages() -> Vec<PathBuf> {
    let mut pages = files_under(&Path::new(ROOT).join("docs"));
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    [pages, ["README.md", "CHANGELOG.md"].map(|name| Path::new(ROOT).join(name)).into()].concat()
}

/// The fenced blocks of a page that are in one of these languages.
fn blocks(page: &Path, languages: &[&str]) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let fenced = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    fenced
        .filter(|(language, _)| languages.contains(language))
        .map(|(_, code)| code.into())
        .collect()
}

#[test]
fn c_and_cmake_in_the_manual_come_from_the_examples() {
    let squeeze = |code: &str| code.split_whitespace().collect::<String>();
    let examples = files_under(&Path::new(ROOT).join("examples"));
    let examples = Vec::from_iter(
        examples.iter().map(|path| squeeze(&fs::read_to_string(path).unwrap_or_default())),
    );
    let shown =
        Vec::from_iter(pages().into_iter().flat_map(|page| blocks(&page, &["c", "cpp", "cmake"])));
    assert!(!shown.is_empty());
    for code in shown {
        assert!(examples.iter().any(|example| example.contains(&squeeze(&code))), "{code}");
    }
}

#[test]
fn commands_in_the_manual_print_what_it_shows() {
    let path = format!(
        "{}:{}",
        Path::new(TOOL).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let shown = Vec::from_iter(pages().into_iter().flat_map(|page| blocks(&page, &["console"])));
    assert!(!shown.is_empty());
    for block in shown {
        let directory = scratch("docs");
        for exchange in block.strip_prefix("$ ").unwrap().split("\n$ ") {
            let (line, wanted) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {line}")])
                .env("PATH", &path)
                .current_dir(&directory);
            assert_eq!(run(&mut shell, "").out.trim_end(), wanted.trim_end(), "{line}");
        }
    }
}

#[test]
fn links_in_the_manual_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{target} in {}", page.display());
        }
    }
}
