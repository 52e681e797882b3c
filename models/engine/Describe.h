#pragma once

#include "models/engine/Aggregate.h"
#include "models/view/View.h"

/// The words that steps describe themselves with, in the current language.
namespace twstats {

/// The column's name, or `column` itself if the table has no such column.
QString columnName(const Table& table, const QString& column);
QString columnNames(const Table& table, const QStringList& columns);
/// A stored value as the table shows it: in English, or as a period. With no column, any may hold it.
QString shownValue(const Table& table, const QString& column, const QString& value);

QString describe(const Aggregate& aggregate, const Table& table);
QString functionName(Aggregate::Function function);
QString kindName(Kind kind);
/// One word, for a heading.
QString shortKindName(Kind kind);
QString reasonText(KindReason reason);

} // namespace twstats
