# shellcheck shell=bash disable=SC2154 # root and cache come from common.sh.
# The native build: its compiler, Qt 6 and KSyntaxHighlighting.

qt_version=6.8.2
host_qt=$cache/qt-$qt_version

need_host_qt() { need_conda "$host_qt" "qt6-main=$qt_version"; }

# Debian 12 has only the Qt 5 build of KSyntaxHighlighting, so Debian 13's is unpacked into DIR.
unpack_highlighting() (
    mkdir -p "$1"
    cd "$1" || exit
    trixie_apt download libkf6syntaxhighlighting6 libkf6syntaxhighlighting-dev libkf6syntaxhighlighting-data
    for package in ./*.deb; do dpkg -x "$package" .; done
    rm ./*.deb
)

system_has_highlighting() {
    compgen -G '/usr/lib*/cmake/KF6SyntaxHighlighting' >/dev/null ||
        compgen -G '/usr/lib/*/cmake/KF6SyntaxHighlighting' >/dev/null
}

need_build_tools() {
    need_packages g++ cmake ninja-build ccache git python3 nlohmann-json3-dev libgl-dev libegl-dev fonts-dejavu-core
    if apt-cache show libkf6syntaxhighlighting-dev >/dev/null 2>&1; then
        need_packages qt6-base-dev qt6-tools-dev qt6-l10n-tools libkf6syntaxhighlighting-dev
    fi
    system_has_highlighting && return
    need_host_qt
    local highlighting=$cache/ksyntaxhighlighting-6.13
    once "$highlighting" unpack_highlighting "$highlighting"
    export CMAKE_PREFIX_PATH=$host_qt:$highlighting/usr
}

# build_preset PRESET [TARGET...]
build_preset() (
    local preset=$1
    shift
    cd "$root" || exit
    [ -f "build/$preset/build.ninja" ] || cmake --preset "$preset" >&2
    cmake --build --preset "$preset" --parallel "$(nproc)" ${1:+--target "$@"} >&2
)
