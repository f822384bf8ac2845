name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: ['20', 'lts/*']
        script: [run, run-rest]
    steps:
      - uses: actions/checkout@v5
        with:
          # The package check installs from this clone, and git cannot clone a shallow one whole.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/${{ matrix.script }}

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      PUBLIC_URL: https://localhost
      AUTH_SECRET: only-for-this-job-and-its-containers
      POSTGRES_PASSWORD: only-for-this-job
    steps:
      - uses: actions/checkout@v5
      - run: docker compose --file infra/compose.yaml up --detach --build --wait
      - run: curl --fail --insecure --retry 10 --retry-all-errors "$PUBLIC_URL/readyz"
