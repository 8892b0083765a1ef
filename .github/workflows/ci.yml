name: Test and publish

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each branch, so that an older build cannot be published over a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        # The oldest that the package allows, and those that are in support.
        node: [20, 22, 24]
    # .ci/run installs Debian's browsers; Ubuntu has two of them only as snaps.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v5
        with:
          # The package's tests install it from this repository, which needs its history.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Lint and test
        # Git and Firefox refuse folders that belong to another user, as the runner's do.
        run: |
          chown -R root .
          HOME=/root .ci/run
      - uses: actions/upload-pages-artifact@v5
        if: matrix.node == 24
        with:
          path: dist/site
      - uses: actions/upload-artifact@v4
        if: matrix.node == 24 && github.ref_type == 'tag'
        with:
          name: dist
          path: |
            dist/site
            dist/linkcore-*.tgz

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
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

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - name: Attach the site and the package to the tag's release
        run: |
          zip -qr lianliankan-site.zip site
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" lianliankan-site.zip linkcore-*.tgz --clobber
