#!/bin/sh
# Puts Turncoat in this user's application menu, and has it open turncoat:// links and saved
# games. Run it again after moving the folder. With --remove, it takes all that back.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/turncoat.desktop
icon=$data/icons/hicolor/scalable/apps/turncoat.svg
types=$data/mime/packages/turncoat.xml

case ${1:-} in
"")
    mkdir -p "${entry%/*}" "${icon%/*}" "${types%/*}"
    # A desktop entry escapes once for the quotes and once more for the file.
    program=$(printf '%s' "$here/turncoat" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    grep -v '^Exec=' "$here/turncoat.desktop" >"$entry"
    printf 'Exec="%s" %%u\n' "$program" >>"$entry"
    cp "$here/turncoat.svg" "$icon"
    cp "$here/turncoat-mime.xml" "$types"
    echo "Turncoat is in your menu."
    ;;
--remove)
    rm -f "$entry" "$icon" "$types"
    echo "Turncoat is out of your menu. Your saved games are untouched."
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

if [ -d "$data/mime/packages" ] && command -v update-mime-database >/dev/null; then
    update-mime-database "$data/mime"
fi
if [ -d "$data/applications" ] && command -v update-desktop-database >/dev/null; then
    update-desktop-database "$data/applications"
fi
