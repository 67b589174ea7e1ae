# Marks starter/ on every push. This is feedback: the official mark comes from the course staff.
name: Grade

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: grade-${{ github.ref }}
  cancel-in-progress: true

jobs:
  grade:
    if: ${{ !github.event.repository.is_template }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Grade
        id: labkit
        # Exit code 1 means less than full marks. That is no failure in the kit's own repository,
        # which has a reference/ and leaves its starter unsolved.
        run: npm run --silent grade -- --format github || { test $? -eq 1 && test -d reference; }
