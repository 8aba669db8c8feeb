name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # musl makes one binary for every distribution.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, program: railbird }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, program: railbird }
          - { os: macos-latest, target: aarch64-apple-darwin, program: railbird }
          - { os: macos-latest, target: x86_64-apple-darwin, program: railbird }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, program: railbird.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --profile dist --target "$TARGET"
      - name: Pack the program with its licence
        run: |
          cp "target/$TARGET/dist/$PROGRAM" .
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "railbird-$TARGET.zip" "$PROGRAM" LICENSE README.md
          else
            tar -czf "railbird-$TARGET.tar.gz" "$PROGRAM" LICENSE README.md
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: railbird-${{ matrix.target }}.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the binaries, making the release if there is none
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" railbird-* --clobber
