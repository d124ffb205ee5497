PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test

run: .venv/installed
	@$(BIN)/proofdesk demo $(if $(PORT),--port $(PORT))

test: .venv/installed-for-tests
	@sh .ci/system-packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses auto

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Proofdesk needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Proofdesk into .venv"
	@$(PIP) --editable .
	@touch $@

.venv/installed-for-tests: .venv/installed
	@$(PIP) --editable '.[test]'
	@touch $@
