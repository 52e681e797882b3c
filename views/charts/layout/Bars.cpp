#include "views/charts/layout/NamedRows.h"

namespace twstats {
namespace {

constexpr double gap = 6;

struct BarRows {
    const Panel* panel;
    size_t layerCount;
    NamedRows rows;
    Axis axis = {};

    bool isStacked() const { return panel->arrangement == Arrangement::Stacked; }
    size_t abreast() const { return isStacked() ? 1 : layerCount; }

    QRectF barOf(size_t layer, size_t row) const
    {
        const double thickness = rows.height() * (abreast() > 1 ? 0.84 : 0.7) / double(abreast());
        const double top = rows.middleOf(row) + thickness * (double(isStacked() ? 0 : layer) - double(abreast()) / 2);
        const Range extent = extentOf(*panel, layer, rows.itemOf(row));
        return QRectF(QPointF(axis.place(extent.low), top), QPointF(axis.place(extent.high), top + thickness))
            .normalized();
    }

    /// How far the row's bars reach on each side of zero.
    Range reachOf(size_t row) const
    {
        Range reach{0, 0};
        for (size_t layer = 0; layer < layerCount; ++layer) {
            const double end = extentOf(*panel, layer, rows.itemOf(row)).high;
            reach = reach.united({end, end});
        }
        return reach;
    }

    /// Among thin rows, only a bar that stands out from its neighbours has.
    bool hasRoomForValue(size_t row) const
    {
        const auto sizeOf = [&](size_t one) { return std::pair(reachOf(one).high - reachOf(one).low, one); };
        for (size_t other = row - std::min(row, rows.labelStep() - 1);
             other < std::min(row + rows.labelStep(), rows.count()); ++other) {
            if (sizeOf(other) > sizeOf(row))
                return false;
        }
        return true;
    }

    QString valueText(size_t layer, size_t row) const
    {
        const Layer& own = panel->layers[layer];
        return panel->valueText(own, rows.itemOf(row)) +
               (std::ranges::binary_search(own.provisional, rows.itemOf(row)) ? "*" : "");
    }

    QString wholeText(size_t row) const
    {
        double whole = 0;
        for (const Layer& layer : panel->layers)
            whole += layer.values[rows.itemOf(row)];
        const Scale& scale = panel->scales.front();
        if (scale.unit.isPercent())
            return std::isnan(whole) ? scale.text(whole) : QString();
        return std::isnan(whole) ? Tr::tr("incomplete") : scale.text(whole);
    }

    /// At the end of a bar or a stack: its value, and the notes pinned to it.
    Label endLabel(size_t layer, size_t row) const
    {
        QStringList parts{isStacked() ? wholeText(row) : valueText(layer, row)};
        for (const Layer& own : isStacked() ? std::span(panel->layers) : std::span(panel->layers).subspan(layer, 1)) {
            for (const Callout& callout : own.look.callouts) {
                if (callout.item == rows.itemOf(row))
                    parts << callout.text.text();
            }
        }
        const Weight weight = parts.size() > 1 ? Weight::Bold : Weight::Regular;
        return {parts.join("\u2002").trimmed(), abreast() > 1 ? 11 : rows.typeSize(), weight,
                std::max(110.0, rows.plot().width() * 0.45), 1};
    }

