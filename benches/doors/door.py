"""Python's door: answers each line of JSON with the time that the call took."""

import json
import sys
import time
from itertools import islice

import quarte

for line in sys.stdin:
    trial = json.loads(line)
    function = getattr(quarte, trial["verb"].replace(" ", "_"))
    began = time.perf_counter()
    for _ in range(trial["times"]):
        answer = function(**trial["options"])
        if trial["verb"] == "list":
            list(islice(answer, trial["options"]["limit"]))
    print(json.dumps({"milliseconds": (time.perf_counter() - began) * 1000 / trial["times"]}), flush=True)
