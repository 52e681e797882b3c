#include "tests/support/Server.h"
#include "tests/support/Support.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace twstats;
using namespace twstats::test;

class CommandLineTest : public QObject {
    Q_OBJECT
private slots:
    void stepsRunInTheDocumentedOrder()
    {
        const Sandbox sandbox;
        sandbox.write("in.csv", "age 20~24,g,n\n1,x,5\n2,y,7\n3,x,4\n9,z,1\n");
        const Run run = runProgram({"export", "in.csv", "--top", "1", "--sort", "n:desc", "--sum", "n", "--group", "g",
                                    "--where", "age 20~24<=3", "-o", "-"},
                                   sandbox.folder.path(), {});
        QCOMPARE(run.out, "Rank,g,n\n1,x,9\n");
        QCOMPARE(run.err, "");
    }

    void aSavedViewReplaysOnAnotherFile()
    {
        const Sandbox sandbox;
        sandbox.write("v.twview",
                      R"({"twview": 1, "source": {"file": "old.csv"}, "steps": [{"sort": {"column": "n"}}]})");
        sandbox.write("new.csv", "n,a\n7,x\n2,y\n");
        QCOMPARE(runProgram({"export", "new.csv", "--view", "v.twview", "-o", "-"}, sandbox.folder.path(), {}).out,
                 "n,a\n2,y\n7,x\n");
    }

