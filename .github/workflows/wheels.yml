# Builds the Python package for each platform, tries each wheel, and keeps the files for download.
name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --manifest-path python/Cargo.toml --profile python --out dist
          # One wheel serves both kinds of Mac.
          target: ${{ runner.os == 'macOS' && 'universal2-apple-darwin' || '' }}
          manylinux: auto
      - name: Test the wheel
        shell: bash
        run: |
          python -m pip install dist/*.whl pytest numpy networkx
          python -m pytest python/tests
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  sdist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --manifest-path python/Cargo.toml --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: sdist
          path: dist
