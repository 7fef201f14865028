#!/usr/bin/env bash
# Runs tests with Python for Windows, under Wine: by default those of the store, batch, workers and command line.
#
#     scripts/wine.sh WORK_FOLDER [PYTEST_ARGUMENT...]
#
# Later runs reuse the work folder. Needs uv, micromamba and, from Debian 12:
#     apt-get install --no-install-recommends wine wine64 binutils-mingw-w64-x86-64
set -euo pipefail

mkdir -p "${1:?usage: scripts/wine.sh WORK_FOLDER [PYTEST_ARGUMENT...]}"
work=$(realpath "$1")
shift
# Dask's scheduler does not start under Wine 8.
[ $# -gt 0 ] || set -- tests/store tests/nightly tests/workers tests/cli --ignore tests/workers/test_cluster.py
cd "$(dirname "$0")/.."

version=3.12
python=$work/python
wine=$(dpkg -L wine64 | grep 'wine/wine64$')
export WINEPREFIX=$work/prefix WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe=d;ucrtbase=n,b"
export WINEPATH="Z:$python;Z:$python/Library/bin"
# Wine reads file names by the locale.
export LC_ALL=C.UTF-8

if [ ! -e "$work/ready" ]; then
  [ -e "$python/python.exe" ] ||
    micromamba create --quiet --yes --prefix "$python" --platform win-64 --channel conda-forge "python=$version"
  "$wine" wineboot --init
  "$wine" winecfg -v win10
  # Wine 8 lacks a function that Python's platform module reaches through _wmi,
  rm -f "$python/DLLs/_wmi.pyd"
  # and a library that pydantic-core needs, for which a forwarder will do.
  printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/forwarder.def"
  x86_64-w64-mingw32-as /dev/null -o "$work/empty.o"
  x86_64-w64-mingw32-ld -shared -e 0 "$work/empty.o" "$work/forwarder.def" \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
  touch "$work/ready"
fi

# Wine 8 lacks CopyFile2 too, and shutil does without it when it is absent.
echo 'import _winapi; del _winapi.CopyFile2' >"$python/Lib/site-packages/sitecustomize.py"

# The dependencies only: the tests import bookgen from this checkout.
uv pip install --quiet --target "$python/Lib/site-packages" --python-version "$version" \
  --python-platform x86_64-pc-windows-msvc --requirements pyproject.toml --extra test

# Python under Wine cannot use a Unix terminal or file as a standard stream, but it can use a pipe.
true | "$wine" "$python/python.exe" -m pytest -o "cache_dir=Z:$work/pytest" "$@" 2>&1 | cat
