# Builds wheels for every platform, tries each one, and attaches them to a draft release.
name: release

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
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, target: universal2-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: stable
          manylinux: auto
          args: --release --out dist
      - name: Solve a board and hunt a program
        shell: bash
        run: |
          python -m pip install --no-index --find-links dist tiltcart
          test "$(tiltcart solve --judge 13460 examples/marbles.txt)" = 5
          tiltcart hunt --json examples/carts_backtracking.py > hunt.json || test $? = 1
          grep shared-cell hunt.json
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.target }}
          path: dist

  draft:
    if: startsWith(github.ref, 'refs/tags/')
    needs: wheel
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*.whl
        env:
          GH_TOKEN: ${{ github.token }}
