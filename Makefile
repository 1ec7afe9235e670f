# Each target sets up what it needs in .venv. Only Python 3.11+ and make are required.

PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-system lint format

demo: .venv/.run
	$(BIN)/kgbuild demo -o demo-graph

test: .venv/.test
	$(BIN)/pytest -n auto --dist worksteal -m "not system"

# Needs rapper, curl and Chromium on the PATH.
test-system: .venv/.test
	$(BIN)/pytest -n auto --dist worksteal -m system

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

format: .venv/.test
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/.test: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e ".[test]"
	touch $@ .venv/.run
