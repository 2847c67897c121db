#!/usr/bin/env bash
# For `make dist`: writes an archive of what `make install` gives for each target, and their checksums.
# Usage: dist.sh BUILD VERSION TARGET...
set -euo pipefail
shopt -s inherit_errexit
build=$1 version=$2
dist=$build/dist work=$build/dist-work
sysroots=${GLIBC_SYSROOTS:-${XDG_CACHE_HOME:-$HOME/.cache}/word-ladder/glibc-2.17}

# A Linux program runs on the glibc that it was linked against, and on any later one.
compiler_for() { # TARGET
    case $1 in
    *-linux-gnu)
        local processor=${1%%-*}
        local sysroot=$sysroots/$processor-conda-linux-gnu/sysroot
        [[ -d $sysroot ]] || { echo "There is no glibc 2.17 in $sysroot. .ci/setup installs it." >&2; return 1; }
        # Rust asks for the shared libgcc, and gets the static one that was built for this glibc.
        mkdir -p "$work/$1/unwinder"
        cp "$sysroots/../libgcc/lib/gcc/$processor-conda-linux-gnu"/*/libgcc_eh.a "$work/$1/unwinder/libgcc_s.a"
        echo "clang -L$work/$1/unwinder --target=$processor-linux-gnu --sysroot=$sysroot --gcc-toolchain=/usr" \
            -fuse-ld=lld -static-libgcc -Wno-unused-command-line-argument
        ;;
    *-windows-gnu) echo "${1%%-*}-w64-mingw32-gcc" ;;
    *) echo "${CC:-cc}" ;;
    esac
}

rm -rf "$dist" "$work/staged"
mkdir -p "$dist" "$work/staged"
dist=$(cd "$dist" && pwd)
for target in "${@:3}"; do
    name=word-ladder-$version-$target
    compiler=$(compiler_for "$target")
    "${MAKE:-make}" -s install BUILD="$build" OUT="$work/$target" TARGET="$target" CC="$compiler" LDFLAGS=-s \
        DESTDIR="$work/staged" PREFIX="/$name" RELOCATABLE=yes
    case $target in
    *-windows-*)
        # The tool and the DLL hold MinGW's start-up code.
        cp /usr/share/doc/mingw-w64-common/copyright "$work/staged/$name/share/doc/word-ladder/COPYRIGHT-MINGW"
        (cd "$work/staged" && zip -qrX "$dist/$name.zip" "$name")
        ;;
    *) tar -czf "$dist/$name.tar.gz" -C "$work/staged" --sort=name --owner=0 --group=0 --numeric-owner "$name" ;;
    esac
done
cd "$dist"
sha256sum word-ladder-* | tee SHA256SUMS
