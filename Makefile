export PATH := $(CURDIR)/.venv/bin:$(CURDIR)/.tools/bin:$(PATH)
BIN := .venv/bin
# By way of env, as Apple's make looks for a program on the PATH that it was started with.
UV := env uv
NEED := scripts/need

.PHONY: run test test-faults lint bench bench-bot openapi lock dev

run: .venv/.run ## Start the service. Flags go in ARGS, such as ARGS="--port 9000".
	@$(NEED) redis
	@exec $(BIN)/ristiklappi serve $(ARGS)

test: lint examples/typescript/node_modules ## Lint, then run all but the slow fault tests.
	@$(NEED) chromium kustomize curl jq openssl git
	$(BIN)/pytest -n 4 --dist loadfile --ignore tests/faults

test-faults: dev ## Kill, freeze and fail over real servers and Redis, with games in play.
	$(BIN)/pytest -n 2 tests/faults

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict service
	$(BIN)/lint-imports

bench: dev ## What a move, a stored game and an open stream cost. ARGS may name parts.
	$(BIN)/python -m benchmarks $(ARGS)

bench-bot: dev ## How often the bot beats random and greedy play.
	$(BIN)/python -m benchmarks.bot_strength

openapi: dev ## Write openapi.yaml from the schemas.
	$(BIN)/ristiklappi openapi > openapi.yaml

lock: ## Pin pyproject.toml's dependencies. ARGS=--upgrade moves the pins.
	@$(NEED) uv
	$(UV) pip compile --quiet --universal --python-version 3.11 $(ARGS) \
		--custom-compile-command "make lock" pyproject.toml -o requirements.txt
	$(UV) pip compile --quiet --universal --python-version 3.11 $(ARGS) --group dev \
		--custom-compile-command "make lock" -c requirements.txt -o requirements-dev.txt

dev: .venv/.dev
	@$(NEED) redis

.venv/.run: requirements.txt pyproject.toml
	@$(NEED) uv
	@echo "Installing the service and its Python packages into .venv"
	@$(UV) venv --quiet --allow-existing --python ">=3.11" .venv
	@$(UV) pip install --quiet --compile-bytecode --python .venv -r requirements.txt -e .
	@touch $@

.venv/.dev: .venv/.run requirements-dev.txt
	@$(NEED) uv
	@echo "Installing the test tools into .venv"
	@$(UV) pip install --quiet --compile-bytecode --python .venv -r requirements-dev.txt
	@touch $@

examples/typescript/node_modules: examples/typescript/package-lock.json
	@$(NEED) npm
	@echo "Installing TypeScript and openapi-typescript into $@"
	@cd examples/typescript && npm ci --silent
	@touch $@
