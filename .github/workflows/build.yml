# Tests on Linux, macOS and Windows, and builds the program, the wheels and the static site.
# It has been checked with actionlint (`just workflow`), and has not been run.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  # The oldest Rust that Cargo.toml allows.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --no-fail-fast

  # Everything else that a change must pass: lints, the pages, Python and the released interface.
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # The check of the interface reads the first release from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  program:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked --path . --root installed --no-track
      - name: Count the 4,865,609 paths of five plies
        run: installed/bin/plyworks perft 5 --format json | jq --exit-status '.nodes == 4865609'
      # An artifact would lose the permission to run it, which an archive keeps.
      - run: |
          cp LICENSE-* installed/bin
          tar -czf plyworks.tar.gz -C installed/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: plyworks-${{ runner.os }}-${{ runner.arch }}
          path: plyworks.tar.gz
          if-no-files-found: error

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The oldest that the wheel is for. It serves all later ones too.
          python-version: "3.10"
      # On Linux this builds in a manylinux container, so that the wheel runs on older systems.
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          manylinux: auto
          args: --locked --manifest-path crates/python/Cargo.toml --out wheels
      - run: python -m pip install wheels/*.whl pytest pandas nbclient ipykernel
      - run: python -m pytest -q crates/python
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ runner.os }}-${{ runner.arch }}
          path: wheels/*.whl
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo run --locked --release -p plyworks-site --features builder --example build-site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: target/site
          if-no-files-found: error
