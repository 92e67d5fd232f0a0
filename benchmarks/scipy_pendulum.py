"""Workload P in SciPy. Writes the angles and then the CPU time to standard output, as raw doubles."""

import math
import sys
import time

import numpy as np
from numpy.typing import NDArray
from scipy.integrate import solve_ivp

GRAVITY = 10.0


def rates(_time: float, state: NDArray[np.float64]) -> tuple[float, float]:
    return state[1], -GRAVITY * math.sin(state[0])


def main() -> None:
    times = np.arange(100_001) * 0.01
    start = time.process_time()
    solution = solve_ivp(rates, (0, 1000), (math.pi / 3, 0), method="DOP853", t_eval=times, rtol=1e-12, atol=1e-12)
    angle, rate = solution.y
    tension = GRAVITY * np.cos(angle) + rate**2
    energy = rate**2 / 2 - GRAVITY * np.cos(angle)
    seconds = time.process_time() - start
    if not np.isfinite(tension + energy).all():
        sys.exit("SciPy's solution is not finite")
    sys.stdout.buffer.write(np.append(angle, seconds).tobytes())


if __name__ == "__main__":
    main()
