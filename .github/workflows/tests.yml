# The tests on Windows and macOS. On Linux, .ci/run runs them with every other check.
name: Tests on Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      # Some tests compare stored files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - name: Install Pango on Windows
        if: runner.os == 'Windows'
        run: C:\msys64\usr\bin\bash -lc 'pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango'
      - name: Install Pango on macOS
        if: runner.os == 'macOS'
        run: brew install pango
      - run: pip install -e ".[dev]"
      # macOS drops DYLD_ variables as it starts a system shell, so this one is set inside it.
      - name: Run the tests
        shell: bash
        env:
          PYTHONUTF8: "1"
        run: |
          if [ "$RUNNER_OS" = macOS ]; then export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"; fi
          pytest -m ""
