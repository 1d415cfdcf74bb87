# Each target makes its own virtual environment, so Python 3.14 and make are all that a machine needs.
# 3.15 will do once ONNX Runtime, which the tests need, has a build for it.
PYTHON ?= $(or $(shell command -v python$$(cat .python-version)),python3)
SOURCE ?= sample

.PHONY: serve test bench requirements clean
.PRECIOUS: .venv-%/installed

# make serve [SOURCE=dump.xml.bz2] [ARGS="--port 9000"]
serve: .venv-serve/installed
	.venv-serve/bin/wikiwalk serve $(SOURCE) $(ARGS)

# make test [ARGS=tests/indexer]
test: .venv-test/installed
	.venv-test/bin/ruff check .
	.venv-test/bin/ruff format --check .
	.venv-test/bin/mypy
	.venv-test/bin/lint-imports
	.venv-test/bin/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(ARGS)

# make bench DATA=folder [ARGS=--quick]
bench: $(if $(DATA),.venv-bench/installed)
	$(if $(DATA),,$(error Name the folder of corpora and gold sets: make bench DATA=folder))
	.venv-bench/bin/python -m benchmarks.speed "$(DATA)" $(ARGS)

# Pins the ranges in pyproject.toml, for every Python and platform. ARGS=--upgrade moves existing pins.
requirements:
	$(PYTHON) -m venv .venv-pins
	.venv-pins/bin/python -m pip install --quiet uv
	.venv-pins/bin/uv pip compile pyproject.toml --quiet --universal --python-version 3.14 --no-annotate \
		--custom-compile-command "make requirements" --output-file requirements.txt $(ARGS)

clean:
	rm -rf .venv-serve .venv-test .venv-bench .venv-pins

.venv-%/installed: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 14) or sys.exit("WikiWalk needs Python 3.14 or later; name one, as in make PYTHON=python3.14.")'
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --requirement requirements.txt --editable ".$(if $(filter serve,$*),,[$*])"
	touch $@
