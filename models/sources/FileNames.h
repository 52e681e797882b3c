#pragma once

#include "models/values/Period.h"
#include "models/view/View.h"

/// What can be told from the names of files.
namespace twstats {

/// "*.csv" and the others that a table may be called.
QStringList tablePatterns();

/// With 2.csv before 10.csv.
QStringList inOrderOfNames(const QStringList& paths);

/// The source's files, with the tables in a folder in its place, in the order of their names and each once.
/// Fails for a folder that has none.
std::vector<SourceFile> filesOf(const Source& source);

/// Points the view at a file that has moved, and at the missing files that lay beside it and now do again.
void relocate(View& view, const QString& from, const QString& to);

/// The period that each file's description gives, else its name, else its folder's: births_2024-03.xlsx,
/// 113年/data.csv. Empty unless all give one, of the same length, and not all the same.
std::vector<Period> periodsInNames(const std::vector<SourceFile>& files);

} // namespace twstats
