#include "tests/support/Charts.h"

namespace twstats::test {

AnswerPtr answerTo(QString rows, const ChartChoice& choice)
{
    Sandbox sandbox;
    const QString path = sandbox.write("t.csv", rows.replace(" / ", "\n").toUtf8() + '\n');
    return answer({.source = Source::at(path), .chart = choice}, sandbox.library, Detail::Chart, sandbox.progress);
}

Chart chartOf(const QString& rows, const ChartChoice& choice)
{
    return answerTo(rows, choice)->chart;
}

QString numbered(const QString& heading, int count, const std::function<QString(int)>& row)
{
    QStringList rows{heading};
    for (int number = 1; number <= count; ++number)
        rows << row(number);
    return rows.join(" / ");
}

int sizeOf(int number)
{
    return 1009 * number * number + 7;
}

} // namespace twstats::test
