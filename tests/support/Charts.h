#pragma once

#include "tests/support/Support.h"

namespace twstats::test {

/// `rows` is delimited text with " / " between its lines.
AnswerPtr answerTo(QString rows, const ChartChoice& choice = {});
Chart chartOf(const QString& rows, const ChartChoice& choice = {});
/// A heading, and a row for each number from 1.
QString numbered(const QString& heading, int count, const std::function<QString(int)>& row);
/// Far enough apart that no row is the sum of others by chance.
int sizeOf(int number);

} // namespace twstats::test
