"""The benchmarks' work as DuckDB and Polars do it, in process. Keys are the names that the benchmark program prints."""

from collections.abc import Callable
from pathlib import Path

import duckdb
import polars as pl
from inputs import COUNTS

Work = dict[str, Callable[[], object]]


def student_query(path: Path) -> str:
    return f"FROM read_csv('{path}', nullstr='-', thousands=',', types={dict.fromkeys(COUNTS, 'DOUBLE')})"


def connect() -> duckdb.DuckDBPyConnection:
    database = duckdb.connect(config={"autoinstall_known_extensions": False})
    database.execute("SET enable_progress_bar = false")
    return database


def duckdb_students(path: Path, scratch: Path) -> Work:
    database = connect()
    statements = {
        "open": f"CREATE OR REPLACE TABLE t AS {student_query(path)}",
        "filter by school": "SELECT rowid FROM t WHERE 學校名稱 LIKE '%科技%'",
        "sort by number": "SELECT rowid FROM t ORDER BY 總計",
        "sort by school": "SELECT rowid FROM t ORDER BY 學校名稱",
        "group and sum": "SELECT 學校名稱, sum(總計) FROM t GROUP BY ALL",
        "search unique text": "SELECT rowid FROM t WHERE 地址 LIKE '%中正路%'",
        "sort unique text": "SELECT rowid FROM t ORDER BY 地址",
        "pivot": "PIVOT t ON 等級別 USING sum(總計) GROUP BY 學校名稱",
        "join": "SELECT n FROM t LEFT JOIN schools USING (學校代碼)",
        "filter counts": 'SELECT count(*) FROM t GROUP BY GROUPING SETS (學校名稱, "日間∕進修別", 等級別, 縣市名稱, 體系別)',
        "export CSV": f"COPY t TO '{scratch}/duckdb.csv'",
    }
    database.execute(statements["open"])
    database.execute("CREATE TABLE schools AS SELECT 學校代碼, count(*) AS n FROM t GROUP BY ALL")

    def runner(sql: str) -> Callable[[], object]:
        return lambda: database.execute(sql).to_arrow_table()

    return {name: runner(sql) for name, sql in statements.items()}


def polars_students(path: Path, scratch: Path) -> Work:
    def read() -> pl.DataFrame:
        counts = pl.col(COUNTS).str.replace_all(",", "", literal=True).cast(pl.Int64)
        return pl.scan_csv(path, infer_schema=False, null_values="-").with_columns(counts).collect(engine="streaming")

    plain = read().rechunk()
    facets = ["學校名稱", "日間∕進修別", "等級別", "縣市名稱", "體系別"]
    # Polars is at its fastest on enumerations, which are made beforehand and not timed.
    table = plain.with_columns(pl.col(name).cast(pl.Enum(plain[name].unique().sort())) for name in [*facets, "學校代碼"])
    schools = table.group_by("學校代碼").len()
    return {
        "open": read,
        "filter by school": lambda: plain["學校名稱"].str.contains("科技", literal=True).arg_true(),
        "sort by number": table["總計"].arg_sort,
        "sort by school": table["學校名稱"].arg_sort,
        "group and sum": lambda: table.group_by("學校名稱").agg(pl.sum("總計")),
        "search unique text": lambda: table["地址"].str.contains("中正路", literal=True).arg_true(),
        "sort unique text": table["地址"].arg_sort,
        "pivot": lambda: table.pivot("等級別", index="學校名稱", values="總計", aggregate_function="sum"),
        "join": lambda: table.select("學校代碼").join(schools, "學校代碼", "left", maintain_order="left"),
        "filter counts": lambda: [table[name].value_counts() for name in facets],
        "export CSV": lambda: plain.write_csv(scratch / "polars.csv"),
    }


def openers(shape: str, path: Path) -> Work:
    """By peer. DuckDB needs an extension for Big5 and for XLSX, Polars another package for XLSX, and neither reads XML."""
    if shape in ("XML", "XLSX"):
        return {}
    if shape == "Big5":
        return {"Polars": lambda: pl.read_csv(path, encoding="big5")}
    database = connect()
    # DuckDB's parallel reader refuses this file.
    source = f"read_csv('{path}', parallel=false)" if shape == "line-breaks" else f"'{path}'"
    return {
        "DuckDB": lambda: database.execute(f"CREATE OR REPLACE TABLE t AS FROM {source}"),
        "Polars": lambda: pl.read_json(path) if shape == "JSON" else pl.read_csv(path, try_parse_dates=True),
    }
