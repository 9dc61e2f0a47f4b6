name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Every check, the browser's tests and the wheels.
          - { os: ubuntu-latest, python: "3.11", command: .ci/run }
          - { os: macos-latest, python: "3.14", command: python run.py test --ignore=tests/browser }
          - { os: windows-latest, python: "3.12", command: python run.py test --ignore=tests/browser }
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: ${{ matrix.command }}
