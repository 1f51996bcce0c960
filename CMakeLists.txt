cmake_minimum_required(VERSION 3.25)
project(Torchwright VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Gets PyTorch C++/CUDA extensions built and working")

include(CTest)
if(WIN32)
    # A Windows package is one folder, with the programs at its top.
    set(CMAKE_INSTALL_BINDIR .)
    set(CMAKE_INSTALL_DOCDIR .)
endif()
include(GNUInstallDirs)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT WIN32)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

find_package(Qt6 6.5 REQUIRED COMPONENTS Core Network Widgets)
find_package(nlohmann_json 3.11 REQUIRED)

include(cmake/Targets.cmake)
include(cmake/Translations.cmake)
include(cmake/WindowsResources.cmake)

add_subdirectory(core)
add_subdirectory(app/cli)
add_subdirectory(app/gui)
if(WIN32)
    add_subdirectory(installer)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

install(FILES LICENSE README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
