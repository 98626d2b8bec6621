# shellcheck shell=bash disable=SC2034,SC2154
# Sourced by the build and check scripts: reads their options and moves to the project's root.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
script=$(realpath "$0")
cache='' quick='' older='' stored=0

fail() {
  echo "${script##*/}: $*" >&2
  exit 1
}

step() { echo "== $* (${SECONDS} s)"; }

need() {
  local program
  for program; do
    command -v "$program" >/dev/null || fail "$program is not installed: see docs/installing.md"
  done
}

# Starts the script again under Xvfb, so that no window opens on the user's desktop.
on_own_screen() {
  [ -n "${ON_OWN_SCREEN:-}" ] && return
  need xvfb-run
  ON_OWN_SCREEN=1 exec xvfb-run -a -s "-screen 0 1400x900x24 -noreset" "$script" --cache "$cache" \
    ${quick:+--quick} ${older:+--over "$older"}
}

# A check defines `app`, which runs the installed program on its records, and the folder `exchange`,
# which that program knows as `exchange_inside`.

# Plays two more games.
self_test() {
  app --self-test | tee "$cache/self-test.txt"
  stored=$((stored + 2))
  [ "$(tail -1 "$cache/self-test.txt")" = "games stored: $stored" ] || fail "expected $stored games"
}

# Before an upgrade. The import has rated games, Dailies, reviews and drills of both games.
play_in() {
  self_test
  cp tests/desktop/records/fixtures/export-2.json "$exchange/played.json"
  app --import "$exchange_inside/played.json"
  stored=$((stored + 19)) # its two entered games are not counted
  app --export "$exchange_inside/before.json"
}

# After it.
find_whole() {
  app --export "$exchange_inside/after.json"
  python3 packaging/upgrade.py "$exchange"/{before,after}.json
}

read_options() {
  while [ $# -gt 0 ]; do
    case $1 in
      --cache) cache=${2:-} && shift ;;
      --quick) quick=1 ;;
      --over) older=$(realpath -e "${2:-}") && shift || exit ;;
      *) cache='' && break ;;
    esac
    shift || break
  done
  [ -n "$cache" ] || fail "usage: --cache FOLDER (for the slow parts) [--quick (compress less)]
  [--over INSTALLER (an earlier release's, for a check to upgrade from)]"
  mkdir -p "$cache"
  cache=$(realpath "$cache")
}

read_options "$@"
cd "$root" || exit
version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' desktop/__init__.py)
