# `make run` serves the app and `make test` tests it. Each sets up .venv first.
#
#   make run HOST=0.0.0.0 PORT=8080
#   make test PYTEST_ARGS="tests/solitaire -x"
#   make run PYTHON=/path/to/python3.12

PYTHON = python3 python3.14 python3.13 python3.12 python3.11 python
# Some compilers' environments export a HOST, which is no address.
HOST =
VENV_PYTHON = .venv/bin/python
VOICE_VENV = build/voice
WORKERS = -n 3 --dist worksteal
INSTALL = $(VENV_PYTHON) -m pip install --quiet --disable-pip-version-check --editable

.PHONY: site app test-app run test test-all quick test-postgres lint lint-python lint-js benchmarks screenshots translations voice

run: .venv/.app-installed
	@exec $(VENV_PYTHON) -m edu_pyramid serve $(if $(HOST),--host $(HOST)) $(if $(PORT),--port $(PORT))

test: .venv/.dev-installed
	$(VENV_PYTHON) -m pytest $(WORKERS) -m "not long" $(PYTEST_ARGS)

# What `make test` leaves out: Firefox, WebKit, PostgreSQL, the proxies and the rest of the browser tests.
test-all: .venv/.dev-installed node_modules/.package-lock.json
	$(VENV_PYTHON) -m pytest $(WORKERS) -m long $(PYTEST_ARGS)
	$(MAKE) test-postgres

# The rules, the catalogues and every page: no browser, server or PostgreSQL.
quick: .venv/.dev-installed
	$(VENV_PYTHON) -m pytest -n 2 --dist loadfile -m "not long" $(PYTEST_ARGS) \
	  tests/web/test_every_page.py tests/bluff tests/learning tests/roster \
	  tests/solitaire tests/test_catalogues.py tests/test_voice.py

# The store and web tests again, on a throwaway PostgreSQL. Needs its server programs.
test-postgres: .venv/.dev-installed
	$(VENV_PYTHON) -m tests.support.postgres $(VENV_PYTHON) -m pytest $(WORKERS) -m either_database \
	  $(or $(PYTEST_ARGS),tests/store tests/web tests/deployment/test_kills.py)

# The home edition: plain files for any static host, in dist/site. Needs Node.js.
site: .venv/.app-installed node_modules/.package-lock.json
	$(VENV_PYTHON) -m scripts.site

# A folder in dist/ that runs by double click, on computers of this kind that have no Python.
app: .venv/.bundler-installed
	$(VENV_PYTHON) -m PyInstaller --noconfirm --log-level WARN app/edu-pyramid.spec

# Plays a game in that build, on Linux. Needs Chromium.
test-app: app .venv/.dev-installed
	$(VENV_PYTHON) -m pytest tests/browser/check_bundle.py

lint: lint-python lint-js

lint-python: .venv/.dev-installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

# Needs Node.js.
lint-js: node_modules/.package-lock.json
	npm run --silent check

benchmarks: .venv/.dev-installed
	$(VENV_PYTHON) -m benchmarks

screenshots: .venv/.dev-installed
	$(VENV_PYTHON) -m scripts.screenshots

# make translations NEW=fr starts a language.
translations: .venv/.app-installed
	$(VENV_PYTHON) -m scripts.translations $(NEW)

# The models take gigabytes, so they have an environment of their own. Needs npm.
voice: $(VOICE_VENV)/.installed
	$(VOICE_VENV)/bin/python -m scripts.voice

$(VOICE_VENV)/.installed: scripts/voice/requirements.txt | .venv/bin/pip
	@echo "Installing the speech tools in $(VOICE_VENV) ..."
	@$(VENV_PYTHON) -m venv $(VOICE_VENV)
	@$(VOICE_VENV)/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@

.venv/.app-installed: pyproject.toml | .venv/bin/pip
	@echo "Installing Edu Pyramid in .venv ..."
	@$(INSTALL) .
	@touch $@

.venv/.dev-installed: pyproject.toml | .venv/bin/pip
	@echo "Installing Edu Pyramid and its test tools in .venv ..."
	@$(INSTALL) ".[dev]"
	@touch $@ .venv/.app-installed

.venv/.bundler-installed: pyproject.toml | .venv/bin/pip
	@echo "Installing Edu Pyramid and PyInstaller in .venv ..."
	@$(INSTALL) ".[app]"
	@touch $@

# pip is the last thing that venv makes, so a set-up that was cut short starts again.
.venv/bin/pip:
	@for python in $(PYTHON); do \
	  if "$$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then \
	    exec "$$python" -m venv --clear .venv; \
	  fi; \
	done; \
	found=$$($(firstword $(PYTHON)) --version 2>&1) || found="none"; \
	echo "Edu Pyramid needs Python 3.11 or later, and found $$found." \
	  "Get it from https://www.python.org/downloads/" >&2; \
	exit 1

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
