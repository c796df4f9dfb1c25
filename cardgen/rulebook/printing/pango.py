"""Installation instructions for Pango, WeasyPrint's text layout library."""

import platform
import sys

_LINUX_INSTALL_COMMANDS = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "ubuntu": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "rhel": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "apk add pango harfbuzz-subset",
    "suse": "sudo zypper install pango libharfbuzz-subset0",
}


def get_install_instructions() -> str:
    if sys.platform == "darwin":
        return (
            "run: brew install pango; if it is still not found, also run: "
            'export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib:$DYLD_FALLBACK_LIBRARY_PATH"'
        )
    if sys.platform == "win32":
        return (
            "install MSYS2 from msys2.org, then run in its UCRT64 shell: "
            "pacman -S mingw-w64-ucrt-x86_64-pango; if MSYS2 is not in C:\\msys64, also set "
            "WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin directory"
        )
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    for system in f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split():
        if system in _LINUX_INSTALL_COMMANDS:
            return f"run: {_LINUX_INSTALL_COMMANDS[system]}"
    return "add the package 'pango' with your system's package manager"
