export PATH := $(CURDIR)/.venv/bin:$(CURDIR)/.tools/bin:$(PATH)
BIN := .venv/bin
# By way of env, as Apple's make looks for a program on the PATH that it was started with.
UV := env uv
NEED := scripts/need
JS := scripts/javascript

# A folder of tests with a `setup` script is a suite, and `make test-<folder>` runs it.
SUITES := upgrade $(patsubst tests/%/setup,%,$(wildcard tests/*/setup))
IN_NO_SUITE := $(SUITES:%=--ignore tests/%)
WORKERS := 4
PYTEST = $(BIN)/pytest -p tests.suite_rules -n $(WORKERS) --dist loadfile --no-loadscope-reorder

.PHONY: run mock test test-all test-quick test-slow setup-slow $(SUITES:%=test-%) $(SUITES:%=setup-%)
.PHONY: lint lint-javascript bench bench-bot train openapi lock dev

run: .venv/.run ## Start the service. Flags go in ARGS, such as ARGS="--port 9000".
	@$(NEED) redis
	@exec $(BIN)/ristiklappi serve $(ARGS)

mock: tests/tools/node_modules ## Serve the document's examples with Prism. Flags go in ARGS.
	@exec node --require ./tests/tools/escape-violations.cjs \
		tests/tools/node_modules/.bin/prism mock openapi.yaml $(ARGS)

test: lint test-quick ## Lint the Python, and run the quick tests. They need only Python packages and Redis.

test-all: dev ## Run every check, even if one fails, and say how long each took.
	@$(BIN)/python scripts/check_all.py slow $(SUITES)

test-quick: dev
	$(PYTEST) $(IN_NO_SUITE) -m "not slow and not needs"

test-slow: setup-slow ## Run the tests that are slow, or need another program.
	$(PYTEST) $(IN_NO_SUITE) -m "slow or needs"

setup-slow: dev examples/typescript/node_modules
	@tests/setup

$(SUITES:%=test-%): test-%: setup-%
	$(PYTEST) tests/$*

$(SUITES:%=setup-%): setup-%: dev
	@$(wildcard tests/$*/setup)

setup-browsers: .venv/.browsers
setup-clients: .venv/.clients tests/clients/proxy/node_modules
setup-tools: tests/tools/node_modules
setup-web: $(JS)/node_modules

test-browsers test-clients test-package test-tools: WORKERS := 2
# A Docker of the machine's own changes its firewall, which the other worker would take for a leak.
test-deploy: WORKERS = $(if $(shell docker compose ls 2>/dev/null),1,2)

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict service
	$(BIN)/lint-imports

lint-javascript: $(JS)/node_modules
	$(JS)/node_modules/.bin/eslint --config $(JS)/eslint.config.mjs --max-warnings 0 .
	$(JS)/node_modules/.bin/prettier --config $(JS)/package.json --check --log-level warn '**/*.{js,cjs,mjs,ts,css,html}'

bench: dev ## What a move, a stored game and an open stream cost. ARGS may name parts.
	$(BIN)/python -m benchmarks $(ARGS)

bench-bot: .venv/.plots ## How strong each level is, and how honest a hint's chances and reasons are.
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.bot_strength
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.bot_chances
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.bot_reasons
	@training/setup
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.bot_contrasts

train: .venv/.train ## Train the hard bot further. ARGS may be --seed N or --scale 0.1.
	@training/setup
	$(BIN)/python -m training $(ARGS)

openapi: dev $(JS)/node_modules ## Write openapi.yaml, the client's declarations and docs/reference.md.
	$(BIN)/ristiklappi openapi > openapi.yaml
	node $(JS)/declarations.mjs
	$(BIN)/python scripts/reference.py > docs/reference.md

lock: ## Pin pyproject.toml's dependencies. ARGS=--upgrade moves the pins.
	@$(NEED) uv
	$(UV) pip compile --quiet --universal --python-version 3.11 $(ARGS) \
		--custom-compile-command "make lock" pyproject.toml -o requirements/run.txt
	for group in dev browsers clients plots train; do \
		$(UV) pip compile --quiet --universal --python-version 3.11 $(ARGS) --group $$group \
			--custom-compile-command "make lock" -c requirements/run.txt -o requirements/$$group.txt || exit; \
	done

dev: .venv/.dev
	@$(NEED) redis

.venv/.run: requirements/run.txt pyproject.toml
	@$(NEED) uv
	@echo "Installing the service and its Python packages into .venv"
	@$(UV) venv --quiet --allow-existing --python ">=3.11" .venv
	@$(UV) pip install --quiet --compile-bytecode --python .venv -r requirements/run.txt -e .
	@touch $@

.venv/.%: .venv/.run requirements/%.txt
	@$(NEED) uv
	@echo "Installing the $* tools into .venv"
	@$(UV) pip install --quiet --compile-bytecode --python .venv -r requirements/$*.txt
	@touch $@

%/node_modules: %/package-lock.json
	@$(JS)/setup
	@echo "Installing npm packages into $@"
	@cd $(@D) && npm ci --silent
	@touch $@
