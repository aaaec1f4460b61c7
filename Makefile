export PATH := $(CURDIR)/.venv/bin:$(CURDIR)/.tools/bin:$(PATH)
BIN := .venv/bin
# By way of env, as Apple's make looks for a program on the PATH that it was started with.
UV := env uv
NEED := scripts/need
JS := scripts/javascript

# Each of these folders of tests is a suite with a target of its own.
SUITES := web upgrade faults clients tools image browsers kubernetes
PYTEST := $(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder
IN_NO_SUITE := $(SUITES:%=--ignore tests/%)

.PHONY: run mock test test-all test-slow $(SUITES:%=test-%) lint lint-javascript bench bench-bot train openapi lock dev

run: .venv/.run ## Start the service. Flags go in ARGS, such as ARGS="--port 9000".
	@$(NEED) redis
	@exec $(BIN)/ristiklappi serve $(ARGS)

mock: tests/tools/node_modules ## Serve the document's examples with Prism. Flags go in ARGS.
	@exec node --require ./tests/tools/escape-violations.cjs \
		tests/tools/node_modules/.bin/prism mock openapi.yaml $(ARGS)

test: lint ## Lint the Python, and run the quick tests. They need only Python packages and Redis.
	$(PYTEST) $(IN_NO_SUITE) -m "not slow and not needs"

test-all: test lint-javascript test-slow $(SUITES:%=test-%) ## Run every check.

test-slow: dev examples/typescript/node_modules ## Run the tests that are slow, or need another program.
	@tests/setup
	$(PYTEST) $(IN_NO_SUITE) -m "slow or needs"

test-web: dev $(JS)/node_modules ## Play at the table in Chromium.
	@tests/web/setup
	$(PYTEST) tests/web

test-upgrade: dev ## Run the previous release beside this one. It needs the git history.
	$(PYTEST) tests/upgrade

test-faults: dev ## Kill, freeze and fail over real servers and Redis, with games in play.
	@tests/faults/setup
	$(BIN)/pytest -n 3 tests/faults

test-clients: dev .venv/.clients tests/clients/proxy/node_modules ## Generate, compile and run mobile clients.
	@tests/clients/setup
	$(BIN)/pytest -n 2 tests/clients

test-tools: dev tests/tools/node_modules ## Lint both documents, compare them with the releases', and try the mock.
	@tests/tools/setup
	$(BIN)/pytest -n 2 --dist loadfile tests/tools

test-image: dev ## Build the image, then play, back up and restore in it.
	@tests/image/setup
	$(BIN)/pytest tests/image

test-browsers: dev .venv/.browsers ## Play a round at the table in Firefox and in WebKit.
	@tests/browsers/setup
	$(BIN)/pytest -n 2 tests/browsers

test-kubernetes: dev ## Apply the manifests to a real API server.
	@tests/kubernetes/setup
	$(BIN)/pytest tests/kubernetes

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
	@training/setup
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.bot_contrasts

train: .venv/.train ## Train the hard bot further. ARGS may be --seed N or --scale 0.1.
	@training/setup
	$(BIN)/python -m training $(ARGS)

openapi: dev $(JS)/node_modules ## Write openapi.yaml from the schemas, and the client's declarations from that.
	$(BIN)/ristiklappi openapi > openapi.yaml
	node $(JS)/declarations.mjs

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
