# The tests that the Pages and Release workflows run before they publish anything.
name: Test

on:
  workflow_call:

permissions:
  contents: read

jobs:
  games:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm test
        env:
          FULL: 1

  wordpress:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # The tests take WordPress from Debian's packages.
    container: node:22-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install --yes --no-install-recommends chromium
      - run: npm run test:wordpress
