#pragma once

#include "models/engine/Outcome.h"
#include "models/steps/Filter.h"
#include "models/view/View.h"

/// The filters that the window's panels and --where make. They act on the source's own rows, after any steps that only
/// prepare those (by appending files, splitting, joining, calculating or stacking), and they cover every file.
namespace twstats {

/// The steps among which such filters stand, as indices.
struct PanelSteps {
    size_t begin;
    size_t end;
};
PanelSteps panelStepsOf(const View& view);

/// The index of the panels' filter on the column, if there is one.
std::optional<size_t> findPanelFilter(const View& view, const QString& column);
/// The values of the column that are ticked.
QStringList tickedValues(const View& view, const QString& column);

/// The first place, from the panels' steps on, at which there is such a column; the start of those steps if there is
/// none. `outcome` is that of the view.
size_t placeForFilter(const View& view, const Outcome& outcome, const QString& column);
/// The filter as it must be to cover every file from that place.
FilterStep coveringEveryFile(FilterStep filter, const View& view, size_t place);
/// Replaces the panels' filters on the column with `filter`, or with none if it has no values.
void setPanelFilter(View& view, const Outcome& outcome, const FilterStep& filter);

} // namespace twstats
