# Every target does its own set-up. It needs only Python 3.11+, Node 20+ and make.

PYTHON ?= python3
UV_VERSION := 0.13.15
BIN := .venv/bin

# Otherwise each of the tests' many processes would compile all that it imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play dev dist test lint unit e2e long bench engines format setup browser tables network locales lock clean

play: dist  ## Build the site, serve it on loopback and open the game
	$(BIN)/python -m yams

dev: setup  ## Serve the sources, and show each edit in the open page. See ARGS=--help
	$(BIN)/python -m tools.dev $(ARGS)

dist: setup  ## dist/site/ for any static host, and dist/yams.html to open from disk
	$(BIN)/python -m tools.build

# Side by side, so that no core is idle while one of them waits for a download or a page.
test: setup  ## Everything that CI checks
	$(MAKE) --no-print-directory -j 4 lint unit e2e

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	node_modules/.bin/biome check --error-on-warnings
	$(BIN)/python -m tools.compat
	$(BIN)/mypy
	PYTHONPATH=static $(BIN)/lint-imports --no-cache --no-logo

unit: setup
	$(BIN)/pytest -q -n 2 --dist worksteal

# Three at a time keep two cores busy, since a test often waits for its browser.
e2e: dist browser
	$(BIN)/pytest -q -n 3 --dist worksteal e2e

long: dist browser  ## The further cases of slow tests, which CI has no time for
	$(BIN)/pytest -q -n 2 -m long tests e2e

bench: browser  ## The figures in docs/performance.md. ARGS=--docs rewrites them; see ARGS=--help
	$(BIN)/python -m tools.replay_time
	$(BIN)/python -m tools.bench $(ARGS)

engines: setup  ## Play in Firefox and WebKit, as docs/contributing.md describes
	$(BIN)/python -m tools.engines $(ARGS)

format: setup
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

setup: .venv/.installed node_modules/.installed

browser: setup
	$(BIN)/python -m tools.browser

tables: setup  ## Solve the games again, and rewrite the coach's tables, puzzles and lessons
	$(BIN)/python -m tools.solve
	$(BIN)/python -m tools.totals
	$(BIN)/python -m tools.puzzles
	$(BIN)/python -m tools.lessons

network: setup  ## Train the network that values competing columns again
	$(BIN)/python -m tools.train

locales: setup  ## Bring the translations up to date with the source. ARGS=it starts a new one
	$(BIN)/python -m tools.locales $(ARGS)

lock: .venv/.uv-$(UV_VERSION)  ## Pin the development tools that pyproject.toml lists
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --group dev \
		--custom-compile-command "make lock" --output-file requirements.lock

clean:
	rm -rf build dist

.venv/.uv-$(UV_VERSION):
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Yams needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv==$(UV_VERSION)
	@touch $@

.venv/.installed: requirements.lock .venv/.uv-$(UV_VERSION)
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirements requirements.lock
	@touch $@

node_modules/.installed: package-lock.json
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' \
		|| { echo "Yams needs Node 20 or later: https://nodejs.org"; exit 1; }
	npm ci --include=dev
	@touch $@
