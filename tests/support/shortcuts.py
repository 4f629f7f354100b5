"""Work that is the same for every app is done once, since the tests make about a thousand apps."""

from functools import cache

import alembic.util
from jinja2 import BytecodeCache, Environment
from sqlalchemy import Engine, event
from werkzeug.routing import Rule


def _compile_addresses_when_used(patch):
    """Werkzeug compiles two functions for each route, and a test builds few addresses."""
    compile_builder, compiled = Rule._compile_builder, {}

    def later(rule, append_unknown=True):
        key = rule.rule, repr(rule.defaults), append_unknown

        def build(*arguments, **values):
            if key not in compiled:
                compiled[key] = compile_builder(rule, append_unknown)
            return compiled[key](*arguments, **values)

        return build

    patch.setattr(Rule, "_compile_builder", later)


def _load_revisions_once(patch):
    """Alembic's env.py is not kept, since loading it is what runs the migrations."""
    load = alembic.util.load_python_file
    kept = cache(load)
    patch.setattr(
        alembic.util,
        "load_python_file",
        lambda folder, name: (load if name == "env.py" else kept)(folder, name),
    )


class _Templates(BytecodeCache):
    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self.code[bucket.key, bucket.checksum] = bucket.code


def _compile_templates_once(patch):
    templates, init = _Templates(), Environment.__init__
    patch.setattr(
        Environment,
        "__init__",
        lambda *arguments, **options: init(*arguments, **{"bytecode_cache": templates, **options}),
    )


class _Statements(dict):
    """SQLAlchemy's keys begin with the dialect, and each engine has a dialect of its own."""

    def get(self, key):
        return super().get((type(key[0]), *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((type(key[0]), *key[1:]), compiled)


def _compile_statements_once():
    statements = _Statements()

    @event.listens_for(Engine, "engine_connect")
    def share(connection):
        connection.execution_options(compiled_cache=statements)


def take(patch):
    _compile_addresses_when_used(patch)
    _load_revisions_once(patch)
    _compile_templates_once(patch)
    _compile_statements_once()
