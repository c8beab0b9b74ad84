#!/bin/sh
# Puts Bezique in this user's applications menu. The game also runs without it, from wherever it lies.
set -eu
from=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
to=$data/bezique-program

mkdir -p "$to" "$data/applications"
install -m 755 "$from/bezique" "$to"
install -m 644 "$from/bezique.png" "$from/THIRD-PARTY-NOTICES.txt" "$to"
{
    # Whole paths, since a desktop's PATH may not reach the user's folders.
    grep -v -e '^Exec=' -e '^Icon=' "$from/bezique.desktop"
    printf 'Exec="%s/bezique"\nIcon=%s/bezique.png\n' "$to" "$to"
} >"$data/applications/bezique.desktop"
echo "Bezique is in the menu. To remove it, delete $to and $data/applications/bezique.desktop"
