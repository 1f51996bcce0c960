# Makes the portable zip and the installer from the same files.
# cmake -DBUILD=folder -DVERSION=x.y.z -DOUTPUT=folder [-DSTRIP=program] -P package.cmake
cmake_minimum_required(VERSION 3.25)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${BUILD}/stage" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The uninstaller names each file, so that it spares whatever the user has put among them.
function(write_removal_list stage list_file)
    file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE "${stage}" "${stage}/*")
    list(SORT entries ORDER DESCENDING)
    set(lines "")
    foreach(entry IN LISTS entries)
        string(REPLACE "/" "\\" path "${entry}")
        if(IS_DIRECTORY "${stage}/${entry}")
            string(APPEND lines "RMDir \"$INSTDIR\\${path}\"\n")
        else()
            string(APPEND lines "Delete \"$INSTDIR\\${path}\"\n")
        endif()
    endforeach()
    file(WRITE "${list_file}" "${lines}")
endfunction()

find_program(makensis makensis PATHS "$ENV{ProgramFiles\(x86\)}/NSIS" "$ENV{ProgramFiles}/NSIS")
if(NOT makensis)
    message(FATAL_ERROR "The installer needs NSIS 3. Install it (https://nsis.sourceforge.io) and run this again.")
endif()

set(stage "${BUILD}/stage/Torchwright")
set(name "${OUTPUT}/Torchwright-${VERSION}-windows-x64")
file(REMOVE_RECURSE "${stage}")
file(MAKE_DIRECTORY "${stage}" "${OUTPUT}")
run("${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${stage}" OUTPUT_QUIET)
if(STRIP)
    file(GLOB_RECURSE libraries "${stage}/*.dll")
    run("${STRIP}" --strip-unneeded ${libraries})
endif()

run("${CMAKE_COMMAND}" -E tar cf "${name}-portable.zip" --format=zip Torchwright)

write_removal_list("${stage}" "${BUILD}/stage/removal.nsh")
file(TO_NATIVE_PATH "${BUILD}/stage" native_stage)
file(TO_NATIVE_PATH "${name}-setup.exe" setup)
file(TO_NATIVE_PATH "${CMAKE_CURRENT_LIST_DIR}/torchwright.nsi" script)
run("${makensis}" -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=${VERSION}" "-DSTAGE=${native_stage}" "-DSETUP=${setup}" "${script}")
message(STATUS "Wrote ${name}-setup.exe and ${name}-portable.zip")
