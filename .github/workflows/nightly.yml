# Builds the missing days, keeps the whole site on the branch `archive`, and deploys it to GitHub Pages.
name: Nightly build

on:
  schedule:
    - cron: "23 2 * * *" # not on the hour, when GitHub is busiest and drops scheduled runs
  push:
    branches: [main, master]
  workflow_dispatch:
    inputs:
      refresh_future:
        description: Remake the days that have not begun, after a change of config
        type: boolean
        default: false

# A run waits for the one before it, and never cancels it.
concurrency:
  group: nightly-build
  cancel-in-progress: false

permissions: {}

env:
  # What pip installs. Change it to upgrade Puzzlepack.
  PUZZLEPACK_SOURCE: "."

jobs:
  build:
    # A trial on another branch would put its days into the archive for good.
    if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: write # to push the archive branch
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Puzzlepack
        run: python -m pip install --constraint constraints.txt "$PUZZLEPACK_SOURCE"
      - name: Fetch the archive
        run: |
          # An unreachable remote stops the run here. It must never pass for an empty archive.
          branch=$(git ls-remote --heads origin refs/heads/archive)
          if [ -n "$branch" ]; then
            git fetch --depth 1 origin archive
            git worktree add -B archive _site FETCH_HEAD
          else
            git worktree add --detach _site
            git -C _site switch --orphan archive
          fi
      - name: Build
        env:
          REFRESH_FUTURE: ${{ inputs.refresh_future }}
        run: |
          if [ "$REFRESH_FUTURE" = true ]; then set -- --refresh-future; fi
          puzzlepack build --out _site "$@"
      - name: Verify
        run: puzzlepack verify _site
      - name: Save the archive
        run: |
          git -C _site add --all
          if ! git -C _site diff --cached --quiet; then
            git -C _site -c user.name="github-actions[bot]" \
              -c user.email="github-actions[bot]@users.noreply.github.com" \
              commit --quiet --message "Build $(date -u +%F)"
            git push origin archive
          fi
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  status:
    needs: deploy
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Puzzlepack
        run: python -m pip install --constraint constraints.txt "$PUZZLEPACK_SOURCE"
      - name: Check that a week of puzzles is left
        run: |
          git fetch --depth 1 origin archive
          git worktree add --detach _published FETCH_HEAD
          puzzlepack status _published --min-days 7
