# Installs the same files as `make install`.
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/word_ladder")
install(FILES "${archive}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(FILES "${small_archive}" DESTINATION "${CMAKE_INSTALL_LIBDIR}" OPTIONAL)
install(FILES include/word_ladder.h include/word_ladder.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES ${NOTICES} DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/word-ladder")

if(TARGET word_ladder_tool)
    set(if_built "")
    if(is_subproject)
        set(if_built OPTIONAL)
    endif()
    install(TARGETS word_ladder_shared EXPORT word_ladderTargets ${if_built})
    install(PROGRAMS "${tool}" DESTINATION "${CMAKE_INSTALL_BINDIR}" ${if_built})
    if(has_help)
        install(DIRECTORY "${help}/man/" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" ${if_built})
        set(shared_data "${CMAKE_INSTALL_DATAROOTDIR}")
        install(FILES "${help}/word-ladder" DESTINATION "${shared_data}/bash-completion/completions" ${if_built})
        install(FILES "${help}/_word-ladder" DESTINATION "${shared_data}/zsh/site-functions" ${if_built})
        install(FILES "${help}/word-ladder.fish" DESTINATION "${shared_data}/fish/vendor_completions.d" ${if_built})
    endif()
    # A parent's install(EXPORT) may name a target only if it is in some export. Ours is never installed:
    # the parent's package calls find_dependency(word_ladder), which defines the same names.
    install(EXPORT word_ladderTargets NAMESPACE word_ladder:: DESTINATION "${package_dir}"
        COMPONENT word_ladder_unused EXCLUDE_FROM_ALL)
endif()

# `cmake --install --prefix` may choose the prefix later, so no file names it.
word_ladder_run("${steps}" package-files "OUT=${work}" "RUSTC=${RUSTC}" TRIPLE=${triple} VERSION=${VERSION}
    RELOCATABLE=yes "PREFIX=${CMAKE_INSTALL_PREFIX}" "BINDIR=${CMAKE_INSTALL_FULL_BINDIR}"
    "LIBDIR=${CMAKE_INSTALL_FULL_LIBDIR}" "INCLUDEDIR=${CMAKE_INSTALL_FULL_INCLUDEDIR}"
    "PKGCONFIGDIR=${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
install(FILES "${work}/word_ladderConfig.cmake" "${work}/word_ladderConfigVersion.cmake" cmake/word_ladderImage.cmake
    DESTINATION "${package_dir}")
install(FILES "${work}/word_ladder.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
