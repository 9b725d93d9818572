PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: play test bench balance screenshots

play: .venv/play
	@$(BIN)/lonehand

test: .venv/test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses=auto

bench: .venv/test
	$(BIN)/python -m tests.bench

balance: .venv/test
	$(BIN)/python -m tests.balance

screenshots: .venv/test
	$(BIN)/python -m tests.screenshots

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/test: pyproject.toml | $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch $@ .venv/play
