#pragma once

#include "models/table/Table.h"
#include "models/view/View.h"

/// Steps in words, in the current language, for chips, subtitles and the record of an export.
/// `table` is the step's input, and gives the columns their names.
namespace twstats {

QString describe(const Step& step, const Table& table);
QString describe(const Aggregate& aggregate, const Table& table);
QString describe(const TimeStep& step);
QString functionName(Aggregate::Function function);
QString kindName(Kind kind);
QString chartKindName(ChartKind kind);

} // namespace twstats
