#!/usr/bin/env bash
# Installs what the tests of Windows and of the other agents need, into the tests' cache. npm fetches the agents
# themselves when a test first asks for one.
set -euo pipefail
cd "$(dirname "$0")/.."
cache=${HANDRAIL_TEST_CACHE:-$PWD/.cache}

from_conda_forge() { micromamba create --yes --quiet --channel conda-forge --prefix "$@"; }

[ -x "$cache/tools/bin/pwsh" ] || from_conda_forge "$cache/tools" nodejs=22 powershell

if ! command -v wine >/dev/null || ! command -v ld >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends wine wine64 binutils >/dev/null
fi

wine=$cache/wine
[ -f "$wine/ready" ] && exit
rm -rf "$wine"
CONDA_OVERRIDE_WIN=10 from_conda_forge "$wine/python" --platform win-64 python=3.12
mv "$wine/python/lib" "$wine/pip" # which Windows could not tell from Lib
rm "$wine/python/DLLs/_wmi.pyd"   # it crashes Wine 8
cp "$(find "$wine/pip" -name t64.exe)" "$wine/launcher.exe"
uv pip install --quiet --target "$wine/python/Lib/site-packages" --python-platform x86_64-pc-windows-msvc \
  --python-version 3.12 --requirements pyproject.toml

export WINEPREFIX=$wine/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
unshare --map-root-user --net sh -c 'wine wineboot -i && wine winecfg -v win10 && wineserver -w' </dev/null 2>&1 | cat
# Copier's pydantic needs a library that Wine 8 lacks, for one function that it has elsewhere.
printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$wine/library.def"
ld -m i386pep --shared -e 0 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" "$wine/library.def"
touch "$wine/ready"
