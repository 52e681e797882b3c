#include "views/charts/plots/CountyShapes.h"

#include "models/base/Files.h"
#include "models/base/Text.h"
#include "models/geo/Counties.h"

#include <QTransform>

#include <array>

namespace twstats {
namespace {

/// A degree east is this much shorter than a degree north at Taiwan's latitude.
constexpr double eastScale = 0.916;

struct Window {
    std::string_view county;
    /// In degrees. Islets beyond it, such as Wuqiu and Pratas, are too small and far to draw.
    QRectF degrees;
    /// In units of the map's height.
    QRectF frame;
};

constexpr Window mainIsland{{}, {QPointF(119.98, 21.86), QPointF(122.04, 25.34)}, {0.27, 0, 0.545, 1}};
constexpr std::array<Window, 3> outlying{{
    {"連江縣", {QPointF(119.86, 25.92), QPointF(120.54, 26.41)}, {0, 0.0, 0.26, 0.25}},
    {"金門縣", {QPointF(118.18, 24.36), QPointF(118.50, 24.55)}, {0, 0.28, 0.26, 0.2}},
    {"澎湖縣", {QPointF(119.29, 23.17), QPointF(119.74, 23.80)}, {0, 0.51, 0.26, 0.33}},
}};
constexpr double mapWidth = 0.815;

QTransform placement(const Window& window)
{
    // The top of an inset is left for its name.
    const QRectF box = window.county.empty() ? window.frame : window.frame.adjusted(0.01, 0.05, -0.01, -0.01);
    const double scale =
        std::min(box.width() / (window.degrees.width() * eastScale), box.height() / window.degrees.height());
    return QTransform()
        .translate(box.center().x(), box.center().y())
        .scale(scale * eastScale, -scale)
        .translate(-window.degrees.center().x(), -window.degrees.center().y());
}

std::vector<QPainterPath> readOutlines()
{
    std::vector<QPainterPath> outlines(counties().size());
    for (const QByteArray& line : readResource(":/map/counties.txt").trimmed().split('\n')) {
        const QByteArrayList words = line.split(' ');
        const County* county = findCounty(viewOf(words.front()));
        QPolygonF ring;
        for (qsizetype at = 1; at + 1 < words.size(); at += 2)
            ring << QPointF(words[at].toInt(), words[at + 1].toInt()) / 1000;
        const auto* inset = std::ranges::find(outlying, county->chinese, &Window::county);
        const Window& window = inset != outlying.end() ? *inset : mainIsland;
        if (window.degrees.contains(ring.boundingRect())) {
            QPainterPath& outline = outlines[size_t(county - counties().data())];
            outline.addPolygon(placement(window).map(ring));
            outline.closeSubpath();
        }
    }
    return outlines;
}

} // namespace

CountyShapes countyShapes(const QRectF& area)
{
    static const std::vector<QPainterPath> outlines = readOutlines();
    const double scale = std::min(area.height(), area.width() / mapWidth);
    const QTransform transform =
        QTransform::fromTranslate(area.left(), area.center().y() - scale / 2).scale(scale, scale);
    CountyShapes shapes{{}, {}, transform.mapRect(QRectF(0, 0, mapWidth, 1))};
    for (const QPainterPath& outline : outlines)
        shapes.outlines.push_back(transform.map(outline));
    for (const Window& window : outlying)
        shapes.insets.emplace_back(transform.mapRect(window.frame),
                                   size_t(findCounty(window.county) - counties().data()));
    return shapes;
}

} // namespace twstats
