add_executable(stand-in)
torchwright_add_folders(stand-in .)
target_link_libraries(stand-in PRIVATE nlohmann_json::nlohmann_json)
target_link_options(stand-in PRIVATE -static)

add_library(stand-in-module MODULE module/stand_in_module.cpp)
set_target_properties(stand-in-module PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(stand-in-module PRIVATE torchwright_options)
target_link_options(stand-in-module PRIVATE -static)
