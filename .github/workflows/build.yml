name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build needs the glibc that it was made with, so it is made on the oldest system.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Test, with the system packages
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python run.py test

      - name: Install NSIS
        if: github.ref_type == 'tag' && runner.os == 'Windows'
        run: choco install --yes --no-progress nsis
      - name: Build the installers, and run the bundle's self-test
        if: github.ref_type == 'tag'
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} python run.py package
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.os }}
          path: dist/*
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
          merge-multiple: true
      - name: Attach the installers and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum cupsandcards* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes cupsandcards* SHA256SUMS
