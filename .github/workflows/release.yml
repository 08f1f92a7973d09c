name: Release

on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: write

defaults:
  run:
    shell: bash

jobs:
  # The release stays a draft until every archive is in it.
  draft:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag names the package's version
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi
      - uses: taiki-e/create-gh-release-action@v1
        with:
          draft: true

  site:
    needs: draft
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: npm pack # which runs scripts/build
      - run: scripts/archive-site
      - run: gh release upload "$GITHUB_REF_NAME" target/quarte-site-*.tar.gz quarte-*.tgz --clobber
        env:
          GH_TOKEN: ${{ github.token }}

  command:
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        include:
          # With musl, and with Windows' C runtime linked in, the command needs nothing installed.
          - target: x86_64-unknown-linux-musl
            os: ubuntu-latest
          - target: aarch64-unknown-linux-musl
            os: ubuntu-24.04-arm
          - target: universal-apple-darwin
            os: macos-latest
          - target: x86_64-pc-windows-msvc
            os: windows-latest
            rustflags: -C target-feature=+crt-static
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@stable
      - run: scripts/notices command >THIRD-PARTY-NOTICES.txt
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: quarte
          target: ${{ matrix.target }}
          build-tool: cargo
          locked: true
          archive: $bin-$tag-$target
          leading-dir: true
          include: LICENSE-APACHE,LICENSE-MIT,THIRD-PARTY-NOTICES.txt,README.md
          checksum: sha256
        env:
          RUSTFLAGS: ${{ matrix.rustflags }}
      - name: Try the command
        run: |
          PATH=$PWD/target/${{ matrix.target }}/release:$PATH
          test "$(quarte count 4x8)" = 31088
          quarte find 10x10 --piece zebra --closed | quarte check -
          quarte magic census --shard 1/1000000
          test -s census/shard-1-of-1000000.json

  wheels:
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - run: scripts/notices wheel >THIRD-PARTY-NOTICES.txt
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out wheels
          manylinux: auto
      - name: Try the wheel
        run: |
          pip install wheels/*.whl numpy
          python -B -m unittest discover --start-directory python/tests
      - run: gh release upload "$GITHUB_REF_NAME" wheels/*.whl --clobber
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: [site, command, wheels]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
