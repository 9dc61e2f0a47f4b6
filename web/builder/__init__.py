"""Builds the web app into static files, and serves them. `python3 run.py web` starts it.

Start at `site`, which runs the steps in `tools`. `archives` and `sitecustomize` run inside Pyodide.
"""
