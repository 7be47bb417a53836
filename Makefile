PYTHON ?= python3
BIN := .venv/bin
PIP_INSTALL := $(BIN)/python -m pip install --disable-pip-version-check
INSTALL := $(PIP_INSTALL) --quiet -c constraints.txt -e

.PHONY: demo run test lint soak bench docs constraints

demo: .venv/.demo  ## Play on a simulated server
	$(BIN)/equerry demo

run: .venv/.core  ## Connect to Discord
	$(BIN)/equerry run

test: .venv/.test
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/.test  ## The crash test in its long form
	$(BIN)/pytest tests/process/test_crashes.py --kills 1000 -n auto -rP

bench: .venv/.test
	$(BIN)/python -m benchmarks

docs: .venv/.test  ## Write docs/commands.md from the command tree
	$(BIN)/python -m tests.reference

constraints:  ## Pin every dependency afresh; needs uv
	uv pip compile --quiet --upgrade --universal --python-version 3.11 --all-extras \
		--no-header --no-annotate pyproject.toml -o constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[$*]"
	@touch $@
