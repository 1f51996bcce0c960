# torchwright_add_translations(TARGET)
# Compiles translations/*.ts into the target's resources, along with Qt's own texts in those languages.
function(torchwright_add_translations target)
    set(qt_prefixes "${QT_HOST_PATH}" "${QT6_INSTALL_PREFIX}" "${VCPKG_INSTALLED_DIR}/${VCPKG_HOST_TRIPLET}")
    find_program(LRELEASE_PROGRAM lrelease REQUIRED NO_CMAKE_FIND_ROOT_PATH
        HINTS ${qt_prefixes} PATH_SUFFIXES lib/qt6/bin tools/Qt6/bin bin)
    find_path(QT_OWN_TRANSLATIONS qtbase_de.qm NO_CMAKE_FIND_ROOT_PATH
        HINTS ${qt_prefixes} PATH_SUFFIXES share/qt6/translations translations/Qt6 translations)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/translations")
    file(MAKE_DIRECTORY "${folder}")
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_custom_command(OUTPUT "${folder}/${name}.qm" DEPENDS "${source}" VERBATIM
            COMMAND "${LRELEASE_PROGRAM}" -silent "${source}" -qm "${folder}/${name}.qm")
        list(APPEND compiled "${folder}/${name}.qm")
        string(REPLACE torchwright qtbase qt_name "${name}")
        if(EXISTS "${QT_OWN_TRANSLATIONS}/${qt_name}.qm")
            configure_file("${QT_OWN_TRANSLATIONS}/${qt_name}.qm" "${folder}/${qt_name}.qm" COPYONLY)
            list(APPEND compiled "${folder}/${qt_name}.qm")
        endif()
    endforeach()
    qt_add_resources(${target} translations PREFIX /translations BASE "${folder}" OPTIONS --no-compress FILES ${compiled})
endfunction()
