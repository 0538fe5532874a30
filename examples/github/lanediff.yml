# For .github/workflows/ of a fork of lanediff. The job fails on a finding that corpus/ lacks.
name: lanediff
on:
  schedule:
    - cron: "0 22 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 300
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      - run: >
          scripts/fuzz --out shards/${{ matrix.shard }} --shard ${{ matrix.shard }}/4
          --seed ${{ github.run_id }} --time 4h --known corpus
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: shards/${{ matrix.shard }}

  report:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: scripts/build lanediff
      - run: build/lanediff report shards --out report --fail-on-new
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report
          path: report
