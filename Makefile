PYTHON ?= python3
export PYTHON
BIN := .venv/bin
TOOLS := $(CURDIR)/.tools
# veraPDF ends before Java's optimising compiler has paid for itself.
JAVA := JAVA_TOOL_OPTIONS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
PYTEST := PATH="$$PATH:$(TOOLS)/bin" $(JAVA) $(BIN)/pytest -n auto --dist loadfile -q -rs

.PHONY: site test test-slow test-all lint docs messages tools vsix benchmark clean

site: .venv/installed
	@scripts/system-packages pango
	$(BIN)/gravepress build

test: .venv/installed-dev node_modules/installed
	@scripts/system-packages pango chromium poppler
	npm test --silent
	$(PYTEST) -m "not slow"

test-slow: .venv/installed-dev node_modules/installed
	@scripts/system-packages pango chromium firefox poppler
	$(PYTEST) -m slow

# Quicker than one after the other: they share a cache, and keep the order of tests/conftest.py, which ends on short files.
test-all: .venv/installed-dev node_modules/installed
	@scripts/system-packages pango chromium firefox poppler
	npm test --silent
	$(PYTEST) --no-loadscope-reorder

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	npm run --silent lint

docs: .venv/installed
	$(BIN)/python -c "from gravepress.cli.explain import rule_reference as text; print(text(), end='')" > docs/rules.md

messages: .venv/installed
	$(BIN)/python scripts/catalogues.py

# veraPDF, its Java, which also runs EPUBCheck, and actionlint. Without them their tests are skipped, and say so; CI may not.
tools: .tools/bin/verapdf

.tools/bin/verapdf:
	micromamba create -qy -p "$(TOOLS)" -c conda-forge verapdf actionlint shellcheck

vsix: editors/vscode/node_modules/installed
	cd editors/vscode && npm run --silent pack -- ../gravepress.vsix

editors/vscode/node_modules/installed: editors/vscode/package.json
	@scripts/system-packages node
	cd editors/vscode && npm install --silent --no-audit --no-fund
	@touch $@

benchmark: .venv/installed-dev .tools/peers/installed
	@scripts/system-packages pango chromium
	PATH="$(TOOLS)/peers/bin:$(TOOLS)/typst/bin:$$PATH" $(BIN)/python benchmarks/speed/run.py $(ARGS)

.tools/peers/installed:
	micromamba create -qy -p "$(TOOLS)/typst" -c conda-forge typst
	$(PYTHON) -m venv "$(TOOLS)/peers"
	"$(TOOLS)/peers/bin/pip" install --quiet mkdocs-material
	@touch $@

$(BIN)/python:
	@scripts/system-packages venv
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/installed

node_modules/installed: package.json
	@scripts/system-packages node
	npm install --silent --no-audit --no-fund
	@touch $@

clean:
	rm -rf .venv .tools node_modules build editors/gravepress.vsix editors/vscode/dist editors/vscode/node_modules
