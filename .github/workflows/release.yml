name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

defaults:
  run:
    shell: bash

env:
  GH_TOKEN: ${{ github.token }}
  CARGO_PROFILE_RELEASE_STRIP: "true"

jobs:
  draft:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file CHANGELOG.md

  archive:
    needs: draft
    strategy:
      matrix:
        include:
          - { system: linux, os: ubuntu-latest }
          - { system: macos, os: macos-latest }
          - { system: windows, os: windows-latest }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      # In Debian 12, so that it needs no newer glibc than that has.
      - if: matrix.system == 'linux'
        run: docker run --rm -e CARGO_PROFILE_RELEASE_STRIP -v "$PWD:/src" -w /src rust:1.95-bookworm bash .ci/archive linux
      - if: matrix.system != 'linux'
        run: |
          rustup toolchain install 1.95 --profile minimal
          rustup default 1.95
          bash .ci/archive ${{ matrix.system }}
      - run: gh release upload "$GITHUB_REF_NAME" target/archives/mazerace-*

  web:
    needs: draft
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: |
          rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
          rustup default 1.95
          cargo install --locked trunk@0.21.14
          trunk build --release --locked
          cp LICENSE src/picture/fonts/OFL.txt dist
      - run: |
          (cd dist && zip -r ../mazerace-web.zip .)
          gh release upload "$GITHUB_REF_NAME" mazerace-web.zip
      - name: Put it on the gh-pages branch
        run: |
          touch dist/.nojekyll
          git checkout --orphan gh-pages
          git rm -r --cached --quiet .
          git --work-tree dist add --all
          git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com commit -m "$GITHUB_REF_NAME"
          git push --force origin gh-pages

  publish:
    needs: [archive, web]
    runs-on: ubuntu-latest
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft=false
