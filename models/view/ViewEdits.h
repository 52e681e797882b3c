#pragma once

#include "models/view/View.h"

/// The changes that clicks and flags make to a view.
namespace twstats {

/// How many steps at the start are filters, and so act on the source's own rows.
size_t leadingFilterCount(const View& view);

/// The leading filter that ticks values of the column, or null.
const FilterStep* tickedValues(const View& view, const QString& column);
/// Replaces the leading filters on the column with `filter`, or with none if it has no values.
void setLeadingFilter(View& view, const FilterStep& filter);

/// Where a new step goes: before a closing sort and ranking, unless it is one itself.
size_t placeForNewStep(const View& view, const Step& step);
/// Also drops the closing sort and ranking, and the chart's columns, where the step leaves them nothing to act on.
void insertNewStep(View& view, size_t place, const Step& step);
/// A sort takes the ranking that depends on it along.
void removeStep(View& view, size_t index);
/// A filter that suits the column's type, with no values yet.
FilterStep newFilter(const Column& column);
/// Sorts the result by the column, in place of a closing sort.
void sortResult(View& view, const SortStep& sort);

} // namespace twstats
