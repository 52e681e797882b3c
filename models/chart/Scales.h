#pragma once

#include "models/chart/Builders.h"

namespace twstats {

/// Gives the panel a scale for each unit among its layers. 11,900,000 百萬元 become 11.9 兆元, and the decimals are
/// those that the values need.
void addScales(const ChartInput& input, Panel& panel);

/// The scale of a column's values as they stand.
Scale scaleOf(const ColumnInfo& column);

/// A panel for each of its scales; or itself, where it has two and the user wants a second axis.
std::vector<Panel> panelsByUnit(Panel panel, const ChartChoice& choice);

} // namespace twstats
