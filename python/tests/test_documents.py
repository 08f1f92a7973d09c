"""The stubs, the notebook and the manual's examples."""

import ast
import json
import re
import runpy
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]


def shown(source, names):
    """Runs a notebook's cell, and gives what it would show."""
    *statements, last = ast.parse(source).body
    exec(compile(ast.Module(statements, []), "cell", "exec"), names)  # noqa: S102
    value = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
    return value._repr_svg_() if hasattr(value, "_repr_svg_") else value


class Documents(unittest.TestCase):
    def test_the_stubs_are_those_of_the_commands(self):
        writer = runpy.run_path(str(ROOT / "scripts/write_stubs.py"))
        self.assertEqual(writer["PATH"].read_text(encoding="utf-8"), writer["stubs"](), "run scripts/write_stubs.py")

    def test_the_notebook_extends_its_sequence(self):
        cells = json.loads((ROOT / "examples/extend_a_sequence.ipynb").read_text(encoding="utf-8"))["cells"]
        names = {}
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        first, tour, recurrence, last, histogram = (shown(source, names) for source in sources)
        self.assertEqual((first[10], first[12], recurrence[0]), (16, 176, 42))
        self.assertGreater(last, 10**200)
        self.assertTrue(tour.startswith("<svg") and histogram.startswith("<svg"))

    def test_the_examples_hold(self):
        for name in ["README.md", "docs/library.md"]:
            [example] = re.findall(
                r"^```python\n(.*?)^```", (ROOT / name).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
            )
            self.assertIn("assert", example)
            exec(example, {})  # noqa: S102
