"""Times twstats beside DuckDB and Polars, and prints Markdown tables. A ratio above 1 means that twstats is faster."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import duckdb
import inputs
import peers
import polars

BUILD = Path(__file__).resolve().parents[2] / "build"
TWSTATS = BUILD / "twstats"
DUCKDB = Path(sys.executable).with_name("duckdb")


def milliseconds(work: Callable[[], object], runs: int = 5) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - start)

    return statistics.median(once() for _ in range(runs))


def run(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def timed(*command: object, runs: int = 5) -> float:
    return milliseconds(lambda: run(*command), runs)


def megabytes(*command: object) -> float:
    """Measured from a small process, because a child's peak starts at the size of its parent."""
    script = ("import resource as r, subprocess as s, sys; s.run(sys.argv[1:], check=True, capture_output=True);"
              "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)")
    return int(run(sys.executable, "-c", script, *command)) / 1024


def benchmark(*arguments: object) -> dict[str, float]:
    return dict(json.loads(run(BUILD / "tests/benchmark", *arguments)))


def heading(title: str) -> None:
    print(f"\n| {title} | twstats | DuckDB | Polars | Ratio to the faster |\n| --- | --: | --: | --: | --: |")


def row(name: str, ours: float, duck: float | None = None, polar: float | None = None) -> None:
    figures = ["" if value is None else f"{value:,.{1 if value < 20 else 0}f}" for value in (ours, duck, polar)]
    best = min((value for value in (duck, polar) if value is not None), default=None)
    print(f"| {name} | {' | '.join(figures)} | {'' if best is None else f'{best / ours:.1f}×'} |", flush=True)


def compare_steps(path: Path, title: str, scratch: Path, runs: int) -> None:
    heading(title)
    duck, polar = peers.duckdb_students(path, scratch), peers.polars_students(path, scratch)
    row("open", timed(TWSTATS, "inspect", path, runs=runs), milliseconds(duck["open"], runs), milliseconds(polar["open"], runs))
    row("peak memory of that (MB)", megabytes(TWSTATS, "inspect", path),
        megabytes(DUCKDB, "-c", f"CREATE TABLE t AS {peers.student_query(path)}"))
    theirs = {name: (milliseconds(duck[name], runs), milliseconds(polar[name], runs)) for name in duck if name != "open"}
    for name, ours in benchmark("steps", path).items():
        row(name, ours, *theirs.get(name.removesuffix(", again"), ()))


def compare_shapes(rows: int, scratch: Path) -> None:
    heading(f"Open, {rows:,} rows")
    files = inputs.write_shapes(rows, scratch)
    files["XLSX"] = scratch / "mixed.xlsx"
    writing = timed(TWSTATS, "export", files["mixed"], "-o", files["XLSX"], runs=1)
    for shape, path in files.items():
        theirs = {peer: milliseconds(work, 3) for peer, work in peers.openers(shape, path).items()}
        row(shape, timed(TWSTATS, "inspect", path, runs=3), theirs.get("DuckDB"), theirs.get("Polars"))
    row("open mixed, export XLSX", writing)
    for suffix in ("png", "svg", "pdf"):
        row(f"open times, export {suffix.upper()}", timed(TWSTATS, "export", files["times"], "-o", scratch / f"out.{suffix}", runs=3))


def compare_small(scratch: Path, mirror: list[Path]) -> None:
    heading("Small work, whole commands")
    year = inputs.write_csv(inputs.students(750), scratch / "112_student.csv")
    query = f"SELECT 學校名稱, sum(總計) {peers.student_query(year)} GROUP BY ALL ORDER BY 2 DESC LIMIT 10"
    row("largest schools of one year", timed(TWSTATS, "export", year, "--view", "largest-schools", "-o", "-", runs=31),
        timed(DUCKDB, "-csv", "-c", query, runs=31))
    dataset = ["unemployment", "--mirror", *mirror] if mirror else ["practice-unemployment"]
    row("ten highest months", timed(TWSTATS, "export", *dataset, "--view", "highest-months", "-o", "-", runs=31))
    row("start, draw the first chart, and quit", timed(BUILD / "tests/benchmark", "start", *mirror, runs=11))


def time_window(title: str, *arguments: object) -> None:
    print(f"\n| {title} | ms |\n| --- | --: |")
    for name, value in benchmark(*arguments).items():
        print(f"| {name} | {value:,.1f} |", flush=True)


def time_growth() -> None:
    times: dict[str, list[float]] = {}
    for name, value in json.loads(run(BUILD / "tests/benchmark", "growth")):
        times.setdefault(name.removesuffix(", stop"), []).append(value)
    print("\n| Growth | 100,000 rows | 1,000,000 rows | Ratio | Slowest stop |\n| --- | --: | --: | --: | --: |")
    for name, (small, large, *stop) in times.items():
        print(f"| {name} | {small:,.1f} | {large:,.1f} | {large / small:.1f} | {''.join(f'{one:.0f}' for one in stop)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sections = ["steps", "shapes", "small", "window", "growth", "large"]
    parser.add_argument("--only", nargs="+", choices=sections, default=sections)
    parser.add_argument("--students", type=Path, help="a file to use in place of the made-up million rows")
    parser.add_argument("--mirror", type=Path, help="times the real datasets in place of the practice data")
    options = parser.parse_args()
    mirror = [options.mirror] if options.mirror else []
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ |= {"TWSTATS_MIRROR": folder, "XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        print(f"DuckDB {duckdb.__version__}, Polars {polars.__version__}, {os.cpu_count()} cores. Medians, in ms.")
        million = options.students or inputs.write_csv(inputs.students(1_000_000), scratch / "million.csv")
        if "steps" in options.only:
            compare_steps(million, "1,000,000 rows", scratch, 5)
        if "large" in options.only:
            compare_steps(inputs.write_tenfold(million, scratch / "large.csv"), "10,000,000 rows", scratch, 1)
        for rows in (100_000, 1_000_000) if "shapes" in options.only else ():
            compare_shapes(rows, scratch)
        if "small" in options.only:
            compare_small(scratch, mirror)
        if "growth" in options.only:
            time_growth()
        if "window" in options.only:
            time_window("The window, built-in data", "datasets", *mirror)
            time_window("The window, 1,000,000 rows", "window", million)
            time_window("The window, charts", "charts")
            inputs.write_portal(scratch)
            time_window("The window, 54,000 datasets", "portal", scratch)


if __name__ == "__main__":
    main()
