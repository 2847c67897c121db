"""For `make notices`: writes the licences of other people's code in our binaries, from the lock files.

Usage: notices.py MANIFEST_OF_THE_WEBASSEMBLY_MODULE OUTPUT
"""

import json
import subprocess
import sys
from pathlib import Path

# The manifest, a target and the features of the tool and the C libraries, and of the WebAssembly module.
BUILDS = [
    ("Cargo.toml", "x86_64-unknown-linux-gnu", "cli"),
    ("Cargo.toml", "x86_64-pc-windows-gnu", "cli"),
    (sys.argv[1], "wasm32-unknown-unknown", ""),
]

PREFACE = """\
Third-party notices for word-ladder

The libraries, the tool and the WebAssembly module hold code from the projects below.
If you ship one of those, or a program that is linked with one, ship this file too.
Where a project offers a choice of licences, its MIT licence is the one given here.
The libraries and the tool also hold the English words, whose notice is the file COPYRIGHT.
Ship that too, unless your program leaves those words out. `make notices` generates this file.
"""

STANDARD_LIBRARY = """\
Rust's standard libraries, with compiler_builtins
(MIT OR Apache-2.0) AND Unicode-3.0 AND Apache-2.0 WITH LLVM-exception

Copyright The Rust Project Contributors, the LLVM Project's contributors and Unicode, Inc.
The Apache licence is in LICENSE-APACHE, and Unicode's is under unicode-normalization.

The tool also holds these crates, by which Rust's standard library prints a backtrace.
The MIT licence below applies to each.

addr2line: Copyright (c) 2016-2018 The gimli Developers
adler2: Copyright (C) Jonas Schievink
gimli: Copyright (c) 2015 The Rust Project Developers
miniz_oxide: Copyright 2013-2014 RAD Game Tools and Valve Software; 2010-2014 Rich Geldreich and
  Tenacious Software LLC; 2017 Frommi; 2017-2024 oyvindln
object: Copyright (c) 2015 The Gimli Developers
rustc-demangle: Copyright (c) 2014 Alex Crichton
"""


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(manifest: str, target: str, features: str) -> set[tuple[str, str, Path]]:
    """The title, licence and folder of each dependency whose code is linked in."""
    locked = ["--quiet", "--locked", "--manifest-path", manifest, "--features", features]
    tree = output_of("cargo", "tree", *locked, "--target", target, "-e", "normal,no-proc-macro", "--prefix", "none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    listing = output_of("cargo", "metadata", *locked, "--filter-platform", target, "--format-version", "1")
    metadata = json.loads(listing)
    return {
        (f"{crate['name']} {crate['version']}", crate["license"], Path(crate["manifest_path"]).parent)
        for crate in metadata["packages"]
        if crate["source"] and f"{crate['name']} v{crate['version']}" in linked
    }


def crate_notice(title: str, licence: str, folder: Path) -> str:
    files = sorted(folder.glob("[Ll][Ii][Cc][Ee][Nn][Ss][Ee]-[Mm][Ii][Tt]*")) or sorted(folder.glob("LICEN[CS]E*"))
    if "Unicode" in licence:
        files.append(folder / "LICENSE-UNICODE")
    if not files or licence.count("AND") >= len(files):
        sys.exit(f"{title} is under {licence}, and this script does not know all the texts for that")
    return "\n".join([f"{title}\n{licence}\n", *(file.read_text(encoding="utf-8").strip() + "\n" for file in files)])


def standard_library_notice() -> str:
    texts = Path(output_of("rustc", "--print", "sysroot").strip(), "share/doc/rust/licenses")
    mit, exception = ((texts / name).read_text(encoding="utf-8") for name in ["MIT.txt", "LLVM-exception.txt"])
    return "\n".join([STANDARD_LIBRARY, mit[mit.index("Permission") :], exception])


def main() -> None:
    crates = sorted({crate for build in BUILDS for crate in linked_crates(*build)})
    notices = [PREFACE, *(crate_notice(*crate) for crate in crates), standard_library_notice()]
    Path(sys.argv[2]).write_text(f"\n{'=' * 80}\n".join(notices), encoding="utf-8")


if __name__ == "__main__":
    main()
