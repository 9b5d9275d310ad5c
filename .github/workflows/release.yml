# Publishes a release when a tag such as v4.0.0 is pushed.
# It needs the two settings in docs/developers/testing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make test
      - name: Check that the tag is the game's version
        run: test "v$(.venv/bin/blackjack --version)" = "$GITHUB_REF_NAME"
      - run: make release
      - uses: actions/upload-artifact@v7
        with:
          name: images
          path: dist/release/images/new-pico-only-*.uf2
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/release

  other-computers:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'macOS'
        run: brew install micropython
      - if: runner.os == 'Windows'
        run: choco install make --yes --no-progress
      - run: python -m pip install --constraint constraints.txt --editable .
      - run: make try-out

  attach-images:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      NOTES: >-
        The UF2 files here are for a new Pico only, since they erase its saves. To update one,
        use Install or update on the game's site, or blackjack flash.
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: images
      # The release exists already if the tag was made on GitHub's own page.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes --notes "$NOTES"
      - run: gh release upload "$GITHUB_REF_NAME" ./*.uf2 --clobber

  publish-site:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
