#!/usr/bin/env bash
# Installs what the Linux build and the release check need, and any packages named. For Debian or Ubuntu, as root.
set -euo pipefail

packages=(
    binutils xvfb openbox xdotool wmctrl imagemagick
    libx11-6 libxext6 libxcursor1 libxi6 libxfixes3 libxrandr2 libxss1  # SDL loads these at run time
    libgl1 libglx-mesa0 libgl1-mesa-dri  # for the GPU painter
    "$@"
)
# Debian's own Python comes without the library that PyInstaller bundles.
if [[ $(python3 -c 'import sys; print(sys.base_prefix)') == /usr ]]; then
    packages+=(python3-venv "libpython$(python3 -c 'import sys; print("%d.%d" % sys.version_info[:2])')")
fi

installed=$(dpkg-query --show --showformat '${Package} ${db:Status-Status}\n')
for package in "${packages[@]}"; do
    if ! grep -qxF "$package installed" <<<"$installed"; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive exec apt-get install -qq --yes --no-install-recommends "${packages[@]}"
    fi
done
