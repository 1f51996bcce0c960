find_package(Qt6 REQUIRED COMPONENTS Test)

# Optimising the tests would only lengthen their build.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

add_library(torchwright_test_support STATIC)
torchwright_add_folders(torchwright_test_support support)
target_link_libraries(torchwright_test_support PUBLIC torchwright_core Qt6::Test)

# torchwright_add_suite(FOLDER [LABEL label] [LIBRARIES library...])
# One program, test-FOLDER, from the folder's files. Each tst_NAME.cpp is a CTest test, FOLDER/NAME.
function(torchwright_add_suite folder)
    cmake_parse_arguments(PARSE_ARGV 1 suite "" LABEL LIBRARIES)
    # The slow suites run on Linux only.
    if(WIN32 AND suite_LABEL STREQUAL "slow")
        return()
    endif()
    file(GLOB files CONFIGURE_DEPENDS "${folder}/tst_*.cpp")
    cmake_path(GET folder FILENAME name)
    add_executable(test-${name})
    torchwright_add_folders(test-${name} ${folder})
    torchwright_add_windows_resources(test-${name} "Torchwright tests")
    set_target_properties(test-${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(test-${name} PRIVATE torchwright_test_support ${suite_LIBRARIES})
    foreach(file IN LISTS files)
        string(REGEX REPLACE "^.*/tst_(.*)\\.cpp$" "\\1" test "${file}")
        add_test(NAME ${name}/${test} COMMAND test-${name} ${test})
        set_tests_properties(${name}/${test} PROPERTIES LABELS "${suite_LABEL}" TIMEOUT 1800
            ENVIRONMENT "TORCHWRIGHT_SOURCE_DIR=${PROJECT_SOURCE_DIR};QT_QPA_PLATFORM=offscreen;QT_FORCE_STDERR_LOGGING=1")
    endforeach()
endfunction()

torchwright_add_suite(core/platform)
torchwright_add_suite(core/store)
torchwright_add_suite(core/source)
torchwright_add_suite(core/log)
torchwright_add_suite(core/knowledge)
torchwright_add_suite(core/machine)
torchwright_add_suite(core/plan)
torchwright_add_suite(core/diagnosis)
torchwright_add_suite(core/fix)
add_executable(stand-in-vs-installer core/fix/stand-in/vs_installer.cpp)
target_link_libraries(stand-in-vs-installer PRIVATE torchwright_options Qt6::Core)
add_dependencies(test-fix stand-in-vs-installer)
torchwright_add_suite(core/journal)
target_sources(test-journal PRIVATE core/fix/fixture.cpp)
torchwright_add_suite(released-data)
add_dependencies(test-released-data torchwright-cli)
torchwright_add_suite(kills LABEL slow)
torchwright_add_suite(core/build)
torchwright_add_suite(core/project)
torchwright_add_suite(core/report)
torchwright_add_suite(app/cli)
add_dependencies(test-cli torchwright-cli)
if(NOT WIN32)
    add_subdirectory(released-code)
endif()
torchwright_add_suite(real LABEL slow)
if(TARGET test-real)
    add_dependencies(test-real torchwright-cli)
endif()

add_library(torchwright_test_driver STATIC)
torchwright_add_folders(torchwright_test_driver app/gui-support)
target_link_libraries(torchwright_test_driver PUBLIC torchwright_gui torchwright_test_support)
torchwright_add_suite(app/gui LIBRARIES torchwright_test_driver)
torchwright_add_suite(app/gui-torch LABEL slow LIBRARIES torchwright_test_driver)

add_executable(bench-window EXCLUDE_FROM_ALL app/gui-bench/main.cpp)
target_link_libraries(bench-window PRIVATE torchwright_gui torchwright_options Qt6::Test)

# It downloads gigabytes, so only scripts/test-bare-pc runs it.
add_executable(test-bare-pc)
torchwright_add_folders(test-bare-pc bare-pc)
torchwright_add_windows_resources(test-bare-pc "Torchwright tests")
set_target_properties(test-bare-pc PROPERTIES AUTOMOC ON)
target_link_libraries(test-bare-pc PRIVATE torchwright_test_driver)

# Real MSVC, nvcc and torch. scripts/test-msvc and scripts/test-msvc.ps1 lay them out and run this.
if(WIN32)
    torchwright_add_suite(msvc LABEL msvc)
endif()

# These write to the registry and to Program Files, so they exist only in the cross-build, for Wine.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    # These start pip hundreds of times, which is slow under Wine, and little in them differs by system.
    set_tests_properties(fix/resolving fix/requirements build/queue build/records build/requests build/wheel_reuse
        build/second_plan build/readiness gui/retries cli/sources gui/typed_sources project/setups project/lists
        cli/projects gui/setup cli/build_commands fix/old_copies fix/package_fixes
        PROPERTIES LABELS long)
    add_subdirectory(windows/stand-ins)
    torchwright_add_suite(windows LABEL wine LIBRARIES Qt6::Gui)
    add_dependencies(test-windows stand-in stand-in-module torchwright-cli)
    torchwright_add_suite(journeys LABEL wine LIBRARIES torchwright_test_driver)
    target_sources(test-journeys PRIVATE windows/stand_in_pc.cpp)
    add_dependencies(test-journeys stand-in stand-in-module torchwright-cli)
elseif(NOT WIN32)
    torchwright_add_suite(journeys LABEL slow LIBRARIES torchwright_test_driver)
    add_dependencies(test-journeys torchwright-cli)
endif()
