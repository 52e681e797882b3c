#pragma once

#include <QMap>
#include <QStringList>
#include <algorithm>
#include <optional>
#include <vector>

namespace twstats {

/// Each has a file in models/chart/kinds.
enum class ChartKind {
    Line,
    Bars,
    Stacked,
    Percent,
    Scatter,
    Map,
    Columns,
    Area,
    Panels,
    Dumbbell,
    Pyramid,
    Histogram,
    Heatmap
};

/// What the user has changed about a series, or about one bar or dot of a chart that has only one.
struct SeriesEdit {
    QString name = {};
    /// An index into the palette.
    std::optional<int> colour = {};
    bool isHighlighted = false;

    void fields(auto& field)
    {
        field("name", name);
        field("colour", colour);
        field("highlight", isHighlighted);
    }
    bool operator==(const SeriesEdit&) const = default;
};

/// A value pinned to a point. The point is named, not numbered, so the note follows it when the data changes.
struct PointNote {
    QString series;
    QString item;
    QString text = {};

    void fields(auto& field)
    {
        field("series", series);
        field("item", item);
        field("text", text);
    }
    bool operator==(const PointNote&) const = default;
};

struct ReferenceLine {
    double value = 0;
    QString text = {};

    void fields(auto& field)
    {
        field("value", value);
        field("text", text);
    }
    bool operator==(const ReferenceLine&) const = default;
};

/// From the start of one period to the end of another.
struct ShadedSpan {
    QString from;
    QString to;
    QString text = {};

    void fields(auto& field)
    {
        field("from", from);
        field("to", to);
        field("text", text);
    }
    bool operator==(const ShadedSpan&) const = default;
};

/// Full is 1,250,000. Short is 1.25M or 125 萬.
enum class Notation { Full, Short };

struct AxisEdit {
    QString unit = {};
    std::optional<int> places = {};
    /// If unset, ticks are short and values full.
    std::optional<Notation> notation = {};
    std::optional<double> low = {};
    std::optional<double> high = {};
    bool isLog = false;
    std::vector<ReferenceLine> lines = {};

    void fields(auto& field)
    {
        field("unit", unit);
        field("decimals", places);
        field("notation", notation);
        field("low", low);
        field("high", high);
        field("log", isLog);
        field("lines", lines);
    }
    bool operator==(const AxisEdit&) const = default;
};

/// What one tick adds to a chart.
enum class ChartExtra { Highest, Lowest, Latest, Contractions, FittedLine, SpannedYears, OwnNoteOnly };

/// How values are cut into the colours of a map or a heat map.
enum class Classing { EqualSteps, EqualCounts, NaturalBreaks };

/// The choices that change how a chart looks and what it says, but none of its values.
struct ChartEdits {
    QString title = {};
    QString subtitle = {};
    QString note = {};
    QString source = {};
    std::vector<ChartExtra> extras = {};
    /// By Layer::key, or by the key of an item.
    QMap<QString, SeriesEdit> series = {};
    /// By Scale::key.
    QMap<QString, AxisEdit> axes = {};
    std::vector<PointNote> notes = {};
    std::vector<ShadedSpan> spans = {};
    std::optional<Classing> classing = {};
    std::optional<int> classCount = {};

    bool has(ChartExtra extra) const { return std::ranges::contains(extras, extra); }
    void toggle(ChartExtra extra)
    {
        if (std::erase(extras, extra) == 0)
            extras.push_back(extra);
    }

    void fields(auto& field)
    {
        field("title", title);
        field("subtitle", subtitle);
        field("note", note);
        field("source", source);
        field("show", extras);
        field("edits", series);
        field("axes", axes);
        field("pins", notes);
        field("spans", spans);
        field("classes", classing);
        field("class-count", classCount);
    }
    bool operator==(const ChartEdits&) const = default;
};

/// How series share a chart where there is a choice: columns on top of one another, or two units in one panel.
enum class Sharing { Stacked, SecondAxis };

enum class RegionLevel { Counties, Townships };

/// Whatever is unset is chosen to suit the table.
struct ChartChoice {
    std::optional<ChartKind> kind = {};
    /// A series' place in the list is its colour, so one that is taken away leaves an empty name.
    QStringList series = {};
    /// The column that names the bars or the panels, or lies along the bottom of a scatter.
    QString by = {};
    ChartEdits edits = {};
    std::optional<Sharing> sharing = {};
    std::optional<RegionLevel> level = {};
    /// The county whose townships a map shows.
    QString county = {};

    void fields(auto& field)
    {
        field("kind", kind);
        field("series", series);
        field("by", by);
        field("sharing", sharing);
        field("regions", level);
        field("county", county);
        edits.fields(field);
    }
    bool operator==(const ChartChoice&) const = default;
};

} // namespace twstats
