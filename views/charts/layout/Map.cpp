#include "views/charts/layout/Canvas.h"
#include "views/charts/layout/MapProjection.h"

namespace twstats {
namespace {

/// The bounds of its largest part, whose middle is on land where that of all its islets may not be.
QRectF mainPartOf(const QPainterPath& outline)
{
    QRectF largest;
    for (const QPolygonF& part : outline.toSubpathPolygons()) {
        if (const QRectF box = part.boundingRect(); box.width() * box.height() >= largest.width() * largest.height())
            largest = box;
    }
    return largest;
}

/// The point nearest the middle at which a box of that size lies within the outline.
std::optional<QPointF> roomWithin(const QPainterPath& outline, QSizeF size)
{
    const QRectF part = mainPartOf(outline);
    std::vector<QPointF> offsets;
    constexpr int steps = 4;
    for (int across = -steps; across <= steps; ++across) {
        for (int down = -steps; down <= steps; ++down)
            offsets.emplace_back(part.width() * across / (2 * steps + 2), part.height() * down / (2 * steps + 2));
    }
    std::ranges::stable_sort(offsets, {}, &QPointF::manhattanLength);
    for (const QPointF offset : offsets) {
        QRectF box({0, 0}, size);
        box.moveCenter(part.center() + offset);
        const auto isInside = [&](QPointF point) { return outline.contains(point); };
        if (part.contains(box) &&
            std::ranges::all_of(
                std::array{box.center(), box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}, isInside))
            return box.center();
    }
    return {};
}

QPen outlinePen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
}

/// "Yonghe District, New Taipei City" can do without its ranks.
QString listedName(const Panel& panel, size_t item)
{
    const RegionDomain& map = *panel.over<RegionDomain>();
    const Region& region = *map.regions[item];
    if (region.county == nullptr || currentLanguage() == Language::Chinese)
        return panel.itemName(item);
    const auto stemOf = [](const Region& one) { return one.name.english.section(' ', 0, -2); };
    return map.within != nullptr ? stemOf(region) : stemOf(region) + ", " + stemOf(*region.county);
}

std::vector<QPainterPath> addRegions(const Canvas& canvas, const Panel& panel, const QRectF& area)
{
    const RegionDomain& map = *panel.over<RegionDomain>();
    const MapProjection projection(map.within, area);
    const bool isFine = map.regions.size() > counties().size() && map.within == nullptr;
    std::vector<QPainterPath> outlines;
    for (size_t item = 0; item < map.regions.size(); ++item) {
        const QPainterPath& outline = outlines.emplace_back(projection.outlineOf(*map.regions[item]));
        const double value = panel.layers.front().values[item];
        const QColor fill = canvas.style.classColour(panel.classes, value);
        // A white border would swallow a small island.
        const bool isInset = !projection.windows().front().frame.intersects(outline.boundingRect());
        QPen pen = outlinePen(isInset ? fill.darker(135) : canvas.style.background, isFine || isInset ? 0.3 : 0.7);
        if (std::isnan(value))
            pen = outlinePen(canvas.style.faint, 0.5);
        canvas.scene.under.push_back({outline, fill, pen});
    }
    for (const Region& county : isFine ? counties() : std::span<const Region>()) {
        if (const QPainterPath outline = projection.outlineOf(county);
            projection.windows().front().frame.intersects(outline.boundingRect()))
            canvas.scene.under.push_back({outline, Qt::NoBrush, outlinePen(canvas.style.background, 1)});
    }
    for (const MapProjection::Window& window : std::span(projection.windows()).subspan(1)) {
        canvas.scene.under.push_back(Shape::box(window.frame, Qt::NoBrush, QPen(canvas.style.grid, 1)));
        if (const Label name(window.inset->name.text().section(' ', 0, 0), 10); name.width() + 4 < window.frame.width())
            canvas.scene.write(name, window.frame.topLeft() + QPointF(3, 1), topLeft, canvas.style.muted);
    }
    for (size_t item = 0; map.within != nullptr && item < outlines.size(); ++item) {
        const QColor colour =
            ChartStyle::textOn(canvas.style.classColour(panel.classes, panel.layers.front().values[item]));
        for (const int size : {11, 9}) {
            const Label name(listedName(panel, item), size);
            const std::optional<QPointF> middle = roomWithin(outlines[item], {name.width(), 0.7 * size});
            if (middle && canvas.scene.write(name, *middle, Qt::AlignCenter, colour))
                break;
        }
    }
    return outlines;
}

/// Small regions are hard to read off a map, so their values are listed: all, or else the highest and the lowest.
void addList(const Canvas& canvas, const Panel& panel, const QRectF& area)
{
    const Layer& layer = panel.layers.front();
    Rows order = firstRows(layer.values.size());
    std::ranges::stable_sort(order, std::greater(), [&](Row item) {
        return std::pair(!std::isnan(layer.values[item]), orZero(layer.values[item]));
    });
    // Its two halves stand side by side where names have room for that, else one above the other.
    const bool isWide = area.width() >= 330;
    const QSizeF half =
        isWide ? QSizeF((area.width() - 20) / 2, area.height()) : QSizeF(area.width(), area.height() / 2);
    constexpr double lowestRow = 15;
    const auto mostRows = size_t(std::max(0.0, half.height() / lowestRow));
    const bool listsAll = order.size() <= 2 * mostRows;
    if (!listsAll)
        std::erase_if(order, [&](Row item) { return std::isnan(layer.values[item]); });
    const size_t rows =
        listsAll ? (order.size() + 1) / 2
                 : std::min({size_t(10), order.size() / 2, mostRows * 3 / 4 - std::min<size_t>(1, mostRows * 3 / 4)});
    const double height = std::min(28.0, half.height() / double(rows + (listsAll ? 0 : 1)));
    const double width = half.width();
    const QPointF toSecond = isWide ? QPointF(width + 20, 0) : QPointF(0, height * double(rows + (listsAll ? 0 : 1)));
    const int size = height >= 20 && width >= 200 ? 13 : 11;
    for (size_t side = 0; side < 2 && rows > 0; ++side) {
        QPointF at = area.topLeft() + QPointF(0, height / 2) + toSecond * double(side);
        if (!listsAll) {
            canvas.scene.write(Label(side == 0 ? Tr::tr("Highest") : Tr::tr("Lowest"), size, Weight::Bold), at,
                               middleLeft, canvas.style.text);
            at.ry() += height;
        }
        for (size_t row = 0; row < rows && side * rows + row < order.size(); ++row, at.ry() += height) {
            const Row item = order[listsAll || side == 0 ? side * rows + row : order.size() - 1 - row];
            const Label value(panel.valueText(layer, item), size);
            const double room = width - value.width() - 22;

            const Label name(listedName(panel, item), size, Weight::Regular, room, 1);
            canvas.scene.over.push_back(
                Shape::box({at.x(), at.y() - 5, 10, 10}, canvas.style.classColour(panel.classes, layer.values[item]),
                           std::isnan(layer.values[item]) ? QPen(canvas.style.faint, 0.8) : QPen(Qt::NoPen)));
            canvas.scene.write(name, at + QPointF(16, 0), middleLeft, canvas.style.text);
            canvas.scene.write(value, at + QPointF(width, 0), middleRight, canvas.style.muted);
        }
    }
}

} // namespace

