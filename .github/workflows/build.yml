name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install --yes xvfb xclip xdotool fonts-nanum
      - run: .ci/run

  executable:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      # uv's own Python is built for old systems, so the executable does not need one as new as the runner.
      UV_PYTHON_PREFERENCE: only-managed
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          # Before 3.13, each start of a worker shows the busy cursor on Windows.
          python-version: "3.13"
      - run: uv run tools/build_executable.py
      - name: Open the window on a virtual screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install --yes xvfb xdotool
          xvfb-run --auto-servernum uv run --no-project tools/try_window.py
      - name: Open the window
        if: runner.os != 'Linux'
        run: uv run --no-project tools/try_window.py
      - uses: actions/upload-artifact@v6
        with:
          name: shakawake-${{ runner.os }}
          path: |
            dist/shakawake-*.tar.gz
            dist/shakawake-*.zip
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: executable
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: builds
          merge-multiple: true
      - name: Fetch the source of pygame-ce, which the LGPL wants offered in the same place
        run: |
          version=$(tar -xOf builds/*-linux-*.tar.gz NOTICES.txt | sed -n 's|.*/pygame-ce/tree/||p')
          gh api "repos/pygame-community/pygame-ce/tarball/$version" > "builds/pygame-ce-$version-source.tar.gz"
      - name: Attach it and the three builds to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" builds/* --clobber
