#include "views/charts/layout/LayOut.h"

#include "views/charts/layout/Callouts.h"

namespace twstats {
namespace {

constexpr QSizeF smallestPanel(110, 66);

Probe layOutPanel(const Canvas& canvas, const Panel& panel, const QRectF& area, const PanelSetting& setting)
{
    Probe probe;
    if (!std::ranges::any_of(panel.layers, [](const Layer& layer) { return layer.lastItem().has_value(); }))
        return probe;
    if (panel.mark == Mark::Fill)
        probe =
            panel.over<RegionDomain>() != nullptr ? layOutMap(canvas, panel, area) : layOutTiles(canvas, panel, area);
    else if (panel.over<NameDomain>() == nullptr)
        probe = layOutPlane(canvas, panel, area, setting);
    else if (panel.arrangement == Arrangement::Linked)
        probe = layOutDumbbells(canvas, panel, area);
    else if (panel.arrangement == Arrangement::Mirrored)
        probe = layOutPyramid(canvas, panel, area);
    else
        probe = layOutBars(canvas, panel, area, setting);
    probe.area = area;
    return probe;
}

QRectF cellOf(const QRectF& area, size_t index, size_t columns, size_t rows, QSizeF gap)
{
    const QSizeF pitch((area.width() + gap.width()) / double(columns), (area.height() + gap.height()) / double(rows));
    const size_t row = index / columns;
    return {area.topLeft() + QPointF(pitch.width() * double(index % columns), pitch.height() * double(row)),
            pitch - gap};
}

/// A panel for each unit: over time one above the other, with their periods lined up; else side by side.
void layOutUnits(const Canvas& canvas, const Chart& chart, QRectF area)
{
    const bool isColumn = chart.panels.front().over<TimeDomain>() != nullptr;
    const size_t count =
        std::clamp<size_t>(size_t(isColumn ? area.height() / 90 : area.width() / 220), 1, chart.panels.size());
    if (count < chart.panels.size())
        canvas.takeRemark(area, Tr::tr("The first %L1 of %L2 panels").arg(count).arg(chart.panels.size()));
    const auto cell = [&](size_t index) {
        return cellOf(area, index, isColumn ? 1 : count, isColumn ? count : 1, {24, 10});
    };
    PanelSetting setting{.hasNeighbours = chart.panels.size() > 1};
    if (isColumn && count > 1) {
        Range sides{area.left(), area.right()};
        for (size_t index = 0; index < count; ++index) {
            Scene trial{canvas.scene.bounds};
            if (const QRectF plot = layOutPanel({trial, canvas.style}, chart.panels[index], cell(index), setting).plot;
                plot.isValid())
                sides = {std::max(sides.low, plot.left()), std::min(sides.high, plot.right())};
        }
        setting.sides = sides;
    }
    for (size_t index = 0; index < count; ++index)
        canvas.scene.probes.push_back(layOutPanel(canvas, chart.panels[index], cell(index), setting));
}

/// The number of columns that gives the largest panels of a pleasing shape.
size_t gridColumns(QSizeF room, size_t count, double shape)
{
    const auto sizeWith = [&](size_t columns) {
        const size_t rows = (count + columns - 1) / columns;
        return std::min(room.width() / double(columns) / shape, room.height() / double(rows));
    };
    size_t best = 1;
    for (size_t columns = 2; columns <= count; ++columns)
        best = sizeWith(columns) > sizeWith(best) ? columns : best;
    return best;
}

void layOutGrid(const Canvas& canvas, const Chart& chart, QRectF area)
{
    const Panel& fullest =
        *std::ranges::max_element(chart.panels, {}, [](const Panel& panel) { return panel.layers.size(); });
    canvas.takeLegend(area, fullest);
    const bool isOverTime = fullest.over<TimeDomain>() != nullptr;
    const QSizeF smallest = isOverTime ? smallestPanel : QSizeF(220, 150);
    const size_t mostColumns = std::max<size_t>(1, size_t(area.width() / smallest.width()));
    const size_t mostRows = std::max<size_t>(1, size_t((area.height() - 19) / smallest.height()));
    const size_t count = std::min(chart.panels.size(), mostColumns * mostRows);
    if (count < chart.panels.size())
        canvas.takeRemark(area, Tr::tr("The first %L1 of %L2 panels").arg(count).arg(chart.panels.size()));
    const size_t columns = std::clamp(gridColumns(area.size(), count, isOverTime ? 1.5 : 0.8),
                                      (count + mostRows - 1) / mostRows, mostColumns);

    std::map<QString, Range> values;
    for (const Panel& panel : std::span(chart.panels).first(count)) {
        Range& range = values.try_emplace(panel.scales.front().key, Range::of({})).first->second;
        range = range.united(valuesOf(panel, 0, panel.layers.size()));
    }
    for (size_t index = 0; index < count; ++index) {
        const Panel& panel = chart.panels[index];
        QRectF cell = cellOf(area, index, columns, (count + columns - 1) / columns, {18, 6});
        const Layer& first = panel.layers.front();
        const Scale& scale = panel.scales.front();
        QString title = (panel.layers.size() > 1 ? first.label : first.look.name).text();
        if (values.size() > 1 && !title.contains(scale.unitText()))
            title = Tr::tr("%1 (%2)").arg(title, scale.unitText());
        // The latest value stands beside the title, in smaller type if it must.
        const bool showsValue = isOverTime && panel.layers.size() == 1 && first.lastItem() == panel.itemCount() - 1;
        const QString value = showsValue ? panel.valueText(first, panel.itemCount() - 1) : QString();
        const auto fits = [&](int size) {
            return Label(title, size, Weight::Bold).width() + Label(value, size).width() + 4 < cell.width();
        };
        int size = cell.width() < 170 ? 11 : 13;
        size = fits(size) || !fits(size - 1) ? size : size - 1;
        const Label name(title, size, Weight::Bold, cell.width(), 1);
        if (fits(size))
            canvas.scene.write(Label(value, size), cell.topRight(), topRight, canvas.style.textColourOf(first));
        canvas.takeHeading(cell, name, first.look.emphasis == Emphasis::Faint ? canvas.style.muted : canvas.style.text);
        canvas.scene.probes.push_back(
            layOutPanel(canvas, panel, cell, {.isSmall = true, .sharedValues = values.at(scale.key)}));
    }
}

/// What the marks cannot say for themselves.
QString remarksOn(const Chart& chart)
{
    QStringList remarks;
    for (const Panel& panel : chart.panels) {
        if (std::ranges::any_of(panel.bands, &Band::isContraction))
            remarks << Tr::tr("Shaded: business-cycle contractions (National Development Council).");
        for (const Layer& layer : panel.layers) {
            if (!layer.provisional.empty() && panel.mark != Mark::Fill)
                remarks << (panel.over<NameDomain>() != nullptr ? Tr::tr("* Preliminary or revised")
                                                                : Tr::tr("○ Preliminary or revised"));
            if (isLogarithmic(panel.scales[layer.scale], panel.baseline()) && panel.mark != Mark::Fill)
                remarks << (Range::of(layer.values).low <= 0 ? Tr::tr("Log scale, which cannot show zero or less.")
                                                             : Tr::tr("Log scale."));
            if (layer.look.fit)
                remarks << Tr::tr("Dashed: least-squares fit, r = %1.")
                               .arg(shownNumber(layer.look.fit->correlation, 2).replace('-', "−"));
        }
        if (panel.bottom.edit.isLog && panel.mark == Mark::Dot)
            remarks << Tr::tr("Log scale along the bottom.");
    }
    remarks.removeDuplicates();
    if (remarks.contains(Tr::tr("Log scale, which cannot show zero or less.")))
        remarks.removeAll(Tr::tr("Log scale."));
    return remarks.join("  ");
}

} // namespace

void layOutChart(const Chart& chart, const ChartStyle& style, QRectF area, Scene& scene)
{
    const Canvas canvas{scene, style};
    if (!chart.hasValues()) {
        scene.write(Label(Tr::tr("There are no numbers to draw."), 15, Weight::Regular, area.width()), area.center(),
                    Qt::AlignCenter, style.muted);
        return;
    }
    if (const QString remarks = remarksOn(chart); !remarks.isEmpty())
        canvas.takeRemark(area, remarks);
    if (area.width() < 160 || area.height() < 80)
        return;
    chart.isGrid ? layOutGrid(canvas, chart, area) : layOutUnits(canvas, chart, area);
    addCallouts(canvas, chart);
}

} // namespace twstats
