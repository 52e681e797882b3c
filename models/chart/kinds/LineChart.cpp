#include "models/chart/ChartTypes.h"
#include "models/chart/Scales.h"

namespace twstats {

ChartType lineChart()
{
    return {.kind = ChartKind::Line,
            .name = [] { return Tr::tr("Line"); },
            .suits = [](const ChartInput& input) { return input.periodCount > 1; },
            .build =
                [](ChartInput& input, Chart& chart) {
                    chart.panels = panelsByUnit(timePanel(input, chart, {.followsBy = false}), input.choice);
                },
            .takesSeveralUnits = true};
}

} // namespace twstats
