#pragma once

#include "models/chart/Domain.h"
#include "models/chart/scales/Classes.h"
#include "models/engine/Evaluate.h"

namespace twstats {

/// Words at one point of a layer.
struct Callout {
    enum class Type { Pin, Event };
    size_t item = 0;
    /// Stands above a pin's value, and may be empty.
    Name text = {};
    Type type = Type::Pin;
};

enum class Emphasis { Plain, Strong, Faint };

/// By least squares, in logarithms along a log axis.
struct FittedLine {
    double intercept = 0;
    double slope = 0;
    double correlation = 0;
};

/// One series. NaN is a gap.
struct Layer {
    /// Names it in a saved view.
    QString key;
    Name name;
    /// An index into the palette.
    int colour = 0;
    std::vector<double> values = {};
    /// For each value, its position in the result, or noRow.
    Rows positions = {};
    /// The id of the column that it shows.
    QString column = {};
    /// The label that it is the series of, such as a county. Empty if it is that of a whole column.
    Name label = {};
    /// Valid if it is named after one, as the ends of a dumbbell are.
    Period period = {};
    /// An index into its panel's scales.
    size_t scale = 0;
    /// The items whose values are marked preliminary, in order.
    Rows provisional = {};
    /// What it is the line of, where the table has a lineage, and that thing's renames, mergers and closure.
    Lineage::Thing thing = Lineage::noThing;
    std::vector<Callout> events = {};

    /// How it is drawn once the user's edits are taken in.
    struct Look {
        Name name = {};
        int colour = 0;
        Emphasis emphasis = Emphasis::Plain;
        std::vector<Callout> callouts = {};
        /// The edits of single bars or dots, by item.
        std::map<size_t, SeriesEdit> items = {};
        std::optional<FittedLine> fit = {};
    };
    Look look = {};

    std::optional<size_t> lastItem() const;
};

/// What stands for a value.
enum class Mark { Line, Area, Bar, Dot, Fill };

/// How the layers of a panel stand to one another. Mirrored and Linked take two.
enum class Arrangement { Apart, Stacked, Mirrored, Linked };

/// A shaded stretch of a time axis, in its years.
struct Band {
    Range years;
    QString text = {};
    bool isContraction = false;
};

/// Layers that are drawn in one rectangle.
struct Panel {
    std::shared_ptr<const Domain> domain;
    Mark mark = Mark::Bar;
    Arrangement arrangement = Arrangement::Apart;
    std::vector<Layer> layers = {};
    /// One, or two for a second axis.
    std::vector<Scale> scales = {};
    /// For a NumberDomain.
    Scale bottom = {};
    /// The layers are in order of size, so that a cut keeps the largest.
    bool hasLargestFirst = false;

    // These follow the user's edits.
    std::vector<Band> bands = {};
    Classes classes = {};
    PeriodStyle periodStyle = {};

    /// Null if its domain is of another type.
    template <class Type>
    const Type* over() const
    {
        return std::get_if<Type>(domain.get());
    }
    size_t itemCount() const { return layers.empty() ? 0 : layers.front().values.size(); }
    /// In the current language.
    QString itemName(size_t item) const;
    /// Names the item in a saved view.
    QString itemKey(size_t item) const;
    /// Its bars, dots or dumbbells are highlighted, named and coloured singly. The edits are in the last layer.
    bool editsItems() const;
    Baseline baseline() const;
    /// For a panel among others of other units: what it measures, or the user's name for its only layer.
    QString heading() const;
    QString valueText(const Layer& layer, size_t item) const { return scales[layer.scale].text(layer.values[item]); }
};

/// A plain description of a chart, in both languages, that knows nothing of how it is drawn.
struct Chart {
    /// Past this, two layers would have one colour.
    static constexpr size_t mostColours = 10;

    ChartKind kind = ChartKind::Bars;
    std::vector<ChartKind> suitable;
    std::vector<Panel> panels;
    /// The panels are small multiples, in a grid; else there is one for each unit.
    bool isGrid = false;

    /// The ids of the columns drawn, in the places that give them their colours.
    QStringList columns;
    /// The column that names the bars or the panels, or lies along the bottom of a scatter.
    QString by;
    /// Its rows name townships, so its map can be of those or of counties.
    bool hasTownships = false;
    /// The first and the last period drawn, if the chart chose them.
    std::pair<Period, Period> span;
    std::vector<Notice> notices;
    /// If set, nothing is drawn until it is answered.
    std::shared_ptr<const Question> question;

    bool hasValues() const;
    /// The id of the first column drawn. Empty if there is none.
    QString firstColumn() const;
    /// Each once, with those of a scatter's bottom last.
    std::vector<const Scale*> scales() const;
};

Chart buildChart(const View& view, const Outcome& outcome, Progress& progress);

} // namespace twstats
