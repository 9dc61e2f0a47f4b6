name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  wheels:
    needs: tests
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python run.py build
      - name: Check that the tag is the version
        run: test "$(python run.py --version)" = "pegwise ${GITHUB_REF_NAME#v}"
      - name: Attach the wheels
        env:
          GH_TOKEN: ${{ github.token }}
        # A tag that was made on the Releases page has its release already.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" dist/*.whl --clobber
