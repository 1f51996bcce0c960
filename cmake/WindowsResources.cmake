# The icon, version and manifest of a Windows program.

if(WIN32)
    enable_language(RC)
endif()

# torchwright_add_windows_resources(TARGET DESCRIPTION)
# Task Manager shows the description as the program's name. On other systems this does nothing.
function(torchwright_add_windows_resources target description)
    if(NOT WIN32)
        return()
    endif()
    get_target_property(program ${target} OUTPUT_NAME)
    if(NOT program)
        set(program ${target})
    endif()
    set(icon "${PROJECT_SOURCE_DIR}/resources/icons/torchwright.ico")
    set(manifest "${PROJECT_SOURCE_DIR}/installer/program.manifest")
    set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
    configure_file("${PROJECT_SOURCE_DIR}/installer/program.rc.in" "${script}" @ONLY)
    set_source_files_properties("${script}" PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
    target_sources(${target} PRIVATE "${script}")
    if(MSVC)
        # The linker's own manifest would clash with ours.
        target_link_options(${target} PRIVATE /MANIFEST:NO)
    endif()
endfunction()
