# shellcheck shell=bash disable=SC2154 # root, cache and the Qt variables come from common.sh and qt.sh.
# Qt for Windows, cross-built from Debian 13's source. A stopped build goes on where it was.

windows_qt=$cache/qt-$qt_version-mingw

unpack_qt_source() (
    mkdir -p "$1"
    cd "$1" || exit
    trixie_apt source --download-only qt6-base
    tar -xf qt6-base_"$qt_version"*.orig.tar.* --strip-components=1
    # Screen readers need UI Automation, whose headers are incomplete in Debian 12's MinGW.
    trixie_apt download mingw-w64-common
    dpkg --fsys-tarfile mingw-w64-common_*.deb |
        tar -x -C src/plugins/platforms/windows --strip-components=5 --wildcards '*/include/uiautomation*.h'
    rm qt6-base_* mingw-w64-common_*
)

# Stack-clash protection crashes GCC 12's MinGW back end, and Qt6Core does not link without libssp.
# -O1 shortens the build, which is most of a cold test run.
configure_windows_qt() (
    mkdir -p "$2"
    cd "$2" || exit
    cp "$root/cmake/mingw-toolchain.cmake" "$cache/"
    env -u CMAKE_PREFIX_PATH -u LIBRARY_PATH "$1/configure" -release -shared -prefix "$windows_qt" \
        -qt-host-path "$host_qt" -xplatform win32-g++ -device-option CROSS_COMPILE=x86_64-w64-mingw32- \
        -no-opengl -no-dbus -no-feature-sql -no-feature-printsupport -no-feature-tabletevent -no-feature-vulkan \
        -no-feature-xml -no-feature-pdf -no-feature-textodfwriter -no-feature-mdiarea -no-feature-calendarwidget \
        -no-libjpeg -no-gif -no-pkg-config -schannel -no-openssl -unity-build -nomake examples -nomake tests -- \
        -DCMAKE_TOOLCHAIN_FILE="$cache/mingw-toolchain.cmake" -DFEATURE_stack_clash_protection=OFF \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" \
        -DCMAKE_CXX_STANDARD_LIBRARIES="-lssp -lkernel32 -luser32 -lgdi32 -lwinspool -lshell32 -lole32 -loleaut32 -luuid -lcomdlg32 -ladvapi32"
)

# collect_qt_licences SOURCE PREFIX: the licence texts, and each part's notice from Qt's bill of materials.
collect_qt_licences() {
    mkdir -p "$2/licences"
    cp "$1"/LICENSES/*.txt "$2/licences/"
    awk '/^PackageName:/ { print "" }
        /^Package(Name|LicenseConcluded|CopyrightText):/ || open { print; open = (open || /<text>/) && !/<\/text>/ }' \
        "$2"/sbom/*.spdx | sed -E 's,</?text>,,g' >"$2/licences/NOTICES.txt"
}

need_windows_qt() {
    need_packages g++-mingw-w64-x86-64-posix gcc-mingw-w64-x86-64-posix xz-utils
    need_host_qt
    [ ! -e "$windows_qt/.complete" ] || return 0
    local source=$windows_qt-source build=$windows_qt-build
    once "$source" unpack_qt_source "$source"
    once "$build" configure_windows_qt "$source" "$build"
    say "Building Qt for Windows (once; it takes a quarter of an hour on two cores)"
    cmake --build "$build" --parallel "$(nproc)" >&2
    cmake --install "$build" >/dev/null
    collect_qt_licences "$source" "$windows_qt"
    touch "$windows_qt/.complete"
}

# The headers serve any system, but MinGW must not see the rest of /usr/include.
copy_json_library() {
    mkdir -p "$1/include" "$1/share/cmake"
    cp -r /usr/include/nlohmann "$1/include/"
    cp -r /usr/share/cmake/nlohmann_json "$1/share/cmake/"
}

# All that the `windows` preset needs, and its variables.
need_windows_build_tools() {
    need_packages cmake ninja-build ccache nlohmann-json3-dev
    need_windows_qt
    local json
    json=$cache/nlohmann-json-$(dpkg-query -W -f='${Version}' nlohmann-json3-dev)
    once "$json" copy_json_library "$json"
    unset CMAKE_PREFIX_PATH LIBRARY_PATH
    export TORCHWRIGHT_WINDOWS_QT=$windows_qt TORCHWRIGHT_WINDOWS_JSON=$json TORCHWRIGHT_HOST_QT=$host_qt
}
