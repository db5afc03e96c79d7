# A tag such as v1.2.0 builds the downloads, and publishes them as a release. The web page also goes
# to the repository's Pages site, whose source must be set to "GitHub Actions".
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  # Links to lists and to the daily puzzle lead to the Pages site, so its address is built in.
  address:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url }}/
    steps:
      - id: pages
        uses: actions/configure-pages@v5

  package:
    needs: address
    permissions:
      contents: read
    strategy:
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: ubuntu-latest, target: wasm32-unknown-unknown }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      TARGET: ${{ matrix.target }}
      SPINCADE_ADDRESS: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the crate's version
        run: grep -q "^version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install 1.95.0 --profile minimal --target "$TARGET" && rustup default 1.95.0
      - run: .ci/packaging/package "$TARGET"
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.target }}
          path: target/downloads/
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes spincade*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: release
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: download-wasm32-unknown-unknown
          path: site
      - run: cp site/spincade.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