    bool endsLeft(size_t layer, size_t row) const
    {
        return !isStacked() && panel->layers[layer].values[rows.itemOf(row)] < 0;
    }
};

/// Bars start at zero, and leave room for the labels at their ends.
Axis axisOf(const BarRows& bars, const PanelSetting& setting)
{
    const Scale& scale = bars.panel->scales.front();
    Range range = setting.sharedValues.value_or(Range{0, 0}).united({0, 0});
    std::array<double, 2> margins{};
    for (size_t row = 0; row < bars.rows.count(); ++row) {
        range = range.united(bars.reachOf(row));
        for (size_t layer = 0; layer < bars.abreast(); ++layer) {
            double& margin = margins[bars.endsLeft(layer, row) ? 0 : 1];
            margin = std::max(margin, bars.endLabel(layer, row).width() + gap);
        }
    }
    for (const ReferenceLine& line : scale.edit.lines)
        range = range.united({line.value, line.value});
    range = range.united(
        {range.low < 0 ? scale.edit.low.value_or(0) : 0, range.high > 0 ? scale.edit.high.value_or(0) : 0});
    const double left = bars.rows.plot().left() + margins[0];
    return {.range = range.low == range.high ? Range() : range,
            .from = left,
            .to = std::max(left + 10, bars.rows.plot().right() - margins[1])};
}

void addRow(const Canvas& canvas, const BarRows& bars, size_t row)
{
    const bool showsValues = bars.hasRoomForValue(row);
    for (size_t layer = 0; layer < bars.layerCount; ++layer) {
        const QRectF bar = bars.barOf(layer, row);
        const QColor colour = canvas.style.colourOf(bars.panel->layers[layer], bars.rows.itemOf(row));
        if (bar.width() > 0)
            canvas.scene.marks.bars.push_back({bar, colour});
        if (const Label inside(bars.isStacked() ? bars.valueText(layer, row) : QString(), bars.rows.typeSize());
            showsValues && inside.width() + gap < bar.width() && inside.pixelSize() <= bar.height() + 1)
            canvas.scene.write(inside, bar.center(), Qt::AlignCenter, ChartStyle::textOn(colour));
        if (!showsValues || layer >= bars.abreast())
            continue;
        if (bars.endsLeft(layer, row))
            canvas.scene.write(bars.endLabel(layer, row), {bar.left() - gap, bar.center().y()}, middleRight,
                               canvas.style.muted);
        else
            canvas.scene.write(
                bars.endLabel(layer, row),
                {(bars.isStacked() ? bars.axis.place(bars.reachOf(row).high) : bar.right()) + gap, bar.center().y()},
                middleLeft, canvas.style.muted);
    }
}

} // namespace

Probe layOutBars(const Canvas& canvas, const Panel& panel, QRectF area, const PanelSetting& setting)
{
    const Scale& scale = panel.scales.front();
    if (setting.hasNeighbours)
        canvas.takeHeading(area, Label(panel.heading(), 13, Weight::Bold, area.width(), 1), canvas.style.text);
    const size_t named = setting.isSmall ? panel.layers.size() : canvas.takeLegend(area, panel);
    const bool isStacked = panel.arrangement == Arrangement::Stacked;
    const size_t layerCount = isStacked ? panel.layers.size() : named;
    if (!scale.edit.lines.empty())
        area.setTop(area.top() + 16);
    const auto abreast = double(isStacked ? 1 : layerCount);
    BarRows bars{&panel, layerCount,
                 NamedRows(canvas, panel, area, {abreast > 1 ? 15 * abreast : 0, 24 + 22 * abreast})};
    bars.axis = axisOf(bars, setting);
    const QRectF plot = bars.rows.plot();
    for (size_t row = 0; row < bars.rows.count(); ++row)
        addRow(canvas, bars, row);
    if (const double zero = bars.axis.place(0); bars.axis.range.low < 0)
        canvas.scene.over.push_back(
            Shape::line({{zero, plot.top()}, {zero, plot.bottom()}}, QPen(canvas.style.muted, 0.7)));
    canvas.addReferenceLines(bars.axis, scale, plot, Qt::Horizontal);

    const auto hitAt = [bars](QPointF point) -> std::optional<Hit> {
        const std::optional<size_t> row = bars.rows.rowAt(point.y());
        if (!row)
            return {};
        Hit hit{.item = bars.rows.itemOf(*row)};
        for (size_t layer = 0; layer < bars.layerCount; ++layer)
            hit.layer = bars.barOf(layer, *row).contains(point) ? layer : hit.layer;
        return hit;
    };
    const auto spotOf = [bars, shade = canvas.style.isDark ? QColor(255, 255, 255, 90) : QColor(0, 20, 50, 110)](
                            const Hit& hit) -> std::optional<Spot> {
        const std::optional<size_t> row = bars.rows.rowOf(hit.item);
        if (!row)
            return {};
        Spot spot{bars.barOf(hit.layer, *row).bottomRight()};
        for (size_t layer = 0; layer < bars.layerCount; ++layer)
            spot.shapes.push_back(Shape::box(bars.barOf(layer, *row), shade));
        return spot;
    };
    return {.plot = plot, .layerCount = layerCount, .hitAt = hitAt, .spotOf = spotOf, .showsValues = true};
}

} // namespace twstats
