# Pull requests are checked, and get a preview to download. The default branch is published to GitHub Pages
# (first choose Settings > Pages > Source > GitHub Actions). A release gets the packs attached.
name: Gravepress

env:
  # Where to install Gravepress from, in the form git+https://HOST/OWNER/gravepress@COMMIT. Write it between the
  # last two quotes, or set a repository variable of this name. A package of that name elsewhere is not this one.
  GRAVEPRESS_URL: ${{ vars.GRAVEPRESS_URL || '@URL@' }}

on:
  push:
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  build:
    if: github.event_name != 'push' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          lfs: true
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Pango
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Install Gravepress
        working-directory: ${{ runner.temp }}
        run: |
          case "$GRAVEPRESS_URL" in
            git+*) python -m pip install --quiet "$GRAVEPRESS_URL" ;;
            *) echo "::error::Set GRAVEPRESS_URL at the top of .github/workflows/gravepress.yml"; exit 2 ;;
          esac
      - name: Check
        # A draft's problems are shown here too, but only the build decides.
        run: gravepress check --format github || [ $? -eq 1 ]
      - name: Restore the cache, and save it afterwards
        uses: actions/cache@v4
        with:
          path: ~/.cache/gravepress
          key: gravepress-${{ github.sha }}
          restore-keys: gravepress-
      - name: Build
        run: gravepress build --out "$RUNNER_TEMP/site"
      - name: Upload the preview
        uses: actions/upload-artifact@v4
        with:
          name: preview
          path: ${{ runner.temp }}/site
      - name: Upload the site
        if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  pages:
    needs: build
    if: github.event_name == 'push'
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

  release:
    needs: build
    if: github.event_name == 'release'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: preview
          path: site
      - name: Attach the packs
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" site/packs/*.pdf --clobber
