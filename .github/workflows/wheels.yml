# Builds the pure wheel and the compiled ones, and publishes nothing. See docs/benchmarks.md.
name: Build the wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pure:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - run: pipx run build --wheel
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-pure
          path: dist/*.whl
          if-no-files-found: error

  compiled:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - run: pipx run --spec "cibuildwheel~=4.4" cibuildwheel --output-dir dist
        env:
          CIBW_BUILD: cp315-*
          CIBW_SKIP: "*-musllinux_*"
          CIBW_ARCHS: auto64
          CIBW_ENVIRONMENT: CARDGEN_COMPILE=1
          CIBW_TEST_COMMAND: cardgen playtest standard --games 200 --json
      - uses: actions/upload-artifact@v7
        with:
          name: wheels-${{ matrix.os }}
          path: dist/*.whl
          if-no-files-found: error
