#pragma once

#include "models/read/ReadTable.h"
#include "models/view/View.h"

namespace twstats {

/// Puts each of the reader's doubts, as a question, on the columns that depend on it.
void attachQuestions(ReadTable& file, const SourceFile& source);

/// Changes the import settings of that file wherever the view reads it. A folder that holds it becomes its files.
/// The files behind a link to data.gov.tw share the link's settings.
void changeOptions(View& view, const QString& location, const std::function<void(ReadOptions&)>& change);

} // namespace twstats
