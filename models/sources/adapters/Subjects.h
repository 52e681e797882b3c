#pragma once

#include "models/table/Column.h"

namespace twstats {

/// The department that a published name is a programme of, under one spelling: 電機工程學系碩士班 and
/// 電機工程系_產學專班 are both 電機工程系. An institute (研究所) and a junior college's course (科) stay their own.
QString subjectOf(const QString& department);

Column subjectsOf(const Column& departments, ColumnInfo info);

} // namespace twstats
