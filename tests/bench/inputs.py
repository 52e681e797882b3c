"""Made-up tables for the benchmarks. Values are hashes of the row number, so every run gets the same files."""

from pathlib import Path

import duckdb

GRADES = [f"{year}年級{sex}生" for year in "一二三四五六七" for sex in "男女"] + ["延修生男生", "延修生女生"]
COUNTS = ["總計", "男生計", "女生計", *GRADES]
COUNTIES = "臺北市 新北市 桃園市 臺中市 臺南市 高雄市 基隆市 新竹市 宜蘭縣 花蓮縣 屏東縣 澎湖縣".split()


def draw(salt: int, below: int) -> str:
    return f"(hash(i * 1000 + {salt}) % {below})::BIGINT"


def pick(index: str, words: list[str]) -> str:
    return f"{words}[1 + {index} % {len(words)}]"


def address() -> str:
    glyphs = list("中正山水和平民權忠孝松柏新光德福永興長安四維")
    return (f"{pick(draw(90, 99), COUNTIES)} || {pick(draw(91, 999), glyphs)} || {pick(draw(92, 999), glyphs)}"
            f" || '路' || (1 + {draw(93, 700)}) || '巷' || (1 + {draw(94, 40)}) || '號'")


def students(rows: int) -> str:
    """The ministry's columns, with thousands commas and dashes for zero, and a nearly unique address."""
    grades = [f"CASE WHEN {n} < 4 + level * 3 OR {n} > 13 THEN {draw(10 + n, 1300)} // (1 + level) ELSE 0 END AS {name}"
              for n, name in enumerate(GRADES)]
    kinds = ["大學", "科技大學", "學院", "科技學院", "專科學校", "空中大學", "體育大學", "管理學院", "警察大學", "音樂學院", "法政大學"]
    return f"""
        WITH drawn AS (SELECT i, {draw(1, 132)} AS school, {draw(2, 4)} AS level, {", ".join(grades)} FROM range({rows}) t(i)),
        summed AS (SELECT *, {"+".join(GRADES[::2])} AS 男生計, {"+".join(GRADES[1::2])} AS 女生計, 男生計 + 女生計 AS 總計 FROM drawn)
        SELECT lpad((school + 1)::TEXT, 4, '0') AS 學校代碼,
            '虛構' || {pick("school", COUNTIES)} || {pick("school", kinds)} AS 學校名稱,
            {pick(draw(3, 9), ["D 日", "N 職", "P 進"])} AS "日間∕進修別",
            {pick("level", ["C 二技", "B 學士", "M 碩士", "D 博士"])} AS 等級別,
            {", ".join(f"CASE WHEN {name} = 0 THEN '-' ELSE format('{{:,}}', {name}) END AS {name}" for name in COUNTS)},
            (10 + school % 12) || ' ' || {pick("school", COUNTIES)} AS 縣市名稱,
            {pick("school // 7", ["1 一般", "2 技職", "3 師範"])} AS 體系別, {address()} AS 地址
        FROM summed"""


def shapes(rows: int) -> dict[str, str]:
    county = f"{pick(draw(1, 99), COUNTIES)} AS 縣市"

    def table(columns: list[str], count: int = rows) -> str:
        return f"SELECT {', '.join(columns)} FROM range({count}) t(i)"

    return {
        "mixed": table([county, f"{address()} AS 地址", f"{draw(2, 90000)} AS 件數", f"{draw(3, 700)} AS 人數",
                        f"{draw(4, 100000)} / 100 AS 面積", f"{pick(draw(5, 9), ['住宅', '商業', '工業'])} AS 用途"]),
        "decimals": table([county, *(f"({draw(n, 2000000)} - 500000) / {10 ** (1 + n % 4)} AS v{n}" for n in range(2, 12))]),
        "long-decimals": table([county, f"{draw(2, 10 ** 11)} AS 金額",
                                *(f"120 + {draw(n, 10 ** 9)} / 1e9 AS v{n}" for n in range(3, 7))]),
        "dates": table([f"DATE '1990-01-01' + {draw(2, 13000)}::INT AS 日期", county, f"{draw(3, 5000)} AS 件數",
                        f"DATE '2010-01-01' + {draw(4, 4000)}::INT AS 結案日期"]),
        "times": table(["TIMESTAMP '2020-01-01' + to_seconds(i * 61) AS 時間", county, f"{draw(3, 5000)} / 10 AS 水位"]),
        "line-breaks": table([county, f"{address()} || chr(10) || '第 \"' || {draw(2, 50)} || '\" 號, 已結案' AS 說明",
                              f"{draw(3, 5000)} AS 件數"]),
        "200-columns": table([county, *(f"{draw(n, 20000)} AS v{n}" for n in range(2, 201))], rows // 10),
    }


def write_csv(query: str, path: Path) -> Path:
    duckdb.execute(f"COPY ({query}) TO '{path}' (HEADER)")
    return path


def write_tenfold(source: Path, path: Path) -> Path:
    heading, rows = source.read_bytes().split(b"\n", 1)
    with path.open("wb") as out:
        out.writelines([heading, b"\n", *[rows] * 10])
    return path


def write_shapes(rows: int, folder: Path) -> dict[str, Path]:
    queries = shapes(rows)
    files = {name: write_csv(query, folder / f"{name}.csv") for name, query in queries.items()}
    text = files["mixed"].read_text(encoding="utf-8")
    for name, content in {"CRLF": text.replace("\n", "\r\n").encode(), "Big5": text.encode("big5")}.items():
        files[name] = folder / f"{name}.csv"
        files[name].write_bytes(content)
    files["JSON"] = folder / "mixed.json"
    duckdb.execute(f"COPY ({queries['mixed']}) TO '{files['JSON']}' (ARRAY)")
    heading, *lines = (line.split(",") for line in text.splitlines())
    record = "<r>" + "".join(f"<{name}>{{}}</{name}>" for name in heading) + "</r>\n"
    files["XML"] = folder / "mixed.xml"
    files["XML"].write_text(f"<all>{''.join(record.format(*cells) for cells in lines)}</all>", encoding="utf-8")
    return files


def write_portal(mirror: Path) -> None:
    """As many entries and bytes as the catalogue of data.gov.tw."""
    sentence = " || '，' || ".join(address().replace("+ 9", f"+ {n}") for n in range(10, 40))
    path = mirror / "data.gov.tw/datasets/export/csv"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_csv(f"""SELECT i + 1 AS 資料集識別碼, {address()} || 'PM2.5 統計' AS 資料集名稱,
        {pick(draw(1, 9), ["CSV", "CSV;JSON", "XML;CSV;ZIP", "PDF"])} AS 檔案格式, '第' || {draw(2, 800)} || '局' AS 提供機關,
        {sentence} AS 資料集描述, repeat('https://example.org/files/' || md5(i::TEXT) || ';', 3) AS 資料下載網址
        FROM range(54000) t(i)""", path)
