#include "tests/support/Grids.h"
#include "tests/support/Support.h"

using namespace twstats;
using namespace twstats::test;

namespace {

constexpr auto people = "<table><tr><th>區<th>人數<tr><td>東<td>120<tr><td>西<td>340</table>";
constexpr auto peopleCells = "區|人數 / 東|120 / 西|340";

QByteArray page(const QByteArray& body)
{
    return "<!DOCTYPE html><html><head><title>t</title></head><body>" + body + "</body></html>";
}

} // namespace

class WebPageTest : public QObject {
    Q_OBJECT
private slots:
    void aTableIsReadWithOrWithoutItsPage()
    {
        QCOMPARE(gridOf(people).cells(), peopleCells);
        QCOMPARE(gridOf(page(people)).cells(), peopleCells);
        QCOMPARE(gridOf("人口<br>" + QByteArray(people)).cells(), "人口| / " + QString(peopleCells));
        QCOMPARE(gridOf("a,b\nx," + QByteArray(people)).cells(), "a|b / x|" + QString(people));
        QCOMPARE(gridOf("<Set><Table><TDate>x</TDate><Color>y</Color></Table></Set>").cells(), "TDate|Color / x|y");
        QCOMPARE(gridOf(encoded("<html><meta charset='big5'>" + QString(people), "Big5")).cells(), peopleCells);
        QCOMPARE(
            gridOf("<table border=1>\n<thead>\n<tr>\n<td>a</td><td>b</td></tr><tr><td>x</td><td>y</td></tr></table>")
                .cells(),
            "a|b / x|y");
    }

    void spansAreMergesAndStylesAreKept()
    {
        const ReadGrid table = gridOf(
            page("<style>.in {padding-left: 20pt}</style><table><tr><th rowspan=2>區<th colspan=2>出生<tr><td>男<td>女"
                 "<tr><td class='x in'>甲<td>1<td>2<tr style='display:none'><td><b>&nbsp; 乙</b><td>3<td>4</table>"));
        QCOMPARE(table.cells(), "區|出生| / |男|女 / 甲|1|2 / 乙|3|4");
        QCOMPARE(table.merges(), "A1:A2 B1:C1");
        QCOMPARE(table.styles(0), "0b 0 4 2b");
        QCOMPARE(table.grid.hiddenRows, Rows{3});
    }

    void aCellHoldsWhatItShows()
    {
        const auto cell = [](const QByteArray& markup) {
            return gridOf(QByteArray(people).replace("<td>340", markup)).cells().section('|', -1);
        };
        QCOMPARE(cell("<td>\n  a\n  b <br> c&amp;&#24180;"), "a b\nc&年");
        QCOMPARE(cell("<td><span style='display: none'>0001</span>5<script>no()</script>"), "5");
        QCOMPARE(cell("<td>34<sup>1</sup>"), "34¹");
        QCOMPARE(cell("<td><table><tr><td>7</td></tr></table>"), "7");
        QCOMPARE(cell("<td x:num='0.2534'>25%"), "25.34%");
        QCOMPARE(cell("<td x:num='45322'>2024/1/31"), "2024/1/31");
        QCOMPARE(cell("<td><![if !supportEmptyParas]>8<![endif]>"), "8");
    }

    void theTextAroundATableIsItsTitleAndNotes()
    {
        const ReadGrid table =
            gridOf(page("<nav>menu</nav><table><tr><td><a href='/'>home</a><td><h1>人口</h1>單位：人" +
                        QByteArray(people) + "<p>註：年底</p></table>"));
        QCOMPARE(table.cells(), "人口| / 單位：人| / " + QString(peopleCells));
        QCOMPARE(table.grid.footnotes, QStringList{"註：年底"});
    }

