#!/bin/sh
# For `make install`: writes the pkg-config and CMake files, as install.cmake does for CMake.
# Usage: fill_templates.sh OUT VERSION RUSTC_CFG PREFIX LIBDIR INCLUDEDIR TOOL SHARED STATIC_NAME [IMPORT_NAME]
set -eu
out=$1 version=$2 cfg=$3 prefix=$4 libdir=$5 includedir=$6 tool=$7 shared=$8 static_name=$9 import_name=${10:-}

absolute() {
    case $1 in /*) path=$1 ;; *) path=$PWD/$1 ;; esac
    printf '%s/\n' "$path" | sed -E -e :again -e 's|/\.?/|/|; t again' -e 's|/[^/]+/\.\./|/|; t again' -e 's|/$||'
}

from_package() { # PATH, relative to the CMake package
    from=$(absolute "$libdir")/cmake/word_ladder to=$(absolute "$1") up=
    while [ "${to#"$from"/}" = "$to" ]; do
        from=${from%/*} up=../$up
    done
    printf '%s\n' "$up${to#"$from"/}"
}

for_pkg_config() { # PATH, under ${prefix} if it lies there
    path=$(absolute "$1") top=$(absolute "$prefix")
    [ "${path#"$top"/}" = "$path" ] || path=\$\{prefix\}/${path#"$top"/}
    printf '%s\n' "$path" | sed 's/ /\\ /g'
}

fill() { # NAME VALUE
    script="$script
s|@$1@|$(printf '%s\n' "$2" | sed 's/[\\&|]/\\&/g')|g"
}

script=
fill VERSION "$version"
fill POINTER_SIZE $(($(printf '%s\n' "$cfg" | sed -n 's/^target_pointer_width="\(.*\)"/\1/p') / 8))
fill STATIC_NAME "$static_name"
fill TO_INCLUDEDIR "$(from_package "$includedir")"
fill TO_SHARED "$(from_package "$shared")"
fill TO_IMPORT_LIBRARY "${import_name:+../../$import_name}"
fill TO_TOOL "$(from_package "$tool")"
fill PC_PREFIX "$(for_pkg_config "$prefix")"
fill PC_LIBDIR "$(for_pkg_config "$libdir")"
fill PC_INCLUDEDIR "$(for_pkg_config "$includedir")"
for template in cmake/*.in; do
    sed "$script" "$template" >"$out/$(basename "$template" .in)"
done
