name: Publish

# By hand only. First choose Settings > Pages > Source: GitHub Actions.
on: workflow_dispatch

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  export:
    runs-on: ubuntu-latest # which has Chrome, for the PDFs
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # if a chapter was edited and committed, only the history has its release
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e .
      - name: Export both editions
        run: |
          for language in en ja; do
            seminar handout notebooks --lang "$language" --pdf -o "site/$language/handout"
            seminar slides notebooks --lang "$language" -o "site/$language/slides"
          done
          # Any other notebook is published only if it is named here, as in:
          # seminar slides notebooks/my_chapter.ipynb -o site/en/slides
      - name: Add the front page
        run: |
          cat > site/index.html <<'PAGE'
          <!doctype html>
          <meta charset="utf-8">
          <meta name="viewport" content="width=device-width, initial-scale=1">
          <title>Multiple outputs and subset selection</title>
          <body style="max-width: 36em; margin: 2em auto; padding: 0 1em; font: 20px/1.5 sans-serif">
          <h2 lang="en">Multiple outputs and subset selection</h2>
          <p lang="en"><a href="en/handout/">Handouts</a> · <a href="en/slides/">Slides</a></p>
          <h2 lang="ja">複数の目的変数と変数選択</h2>
          <p lang="ja"><a href="ja/handout/">配布資料</a> · <a href="ja/slides/">スライド</a></p>
          PAGE
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: export
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