Probe layOutMap(const Canvas& canvas, const Panel& panel, QRectF area)
{
    // Side by side where there is room, else the key and the list go under the map.
    QRectF map = area;
    QRectF side = area;
    if (area.width() > area.height() * 1.1) {
        constexpr double sideWidth = 500;
        constexpr double gap = 30;
        const double width =
            std::min(area.width() * 0.48, area.height() * MapProjection::shapeOf(panel.over<RegionDomain>()->within));
        const double spare = std::max(0.0, area.width() - width - sideWidth - gap) / 2;
        map = {area.left() + spare, area.top(), width, area.height()};
        side = QRectF(QPointF(map.right() + gap, area.top()), area.bottomRight() - QPointF(spare, 0));
    } else {
        map.setHeight(std::max(area.height() - 215, area.height() * 0.66));
        side.setTop(map.bottom() + 10);
    }
    const std::vector<QPainterPath> outlines = addRegions(canvas, panel, map);
    canvas.takeColourKey(side, panel);
    addList(canvas, panel, side);

    const auto hitAt = [outlines](QPointF point) -> std::optional<Hit> {
        // A small island is hit from a little way off.
        auto found =
            std::ranges::find_if(outlines, [&](const QPainterPath& outline) { return outline.contains(point); });
        if (found == outlines.end())
            found = std::ranges::find_if(outlines, [&](const QPainterPath& outline) {
                return outline.intersects(QRectF(point - QPointF(5, 5), QSizeF(10, 10)));
            });
        return found != outlines.end() ? std::optional(Hit{.item = size_t(found - outlines.begin())}) : std::nullopt;
    };
    const auto spotOf = [outlines, pen = outlinePen(canvas.style.text, 1.8)](const Hit& hit) {
        const QPainterPath& outline = outlines[hit.item];
        return Spot{roomWithin(outline, {1, 1}).value_or(mainPartOf(outline).center()), {{outline, Qt::NoBrush, pen}}};
    };
    return {.plot = map, .layerCount = 1, .hitAt = hitAt, .spotOf = spotOf};
}

} // namespace twstats
