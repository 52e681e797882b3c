#pragma once

#include "models/engine/Evaluate.h"

namespace twstats {

/// One value for each item of its chart; NaN is a gap.
struct ChartSeries {
    Name name;
    /// An index into the palette.
    int colour = 0;
    std::vector<double> values = {};
    /// For each value, its position in the result, or noRow.
    Rows positions = {};
    /// The items whose values are marked preliminary, in order.
    Rows provisional = {};
    /// The id of the column that it shows.
    QString column = {};
    /// What it is the line of, where the table has a lineage.
    Lineage::Thing thing = Lineage::noThing;
};

/// A rename, a merger or a closure, marked on a line.
struct ChartEvent {
    Period period;
    Name word;
    size_t series = 0;
};

/// A plain description of a chart, in both languages, that knows nothing of how it is drawn.
/// Its items are periods (lines), rows (bars, scatter) or the counties() (map).
struct Chart {
    /// Past this, two series would have one colour.
    static constexpr size_t mostColours = 10;

    ChartKind kind = ChartKind::Bars;
    std::vector<ChartKind> suitable;
    std::vector<ChartSeries> series;
    /// The ids of the columns drawn, in the places that give them their colours.
    QStringList columns;

    std::vector<Period> periods;
    /// Along the bottom: years for a line, values for a scatter.
    std::vector<double> xs;
    Name xName;
    /// The column that names the bars, or lies along the bottom of a scatter.
    QString by;
    /// Names an item in the current language.
    std::function<QString(size_t item)> label;
    /// For bars: how many there would be if all fitted, and whether the user has put them in order of value.
    size_t itemCount = 0;
    bool isRanked = false;
    /// For bars: the labels have an order of their own, such as ages, so all are drawn, however thin.
    bool hasOrderedLabels = false;
    /// For bars: the items from the top of the ranking to its foot, which says what to show where not all fit.
    Rows ranking;
    /// How many at the foot are on the other side of zero from the top. A cut chart shows both ends.
    size_t farEnd = 0;
    /// For lines: they are in order of size, so that a cut keeps the largest.
    bool hasLargestFirst = false;

    /// What is measured, if all series measure the same; its unit; and the decimals to show.
    Name measure;
    Unit unit;
    int places = 0;
    /// " 兆元", where the values have been brought to a larger unit. Only in Chinese is it short enough to follow each.
    QString scaleSuffix;
    Calendar calendar = Calendar::Gregorian;
    std::vector<Notice> notices;
    std::vector<ChartEvent> events;
    /// If set, nothing is drawn until it is answered.
    std::shared_ptr<const Question> question;

    bool hasValues() const;
    QString shownValue(double value) const;
};

Chart buildChart(const View& view, const Outcome& outcome, Progress& progress);

} // namespace twstats
