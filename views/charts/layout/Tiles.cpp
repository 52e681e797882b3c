#include "views/charts/layout/Canvas.h"

namespace twstats {
namespace {

struct TileGrid {
    const Panel* panel;
    size_t rows;
    QRectF plot = {};
    Axis x = {};

    double middleOf(size_t item) const
    {
        return panel->over<TimeDomain>() != nullptr ? panel->over<TimeDomain>()->years[item] : double(item);
    }
    double slot() const { return panel->over<TimeDomain>() != nullptr ? panel->over<TimeDomain>()->step : 1; }
    QRectF tileOf(size_t layer, size_t item) const
    {
        const double height = plot.height() / double(rows);
        const double left = x.place(middleOf(item) - slot() / 2);
        return {left, plot.top() + height * double(layer), x.place(middleOf(item) + slot() / 2) - left, height};
    }
};

void addTiles(const Canvas& canvas, const TileGrid& grid)
{
    const Panel& panel = *grid.panel;
    // One shape for each class keeps a file small.
    std::vector<Shape> shapes(panel.classes.count());
    const QSizeF size = grid.tileOf(0, 0).size();
    const Range range{panel.classes.edges.front(), panel.classes.edges.back()};
    const bool showsValues = size.height() >= 14 && std::max(Label(panel.scales.front().text(range.low), 10).width(),
                                                             Label(panel.scales.front().text(range.high), 10).width()) +
                                                            5 <
                                                        size.width();
    for (size_t layer = 0; layer < grid.rows; ++layer) {
        for (size_t item = 0; item < panel.itemCount(); ++item) {
            const double value = panel.layers[layer].values[item];
            if (!std::isfinite(value))
                continue;
            Shape& shape = shapes[panel.classes.classOf(value)];
            shape.brush = canvas.style.classColour(panel.classes, value);
            const QRectF tile = grid.tileOf(layer, item).adjusted(0, 0, size.width() > 6 ? -1 : 0, -1);
            shape.path.addRect(tile);
            if (showsValues)
                canvas.scene.write(Label(panel.valueText(panel.layers[layer], item), 10), tile.center(),
                                   Qt::AlignCenter, ChartStyle::textOn(shape.brush.color()));
        }
    }
    std::ranges::move(shapes, std::back_inserter(canvas.scene.under));
}

} // namespace

Probe layOutTiles(const Canvas& canvas, const Panel& panel, QRectF area)
{
    canvas.takeColourKey(area, panel);
    const auto* time = panel.over<TimeDomain>();
    const double under = time != nullptr ? 24 : 48;
    constexpr double lowestRow = 12;
    TileGrid grid{&panel, panel.layers.size()};
    if (double(grid.rows) * lowestRow > area.height() - under) {
        grid.rows = size_t(std::clamp((area.height() - under - 19) / lowestRow, 1.0, double(grid.rows)));
        canvas.takeRemark(area, Tr::tr("The first %L1 of %L2 series").arg(grid.rows).arg(panel.layers.size()));
    }
    const double height = std::clamp((area.height() - under) / double(grid.rows), 1.0, 44.0);
    std::vector<Label> names;
    for (const Layer& layer : std::span(panel.layers).first(grid.rows))
        names.emplace_back(layer.look.name.text(), height < 16 ? 10 : 12,
                           layer.look.emphasis == Emphasis::Strong ? Weight::Bold : Weight::Regular,
                           area.width() * 0.35, height < 32 ? 1 : 2);
    const double left = area.left() + std::ranges::max(names, {}, &Label::width).width() + 8;
    grid.plot = {left, area.top(), area.right() - left, height * double(grid.rows)};
    grid.x = {.range = {grid.middleOf(0) - grid.slot() / 2, grid.middleOf(panel.itemCount() - 1) + grid.slot() / 2},
              .from = left,
              .to = area.right()};
    for (size_t row = 0; row < grid.rows; ++row)
        canvas.scene.write(names[row], {left - 8, grid.tileOf(row, 0).center().y()}, middleRight, canvas.style.text);
    if (time != nullptr) {
        grid.x.ticks = timeTicks(grid.x.range, time->periods.front(), panel.periodStyle, grid.plot.width());
        canvas.addBottomTicks(grid.x, grid.plot);
    }
    for (size_t item = 0; time == nullptr && item < panel.itemCount(); ++item) {
        const QRectF tile = grid.tileOf(0, item);
        canvas.scene.write(Label(panel.itemName(item), 11, Weight::Regular, std::max(tile.width() - 6, 40.0), 3),
                           {tile.center().x(), grid.plot.bottom() + 3}, topMiddle, canvas.style.muted);
    }
    addTiles(canvas, grid);

    const auto hitAt = [grid, height](QPointF point) -> std::optional<Hit> {
        const auto layer = size_t(std::max(0.0, (point.y() - grid.plot.top()) / height));
        for (size_t item = 0; layer < grid.rows && item < grid.panel->itemCount(); ++item) {
            if (grid.tileOf(layer, item).contains(point))
                return Hit{0, layer, item};
        }
        return {};
    };
    const auto spotOf = [grid, pen = QPen(canvas.style.text, 1.5)](const Hit& hit) {
        const QRectF tile = grid.tileOf(hit.layer, hit.item);
        return Spot{tile.center(), {Shape::box(tile, Qt::NoBrush, pen)}};
    };
    return {.plot = grid.plot, .layerCount = grid.rows, .hitAt = hitAt, .spotOf = spotOf};
}

} // namespace twstats
