#!/usr/bin/env bash
# Installs, tries and uninstalls the Windows installer in dist/. Use the build's --cache folder.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=packaging/script.sh
. "$here/../script.sh"
need wine xdotool import
on_own_screen
# shellcheck source=packaging/windows/wine.sh
. "$here/wine.sh"
[ -e "$winpy/installed" ] || fail "run build-under-wine.sh with this --cache first"
make_prefix
user=$WINEPREFIX/drive_c/users/$(whoami)
program=$user/AppData/Local/Programs/cupsandcards
records=$user/AppData/Local/cupsandcards
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Cups & Cards.lnk"
exchange=$WINEPREFIX/drive_c/exchange exchange_inside=C:/exchange
rm -rf "$records" "$exchange"
mkdir "$exchange"

app() { windows "$program/cupsandcards.exe" --data-dir "$(winepath -w "$records")" "$@"; }

if [ -n "$older" ]; then
  step "The earlier release"
  windows "$older" /S
  play_in
fi

step "Install"
windows "dist/cupsandcards-$version-windows-x64-setup.exe" /S
[ -e "$shortcut" ] || fail "there is no Start Menu entry"
$mingw-objdump -p "$program/cupsandcards.exe" | grep "Windows GUI" || fail "it would open a console"
if [ -n "$older" ]; then find_whole; fi

step "Self-test"
self_test
here_too=$(QT_QPA_PLATFORM=offscreen .venv/bin/python -c \
  "from desktop.launch.inventory import dailies_digest; print(dailies_digest())")
grep -qx "dailies: $here_too" "$cache/self-test.txt" || fail "the Dailies differ from those here"

step "Start"
windows "$program/cupsandcards.exe" &
timeout 90 xdotool search --sync --onlyvisible --name "Cups & Cards" >/dev/null
sleep 5
import -window root "$cache/screenshot.png"
wineserver -k
wait

step "Uninstall"
windows "$program/uninstall.exe" /S
wineserver -w
if [ -e "$program" ] || [ -e "$shortcut" ]; then fail "files were left behind"; fi
[ -s "$records/records.sqlite3" ] || fail "the records are gone"
step "All passed. Look at $cache/screenshot.png"
