"""Each verb's answers, as Python has them."""

import inspect
import pickle
import tempfile
import unittest
from itertools import islice, pairwise
from pathlib import Path
from xml.etree import ElementTree

import numpy
import quarte

GRID = [[1, 4, 7, 10], [8, 11, 2, 5], [3, 6, 9, 12]]


def shapes(drawn):
    return [element.tag.split("}")[1] for element in ElementTree.fromstring(drawn._repr_svg_()).iter()]


class Counts(unittest.TestCase):
    def test_a_count_is_an_int(self):
        self.assertEqual(quarte.count("6x6", closed=True), 9862)
        self.assertEqual(quarte.count("4x4"), 0)
        self.assertEqual(quarte.count(board="5x5", start=(0, 0), closed=False, end=None), 304)

    def test_a_count_may_have_more_digits_than_python_will_read(self):
        count = quarte.count("4x7000")
        self.assertGreater(count, 10**4300)
        self.assertEqual(count % 1_000_003, quarte.count("4x7000", modulo=1_000_003))

    def test_a_range_and_the_starts_are_dictionaries(self):
        self.assertEqual(quarte.count("4x3..5"), {3: 8, 4: 0, 5: 82})
        self.assertEqual(quarte.count("5x5", by_start=True)[2, 2], 64)

    def test_a_measure_gives_a_histogram_whose_bars_are_conditions(self):
        turns = quarte.count("6x6", closed=True, by="turns")
        self.assertEqual(turns, {32: 18, 33: 344, 34: 1816, 35: 4504, 36: 3180})
        self.assertEqual(shapes(turns).count("rect"), 5)
        self.assertEqual(quarte.count("6x6", closed=True, with_={"turns": 32}), 18)

    def test_a_table_has_ints(self):
        [row] = quarte.count("6x6", closed=True, by_symmetry=True).symmetries
        self.assertEqual((row.quarter, row["geometric"]), (10, 1245))

    def test_an_estimate_is_not_an_int(self):
        self.assertIsInstance(quarte.count("6x6", closed=True, estimate=True), quarte.Answer)


class Tours(unittest.TestCase):
    def test_a_tour_has_its_path_and_draws_itself(self):
        tour = quarte.find("10x10", piece="zebra", closed=True)
        self.assertEqual(len(set(tour.path)), 100)
        for (a, b), (c, d) in pairwise([*tour.path, tour.path[0]]):
            self.assertEqual(sorted([abs(a - c), abs(b - d)]), [2, 3])
        self.assertIn("polyline", shapes(tour))
        self.assertEqual(pickle.loads(pickle.dumps(tour)), tour)

    def test_no_tour_is_none_and_has_a_reason(self):
        self.assertIsNone(quarte.find("5x5", closed=True))
        self.assertIn("colour", quarte.ask("find", "5x5", closed=True).reason)

    def test_a_list_is_lazy_and_holds_up_nothing(self):
        lists = [quarte.list("8x8", closed=True) for _ in range(4)]
        self.assertEqual([[tour.number for tour in islice(tours, 3)] for tours in lists], [[1, 2, 3]] * 4)
        self.assertEqual(len(set(quarte.list("4x5"))), 82)
        self.assertEqual([tour.number for tour in quarte.list("3x4", from_=7)], [7, 8])
        self.assertEqual([*quarte.list("4x4")], [])
        self.assertEqual(len(quarte.ask("list", "3x4").tours), 8)

    def test_check_takes_cells_grids_texts_files_and_tours(self):
        tour = quarte.check(GRID)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "tour.txt")
            file.write_text(str(tour))
            forms = [tour.path, numpy.array(tour.path), numpy.array(GRID), str(tour), file, tour]
            self.assertEqual([quarte.check(form).path for form in forms], [tour.path] * len(forms))
        self.assertTrue(tour)
        self.assertFalse(quarte.check(tour.path[:-1], board="3x4"))
        self.assertFalse(quarte.check(tour, closed=True))
        self.assertTrue(quarte.check([*quarte.list("3x4")], expect=8))

    def test_the_other_verbs(self):
        self.assertEqual(quarte.best("6x6", closed=True, fewest="turns").value, 32)
        self.assertEqual(quarte.longest("4x4", uncrossed=True).moves, 5)
        puzzle = quarte.puzzle("5x5", seed=1)
        self.assertEqual([tour.path for tour in quarte.solve(puzzle).tours], [puzzle.path])
        self.assertTrue(quarte.check(quarte.magic_find("12x12")).magic)
        self.assertEqual(quarte.convert(GRID, to="moves").split()[:2], ["a3", "c2"])
        self.assertEqual(quarte.convert(GRID, to="png")[1:4], b"PNG")

    def test_a_board_draws_itself_and_is_asked_about(self):
        ring = quarte.Board("3x3", holes=[(1, 1)])
        self.assertIn("rect", shapes(ring))
        self.assertEqual(quarte.count(ring, closed=True), 1)
        self.assertEqual(quarte.count(quarte.Board("...\n.#.\n..."), closed=True), 1)

    def test_help_names_each_option(self):
        self.assertIn("by_start", inspect.signature(quarte.count).parameters)
        self.assertIn("with_: Values", quarte.find.__doc__)
