PYTHON ?= python3
BIN := .venv/bin
# Processes for the tests. Browser tests often wait, so it takes four to keep two cores busy.
JOBS ?= 4
PYTEST = $(BIN)/pytest -n $(JOBS) --dist worksteal
# Containers often set this, and every server that a test starts would compile the app again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-more test-colab bench

run: .venv/app-installed
	$(BIN)/streamlit run serve.py --server.address 127.0.0.1 $(FLAGS)

test: .venv/tools-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(PYTEST) -m 'not more'

test-more: test-colab
	$(PYTEST) -m more

test-colab: .venv/tools-installed .colab/installed
	COLAB=.colab/bin/python $(PYTEST) -m 'not browser'

bench: .venv/tools-installed
	$(BIN)/python -m benchmarks $(FLAGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"First Fit needs Python 3.11 or later. Name one: make run PYTHON=python3.12")'
	$(PYTHON) -m venv --clear .venv

.venv/app-installed: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/tools-installed: requirements-dev.txt .venv/app-installed
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

.colab/installed: tests/colab/requirements.txt
	$(PYTHON) -m venv --clear .colab
	.colab/bin/python -m pip install --quiet --no-compile --only-binary :all: -r $<
	touch $@
