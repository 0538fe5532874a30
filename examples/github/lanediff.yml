# For .github/workflows/. The nightly jobs are for a fork of lanediff, and fail on a finding that corpus/ lacks.
# The pull-request job is for a fork of llvm-project whose variable LANEDIFF_REPOSITORY names a copy of lanediff,
# and fails on a regression. Each kind runs only where that variable says so.
name: lanediff
on:
  schedule:
    - cron: "0 22 * * *"
  workflow_dispatch:
  pull_request:
    paths: ["llvm/**"]

permissions:
  contents: read

jobs:
  fuzz:
    if: github.event_name != 'pull_request' && vars.LANEDIFF_REPOSITORY == ''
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
    if: ${{ !cancelled() && needs.fuzz.result != 'skipped' }}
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

  # Ten minutes of a pull request against its base branch's build.
  pull-request:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 300
    steps:
      - run: apt-get update && apt-get install -y git zstd
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.LANEDIFF_REPOSITORY }}
          path: lanediff
      - run: lanediff/scripts/build lanediff
      # The merge of the pull request into its base, whose first parent is that base.
      - uses: actions/checkout@v4
        with:
          path: llvm-project
          fetch-depth: 2
      - uses: actions/cache@v4
        with:
          path: ccache
          key: llvm-${{ github.event.pull_request.base.sha }}
          restore-keys: llvm-
      - name: Build the base branch, and then the pull request
        shell: bash
        run: |
          export CCACHE_DIR=$PWD/ccache
          merge=$(git -C llvm-project rev-parse HEAD)
          for side in "baseline $merge^1" "tested $merge"; do
            git -C llvm-project checkout --quiet "${side#* }"
            cmake -S llvm-project/llvm -B build -G Ninja -DCMAKE_BUILD_TYPE=Release \
              -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 -DLLVM_CCACHE_BUILD=ON \
              -DLLVM_ENABLE_ASSERTIONS=ON -DLLVM_ENABLE_PROJECTS=lld -DLLVM_TARGETS_TO_BUILD='AMDGPU;NVPTX'
            ninja -C build llc opt lld
            mkdir "${side% *}"
            cp -L build/bin/{llc,opt,ld.lld} "${side% *}"
          done
      - run: lanediff/build/lanediff fuzz --llvm tested --baseline baseline --time 10m --fail-on-new --out findings
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: findings
          path: findings
