PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --numprocesses auto

.PHONY: play flash site release try-out
.PHONY: test check browser emulator soak bench pictures format clean

play: .venv/installed
	@$(BIN)/blackjack play $(ARGS)

flash: .venv/installed
	@$(BIN)/blackjack flash $(ARGS)

site: .venv/installed
	@$(BIN)/blackjack build --site dist/site $(ARGS)

# The site, with the official MicroPython, and a new Pico's UF2 for each kit and model.
release: .venv/dev-installed
	rm -rf dist/release
	$(BIN)/blackjack build --site dist/release $(ARGS)
	$(BIN)/pytest -m emulator -k the_release_boots

# A first day's commands, with the blackjack that is on PATH. Windows has no unix port, so
# there play --keys must refuse, with exit status 2.
try-out:
	blackjack build --folder dist/try-out
	blackjack build -o dist/try-out/game.uf2
	blackjack build --page dist/try-out/game.html
	blackjack advise --hand 16 --up 10
	blackjack play --seed 1 --keys "s s" --json $(if $(filter Windows_NT,$(OS)),; test $$? = 2)

test: check
	$(PYTEST)

check: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file mypy-device.ini

browser: .venv/dev-installed
	$(BIN)/pytest -m browser -raP

emulator: .venv/dev-installed
	$(PYTEST) --dist worksteal -m emulator $(ARGS)

soak: .venv/dev-installed
	$(PYTEST) --dist worksteal -m slow -rP

bench: .venv/dev-installed
	PYTHONPATH=host_tests $(BIN)/python -m emulator.bench $(ARGS)
	$(if $(ARGS),,$(PYTEST) host_tests/device/saves -k wear -rP)

# Records every screen, and the README's animation and picture, again.
pictures: .venv/dev-installed
	$(PYTEST) host_tests/device host_tests/tools/test_animation.py --record
	$(BIN)/pytest -m browser -k picture_in_the_docs --record

format: .venv/dev-installed
	$(BIN)/ruff check --fix --quiet --exit-zero .
	$(BIN)/ruff format .

clean:
	rm -rf .venv typings .mypy_cache .ruff_cache .pytest_cache .hypothesis dist

.venv/installed: pyproject.toml constraints.txt
	@echo "Setting up .venv, once."
	$(PYTHON) -m venv .venv
	$(PIP) install --constraint constraints.txt --editable .
	@# Compiled where it has no wheel. Only UF2 files need it, so a failure stops nothing.
	-$(PIP) install --constraint constraints.txt littlefs-python
	@touch $@

.venv/dev-installed: .venv/installed
	$(PIP) install --constraint constraints.txt --editable '.[dev]'
	$(PIP) install --constraint constraints.txt --upgrade --target typings micropython-rp2-rpi-pico-stubs
	@touch $@
