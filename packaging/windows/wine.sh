# shellcheck shell=bash disable=SC2154
# Sourced by the two scripts beside it: a Windows Python and a wine prefix, kept in $cache.

export WINEPREFIX=$cache/prefix WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
winpy=$cache/python
mingw=x86_64-w64-mingw32
ICU=78

# Wine needs valid standard streams, and a file or a closed one is not.
windows() { wine "$@" </dev/null 2>&1 | tr -d '\r'; }

make_python() {
  [ -e "$winpy/python.exe" ] && return
  micromamba create -q -y -p "$winpy" --platform win-64 -c conda-forge python=3.11
  rm -rf "${winpy:?}/lib" # Windows would confuse it with Lib
}

# Wine 8 lacks three things that Windows 10 has. They go into the prefix, never into the bundle.
make_prefix() {
  local system=$WINEPREFIX/drive_c/windows/system32 name
  if [ ! -e "$system/prefix-is-ready" ]; then
    windows wineboot -i
    windows winecfg -v win10
    wineserver -w
    # NumPy needs the whole C runtime.
    cp "$winpy/ucrtbase.dll" "$system"
    # QtCore needs ICU, under names that carry no version.
    micromamba create -q -y -p "$cache/icu" --platform win-64 -c conda-forge --no-deps "icu=$ICU"
    cp "$cache"/icu/Library/bin/icu{uc,dt}$ICU.dll "$system"
    {
      printf 'LIBRARY icuuc.dll\nEXPORTS\n'
      $mingw-objdump -p "$winpy/Lib/site-packages/PySide6/Qt6Core.dll" |
        grep -oiE '\bucnv_\w+' | sed "s/.*/& = icuuc$ICU.&_$ICU/"
    } >"$cache/icuuc.def"
    $mingw-gcc -shared -nostdlib -Wl,-e,0 "$cache/icuuc.def" -o "$system/icuuc.dll"
    # Qt's window plugin asks for the screen's colour profile, and accepts that there is none.
    for name in OpenColorProfileW WcsCreateIccProfile GetColorProfileFromHandle CloseColorProfile; do
      echo "__declspec(dllexport) long long $name(void) { return 0; }"
    done | $mingw-gcc -shared -x c - -o "$system/mscms.dll"
    touch "$system/prefix-is-ready"
  fi
  WINEDLLOVERRIDES+=";ucrtbase=n,b;mscms=n"
}
