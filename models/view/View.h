#pragma once

#include "models/view/ChartChoice.h"
#include "models/view/Step.h"

/// Steps name columns as Table::find() takes them.
namespace twstats {

/// Everything that the user has asked for.
struct View {
    Source source;
    /// The ready-made view that this one began as.
    QString origin = {};
    QString search = {};
    Frequency frequency = Frequency::None;
    /// Lets total rows into rankings and charts. They never enter sums with their parts.
    bool showTotals = false;
    QMap<QString, Kind> kinds = {};
    std::vector<Step> steps = {};
    /// If not empty, the only columns shown, in this order.
    QStringList columns = {};
    QStringList hidden = {};
    Calendar calendar = Calendar::Gregorian;
    ChartChoice chart = {};

    /// Its own, and those that its steps append or join.
    std::vector<Source*> sources()
    {
        std::vector<Source*> all{&source};
        for (Step& step : steps) {
            if (Source* other = step.source())
                all.push_back(other);
        }
        return all;
    }

    void fields(auto& field)
    {
        field("source", source);
        field("origin", origin);
        field("search", search);
        field("frequency", frequency);
        field("show-totals", showTotals);
        field("kinds", kinds);
        field("steps", steps);
        field("columns", columns);
        field("hidden", hidden);
        field("calendar", calendar);
        field("chart", chart);
    }
    bool operator==(const View&) const = default;
};

} // namespace twstats
