# libFuzzer targets, which scripts/fuzz runs. They get an instrumented copy of the layers up to the diagnosis.
add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,address,undefined)

add_library(torchwright_fuzzed STATIC)
set(layers base platform store log search knowledge diagnosis)
list(TRANSFORM layers PREPEND "${PROJECT_SOURCE_DIR}/core/")
torchwright_add_folders(torchwright_fuzzed ${layers})
target_link_libraries(torchwright_fuzzed PUBLIC Qt6::Core Qt6::Network nlohmann_json::nlohmann_json)

set(resource_root "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE resources CONFIGURE_DEPENDS "${resource_root}/*.json")
qt_add_resources(torchwright_fuzzed fuzzed_knowledge PREFIX / BASE "${resource_root}" FILES ${resources})

foreach(name IN ITEMS reader cause_file install_line)
    add_executable(fuzz-${name} fuzz_${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE torchwright_fuzzed torchwright_options)
endforeach()

set(parser install_line.cpp install_options.cpp shell_words.cpp)
list(TRANSFORM parser PREPEND "${PROJECT_SOURCE_DIR}/core/source/")
target_sources(fuzz-install_line PRIVATE ${parser})
