import json

from adapters.cli.main import run

SQL = {
    "kind": "sql",
    "tables": "CREATE TABLE t (n);",
    "data": ["INSERT INTO t VALUES (1), (2);", "INSERT INTO t VALUES (5);"],
    "answer": "SELECT max(n) FROM t",
}
PYTHON = {"kind": "python", "answer": "def f(n):\n    return 2 * n", "calls": ["f(2)"]}
LEAST = {"answer": "SELECT min(n) FROM t"}
FAULTS = {
    "`wide` is not an interval": {"kind": "interval", "answer": "wide"},
    "not graded as wrong": {"kind": "expression", "answer": "2x", "wrong": [{"answer": "x + x"}]},
    "no such column": SQL | {"answer": "SELECT m FROM t"},
    "printing those rows would pass": SQL | {"answer": "SELECT min(n) > 0 FROM t"},
    "depend on how ties fall": SQL | {"answer": "SELECT n FROM t LIMIT 1"},
    "same results as an earlier one": SQL
    | {"wrong": [LEAST, {"answer": "SELECT 0 + min(n) FROM t"}]},
    "the reference raised NameError": PYTHON | {"calls": ["g(2)"]},
    "add a case that exposes it": PYTHON | {"wrong": [{"answer": "def f(n):\n    return n * n"}]},
    "does not run": PYTHON | {"wrong": [{"answer": "def f(n:"}]},
}


def test_check_runs_every_reference_and_every_known_wrong_answer(tmp_path, capsys):
    items = [*FAULTS.values(), SQL | {"wrong": [LEAST]}, PYTHON]
    questions = [{"id": f"q{n}", "prompt": f"Task {n}"} | item for n, item in enumerate(items)]
    course = {
        "name": "c",
        "title": "C",
        "concepts": [{"id": "c", "title": "C", "questions": questions}],
    }
    (tmp_path / "c.yaml").write_text(json.dumps(course, indent=1))

    assert run(["check", "c.yaml"]) == 1

    findings = [line for line in "".join(capsys.readouterr()).splitlines() if "question `" in line]
    assert len(findings) == len(FAULTS)
    for n, cause in enumerate(FAULTS):
        assert any(f"`q{n}`" in line and cause in line for line in findings)
