#!/bin/sh
# Install the named programs (chromium, firefox, webkit, calc) and a Bengali font, if missing.
set -eu

DRIVERS=.venv/drivers
missing=""

has() { command -v "$1" >/dev/null; }
need() { has "$1" || missing="$missing $2"; }

for program in "$@"; do
    case $program in
    chromium)
        has chromium-browser || has google-chrome || need "${CHROMIUM:-chromium}" chromium
        # The tests are quicker in this one. Debian has it; Ubuntu does not.
        if [ -z "${CHROMIUM:-}" ] && grep -qsx ID=debian /etc/os-release; then
            need chromium-headless-shell chromium-headless-shell
        fi
        ;;
    firefox)
        has firefox || need firefox-esr firefox-esr
        if ! has geckodriver && [ ! -x $DRIVERS/bin/geckodriver ]; then
            if ! has micromamba; then
                echo "Debian has no geckodriver. Put it on PATH, or install micromamba." >&2
                exit 1
            fi
            micromamba create --yes --quiet --prefix "$PWD/$DRIVERS" \
                --override-channels --channel conda-forge geckodriver
        fi
        ;;
    webkit)
        need WebKitWebDriver webkit2gtk-driver
        need xvfb-run xvfb
        need xauth xauth
        need dbus-launch dbus-x11
        ;;
    calc)
        # Debian's other LibreOffice packages have soffice too, but cannot open a workbook.
        if has apt-get; then need localc libreoffice-calc; else need soffice libreoffice-calc; fi
        ;;
    esac
done
# macOS has no fc-list, and ships a Bengali font.
[ "$(uname)" = Darwin ] || fc-list :lang=bn 2>/dev/null | grep -qi 'Noto Sans Bengali' ||
    missing="$missing fontconfig fonts-noto-core"
[ -n "$missing" ] || exit 0

if ! has apt-get; then
    echo "Please install:$missing. If Chromium is not on PATH, set CHROMIUM to it." >&2
    exit 1
fi
sudo=""
[ "$(id -u)" = 0 ] || sudo="sudo"
$sudo apt-get update -qq
# shellcheck disable=SC2086  # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
