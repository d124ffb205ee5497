PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
# The tests of the store and the engine, which run a second time on PostgreSQL.
ON_POSTGRES := tests/cli/test_stop_and_resume.py tests/seal/test_seal.py tests/workspaces/test_export_and_erase.py \
	tests/workspaces/test_retention.py tests/runs/test_run_a_suite.py tests/transactions \
	$(addprefix tests/operations/test_,back_up_and_restore.py keep_records.py start.py survive_faults.py)

# Many tests start a process, and each would compile the source anew where Python may not cache it.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-sqlite test-postgres check-types bench docs translations

run: .venv/installed
	@$(BIN)/proofdesk demo $(if $(PORT),--port $(PORT))

test: .venv/installed-for-tests
	@sh .ci/system-packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	@$(MAKE) --no-print-directory --jobs test-sqlite test-postgres check-types

test-sqlite: .venv/installed-for-tests
	$(BIN)/pytest --numprocesses auto

# It runs beside the others, so its output is held until it ends.
test-postgres: .venv/installed-for-tests
	@output=$$($(BIN)/pytest --quiet --postgres $(ON_POSTGRES) 2>&1); status=$$?; \
		printf '\nOn PostgreSQL:\n%s\n' "$$output"; exit $$status

check-types: .venv/installed-for-tests
	$(BIN)/mypy

bench: .venv/installed
	$(BIN)/python -m tools.bench

docs: .venv/installed
	$(BIN)/python -m tools.settings_reference > docs/settings.md

translations: .venv/installed
	$(BIN)/python -m tools.translations

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Proofdesk needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Proofdesk into .venv"
	@$(PIP) --editable .
	@touch $@

# Compiling every installed module takes longer than installing them, and most are never imported.
.venv/installed-for-tests: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Proofdesk and its test tools into .venv"
	@$(PIP) --no-compile --editable '.[test,postgres]'
	@touch $@ .venv/installed
