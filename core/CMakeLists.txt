# In layer order: a folder includes only those before it.
add_library(torchwright_core STATIC)
torchwright_add_folders(torchwright_core
    base platform store log search knowledge machine source plan diagnosis journal packages fix build storage project report)
target_link_libraries(torchwright_core PUBLIC Qt6::Core Qt6::Network nlohmann_json::nlohmann_json)
if(WIN32)
    target_link_libraries(torchwright_core PRIVATE wintrust crypt32)
endif()

set(resource_root "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE resources CONFIGURE_DEPENDS
    "${resource_root}/*.json" "${resource_root}/*.py" "${resource_root}/*.cu" "${resource_root}/*.css")
qt_add_resources(torchwright_core knowledge PREFIX / BASE "${resource_root}" OPTIONS --no-compress FILES ${resources})
qt_add_resources(torchwright_core python_libraries PREFIX /python/libraries BASE "${TORCHWRIGHT_PYTHON_LIBRARIES}"
    OPTIONS --no-compress FILES ${python_libraries})
torchwright_add_translations(torchwright_core)
include(ReleasedHeaders.cmake)
