#include "views/charts/layout/Plane.h"

#include "views/charts/layout/EndLabels.h"

namespace twstats {
namespace {

/// Under this width, names at the ends of lines would leave too little of the plot.
constexpr double narrowestWithEndNames = 520;

void takeTitles(const Canvas& canvas, const Panel& panel, QRectF& area, const PanelSetting& setting)
{
    const Scale& first = panel.scales.front();
    const bool namesMeasure = setting.hasNeighbours || panel.over<NumberDomain>() != nullptr;
    const auto unitOf = [](const Scale& scale) {
        return scale.tickStyle().suffix.isEmpty() ? scale.unitText() : QString();
    };
    const Label title(namesMeasure ? panel.heading() : unitOf(first), setting.hasNeighbours ? 13 : 12,
                      setting.hasNeighbours ? Weight::Bold : Weight::Regular, area.width(), 2);
    const Label second(panel.scales.size() > 1 ? unitOf(panel.scales.back()) : QString(), 12, Weight::Regular,
                       area.width() / 2, 1);
    canvas.scene.write(title, area.topLeft(), topLeft, setting.hasNeighbours ? canvas.style.text : canvas.style.muted);
    canvas.scene.write(second, area.topRight(), topRight, canvas.style.muted);
    area.setTop(area.top() + std::max(title.height(), second.height()) + 4);
    if (panel.over<NumberDomain>() != nullptr) {
        const Label bottom(panel.bottom.title(), 12, Weight::Regular, area.width(), 2);
        canvas.scene.write(bottom, area.bottomRight(), Qt::AlignBottom | Qt::AlignRight, canvas.style.muted);
        area.setBottom(area.bottom() - bottom.height());
    }
}

/// A small panel has no height to spare for the next round number.
void tighten(Axis& axis, Range values)
{
    if (axis.ticks.size() > 2 && values.high > 0 && values.high < axis.ticks.back().value) {
        axis.range.high = values.high;
        axis.ticks.pop_back();
    }
    if (axis.ticks.size() > 2 && values.low < 0 && values.low > axis.ticks.front().value) {
        axis.range.low = values.low;
        axis.ticks.erase(axis.ticks.begin());
    }
}

std::vector<Axis> valueAxes(const Plane& plane, const PanelSetting& setting)
{
    const Panel& panel = *plane.panel;
    const int most = std::clamp(int(plane.plot.height() / 32), 2, 8);
    std::vector<Axis> axes;
    for (size_t scale = 0; scale < panel.scales.size(); ++scale) {
        const Range values = setting.sharedValues.value_or(valuesOf(panel, scale, plane.layerCount));
        Axis axis = makeAxis(values, panel.scales[scale], panel.baseline(), most);
        // A second axis has its ticks on the first one's grid, unless the user has shaped it.
        if (const AxisEdit& edit = panel.scales[scale].edit; scale > 0 && !edit.low && !edit.high && !axis.isLog) {
            axis.ticks = ticksInSteps(axis.range, std::max(2, int(axes.front().ticks.size()) - 1),
                                      panel.scales[scale].tickStyle());
            axis.range = {axis.ticks.front().value, axis.ticks.back().value};
        }
        if (setting.isSmall && panel.scales[scale].edit == AxisEdit())
            tighten(axis, values);
        axis.from = plane.plot.bottom();
        axis.to = plane.plot.top();
        axes.push_back(axis);
    }
    return axes;
}

double widestTick(const Axis& axis, int size)
{
    double widest = 0;
    for (const Tick& tick : axis.ticks)
        widest = std::max(widest, Label(tick.text, size).width());
    return widest;
}

QString endName(const Panel& panel, size_t item)
{
    const std::vector<Period>& periods = panel.over<TimeDomain>()->periods;
    const bool isLong = periods.back().year - periods.front().year > 1;
    return isLong && !panel.periodStyle.spansYears
               ? Period::ofYear(periods[item].year, periods[item].academic).code(panel.periodStyle.calendar)
               : panel.itemName(item);
}

Axis bottomAxis(const Plane& plane)
{
    const Panel& panel = *plane.panel;
    const std::vector<double>& xs = plane.xs();
    const int most = std::clamp(int(plane.plot.width() / 80), 2, 10);
    Axis axis;
    if (panel.mark == Mark::Dot) {
        axis = makeAxis(panel.bottom.edit.isLog ? Range::aboveZero(xs) : Range::of(xs), panel.bottom, Baseline::Free,
                        most);
    } else {
        const double margin = panel.mark == Mark::Bar || xs.size() == 1 ? plane.slot() / 2 : 0;
        axis.range = {xs.front() - margin, xs.back() + margin};
        if (const auto* time = panel.over<TimeDomain>())
            axis.ticks = timeTicks(axis.range, time->periods.front(), panel.periodStyle, plane.plot.width());
        else
            axis.ticks = valueTicks(axis.range, std::min(most, int(xs.size())), panel.bottom.tickStyle());
        // One round year says too little of a narrow axis, so its ends are named.
        if (const auto* time = panel.over<TimeDomain>(); time != nullptr && axis.ticks.size() < 2 && xs.size() > 1)
            axis.ticks = {{xs.front(), endName(panel, 0)}, {xs.back(), endName(panel, xs.size() - 1)}};
        const double slack = (axis.range.high - axis.range.low) * 1e-6;
        std::erase_if(axis.ticks, [&](const Tick& tick) {
            return tick.value < axis.range.low - slack || tick.value > axis.range.high + slack;
        });
    }
    axis.from = plane.plot.left();
    axis.to = plane.plot.right();
    return axis;
}

void addBands(const Canvas& canvas, const Plane& plane, const PanelSetting& setting)
{
    for (const Band& band : plane.panel->bands) {
        const QRectF box = plane.plot & QRectF(QPointF(plane.x.place(band.years.low), plane.plot.top()),
                                               QPointF(plane.x.place(band.years.high), plane.plot.bottom()));
        canvas.scene.under.push_back(Shape::box(box, band.isContraction ? canvas.style.band : QColor(230, 159, 0, 45)));
        if (!setting.isSmall)
            canvas.scene.write(Label(band.text, 11, Weight::Regular, std::max(box.width(), 130.0), 3),
                               {box.center().x(), box.top() + 2}, topMiddle, canvas.style.text);
    }
}

void addValueAxes(const Canvas& canvas, const Plane& plane, int size)
{
    const QRectF& plot = plane.plot;
    for (size_t index = 0; index < plane.ys.size(); ++index) {
        // Of two axes, one that has a single series takes its colour.
        const auto& layers = plane.panel->layers;
        const bool isOwn = plane.ys.size() > 1 && std::ranges::count(layers, index, &Layer::scale) == 1;
        const QColor colour =
            isOwn ? canvas.style.textColourOf(*std::ranges::find(layers, index, &Layer::scale)) : canvas.style.muted;
        for (const Tick& tick : plane.ys[index].ticks) {
            const double y = plane.ys[index].place(tick.value);
            if (index == 0)
                canvas.scene.under.push_back(
                    Shape::line({{plot.left(), y}, {plot.right(), y}},
                                tick.value == 0 ? QPen(canvas.style.muted, 0.7) : QPen(canvas.style.grid, 1)));
            canvas.scene.write(Label(tick.text, size),
                               {index == 0 ? plot.left() - size / 2.0 : plot.right() + size / 2.0, y},
                               index == 0 ? middleRight : middleLeft, colour);
        }
    }
}

void addProvisional(const Canvas& canvas, const Plane& plane)
{
    constexpr size_t mostMarked = 2000;
    for (size_t index = 0; index < plane.layerCount; ++index) {
        const Layer& layer = plane.panel->layers[index];
        for (const Row item : std::span(layer.provisional).last(std::min(layer.provisional.size(), mostMarked))) {
            if (const std::optional<QPointF> point = plane.pointOf(index, item))
                canvas.scene.over.push_back(
                    Shape::circle(*point, 3.2, canvas.style.background, QPen(canvas.style.colourOf(layer), 1.5)));
        }
    }
}

} // namespace

std::optional<QPointF> Plane::pointOf(size_t layer, size_t item) const
{
    const double value = panel->layers[layer].values[item];
    if (std::isnan(value))
        return {};
    const double top = panel->arrangement == Arrangement::Stacked ? extentOf(*panel, layer, item).high : value;
    const QPointF point(panel->mark == Mark::Bar ? barOf(layer, item).center().x() : x.place(xs()[item]),
                        yOf(layer).place(top));
    const bool isInside = std::isfinite(point.x() + point.y()) && plot.adjusted(-0.5, -0.5, 0.5, 0.5).contains(point);
    return isInside ? std::optional(point) : std::nullopt;
}

QRectF Plane::barOf(size_t layer, size_t item) const
{
    const double pitch = x.place(x.range.low + slot()) - x.from;
    const size_t abreast = panel->arrangement == Arrangement::Stacked ? 1 : layerCount;
    // Thin columns touch, since a gap under a pixel wide only shimmers.
    double width = pitch < 5 ? pitch : std::min(pitch * 0.78, 70.0 * double(abreast));
    if (panel->over<NumberDomain>() != nullptr)
        width = pitch - 1;
    const double left = x.place(xs()[item]) - width / 2 + (abreast > 1 ? width * double(layer) / double(abreast) : 0);
    const Range extent = extentOf(*panel, layer, item);
    return QRectF(QPointF(left, yOf(layer).place(extent.low)),
                  QPointF(left + width / double(abreast), yOf(layer).place(extent.high)))
        .normalized();
}

Hit Plane::nearest(QPointF point) const
{
    const double along = x.valueAt(point.x());
    Hit hit{.item = std::min(size_t(std::ranges::lower_bound(xs(), along) - xs().begin()), xs().size() - 1)};
    if (hit.item > 0 && along - xs()[hit.item - 1] < xs()[hit.item] - along)
        --hit.item;
    // Where a line's points are closer than a hand can aim, a peak a few pixels aside still counts as pointed at.
    const double reach = panel->mark == Mark::Line ? 4 : 0;
    const auto itemAt = [&](double place) {
        return size_t(std::ranges::lower_bound(xs(), x.valueAt(place)) - xs().begin());
    };
    const size_t end = std::max(hit.item + 1, itemAt(point.x() + reach));
    double least = HUGE_VAL;
    for (size_t item = std::min(hit.item, itemAt(point.x() - reach)); item < end; ++item) {
        for (size_t layer = 0; layer < layerCount; ++layer) {
            const std::optional<QPointF> own = pointOf(layer, item);
            if (!own)
                continue;
            double distance = QLineF(*own, point).length();
            if (const QRectF bar = panel->mark != Mark::Line ? barOf(layer, item) : QRectF();
                point.y() > bar.top() && point.y() < bar.bottom())
                distance = std::abs(own->x() - point.x()) - plot.width();
            if (distance < least) {
                least = distance;
                hit = {0, layer, item};
            }
        }
    }
    return hit;
}

std::vector<QPolygonF> clipped(const QPolygonF& line, const QRectF& plot)
{
    const Range inside{plot.top() - 0.01, plot.bottom() + 0.01};
    std::vector<QPolygonF> parts;
    for (qsizetype at = 0; at + 1 < line.size(); ++at) {
        const QLineF segment(line[at], line[at + 1]);
        if (std::isnan(segment.dx() + segment.dy()) || std::max(segment.y1(), segment.y2()) < inside.low ||
            std::min(segment.y1(), segment.y2()) > inside.high)
            continue;
        const auto within = [&](QPointF end) {
            const double y = std::clamp(end.y(), inside.low, inside.high);
            return y == end.y() ? end : segment.pointAt((y - segment.y1()) / segment.dy());
        };
        if (parts.empty() || parts.back().back() != segment.p1())
            parts.push_back({within(segment.p1())});
        parts.back() << within(segment.p2());
    }
    return parts;
}

Probe layOutPlane(const Canvas& canvas, const Panel& panel, QRectF area, const PanelSetting& setting)
{
    Plane plane{&panel, panel.layers.size()};
    const bool hasEnds =
        !setting.isSmall && (panel.mark == Mark::Line || panel.mark == Mark::Area) && panel.scales.size() == 1;
    const bool isNamedAbove = setting.hasNeighbours && panel.layers.size() == 1 && panel.layers.front().label.isEmpty();
    const bool namesEnds =
        hasEnds && !isNamedAbove && (area.width() >= narrowestWithEndNames || panel.layers.size() > Chart::mostColours);
    if (!setting.isSmall) {
        if (!namesEnds)
            plane.layerCount = canvas.takeLegend(area, panel);
        takeTitles(canvas, panel, area, setting);
    }
    EndLabels ends;
    if (hasEnds) {
        ends = EndLabels(panel, plane.layerCount, area,
                         namesEnds ? EndLabels::Words::NameAndValue : EndLabels::Words::Value);
        if (ends.layerCount() < plane.layerCount)
            canvas.takeRemark(area, (panel.hasLargestFirst ? Tr::tr("The largest %L1 of %L2 series")
                                                           : Tr::tr("The first %L1 of %L2 series"))
                                        .arg(ends.layerCount())
                                        .arg(panel.layers.size()));
        plane.layerCount = ends.layerCount();
    }
    if (panel.mark == Mark::Dot && panel.itemCount() * plane.layerCount > mostDots)
        canvas.takeRemark(area, Tr::tr("Points that overlap are drawn as one."));

    const int size = setting.isSmall ? 10 : 12;
    plane.plot = area.adjusted(0, size * 0.6, -6, -2.0 * size);
    if (plane.plot.height() < 10)
        return {};
    plane.ys = valueAxes(plane, setting);
    const double right = plane.ys.size() > 1 ? widestTick(plane.ys.back(), size) + size : std::max(ends.width(), 6.0);
    const Range sides = setting.sides.value_or(
        Range{area.left() + std::min(widestTick(plane.ys.front(), size), area.width() / 3) + size * 0.6,
              area.right() - right});
    plane.plot.setLeft(sides.low);
    plane.plot.setRight(std::max(sides.high, sides.low + 20));
    plane.x = bottomAxis(plane);

    addValueAxes(canvas, plane, size);
    canvas.addBottomTicks(plane.x, plane.plot);
    ends.place(canvas, plane, area);
    addBands(canvas, plane, setting);
    for (size_t scale = 0; scale < panel.scales.size(); ++scale)
        canvas.addReferenceLines(plane.ys[scale], panel.scales[scale], plane.plot, Qt::Vertical);
    canvas.addReferenceLines(plane.x, panel.bottom, plane.plot, Qt::Horizontal);
    const std::map<Mark, Probe (*)(const Canvas&, const Plane&)> adders{
        {Mark::Line, addLines}, {Mark::Area, addAreas}, {Mark::Bar, addColumns}, {Mark::Dot, addDots}};
    Probe probe = adders.at(panel.mark)(canvas, plane);
    addProvisional(canvas, plane);
    probe.plot = plane.plot;
    probe.layerCount = plane.layerCount;
    return probe;
}

} // namespace twstats
