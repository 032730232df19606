PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test check runtime-test schemas lock

install: .venv/installed

.venv/installed: pyproject.toml requirements-dev.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements-dev.lock --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/intel parse samples/air-conditioner.yaml -o air-conditioner.graph.json

test: install
	$(BIN)/pytest -q

check: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

runtime-test: install
	$(BIN)/pytest -q -m runtime

lock:
	uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		pyproject.toml -o requirements-dev.lock
