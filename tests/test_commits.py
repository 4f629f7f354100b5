"""Only a route, a request hook, a job or a command commits, so a transaction's end is in sight."""

import ast
from pathlib import Path

import pytest

import edu_pyramid

SOURCE = Path(edu_pyramid.__file__).parent
ENTRY_DECORATORS = (
    *("blueprint.route(", "blueprint.get(", "blueprint.post(", "blueprint.put("),
    "click.command(",
)
HOOKS = ("app.before_request", "app.after_request")


def stray_commits(source, path):
    """The lines of a module at which something else commits."""
    if path in ("jobs.py", "web/home_edition/device.py"):
        return []
    module = ast.parse(source)
    hooks = {
        ast.unparse(node.args[0])
        for node in ast.walk(module)
        if isinstance(node, ast.Call) and ast.unparse(node.func) in HOOKS
    }

    def may_commit(node):
        return isinstance(node, ast.FunctionDef) and (
            any(ast.unparse(each).startswith(ENTRY_DECORATORS) for each in node.decorator_list)
            or (path.startswith("web/setup/") and node.name in hooks)
        )

    return [
        node.lineno
        for statement in module.body
        if not may_commit(statement)
        for node in ast.walk(statement)
        if isinstance(node, ast.Attribute) and node.attr == "commit"
    ]


def test_no_helper_commits():
    files = {file.relative_to(SOURCE).as_posix(): file for file in SOURCE.rglob("*.py")}
    assert "web/factory.py" in files
    assert [
        f"{path}:{line}"
        for path, file in sorted(files.items())
        for line in stray_commits(file.read_text(encoding="utf-8"), path)
    ] == []


@pytest.mark.parametrize(
    ("path", "source", "lines"),
    [
        ("web/a.py", "def save():\n  db.session.commit()", [2]),
        ("store/a.py", "class Row:\n  def save(self):\n    db.session.commit()", [3]),
        ("web/a.py", "@blueprint.post('/')\ndef save():\n  db.session.commit()", []),
        ("web/setup/a.py", "def count():\n  db.session.commit()", [2]),
        ("web/setup/a.py", "def count():\n  db.session.commit()\napp.before_request(count)", []),
    ],
)
def test_a_helper_is_told_from_a_route_or_a_hook(path, source, lines):
    assert stray_commits(source, path) == lines
