PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

# Material prints a notice about MkDocs 2 on every build; the versions here are pinned.
export NO_MKDOCS_2_WARNING := 1
# Some images set this. Each Python that a test starts would then compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve quick test lint bench browsers

serve: $(INSTALLED)
	$(BIN)/mkdocs serve --livereload

quick: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/pytest --quiet --numprocesses auto --maxprocesses 4 --ignore tests/browser -m "not slow"

test: browsers lint
	$(BIN)/mkdocs build --strict
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: browsers
	$(BIN)/python -m tests.bench

browsers: $(INSTALLED)
	$(BIN)/python -m tests.browser.engines

# Installing also runs `npm ci` and gathers the browser runtime: see hatch_build.py.
$(INSTALLED): pyproject.toml package-lock.json $(wildcard site_assets/builder/runtime/*js)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
