#!/usr/bin/env bash
# Tries the .deb and the tarball in dist/ on a minimal Debian with no Python. Needs root.
set -euo pipefail
# shellcheck source=packaging/script.sh
. "$(dirname "$(realpath "$0")")/../script.sh"
need debootstrap dpkg-deb xdotool import unshare python3
on_own_screen
base=$cache/minimal system=$cache/system
deb=$(ls dist/cupsandcards_"$version"_*.deb)
tarball=$(ls dist/cupsandcards-"$version"-linux-*.tar.gz)
program=cupsandcards records=/root/.local/share/cupsandcards
exchange=$system/tmp exchange_inside=/tmp

# The mounts are private, so they end with each command. X is reached by its abstract socket.
inside() {
  # shellcheck disable=SC2016
  unshare --mount bash -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
    "$system" env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" \
    DEBIAN_FRONTEND=noninteractive QT_QPA_PLATFORM=xcb "$@"
}

install() { inside apt-get install -y -qq --no-install-recommends "$1" >/dev/null; }

app() { inside "$program" --data-dir $records "$@"; }

step "A minimal system"
if [ ! -e "$base/ready" ]; then
  debootstrap --variant=minbase bookworm "$base" ${MIRROR:+"$MIRROR"} >/dev/null
  touch "$base/ready"
fi
rm -rf --one-file-system "$system"
cp -a "$base" "$system"
cp "$XAUTHORITY" "$system/root/.Xauthority"
cp "${older:-$deb}" "$system/tmp/first.deb"
inside apt-get update -qq

step "Install"
install /tmp/first.deb
if compgen -G "$system/usr/bin/python*"; then fail "this system has Python"; fi
play_in

step "Upgrade"
rm -rf "$cache/next"
dpkg-deb --raw-extract "$deb" "$cache/next"
sed -i "s/^Version: .*/&+next/" "$cache/next/DEBIAN/control"
dpkg-deb -Znone --build "$cache/next" "$system/tmp/next.deb" >/dev/null
install /tmp/next.deb
inside dpkg --status cupsandcards | grep "^Version: $version+next"
find_whole
self_test
grep -qx "platform: xcb" "$cache/self-test.txt" || fail "the xcb plugin was not used"

step "Start"
# The records are in Chinese, for which the package recommends a font.
install "$(dpkg-deb --field "$deb" Recommends | cut -d' ' -f1)"
inside timeout 20 cupsandcards &
timeout 15 xdotool search --sync --onlyvisible --name "Cups & Cards" >/dev/null
sleep 2
import -window root "$cache/screenshot.png"
wait $! || [ $? = 124 ] || fail "the app did not keep running"

step "Uninstall"
inside apt-get purge -y -qq cupsandcards >/dev/null
if find "$system/usr" -iname '*cupsandcards*' | grep .; then fail "files were left behind"; fi

step "The tarball, on the same records"
tar -xf "$tarball" -C "$system/opt"
program=/opt/cupsandcards/cupsandcards
self_test
step "All passed. Look at $cache/screenshot.png"
