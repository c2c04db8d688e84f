# Runs the tests on every system, builds and tries a wheel for each, and attaches them to a draft release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - run: rustup update stable
      # Without CI set, a test whose tool the system lacks, such as tmux, is skipped.
      - run: env -u CI cargo +stable test --locked
        shell: bash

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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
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
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.target }}
          path: dist

  draft:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, wheel]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*.whl
        env:
          GH_TOKEN: ${{ github.token }}
