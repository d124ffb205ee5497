PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
# The tests of the store and the engine, which run a second time on PostgreSQL.
ON_POSTGRES := tests/cli/test_stop_and_resume.py tests/seal/test_seal.py tests/workspaces/test_export_and_erase.py \
	tests/workspaces/test_retention.py tests/runs/test_run_a_suite.py tests/transactions \
	$(addprefix tests/operations/test_,back_up_and_restore.py keep_records.py start.py survive_faults.py)

.PHONY: run test bench docs translations

run: .venv/installed
	@$(BIN)/proofdesk demo $(if $(PORT),--port $(PORT))

test: .venv/installed-for-tests
	@sh .ci/system-packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@# Many tests start a process, and each would compile the source anew where Python may not cache it.
	@$(BIN)/python -m compileall -q app jobs
	$(BIN)/pytest --numprocesses auto
	$(BIN)/pytest --numprocesses auto --postgres $(ON_POSTGRES)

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

.venv/installed-for-tests: .venv/installed
	@$(PIP) --editable '.[test,postgres]'
	@touch $@
