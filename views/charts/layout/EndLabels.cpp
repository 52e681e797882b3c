#include "views/charts/layout/EndLabels.h"

namespace twstats {
namespace {

constexpr double leader = 14;

} // namespace

EndLabels::EndLabels(const Panel& panel, size_t count, const QRectF& area, Words words)
{
    const double room = area.height() - 30;
    for (const auto& [size, share] : {std::pair(13, 0.24), std::pair(11, 0.32), std::pair(10, 0.45)}) {
        m_ends.clear();
        double height = 0;
        for (m_layerCount = 0; m_layerCount < count; ++m_layerCount) {
            const Layer& layer = panel.layers[m_layerCount];
            const std::optional<size_t> last = layer.lastItem();
            if (!last)
                continue;
            // The only line is named by the title, and a long name would cost it a quarter of its width.
            const bool isNamed = words == Words::NameAndValue && (layer.look.name != panel.scales.front().measure ||
                                                                  layer.look.name.english.size() < 20);
            QString value = panel.valueText(layer, *last);
            if (*last + 1 < panel.itemCount())
                value = Tr::tr("%1 (%2)").arg(value, panel.itemName(*last));
            const Label label((isNamed ? layer.look.name.text() + "\u2002" : QString()) + value, size,
                              layer.look.emphasis == Emphasis::Faint ? Weight::Regular : Weight::Bold,
                              area.width() * share, 4);
            height += label.height();
            // A stack must have all its parts, named or not.
            if (height > room && !m_ends.empty() && (size > 10 || panel.arrangement != Arrangement::Stacked))
                break;
            m_ends.push_back({label, m_layerCount, *last});
        }
        if (m_layerCount == count)
            return;
    }
}

double EndLabels::width() const
{
    double widest = 0;
    for (const End& end : m_ends)
        widest = std::max(widest, end.label.width() + leader);
    return widest;
}

void EndLabels::place(const Canvas& canvas, const Plane& plane, const QRectF& area)
{
    const QRectF& plot = plane.plot;
    for (End& end : m_ends) {
        const double y = plane.panel->mark == Mark::Area && plane.layerCount > 1
                             ? plane.barOf(end.layer, end.item).center().y()
                             : plane.yOf(end.layer).place(plane.panel->layers[end.layer].values[end.item]);
        end.point = {plane.x.place(plane.xs()[end.item]), std::fmax(plot.top(), std::fmin(y, plot.bottom()))};
    }
    // Labels are pushed down off one another, and then back up from the bottom edge.
    std::ranges::stable_sort(m_ends, {}, [](const End& end) { return end.point.y(); });
    double edge = area.top();
    for (End& end : m_ends) {
        end.y = std::max(end.point.y(), edge + end.label.height() / 2);
        edge = end.y + end.label.height() / 2;
    }
    edge = plot.bottom() + 6;
    for (auto end = m_ends.rbegin(); end != m_ends.rend(); ++end) {
        end->y = std::min(end->y, edge - end->label.height() / 2);
        edge = end->y - end->label.height() / 2;
    }
    for (const End& end : m_ends) {
        const Layer& layer = plane.panel->layers[end.layer];
        const QPointF at(plot.right() + leader, end.y);
        const bool isApart = std::abs(end.point.y() - at.y()) > 4 || end.point.x() < plot.right() - 4;
        if (canvas.scene.write(end.label, at, middleLeft, canvas.style.textColourOf(layer)) && isApart)
            canvas.scene.over.push_back(Shape::line({end.point, {plot.right() + 3, end.point.y()}, at - QPointF(3, 0)},
                                                    QPen(canvas.style.colourOf(layer), 0.6, Qt::DotLine)));
    }
}

} // namespace twstats
