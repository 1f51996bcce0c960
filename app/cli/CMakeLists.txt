add_executable(torchwright-cli)
torchwright_add_folders(torchwright-cli .)
target_link_libraries(torchwright-cli PRIVATE torchwright_core)
install(TARGETS torchwright-cli)
