# pefile and pyelftools read what a compiled file imports. They run in the user's Python, straight from their wheels,
# which are built into the programs. To build without a network, put the two files into this folder first.
set(TORCHWRIGHT_PYTHON_LIBRARIES "${PROJECT_BINARY_DIR}/python-libraries" CACHE PATH "Where the wheels are kept")

# torchwright_get_wheel(PATH_ON_PYPI SHA256) adds the file to python_libraries, and unpacks its licence beside it.
function(torchwright_get_wheel path hash)
    cmake_path(GET path FILENAME name)
    set(wheel "${TORCHWRIGHT_PYTHON_LIBRARIES}/${name}")
    file(DOWNLOAD "https://files.pythonhosted.org/packages/${path}" "${wheel}"
        EXPECTED_HASH SHA256=${hash} TLS_VERIFY ON INACTIVITY_TIMEOUT 60)
    file(ARCHIVE_EXTRACT INPUT "${wheel}" DESTINATION "${PROJECT_BINARY_DIR}/python-licences"
        PATTERNS "*.dist-info/LICENSE")
    set(python_libraries ${python_libraries} "${wheel}" PARENT_SCOPE)
endfunction()

torchwright_get_wheel(
    54/16/12b82f791c7f50ddec566873d5bdd245baa1491bac11d15ffb98aecc8f8b/pefile-2024.8.26-py3-none-any.whl
    76f8b485dcd3b1bb8166f1128d395fa3d87af26360c2358fb75b80019b957c6f)
torchwright_get_wheel(
    af/43/700932c4f0638c3421177144a2e86448c0d75dbaee2c7936bda3f9fd0878/pyelftools-0.32-py3-none-any.whl
    013df952a006db5e138b1edf6d8a68ecc50630adbd0d83a2d41e7f846163d738)
