# Run at build time, with -P. Has Cargo build the library, and leaves it at ARCHIVE.
include("${CMAKE_CURRENT_LIST_DIR}/read_flags.cmake")

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/.."
        RESULT_VARIABLE status OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGV0} failed: ${status}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

# A parent make's job server is not open to Cargo.
unset(ENV{MAKEFLAGS})
run("${RUSTC}" --print sysroot)
set(sysroot "${output}")

# A target that is not installed is built from the rust-src component, if that is.
if(NOT EXISTS "${sysroot}/lib/rustlib/${TRIPLE}/lib" AND EXISTS "${sysroot}/lib/rustlib/src/rust/library")
    set(ENV{RUSTC_BOOTSTRAP} 1)
    list(APPEND CARGO_FLAGS -Zbuild-std=core,alloc)
endif()
run("${CARGO}" ${CARGO_FLAGS} --profile ${PROFILE} --features ${FEATURES} --target ${TRIPLE}
    --target-dir "${WORK}/cargo" -- ${RUSTC_FLAGS})
string(REGEX MATCH "\"([^\"]*word_ladder\\.(a|lib))\"" found "${output}")
string(REPLACE "\\\\" "/" raw "${CMAKE_MATCH_1}")
if(NOT found OR NOT EXISTS "${raw}")
    message(FATAL_ERROR "Cargo built no archive for ${TRIPLE}")
endif()

if(IS_ELF)
    # Rust's own linker and objcopy read every target's objects. A distribution's Rust may lack them.
    run("${RUSTC}" --print target-libdir)
    find_program(rust_lld rust-lld PATHS "${output}/../bin" NO_DEFAULT_PATH)
    find_program(objcopy NAMES rust-objcopy objcopy HINTS "${output}/../bin")
    set(ENV{LD_LIBRARY_PATH} "${sysroot}/lib")
    set(linker ld)
    if(rust_lld)
        set(linker "${rust_lld}" -flavor gnu)
    endif()
    list(TRANSFORM EXPORTS PREPEND "--undefined=")
    run(${linker} ${PARTIAL_LD_FLAGS} ${EXPORTS} -o "${WORK}/word_ladder.o" "${raw}")
    run("${objcopy}" ${OBJCOPY_FLAGS} "${WORK}/word_ladder.o")
    unset(ENV{LD_LIBRARY_PATH})
    set(raw "${WORK}/prelinked.a")
    file(REMOVE "${raw}")
    run("${AR}" rcs "${raw}" "${WORK}/word_ladder.o")
endif()
run("${CMAKE_COMMAND}" -E copy_if_different "${raw}" "${ARCHIVE}")
