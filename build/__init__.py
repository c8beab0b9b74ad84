"""Recipes, benchmarks and checks. Each script runs from the project's root as `python3 -m build.NAME`."""
