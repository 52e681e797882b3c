#include "views/charts/Readout.h"

#include <QPainter>

namespace twstats {

void paintReadout(QPainter& painter, const Chart& chart, const Scene& scene, const Hit& hit, QPointF beside,
                  const ChartStyle& style)
{
    const Panel& panel = chart.panels[hit.panel];
    const Probe& probe = scene.probes[hit.panel];
    if (probe.showsValues && panel.arrangement != Arrangement::Stacked)
        return;
    std::vector<const Layer*> shown;
    for (size_t layer = 0; layer < probe.layerCount; ++layer) {
        if (panel.mark != Mark::Fill || layer == hit.layer)
            shown.push_back(&panel.layers[layer]);
    }
    if (panel.mark == Mark::Line)
        std::ranges::stable_sort(shown, std::greater(),
                                 [&](const Layer* layer) { return std::fmax(layer->values[hit.item], -HUGE_VAL); });

    struct Line {
        Label name;
        Label value;
        QColor colour;
    };
    std::vector<Line> lines;
    const auto add = [&](const QString& name, const QString& value, const QColor& colour) {
        lines.push_back({Label(name, 12, lines.empty() ? Weight::Bold : Weight::Regular, scene.bounds.width() / 3, 2),
                         Label(value, 12), colour});
    };
    add(panel.itemName(hit.item), {}, style.text);
    if (const auto* points = panel.over<NumberDomain>(); points != nullptr && panel.mark == Mark::Dot)
        add(panel.bottom.measure.text(), panel.bottom.text(points->xs[hit.item]), style.muted);
    for (const Layer* layer : shown)
        add(layer->look.name.text(), panel.valueText(*layer, hit.item), style.textColourOf(*layer));

    constexpr double padding = 8;
    QSizeF size(0, 2 * padding);
    for (const Line& line : lines)
        size = {std::max(size.width(), line.name.width() + line.value.width() + 4 * padding),
                size.height() + line.name.height() + 1};
    const double left =
        beside.x() + 14 + size.width() < scene.bounds.right() ? beside.x() + 14 : beside.x() - size.width() - 14;
    QRectF box({std::max(1.0, left), std::max(1.0, std::min(beside.y() + 8, scene.bounds.bottom() - size.height()))},
               size);
    painter.setPen(style.faint);
    painter.setBrush(style.background);
    painter.drawRoundedRect(box, 5, 5);
    box.adjust(padding, padding, -padding, 0);
    for (const Line& line : lines) {
        line.name.paint(painter, box, line.colour, Qt::AlignLeft);
        line.value.paint(painter, box, style.text, Qt::AlignRight);
        box.setTop(box.top() + line.name.height() + 1);
    }
}

} // namespace twstats
