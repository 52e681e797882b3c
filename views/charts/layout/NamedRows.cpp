#include "views/charts/layout/NamedRows.h"

namespace twstats {
namespace {

size_t farRows(const NameDomain& names, size_t rows)
{
    const size_t nearEnd = names.ranking.size() - names.farEnd;
    return std::min(names.farEnd, rows - std::min(nearEnd, rows - rows / 2));
}

/// All in their order, else the top of the ranking and its far end.
Rows itemsFor(const Panel& panel, size_t rows)
{
    if (rows == panel.itemCount())
        return firstRows(rows);
    const NameDomain& names = *panel.over<NameDomain>();
    const auto far = qsizetype(farRows(names, rows));
    Rows items(names.ranking.begin(), names.ranking.begin() + qsizetype(rows) - far);
    items.insert(items.end(), names.ranking.end() - far, names.ranking.end());
    return items;
}

} // namespace

NamedRows::NamedRows(const Canvas& canvas, const Panel& panel, QRectF area, Range heights, double roomUnder)
{
    const NameDomain& domain = *panel.over<NameDomain>();
    const std::map<size_t, SeriesEdit>& edits = panel.layers.back().look.items;
    const size_t available = panel.itemCount();
    size_t rows = available;
    double needed = 0;
    std::vector<Label> names;
    for (const int size : {13, 12, 11}) {
        m_typeSize = size;
        names.clear();
        for (size_t item = 0; item < available; ++item) {
            const SeriesEdit edit = edits.contains(item) ? edits.at(item) : SeriesEdit();
            names.emplace_back(edit.name.isEmpty() ? domain.name(item) : edit.name, size,
                               edit.isHighlighted ? Weight::Bold : Weight::Regular, area.width() * 0.45, 4);
        }
        const auto heightOf = [&](size_t count) {
            double height = heights.low;
            for (const Row item : itemsFor(panel, count))
                height = std::max(height, names[item].height() + 1);
            return height;
        };
        constexpr double remarkHeight = 19;
        const double room = area.height() - roomUnder - (size == 11 || available < domain.count ? remarkHeight : 0);
        rows = available;
        while (rows > 1 && !domain.isOrdered && heightOf(rows) * double(rows) > room)
            --rows;
        needed = heightOf(rows);
        if (needed * double(available) <= room)
            break;
    }
    m_items = itemsFor(panel, rows);
    if (rows < domain.count) {
        const size_t far = farRows(domain, rows);
        canvas.takeRemark(area, far > 0
                                    ? Tr::tr("Top %L1 and bottom %L2 of %L3").arg(rows - far).arg(far).arg(domain.count)
                                    : Tr::tr("Top %L1 of %L2").arg(rows).arg(domain.count));
    }
    const double height = std::clamp((area.height() - roomUnder) / double(rows), 0.1, std::max(needed, heights.high));
    m_labelStep = size_t(std::max(1.0, std::ceil(needed / height - 0.05)));
    // Ages read best by fives and tens, counted from the youngest.
    const bool isPyramid = panel.arrangement == Arrangement::Mirrored;
    if (isPyramid && m_labelStep > 2)
        m_labelStep = (m_labelStep + 4) / 5 * 5;

    double widest = 0;
    for (const Row item : m_items)
        widest = std::max(widest, names[item].width());
    m_plot = {area.left() + widest + 10, area.top(), std::max(10.0, area.width() - widest - 10), height * double(rows)};
    for (size_t row = 0; row < rows; ++row) {
        if ((isPyramid ? rows - 1 - row : row) % m_labelStep == 0)
            canvas.scene.write(names[m_items[row]], {area.left() + widest, middleOf(row)}, middleRight,
                               canvas.style.text);
    }
}

std::optional<size_t> NamedRows::rowOf(size_t item) const
{
    const auto found = std::ranges::find(m_items, item);
    return found != m_items.end() ? std::optional(size_t(found - m_items.begin())) : std::nullopt;
}

std::optional<size_t> NamedRows::rowAt(double y) const
{
    const double row = (y - m_plot.top()) / height();
    return row >= 0 && row < double(count()) ? std::optional(size_t(row)) : std::nullopt;
}

} // namespace twstats
