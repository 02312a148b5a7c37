name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The wiki tests use Debian's MediaWiki, which xtask installs when it runs as root.
    container: node:22-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.96.0
        with:
          targets: wasm32-unknown-unknown
          components: clippy, rustfmt
      - uses: actions/cache@v4
        with:
          path: ~/.cache/sneaksense
          key: tools-debian-${{ hashFiles('Cargo.toml', 'crates/xtask/src/tools/rust.rs') }}
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
