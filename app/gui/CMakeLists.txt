# In layer order: a folder includes only those before it.
add_library(torchwright_gui STATIC)
torchwright_add_folders(torchwright_gui kit log session advice wizard setup pages)
set_target_properties(torchwright_gui PROPERTIES AUTOMOC ON)
target_link_libraries(torchwright_gui PUBLIC torchwright_core Qt6::Widgets)

set(resource_root "${PROJECT_SOURCE_DIR}/resources")
qt_add_resources(torchwright_gui icon PREFIX / BASE "${resource_root}" FILES "${resource_root}/icons/torchwright.png")
qt_add_resources(torchwright_gui style PREFIX / BASE kit FILES kit/style.qss)

# The MinGW cross-build has no KSyntaxHighlighting, and colours the log by the core's line kinds.
if(MINGW AND CMAKE_CROSSCOMPILING)
    set(highlighter highlight/by_line_kind.cpp)
else()
    find_package(KF6SyntaxHighlighting REQUIRED)
    set(highlighter highlight/by_syntax.cpp)
    target_link_libraries(torchwright_gui PRIVATE KF6::SyntaxHighlighting)
    qt_add_resources(torchwright_gui syntax PREFIX /org.kde.syntax-highlighting/syntax-addons
        BASE "${resource_root}/syntax" FILES "${resource_root}/syntax/build-log.xml")
endif()
target_sources(torchwright_gui PRIVATE ${highlighter})

add_executable(torchwright WIN32 main.cpp)
target_link_libraries(torchwright PRIVATE torchwright_gui torchwright_options)
torchwright_add_windows_resources(torchwright "Torchwright")
install(TARGETS torchwright)
