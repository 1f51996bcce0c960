# What all of Torchwright's targets have in common.

option(TORCHWRIGHT_UNITY "Compile each folder as one translation unit" ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT MSVC)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

add_library(torchwright_options INTERFACE)
target_include_directories(torchwright_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(torchwright_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH TORCHWRIGHT_VERSION="${PROJECT_VERSION}"
    $<$<PLATFORM_ID:Windows>:NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00>)
if(MSVC)
    # No /WX until a build with MSVC has been seen to be free of warnings.
    target_compile_options(torchwright_options INTERFACE
        /W4 /utf-8 /permissive- /bigobj /Zc:preprocessor /external:anglebrackets /external:W0 /wd4702)
else()
    # Plain structs are often initialised in part, the rest keeping their defaults.
    target_compile_options(torchwright_options INTERFACE
        -Wall -Wextra -Wpedantic -Werror -Wno-missing-field-initializers $<$<PLATFORM_ID:Windows>:-Wa,-mbig-obj>)
endif()
if(MINGW)
    # Qt's WinMain uses the stack protector, which older MinGW runtimes lack. It must come last on the line.
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lssp")
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # RPATH, unlike RUNPATH, also serves KSyntaxHighlighting's own search for Qt.
    target_link_options(torchwright_options INTERFACE "LINKER:--disable-new-dtags")
endif()

# torchwright_add_folders(TARGET FOLDER...)
# Adds each folder's sources; *_win.cpp and *_unix.cpp only on their system. A folder is one translation unit,
# because parsing Qt's headers is most of the time that the compiler and clang-tidy take.
function(torchwright_add_folders target)
    foreach(folder IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE OUTPUT_VARIABLE path)
        file(GLOB sources CONFIGURE_DEPENDS "${path}/*.cpp" "${path}/*.h")
        if(WIN32)
            list(FILTER sources EXCLUDE REGEX "_unix\\.cpp$")
        else()
            list(FILTER sources EXCLUDE REGEX "_win\\.cpp$")
        endif()
        string(MAKE_C_IDENTIFIER "${folder}" group)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP "${group}")
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${TORCHWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
    target_link_libraries(${target} PRIVATE torchwright_options)
endfunction()
