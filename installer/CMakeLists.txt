# What the Windows packages hold, and the target `packages` that makes them in build/packages/.

set(qt_plugins "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")
set(plugins platforms/qwindows.dll styles/qmodernwindowsstyle.dll tls/qschannelbackend.dll)
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH folder)
    install(FILES "${qt_plugins}/${plugin}" DESTINATION "plugins/${folder}")
endforeach()
install(FILES qt.conf DESTINATION .)
install(FILES THIRD-PARTY.txt DESTINATION licences)

if(MSVC)
    # vcpkg's Qt loads further DLLs, which only the linker's output can name.
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::Network
        RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION .)
    # The target that app/gui imports is not visible from this folder.
    find_package(KF6SyntaxHighlighting REQUIRED)
    install(IMPORTED_RUNTIME_ARTIFACTS KF6::SyntaxHighlighting RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION .)
    install(RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION .
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[/\\][Ss]ystem32[/\\]")
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
    file(GLOB notices "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright")
else()
    install(FILES $<TARGET_RUNTIME_DLLS:torchwright> DESTINATION .)
    foreach(library libgcc_s_seh-1.dll libssp-0.dll libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library}
            OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        file(REAL_PATH "${path}" path)
        install(FILES "${path}" DESTINATION .)
    endforeach()
    install(DIRECTORY "${QT6_INSTALL_PREFIX}/licences/" DESTINATION licences/qt)
    set(notices gcc-mingw-w64-base mingw-w64-common nlohmann-json3-dev nsis-common)
    list(TRANSFORM notices REPLACE "^.+$" "/usr/share/doc/\\0/copyright")
endif()

install(DIRECTORY "${PROJECT_BINARY_DIR}/python-licences/" DESTINATION licences)
foreach(notice IN LISTS notices)
    string(REGEX REPLACE "^.*/([^/]+)/copyright$" "\\1.txt" name "${notice}")
    install(FILES "${notice}" DESTINATION licences RENAME "${name}")
endforeach()

add_custom_target(packages
    COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DVERSION=${PROJECT_VERSION}"
        "-DOUTPUT=${PROJECT_SOURCE_DIR}/build/packages" "-DSTRIP=$<$<BOOL:${MINGW}>:${CMAKE_STRIP}>"
        -P "${CMAKE_CURRENT_SOURCE_DIR}/package.cmake"
    VERBATIM)
add_dependencies(packages torchwright torchwright-cli)
