# shellcheck shell=bash disable=SC2154 # root comes from common.sh.
# The window's benchmark, on a virtual X server so that painting is real.

bench_window() (
    need_packages xvfb xauth
    build_preset release bench-window
    local program=$root/build/release/bin/bench-window folder
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    export TORCHWRIGHT_HOME=$folder/home QT_QPA_PLATFORM=xcb
    export -f time_window_starts
    # shellcheck disable=SC2016 # The inner shell expands these.
    xvfb-run -a -s '-screen 0 1920x1080x24 -noreset' bash -ec '"$1" open "$2"; "$1" live "$2"; time_window_starts "$1"' \
        bash "$program" "$folder"
)

# time_window_starts PROGRAM: from the start of the process until Home is painted.
time_window_starts() {
    local began painted
    for _ in 1 2 3 4 5 6 7 8 9; do
        began=$(date +%s%N)
        painted=$("$1")
        echo $(((painted - began) / 1000000))
    done | sort -n | xargs | awk '{ print "first window: median " $5 " ms of 9 starts (" $1 " to " $9 ")" }'
}