    void aFlagOverrulesOnlyItsOwnImportChoiceAndNoInputIsOverwritten()
    {
        const Sandbox sandbox;
        sandbox.write("in.csv", "a,n\nx,-\n");
        sandbox.write("more.csv", "a,n\ny,2\n");
        sandbox.write("v.twview", R"({"twview": 1, "source": {"file": "in.csv", "import": {"dash-is-zero": ["n"]}},
                              "steps": [{"append": {"source": {"file": "more.csv"}}}]})");
        QCOMPARE(runProgram({"export", "v.twview", "--encoding", "UTF-8", "-o", "-"}, sandbox.folder.path(), {}).out,
                 "a,n\nx,0\ny,2\n");
        QCOMPARE(runProgram({"export", "v.twview", "-o", "more.csv"}, sandbox.folder.path(), {}).status, 1);
    }

    void aFailurePrintsNothingAndLeavesTheOutputFile()
    {
        const Sandbox sandbox;
        const QString old = sandbox.write("old.csv", "old");
        const std::vector<std::pair<QStringList, int>> cases{
            {{"export", "practice-students", "--sort", "nope", "-o", "old.csv"}, 1},
            {{"export", "practice-students", "-o", "no/folder.csv"}, 1},
            {{"export", "unemployment", "-o", "-"}, 1},
            {{"inspect", "nothing.csv"}, 1},
            {{"export", "practice-students", "-o", "x.doc"}, 2},
            {{"export", "practice-students", "--top", "x", "-o", "-"}, 2},
            {{"export", "-o", "-"}, 2},
            {{"--nope"}, 2},
            {{"--verbose"}, 2},
            {{"fetch", "nope"}, 2},
            {{"exprot", "students"}, 2}};
        for (const auto& [arguments, status] : cases) {
            const Run run = runProgram(arguments, sandbox.folder.path(), {});
            QVERIFY2(run.status == status && run.out.isEmpty() && run.err.startsWith("twstats: "),
                     qPrintable(arguments.join(' ') + run.err));
        }
        QCOMPARE(readResource(old), "old");
    }

    void inspectDescribesTheFileAsRead()
    {
        const Sandbox sandbox;
        sandbox.write("in.csv", encoded("各縣市的人口統計\n縣市,人數\n臺北市,10\n臺中市,-\n總計,10\n", "Big5"));
        const QJsonDocument json =
            QJsonDocument::fromJson(runProgram({"inspect", "in.csv"}, sandbox.folder.path(), {}).out);
        QCOMPARE(json["encoding"], "Big5");
        QCOMPARE(json["total_rows"], 1);
        QCOMPARE(json["notes"][0], "各縣市的人口統計");
        QCOMPARE(json["columns"][1], QJsonObject({{"id", "人數"},
                                                  {"name", "人數"},
                                                  {"type", "number"},
                                                  {"missing", 1},
                                                  {"sum", 10},
                                                  {"role", "figure"},
                                                  {"kind", "stock"},
                                                  {"reason", "title"},
                                                  {"unit", QJsonValue()}}));
    }

    void anUnknownKindIsAskedForAndCanBeGiven()
    {
        const Sandbox sandbox;
        sandbox.write("in.csv", "year,value\n2020,31\n2021,52\n");
        const QStringList sum{"export", "in.csv", "--sum", "value", "-o", "-"};
        const Run asked = runProgram(sum, sandbox.folder.path(), {});
        QCOMPARE(asked.status, 1);
        QVERIFY(asked.out.isEmpty() && asked.err.contains("--kind 'value=flow'"));
        QVERIFY(runProgram(sum + QStringList{"--kind", "value=flow"}, sandbox.folder.path(), {}).out.contains("83"));
        QCOMPARE(runProgram(sum + QStringList{"--kind", "value=much"}, sandbox.folder.path(), {}).status, 2);
    }

    void fetchTriesTheRestAfterAFailure()
    {
        const Server server(publishers);
        const QTemporaryDir home;
        QCOMPARE(runProgram({"fetch", "--to", "copy"}, home.path(), server.url()).status, 1);
        QCOMPARE(runProgram({"export", "students", "-o", "-"}, home.path(), home.filePath("copy")).status, 0);
    }

    void aChartDrawsTheColumnsThatWereNamed()
    {
        const Sandbox sandbox;
        sandbox.write("in.csv", "g,first,second,third\na,1,2,3\nb,4,5,6\n");
        QCOMPARE(runProgram({"export", "in.csv", "--columns", "g,second,third", "--chart", "stacked", "-o", "out.svg"},
                            sandbox.folder.path(), {})
                     .status,
                 0);
        const QByteArray svg = readResource(sandbox.folder.filePath("out.svg"));
        QVERIFY(svg.contains(">second<") && svg.contains(">third<") && !svg.contains(">first<"));
    }

    void aPictureIsTheSameAtAnyScreenScale()
    {
        const QTemporaryDir home;
        for (const QString scale : {"1", "2"})
            QCOMPARE(runProgram({"export", "practice-unemployment", "-o", scale + ".png"}, home.path(), {},
                                "export QT_SCALE_FACTOR=" + scale)
                         .status,
                     0);
        QVERIFY(readResource(home.filePath("1.png")) == readResource(home.filePath("2.png")));
    }

    void theCommandsInTheDocsRun()
    {
        const Server server(publishers);
        const Sandbox sandbox;
        sandbox.write("table.csv", "縣市,人數\n臺北市,10\n臺中市,7\n");
        int count = 0;
        for (const QString& folder : {QString(SOURCE_DIR), QString(SOURCE_DIR "/docs")}) {
            for (const QFileInfo& page : QDir(folder).entryInfoList({"*.md"})) {
                const QString text = readResource(page.filePath());
                if (const auto example = QRegularExpression("```json\n([^`]*)```").match(text); example.hasMatch())
                    sandbox.write("question.twview", example.captured(1).toUtf8());
                for (const auto& match :
                     QRegularExpression(R"(^(?:\./run|twstats) ((?:export|inspect|fetch) [^A-Z\[].*)$)",
                                        QRegularExpression::MultilineOption)
                         .globalMatch(text)) {
                    const Run run = runProgram(QProcess::splitCommand(match.captured(1).replace('\'', '"')),
                                               sandbox.folder.path(), server.url());
                    QVERIFY2(run.status == 0, qPrintable(match.captured(0) + '\n' + run.err));
                    ++count;
                }
            }
        }
        QVERIFY(count >= 8);
    }

    void everyTextHasItsChinese()
    {
        const Sandbox sandbox;
        const QString updated = sandbox.write("updated.ts", readResource(SOURCE_DIR "/translations/twstats_zh_TW.ts"));
        const QString root = SOURCE_DIR;
        QCOMPARE(QProcess::execute(LUPDATE, {"-silent", "-I", root, root + "/app", root + "/models", root + "/views",
                                             "-ts", updated}),
                 0);
        const auto placeholders = [](const QString& text) {
            QStringList found;
            for (const auto& match : QRegularExpression("%L?[n1-9]").globalMatch(text))
                found << match.captured();
            found.sort();
            return found;
        };
        QString source;
        for (QXmlStreamReader xml(readResource(updated)); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == QString("source"))
                source = xml.readElementText();
            if (!xml.isStartElement() || xml.name() != QString("translation"))
                continue;
            QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(source));
            const QString chinese = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            QVERIFY2(!chinese.isEmpty() && placeholders(chinese) == placeholders(source), qPrintable(source));
        }
        QVERIFY(!source.isEmpty());
        for (const Dataset& dataset : catalog()) {
            for (const CatalogColumn& column : dataset.columns)
                QVERIFY(hasChinese(column.info.name.chinese) && !column.info.name.english.isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
