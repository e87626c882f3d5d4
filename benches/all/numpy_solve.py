"""Solves the chain in a JSON file with numpy, on one thread. Prints the mean and the best time."""

import json
import os
import sys
import time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
import numpy

with open(sys.argv[1]) as file:
    chain = json.load(file)
matrix = numpy.identity(chain["states"])
for origin, destination, chance in chain["moves"]:
    matrix[origin, destination] -= chance
ones = numpy.ones(chain["states"])

times = []
for _ in range(chain["samples"]):
    start = time.perf_counter()
    means = numpy.linalg.solve(matrix, ones)
    times.append(time.perf_counter() - start)

print(json.dumps([means[0], min(times)]))
