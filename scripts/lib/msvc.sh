# shellcheck shell=bash disable=SC2154 # root and cache come from common.sh.
# Real MSVC, nvcc and torch for Windows, in the current Wine prefix.

test_msvc=${TORCHWRIGHT_TEST_MSVC:-$cache/msvc}

# lay_out_ground [--all | --bare DOWNLOADS]: fills D:\AI Tools, and names it and the compiler to the tests.
lay_out_ground() {
    # Microsoft's C runtime, which each Python brings. Wine's lacks a function that numpy calls, and makes cl write its
    # output byte by byte, which doubles the time of a compile.
    export WINEDLLOVERRIDES="$WINEDLLOVERRIDES;ucrtbase=n,b"
    # torch's OpenMP would ask for the NUMA layout, which Wine does not give.
    export KMP_AFFINITY=disabled
    "$cache/test-python-1/bin/python" "$root/tests/msvc/ground.py" "$cache" "$WINEPREFIX/drive_d/AI Tools" \
        --msvc "$test_msvc" --conda "$(conda_client)" "$@"
    cp --remove-destination "$(find "$WINEPREFIX/drive_d/AI Tools" -maxdepth 2 -name ucrtbase.dll -print -quit)" \
        "$WINEPREFIX/drive_c/windows/system32/"
    TORCHWRIGHT_TEST_MSVC=$(windows_path "$(realpath "$test_msvc")")
    export TORCHWRIGHT_TEST_MSVC TORCHWRIGHT_TEST_GROUND='D:\AI Tools'
}

# Unpacks the portable zip beside the rest, as a user would.
lay_out_program() {
    local zips=("$root"/build/packages/*-portable.zip)
    python3 -m zipfile --extract "${zips[-1]}" "$WINEPREFIX/drive_d/AI Tools"
    export TORCHWRIGHT_TEST_CLI='D:\AI Tools\Torchwright\torchwright-cli.exe'
}
