#!/usr/bin/env bash
# Builds the Windows installer into dist/, on Linux. See docs/installing.md.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=packaging/script.sh
. "$here/../script.sh"
need wine makensis x86_64-w64-mingw32-gcc micromamba rsync
on_own_screen
# shellcheck source=packaging/windows/wine.sh
. "$here/wine.sh"
copy=$cache/source
python=$cache/tools/bin/python

install_libraries() {
  local wanted
  wanted=$(cat pyproject.toml constraints.txt | sha256sum)
  [ "$(cat "$winpy/installed" 2>/dev/null)" = "$wanted" ] && return
  python3 -m venv "$cache/tools"
  "$python" -m pip install -q -c constraints.txt Cython 'setuptools>=77'
  "$python" - >"$cache/requirements.txt" <<'PYTHON'
import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
# pip reads markers for the system that it runs on, so PyInstaller's Windows needs are named too.
windows_only = ["pefile", "pywin32-ctypes"]
print(*project["dependencies"], *project["optional-dependencies"]["package"], *windows_only, sep="\n")
PYTHON
  local choice=(--platform win_amd64 --python-version 3.11 --only-binary=:all:
    -c constraints.txt -r "$cache/requirements.txt")
  "$python" -m pip download -q -d "$cache/wheels" "${choice[@]}"
  rm -rf "$winpy/Lib/site-packages"
  "$python" -m pip install -q --no-compile --no-index -f "$cache/wheels" "${choice[@]}" \
    --target "$winpy/Lib/site-packages"
  echo "$wanted" >"$winpy/installed"
}

# setup.py itself, with MinGW in place of this system's compiler. It rebuilds only what changed.
compile_engine() {
  CC=$mingw-gcc LDSHARED="$mingw-gcc -shared -s -static-libgcc" \
    CFLAGS="-DMS_WIN64 -Wa,-muse-unaligned-vector-move" \
    SETUPTOOLS_EXT_SUFFIX=.cp311-win_amd64.pyd \
    "$python" setup.py -q build_ext --inplace -I "$winpy/include" -L "$winpy" -l python311
}

step "Python, libraries and wine"
make_python
install_libraries
make_prefix

step "The engine"
rsync -a --delete --exclude={'/.*',/build,/dist,/runs,/tests,__pycache__,'*.egg-info','*.so','*.pyd'} \
  "$root/" "$copy"
cd "$copy"
compile_engine

step "The bundle"
WINEPATH=$(winepath -w "$winpy/Library/bin") windows "$winpy/python.exe" packaging/build.py --bundle-only

step "The installer"
# A 64-bit installer, because 64-bit wine alone cannot run any other.
"$python" packaging/nsis.py --target amd64-unicode ${quick:+--quick}
mkdir -p "$root/dist"
cp -v dist/*-setup.exe "$root/dist"
step "Built"
