VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
BIN := .venv/bin

.PHONY: install demo test check runtime-test browser-test generated samples benchmark speed lock

install: .venv/installed

.venv/installed: pyproject.toml setup.py requirements-dev.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements-dev.lock --editable ".[dev,dask,mcp]"
	touch $@

demo: install
	$(BIN)/intel parse samples/fish-tank.yaml -o fish-tank.graph.json --force

test: install
	$(BIN)/pytest -q

check: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/intel validate --strict samples alphabets

runtime-test: install
	$(BIN)/pytest -q -m runtime

browser-test: install
	.ci/install-browser
	$(BIN)/pytest -q -m browser

generated: install
	for kind in $(basename $(basename $(notdir $(wildcard schemas/*)))); do \
		$(BIN)/intel schema $$kind > schemas/$$kind.schema.json; done
	$(BIN)/python docs/write_commands.py > docs/commands.md
	$(BIN)/python docs/write_formats.py > docs/formats.md
	$(BIN)/intel export samples/fish-tank.graph.json --top 3 -o docs/fish-tank.svg --force

samples: install
	$(BIN)/intel parse samples --force

benchmark: install
	$(BIN)/python -m benchmarks.quality $(or $(GOLD),$(error Name the gold sets: GOLD=FOLDER)) $(FLAGS)

speed: install
	$(BIN)/pip install --quiet check-jsonschema
	missed=0; for part in checks asking engine batch embedded; do \
		$(BIN)/python -m benchmarks.$$part || missed=1; done; exit $$missed

lock:
	uv pip compile --quiet --universal --upgrade --python-version $(VERSION) --all-extras --no-header --no-annotate \
		pyproject.toml -o requirements-dev.lock
