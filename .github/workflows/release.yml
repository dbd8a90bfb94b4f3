# Tests and packages the game on each system. For a tag, it attaches the downloads to a release,
# and publishes the browser version on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest on offer, since the program needs a glibc as new as its builder's.
          - { system: linux, runner: ubuntu-22.04, test: scripts/test }
          - { system: windows, runner: windows-latest, test: cargo test --locked }
          - { system: macos, runner: macos-latest, test: cargo test --locked }
          - { system: web, runner: ubuntu-latest, test: CHROMIUM=google-chrome scripts/test-web }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 180
    env:
      # Where the links that a desktop's game makes will lead.
      BATTLESIM_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - if: matrix.system == 'web'
        uses: mamba-org/setup-micromamba@v2
      - uses: Swatinem/rust-cache@v2
      - run: ${{ matrix.test }}
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/battlesim-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - uses: softprops/action-gh-release@v2
        with:
          files: dist/*
          fail_on_unmatched_files: true

  pages:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: web
      - run: unzip -q battlesim-*-web.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
