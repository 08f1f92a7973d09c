name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time on each branch, so that an older commit is never published over a newer one.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # Pages refuses a run with two artifacts of one name, so each attempt has its own. The name is
    # handed on, since an attempt may repeat `publish` alone.
    outputs:
      artifact: site-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/quarte
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('scripts/toolchain.sh') }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: ${{ runner.os }}-${{ hashFiles('scripts/toolchain.sh') }}-
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          name: site-${{ github.run_attempt }}
          path: dist

  # This fails until Settings → Pages → Source is "GitHub Actions". See docs/hosting.md.
  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ needs.test.outputs.artifact }}
