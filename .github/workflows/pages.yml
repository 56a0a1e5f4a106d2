# Publishes the game to GitHub Pages. Under the repository's Settings, Pages, the source must be "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One at a time, and none cut off halfway.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      CGO_ENABLED: "0"
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
      - name: Install the packer that makes the download smaller, and the fonts that the tests set text in
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xz-utils fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
      - name: Run the tests that need no display or browser
        run: go test -short ./...
      - name: Build the site
        # Without xz or npm the download would be twice the size.
        run: |
          xz --version
          npm --version
          go run ./tools/web -out dist/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  # Only this job may publish, and it runs none of the repository's code.
  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
