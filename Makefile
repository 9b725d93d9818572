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

# A failed venv still leaves a python behind, so only this file says that it is whole.
.venv/made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Lonehand needs Python 3.11 or later, and $(PYTHON) is older or missing."; \
		echo "Install a later one and name it, as in: make play PYTHON=python3.13"; exit 1; } >&2
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { \
		echo "Lonehand needs Python's venv module. Install it, then run make again."; \
		echo "On Debian or Ubuntu: sudo apt install python3-venv"; exit 1; } >&2
	$(PYTHON) -m venv --clear .venv
	@touch $@

.venv/play: pyproject.toml .venv/made
	$(INSTALL) .
	@touch $@

.venv/test: pyproject.toml .venv/made
	$(INSTALL) '.[dev]'
	@touch $@ .venv/play
