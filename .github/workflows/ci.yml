name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "23 2 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: ci-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Check ${{ matrix.script }}
    strategy:
      fail-fast: false
      matrix:
        # Each night, and by hand: both crash matrices and all the rough seeds. Otherwise the checks, with a sample of those.
        script: ${{ fromJSON((github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') && '["test:crash", "test:rough"]' || '[""]') }}
    runs-on: ubuntu-24.04
    timeout-minutes: ${{ matrix.script && 300 || 60 }}
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      # The oldest Node that the CLI supports. .ci/run adds Node 24 for the Action.
      - uses: actions/setup-node@49933ea5288caeca8642d1e84afbd3f7d6820020 # v4.4.0
        with:
          node-version: "20.20"
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - name: Allow the sandbox its user namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run ${SCRIPT:+"$SCRIPT"}
        env:
          SCRIPT: ${{ matrix.script }}
