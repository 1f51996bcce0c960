# The last release's command line and its tests, unchanged, against today's core. They are taken from git's history.
set(release b909277)
set(released "${PROJECT_BINARY_DIR}/released-code")

find_package(Git)
if(Git_FOUND AND NOT EXISTS "${released}")
    execute_process(COMMAND "${GIT_EXECUTABLE}" archive -o "${released}.tar" ${release} app core docs tests/app/cli
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE failed ERROR_QUIET)
    if(NOT failed)
        file(ARCHIVE_EXTRACT INPUT "${released}.tar" DESTINATION "${released}/whole")
        # Alone in a folder, so that the compiler cannot find the release's own core beside it.
        file(COPY "${released}/whole/app/cli" DESTINATION "${released}/program/app")
    endif()
endif()
if(NOT EXISTS "${released}")
    message(WARNING "Release ${release} is not in this checkout's history, so its code is not tested.")
    return()
endif()

add_executable(released-cli)
torchwright_add_folders(released-cli "${released}/program/app/cli")
target_include_directories(released-cli BEFORE PRIVATE "${released}/program")
target_link_libraries(released-cli PRIVATE torchwright_core)

add_executable(test-released-cli "${released}/whole/tests/app/cli/tst_commands.cpp")
set_target_properties(test-released-cli PROPERTIES AUTOMOC ON)
target_link_libraries(test-released-cli PRIVATE torchwright_test_support torchwright_options)
add_dependencies(test-released-cli released-cli torchwright-cli)

# The released tests also hold today's command line to what it did then.
foreach(program IN ITEMS released-cli torchwright-cli)
    add_test(NAME released-code/${program} COMMAND test-released-cli commands)
    set_tests_properties(released-code/${program} PROPERTIES TIMEOUT 1800 ENVIRONMENT
        "TORCHWRIGHT_SOURCE_DIR=${PROJECT_SOURCE_DIR};TORCHWRIGHT_TEST_CLI=$<TARGET_FILE:${program}>")
endforeach()
