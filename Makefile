# Each target sets up what it needs in .venv. Only Python 3.11+ and make are required.

PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-system test-system-python lint format

demo: .venv/.run
	$(BIN)/kgbuild demo -o demo-graph

test: .venv/.test
	$(BIN)/pytest -n auto --dist worksteal -m "not system"

# Needs rapper, curl, Java and Chromium on the PATH.
test-system: .venv/.test
	$(BIN)/pytest -n auto --dist worksteal -m system

# The readers' patterns again on the system's own Python, whose `re` may differ (Debian 12 has 3.11.2).
# It borrows the packages of .venv, so it must be of the same minor version.
SYSTEM_PYTHON ?= /usr/bin/python3
MINOR := -c 'import sys; print(sys.version_info[:2])'
READER_TESTS := tests/sources/test_wikitext.py tests/sources/test_text.py tests/mentions
test-system-python: .venv/.test
	@if [ "$$($(SYSTEM_PYTHON) $(MINOR))" = "$$($(BIN)/python $(MINOR))" ]; then \
		PYTHONPATH=$$(echo .venv/lib/*/site-packages) $(SYSTEM_PYTHON) -m pytest -q $(READER_TESTS); \
	else echo "$(SYSTEM_PYTHON) is of another minor version than .venv; skipped."; fi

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
