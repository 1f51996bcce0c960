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
    file(GLOB files CONFIGURE_DEPENDS "${folder}/tst_*.cpp")
    if(NOT files)
        return()
    endif()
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
            ENVIRONMENT "TORCHWRIGHT_SOURCE_DIR=${PROJECT_SOURCE_DIR};QT_QPA_PLATFORM=offscreen")
    endforeach()
endfunction()

torchwright_add_suite(core/platform)
torchwright_add_suite(core/log)
torchwright_add_suite(core/machine)
torchwright_add_suite(core/plan)
torchwright_add_suite(core/diagnosis)
torchwright_add_suite(core/fix)
torchwright_add_suite(core/build)
torchwright_add_suite(core/report)
torchwright_add_suite(app/cli)

# These write to the registry and to Program Files, so they exist only in the cross-build, for Wine.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    add_subdirectory(windows/stand-ins)
    torchwright_add_suite(windows LABEL wine LIBRARIES Qt6::Gui)
    add_dependencies(test-windows stand-in stand-in-module torchwright-cli)
endif()
