"""Bad input, limits, Ctrl-C, threads and forks."""

import _thread
import multiprocessing
import pickle
import signal
import threading
import unittest

import quarte

# No machine finishes it while a test waits.
ENDLESS = {"board": "6x1..4000", "closed": True}


class Jobs(unittest.TestCase):
    def test_bad_input_has_its_kind(self):
        for call, kind in [
            (lambda: quarte.count("8by8"), "not-a-board"),
            (lambda: quarte.count("5x5", colsed=True), "unknown-option"),
            (lambda: quarte.count("5x5", closed="no"), "wrong-type"),
            (lambda: quarte.count("5x5", start=object()), "wrong-type"),
            (lambda: quarte.count("5x5", memory=float("nan")), "wrong-type"),
            (lambda: quarte.count("5x5", begun="a1"), "condition-not-honoured"),
            (lambda: quarte.count("5x5", timeout=0), "bad-timeout"),
            (lambda: quarte.count("5x5", threads=-1), "wrong-type"),
            (lambda: next(quarte.list("5x5", start="z9")), "square-off-board"),
            (lambda: quarte.Board("8by8"), "not-a-board"),
            (lambda: quarte.ask("fly"), "unknown-command"),
        ]:
            with self.subTest(kind), self.assertRaises(ValueError) as raised:
                call()
            self.assertEqual(pickle.loads(pickle.dumps(raised.exception)).kind, kind)

    def test_undecided_is_not_none(self):
        with self.assertRaises(quarte.Undecided) as raised:
            quarte.count(**ENDLESS, timeout=0.2)
        self.assertEqual(raised.exception.kind, "out-of-time")
        self.assertEqual(raised.exception.kept.outcome, "undecided")

    def test_ctrl_c_stops_the_work_and_keeps_its_rows(self):
        # A process that a shell starts in the background ignores Ctrl-C.
        inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, inherited)

        def interrupt(progress):
            if (progress.fraction or 0) > 0.01:
                _thread.interrupt_main()

        with self.assertRaises(KeyboardInterrupt) as raised:
            quarte.count("3x1..10000", progress=interrupt)
        self.assertEqual(raised.exception.kept.kind, "cancelled")
        self.assertEqual(raised.exception.kept.counts[3].count, 8)

    def test_other_threads_run_while_a_job_does(self):
        counts = []
        has_begun = threading.Event()
        other = threading.Thread(target=lambda: has_begun.wait() and counts.append(quarte.count("4x5")))

        def stop_once_the_other_has_counted(_):
            has_begun.set()
            if counts:
                raise StopIteration

        other.start()
        with self.assertRaises(StopIteration):
            quarte.count(**ENDLESS, progress=stop_once_the_other_has_counted)
        self.assertEqual(counts, [82])

    @unittest.skipUnless("fork" in multiprocessing.get_all_start_methods(), "there is no fork")
    def test_a_forked_process_counts_too(self):
        self.assertEqual(quarte.count("4x5"), 82)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            self.assertEqual(pool.map_async(quarte.count, ["4x5", "4x6"]).get(timeout=60), [82, 744])
