"""Times numpy.linalg.solve on the chain that snakes_odds.rs writes to its standard input."""

import json
import sys
import time

import numpy

chain = json.load(sys.stdin)
states = chain["states"]
matrix = numpy.identity(states)
for origin, destination, chance in chain["moves"]:
    matrix[origin, destination] -= chance
ones = numpy.ones(states)

times = []
for _ in range(chain["samples"]):
    start = time.perf_counter()
    means = numpy.linalg.solve(matrix, ones)
    times.append((time.perf_counter() - start) * 1e3)

about = f"numpy {numpy.__version__}"
print(json.dumps({"states": states, "mean": means[0], "ms": min(times), "about": about}))
