name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    env:
      RELAYS: ${{ vars.PYGAMES_RELAY }}
    steps:
      - name: Check the relays
        run: |
          if grep -Eiq '(^|[[:space:]])ws://' <<< "$RELAYS"; then
            echo "::error::PYGAMES_RELAY names a ws:// relay. Give its wss:// address, because Pages uses HTTPS, where browsers block ws://."
            exit 1
          fi
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk
      - run: .ci/run
      - name: Build the site
        run: |
          set -o noglob # A password may hold * or ?.
          flags=()
          for relay in $RELAYS; do
            flags+=("--relay=$relay")
          done
          .venv/bin/pygames build out/site "${flags[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: out/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
