name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: .ci/run

  executable:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # An old Ubuntu, as the executable needs a C library at least as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      - run: uv run tools/build_executable.py
      - name: Draw a level with it
        run: dist/shakawake render heyawake:1 --out level.png && test -s level.png
      - name: Pack it, which keeps its permission to run
        run: tar -czf "shakawake-$RUNNER_OS.tar.gz" -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: shakawake-${{ runner.os }}
          path: shakawake-*.tar.gz
