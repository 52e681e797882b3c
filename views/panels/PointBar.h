#pragma once

#include "views/charts/ChartWidget.h"
#include "views/editors/ChartActions.h"

namespace twstats {

/// The few buttons that appear over a point of the chart when it is clicked.
class PointBar : public QWidget {
public:
    PointBar(ChartActions& actions, ChartWidget& chart);

private:
    Hit m_hit;
};

} // namespace twstats
