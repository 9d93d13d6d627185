name: Test and publish

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian has Chromium, Firefox and the pinned sources as plain packages.
    container: debian:12
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: HOME=/root tests/run # Firefox refuses a home folder that its user does not own
      # GitHub knows the site's address, also for OWNER.github.io and for a domain of one's own.
      - id: site
        if: github.event_name == 'push' && github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v6
      - if: steps.site.outputs.base_url
        run: HOME=/root deploy/build web
        env:
          TIPPSTUBE_SITE_URL: ${{ steps.site.outputs.base_url }}
      - if: steps.site.outputs.base_url
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
