#include "views/charts/layout/MapProjection.h"

#include "models/base/Files.h"

#include <charconv>

namespace twstats {
namespace {

using Window = MapProjection::Window;

/// A degree east is this much shorter than a degree north at Taiwan's latitude.
constexpr double eastScale = 0.916;

const std::vector<QPolygonF>& ringsOf(const Region& region)
{
    static const auto rings = [] {
        std::map<QString, std::vector<QPolygonF>> all;
        for (const QByteArray& line : readResource(":/map/outlines.txt").trimmed().split('\n')) {
            const qsizetype codeLength = line.indexOf(' ');
            QPolygonF& ring = all[line.left(codeLength)].emplace_back();
            QPoint point;
            for (const char* next = line.begin() + codeLength; next < line.end();) {
                QPoint step;
                next = std::from_chars(next + 1, line.end(), step.rx()).ptr;
                next = std::from_chars(next + 1, line.end(), step.ry()).ptr;
                ring << QPointF(point += step) / 1e4;
            }
        }
        return all;
    }();
    return rings.at(region.code);
}

/// With frames in units of the map's height.
std::vector<Window> windowsOf(const Region* county)
{
    std::vector<Window> country;
    for (const QStringList& line : readResourceTable(":/map/frames.tsv")) {
        const auto at = [&](int index) { return line[index].toDouble(); };
        country.push_back(
            {regionWithCode(line[0]), {QPointF(at(1), at(2)), QPointF(at(3), at(4))}, {at(5), at(6), at(7), at(8)}});
    }
    if (county == nullptr)
        return country;
    const auto own = std::ranges::find(country, county, &Window::inset);
    const QRectF searched = (own != country.end() ? *own : country.front()).degrees;
    QRectF degrees;
    for (const QPolygonF& ring : ringsOf(*county))
        degrees |= searched.contains(ring.boundingRect()) ? ring.boundingRect() : QRectF();
    degrees.adjust(-0.002, -0.002, 0.002, 0.002);
    std::vector<Window> windows{{nullptr, degrees, {0, 0, degrees.width() * eastScale / degrees.height(), 1}}};
    for (const Window& window : country) {
        if (window.inset != nullptr && window.inset->county == county)
            windows.push_back({window.inset, window.degrees, {0, 0, 0.26, 0.22}});
    }
    return windows;
}

QTransform placement(const Window& window)
{
    // The top of an inset is left for its name.
    const QRectF box = window.inset == nullptr
                           ? window.frame
                           : window.frame.adjusted(3, std::min(14.0, window.frame.height() / 2), -3, -3);
    const double scale =
        std::min(box.width() / (window.degrees.width() * eastScale), box.height() / window.degrees.height());
    return QTransform()
        .translate(box.center().x(), box.center().y())
        .scale(scale * eastScale, -scale)
        .translate(-window.degrees.center().x(), -window.degrees.center().y());
}

} // namespace

double MapProjection::shapeOf(const Region* county)
{
    return windowsOf(county).front().frame.right();
}

MapProjection::MapProjection(const Region* county, const QRectF& area) : m_windows(windowsOf(county))
{
    const double shape = m_windows.front().frame.right();
    const double height = std::min(area.height(), area.width() / shape);
    const QTransform transform =
        QTransform::fromTranslate(area.center().x() - height * shape / 2, area.center().y() - height / 2)
            .scale(height, height);
    for (Window& window : m_windows)
        window.frame = transform.mapRect(window.frame);
}

QPainterPath MapProjection::outlineOf(const Region& region) const
{
    QPainterPath outline;
    for (const QPolygonF& ring : ringsOf(region)) {
        const auto window = std::ranges::find_if(
            m_windows, [box = ring.boundingRect()](const Window& one) { return one.degrees.contains(box); });
        if (window == m_windows.end())
            continue;
        // Points closer than this cannot be told apart, even in print.
        constexpr double finest = 0.35;
        QPolygonF kept;
        for (const QPointF point : placement(*window).map(ring)) {
            if (kept.isEmpty() || (point - kept.back()).manhattanLength() > finest)
                kept << point;
        }
        outline.addPolygon(kept);
        outline.closeSubpath();
    }
    return outline;
}

} // namespace twstats
