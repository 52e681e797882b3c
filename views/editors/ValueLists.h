#pragma once

#include "models/engine/Facets.h"
#include "views/editors/Form.h"

/// The values that editors offer. Counting them reads every row, so it is for prepareEditor().
namespace twstats {

std::vector<FacetValue> valuesOf(const Column& column, const Slice& rows);
/// Adds the years that months lie in, which the rows need not have themselves.
std::vector<FacetValue> withYears(std::vector<FacetValue> periods);
/// The latest first, after one that stands for no choice.
std::vector<Form::Option> periodOptions(const std::vector<FacetValue>& periods, const QString& textForNone);

} // namespace twstats
