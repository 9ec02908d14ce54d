# Pull requests are checked, and get a preview to download. The default branch is published to GitHub Pages
# (first choose Settings > Pages > Source > GitHub Actions). A tag gets a draft release, with the packs attached.
#
# GitHub Pages is public, even if this repository is private: anyone can read the keeper's editions there.
# To publish only what players may see, add --audience players to the Build step.
name: Gravepress

env:
  # Where to install Gravepress from, in the form git+https://HOST/OWNER/gravepress@COMMIT. It is written here, since
  # a fork's pull request is given no variables or secrets. A package of that name elsewhere is not this one.
  GRAVEPRESS_URL: "@URL@"

  # What a release has besides the packs' usual PDFs. Write any of these between the quotes, with spaces between them:
  #   --epub                         an e-book of each pack and story
  #   --printer lulu  --printer kdp  each pack's interior and cover, as a paperback
  #   --paper 6x9                    this paper, in place of those in gravepress.yaml; give it again for another
  # For example: "--epub --printer lulu --paper 6x9". None of this goes to GitHub Pages.
  RELEASE_OPTIONS: ""

on:
  push:
  pull_request:
  workflow_dispatch:
    inputs:
      tag:
        description: The name of the release to draft, such as v1.0
        required: true

permissions:
  contents: read

jobs:
  build:
    if: >-
      github.event_name != 'push' || github.ref_type == 'tag'
      || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          lfs: true
          persist-credentials: false
      - uses: actions/setup-python@v7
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
      - name: Restore the cache, and save it afterwards
        uses: actions/cache@v6
        with:
          path: ~/.cache/gravepress
          key: gravepress-${{ github.sha }}
          restore-keys: gravepress-
      - name: Check
        # Only the build decides, since a story marked as a draft may have errors. It marks what only it can find.
        run: gravepress check --format github || [ $? -eq 1 ]
      - name: Build
        env:
          OPTIONS: >-
            ${{ (github.event_name == 'workflow_dispatch' || github.ref_type == 'tag') && env.RELEASE_OPTIONS || '' }}
        # xargs keeps quoted words together, as in --stamp 'Playtest 3', and runs none of them.
        run: echo "$OPTIONS" | xargs gravepress build --out "$RUNNER_TEMP/site"
      - name: Upload the preview
        uses: actions/upload-artifact@v7
        with:
          name: preview
          path: ${{ runner.temp }}/site
      - name: Upload the site
        if: github.event_name == 'push' && github.ref_type == 'branch'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  pages:
    needs: build
    if: github.event_name == 'push' && github.ref_type == 'branch'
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
        uses: actions/deploy-pages@v5

  release:
    needs: build
    if: github.event_name == 'workflow_dispatch' || github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: preview
          path: site
      - name: Attach the packs
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ inputs.tag || github.ref_name }}
        # An immutable release takes no files once it is published, so they go on a draft, which you then publish.
        run: |
          shopt -s nullglob
          packs=(site/packs/*.pdf site/packs/*.epub site/library/*/*.epub)
          if [ ${#packs[@]} -eq 0 ]; then
            echo "::notice::This build has no packs, so no release was drafted."
            exit 0
          fi
          has_packs='any(.assets[]; .name | endswith(".pdf") or endswith(".epub"))'
          which="if .isDraft then \"draft\" elif $has_packs then \"finished\" else \"empty\" end"
          if ! state=$(gh release view "$TAG" --json isDraft,assets --jq "$which"); then
            gh release create "$TAG" "${packs[@]}" --draft --target "$GITHUB_SHA" --title "$TAG" --notes ""
            echo "::notice::The packs are on a draft release. Publish it from the repository's Releases page."
          elif [ "$state" = finished ]; then
            echo "::notice::This release is published and has its packs, so it was left as it is."
          elif ! gh release upload "$TAG" "${packs[@]}" --clobber; then
            echo "::error::The packs were refused. If the release is immutable, run this workflow with a new name."
            exit 1
          elif [ "$state" = draft ]; then
            # Publishing must tag the commit that these packs were built from.
            gh release edit "$TAG" --tag "$TAG" --target "$GITHUB_SHA"
          fi
