#pragma once

#include "models/engine/Outcome.h"
#include "models/steps/Sort.h"
#include "models/view/View.h"

/// The changes that clicks make to a view's steps. Filters from the panels are in PanelFilters.h.
namespace twstats {

/// Where the sorts and rankings at the end of the view begin.
size_t closingOrderStart(const View& view);
/// How many steps at the start append rows, and so are as good as files of the source.
size_t leadingAppendCount(const View& view);

/// Where a new step goes: more rows ahead of everything that could act on them, an ordering at the end, and any other
/// before a closing sort and ranking.
size_t placeForNewStep(const View& view, const Step& step);
/// Also drops the closing sort and ranking, and the chart's columns, where the step leaves them nothing to act on.
void insertNewStep(View& view, size_t place, const Step& step);
/// A sort takes the ranking that depends on it along. A period that the step held the rows to stays, as a filter.
/// `outcome` is that of the view.
void removeStep(View& view, size_t index, const Outcome& outcome);
/// Sorts the result by the column, in place of a closing sort.
void sortResult(View& view, const SortStep& sort);

/// The columns that get a series from the last step that makes one for each column, as Change over time does.
/// Null if there is no such step.
QStringList* seriesColumnsOf(View& view);

} // namespace twstats
