name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # This image has rustup, Chrome with its driver, g++, Python and Java.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install 1.96 --profile default && rustup default 1.96
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/escape-bfs
            ~/.cache/.wasm-pack
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup/wasm-pack.js') }}
      - run: npm test
        env:
          CHROME_PATH: /usr/bin/google-chrome
      - name: Leave out the links that the tests of `check` wrote
        run: rm -rf dist/failures
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
