# Builds each executable on its own system. A tag such as v1.0.0 also drafts a release that holds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, program: dist/linux/bezique, files: dist/*.tar.gz }
          - { os: windows-latest, program: dist/windows/Bezique.exe, files: dist/windows/* }
          - { os: macos-latest, program: dist/macos/Bezique.app/Contents/MacOS/Bezique, files: dist/*.zip }
          - { os: macos-15-intel, program: dist/macos/Bezique.app/Contents/MacOS/Bezique, files: dist/*.zip }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Get micromamba, whose Python runs on an old glibc
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - name: Install the system packages
        if: runner.os == 'Linux'
        run: |
          echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
          sudo env "PATH=$PATH" bash build/ship/debian.sh
      - name: Build
        run: python -m build.ship.make
      - name: Play a hand without a window
        timeout-minutes: 5
        run: ${{ matrix.program }} arena master casual --pairs 1
      - name: Play a hand in a real window
        if: runner.os == 'Linux'
        run: python -m build.ship.check --busy linux
      - uses: actions/upload-artifact@v7
        with:
          name: bezique-${{ runner.os }}-${{ runner.arch }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: >-
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes files/*
          --notes "These builds are unsigned: see [how to open one]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY#opening-a-downloaded-build)."
        env:
          GH_TOKEN: ${{ github.token }}
