PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraint requirements.lock
INPUTS := pyproject.toml requirements.lock $(BIN)/uv

# Trust the system's certificates, as pip does, so that set-up works behind a proxy.
export DENO_TLS_CA_STORE := system,mozilla
export DENO_NO_UPDATE_CHECK := 1
# Without cached bytecode, every process that a test starts would compile its libraries again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test quick lint browsers lowest format bench soak bundle messages lock browser calc

play: .venv/play-ready
	$(BIN)/plainodds play --all $(ARGS)

# The workers fill every core, so NumPy's own threads would only get in their way.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal --quiet

test: lint browser calc
	$(PYTEST) $(ARGS)

quick: .venv/test-ready
	$(PYTEST) --quick $(ARGS)

lint: .venv/test-ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/deno fmt --check --quiet
	$(BIN)/deno lint --quiet
	$(BIN)/deno task --quiet check
	$(BIN)/deno task --quiet bundle --check

browsers: .venv/test-ready
	@sh scripts/install-tools.sh firefox webkit
	PATH="$(CURDIR)/.venv/drivers/bin:$$PATH" NO_AT_BRIDGE=1 xvfb-run -a dbus-run-session -- \
		$(BIN)/pytest --quiet --tb=short tests/browsers $(ARGS)

# The wheel as a user gets it, with no JavaScript tools, on the oldest libraries that it allows.
LOWEST := .venv/lowest
lowest: $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv build --quiet --out-dir $(LOWEST)/dist
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct \
		--only-binary :all: --requirements pyproject.toml --all-extras
	$(BIN)/uv pip install --quiet --python $(LOWEST) $(LOWEST)/dist/*.whl hypothesis pytest
	diff -r -x __pycache__ src/plainodds $(LOWEST)/lib/python*/site-packages/plainodds
	$(LOWEST)/bin/pytest --quiet tests/release tests/reading tests/cli/test_ending.py \
		tests/contract/test_commands.py
	PATH=$(LOWEST)/bin plainodds build --all --out $(LOWEST)/site

format: .venv/test-ready
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(BIN)/deno fmt --quiet

bench: .venv/bench-ready browser
	$(BIN)/python -m benchmarks $(ARGS)

ACTIONS ?= 50000
SEED ?= 1
soak: .venv/test-ready browser
	SOAK_ACTIONS=$(ACTIONS) SOAK_SEED=$(SEED) $(BIN)/pytest -o faulthandler_timeout=0 \
		tests/browser/test_soak.py

bundle: .venv/test-ready
	$(BIN)/deno task --quiet bundle

messages: .venv/play-ready
	$(BIN)/python scripts/messages.py $(ADD)

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet pyproject.toml --all-extras --group test --group bench \
		--universal --python-version 3.11 --generate-hashes --no-annotate \
		--custom-compile-command "make lock" --output-file requirements.lock

browser:
	@sh scripts/install-tools.sh chromium

# The tests have LibreOffice recalculate the workbooks.
calc:
	@sh scripts/install-tools.sh calc

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "plainodds needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/play-ready: $(INPUTS)
	$(INSTALL) --editable .
	@touch $@

.venv/test-ready: $(INPUTS) deno.json deno.lock
	$(INSTALL) --editable '.[plot,cluster]' --group test
	$(BIN)/deno install --quiet --frozen
	@touch $@

.venv/bench-ready: $(INPUTS)
	$(INSTALL) --editable . --group bench
	@touch $@
