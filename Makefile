export PATH := $(CURDIR)/.venv/bin:$(CURDIR)/.tools/bin:$(PATH)
BIN := .venv/bin
# By way of env, as Apple's make looks for a program on the PATH that it was started with.
UV := env uv
NEED := scripts/need
JS := scripts/javascript

.PHONY: run test mock test-faults test-clients test-contract test-image test-browsers test-kubernetes lint bench bench-bot train openapi lock dev

run: .venv/.run ## Start the service. Flags go in ARGS, such as ARGS="--port 9000".
	@$(NEED) redis
	@exec $(BIN)/ristiklappi serve $(ARGS)

mock: tests/tools/node_modules ## Serve the document's examples with Prism. Flags go in ARGS.
	@exec node --require ./tests/tools/escape-violations.cjs \
		tests/tools/node_modules/.bin/prism mock openapi.yaml $(ARGS)

test: lint examples/typescript/node_modules ## Lint, then run all the tests that have no target of their own.
	@$(NEED) chromium kustomize curl jq openssl git cc
	$(BIN)/pytest -n 4 --dist loadfile --ignore tests/faults --ignore tests/clients --ignore tests/image --ignore tests/tools --ignore tests/browsers --ignore tests/kubernetes

test-faults: dev ## Kill, freeze and fail over real servers and Redis, with games in play.
	@$(NEED) valkey newest-redis python-3.13 cc openssl
	$(BIN)/pytest -n 3 tests/faults

test-clients: dev .venv/.clients tests/clients/proxy/node_modules ## Generate, compile and run mobile clients.
	@$(NEED) go kotlin dart java-libraries
	$(BIN)/pytest -n 2 tests/clients

test-contract: dev tests/tools/node_modules ## Lint both documents, compare them with the releases', and try the mock.
	@$(NEED) curl jq git
	$(BIN)/pytest -n 2 --dist loadfile tests/tools

test-image: dev ## Build the image, then play, back up and restore in it.
	@$(NEED) container-engine
	$(BIN)/pytest tests/image

test-browsers: dev .venv/.browsers ## Play a round at the table in Firefox and in WebKit.
	@$(NEED) firefox geckodriver webkit-driver Xvfb
	$(BIN)/pytest -n 2 tests/browsers

test-kubernetes: dev ## Apply the manifests to a real API server.
	@$(NEED) kubernetes openssl
	$(BIN)/pytest tests/kubernetes

lint: dev $(JS)/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict service
	$(BIN)/lint-imports
	$(JS)/node_modules/.bin/eslint --config $(JS)/eslint.config.mjs --max-warnings 0 .
	$(JS)/node_modules/.bin/prettier --config $(JS)/package.json --check --log-level warn '**/*.{js,cjs,mjs,ts,css,html}'

bench: dev ## What a move, a stored game and an open stream cost. ARGS may name parts.
	$(BIN)/python -m benchmarks $(ARGS)

bench-bot: .venv/.plots ## How strong each level is, and how honest a hint's chances are.
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.bot_strength
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.bot_chances

train: .venv/.train ## Learn the hard bot's weights again. ARGS may be --seed N or --scale 0.1.
	@$(NEED) cc
	$(BIN)/python -m training $(ARGS)

openapi: dev ## Write openapi.yaml from the schemas.
	$(BIN)/ristiklappi openapi > openapi.yaml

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
	@$(NEED) npm
	@echo "Installing npm packages into $@"
	@cd $(@D) && npm ci --silent
	@touch $@