    void pagesOfOneTableAreStackedAndOtherTablesAreSheets()
    {
        const QByteArray secondPage = "<p>續</p>" + QByteArray(people).replace("東", "南");
        const QByteArray both = page(people + secondPage + "<h2>去年</h2>" + people);
        QCOMPARE(gridOf(both).cells(), QString(peopleCells) + " / 續| / 區|人數 / 南|120 / 西|340");
        QCOMPARE(gridOf(both).report.sheets, QStringList({"1", "去年"}));
        QCOMPARE(
            gridOf(page("<table><tr><th>區<th>人數</table><table><tr><td>東<td>120<tr><td>西<td>340</table>")).cells(),
            peopleCells);
    }

    void figuresBesideARowsNameBelongToTheLabelBelow()
    {
        QCOMPARE(
            gridOf("<table><tr><th><th>人數<tr><th>區<td rowspan=2>120<tr><th>東<tr><th>西<td>340</table>").cells(),
            "區|人數 / | / 東|120 / 西|340");
    }

    void anErrorPageIsRefusedEvenWithATable()
    {
        for (
            const char* body :
            {"<p>Just a moment</p>",
             "<h1>404</h1><table><tr><th>Module<td>Core<tr><th>Code<td>404<tr><th>Port<td>443<tr><th>From<td>10.0.0.1<tr><th>User<td>none</table>",
             "<h1>系統維護中</h1><table><tr><td><a href=a>首頁</a><td><a href=b>1</a><td><a href=c>消息</a><tr><td><a href=a>聯絡</a><td><a href=b>2</a><td><a href=c>地圖</a></table>"})
            QVERIFY2(failureOf([&] { gridOf(page(body)); }).contains("web page"), body);
        QVERIFY(failureOf([] { gridOf(page(people).replace(">t<", ">某局 - 找不到網頁<")); }).contains("web page"));
    }

    void aCutOrEndlessPageIsRefused()
    {
        QVERIFY(failureOf([] { gridOf(QByteArray(people).chopped(9)); }).contains("cut off"));
        QVERIFY(failureOf([] { gridOf(page(QByteArray("<div>").repeated(100'000))); }).contains("nested"));
        QByteArray tag = "<td";
        for (int number = 0; number < 20'000; ++number)
            tag += " a" + QByteArray::number(number);
        QVERIFY(failureOf([&] { gridOf(page(tag + '>')); }).contains("limit"));
    }

    void aWebArchiveHasExcelsSheets()
    {
        const auto part = [](const QByteArray& name, const QByteArray& type, const QByteArray& transfer,
                             const QByteArray& body) {
            return "\r\n--==b\r\nContent-Location: file:///C:/a/" + name +
                   "\r\nContent-Transfer-Encoding: " + transfer + "\r\nContent-Type: " + type +
                   "; charset=\"utf-8\"\r\n\r\n" + body + "\r\n";
        };
        const QByteArray archive =
            "MIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n\tboundary=\"==b\"\r\n" +
            part("a.htm", "text/html", "quoted-printable",
                 "<html><!--<x:Name>&#24180;</x:Name> <x:WorksheetSource HRef=3D\"a/s1.htm\"/>--></html>") +
            part("s.css", "text/css", "7bit", ".xl65\r\n\t{font-weight:700;}") +
            part("s1.htm", "text/html", "quoted-printable",
                 "<table><tr><td class=3Dxl65>=E5=8D=\r\n=80<td>5%20<tr><td>x<td>1</table>") +
            part("s2.htm", "text/html", "base64", QByteArray(people).toBase64()) + "\r\n--==b--\r\n";
        QCOMPARE(gridOf(archive).cells(), "區|5%20 / x|1");
        QCOMPARE(gridOf(archive).styles(0), "0b 0");
        QCOMPARE(gridOf(archive).report.sheets, QStringList({"年", "2"}));
        QCOMPARE(gridOf(archive, {.sheet = 2}).cells(), peopleCells);
        QVERIFY(failureOf([&] { gridOf(archive.chopped(30)); }).contains("cut off"));
    }
};

QTEST_GUILESS_MAIN(WebPageTest)
#include "WebPageTest.moc"
