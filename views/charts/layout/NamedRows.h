#pragma once

#include "views/charts/layout/Canvas.h"

namespace twstats {

/// The rows of a panel over names: which have room, how high they are, and their names down the left.
class NamedRows {
public:
    /// Takes the largest type at which all rows fit, or as many as fit at the smallest, and says so under them.
    /// A row is between `heights.low` and `heights.high` high, unless its name needs more.
    NamedRows(const Canvas& canvas, const Panel& panel, QRectF area, Range heights, double roomUnder = 0);

    size_t count() const { return m_items.size(); }
    size_t itemOf(size_t row) const { return m_items[row]; }
    std::optional<size_t> rowOf(size_t item) const;
    std::optional<size_t> rowAt(double y) const;
    /// To the right of the names.
    const QRectF& plot() const { return m_plot; }
    double height() const { return m_plot.height() / double(count()); }
    double middleOf(size_t row) const { return m_plot.top() + height() * (double(row) + 0.5); }
    int typeSize() const { return m_typeSize; }
    /// Where the rows are thinner than their names, only every so many are named.
    size_t labelStep() const { return m_labelStep; }

private:
    Rows m_items;
    QRectF m_plot;
    int m_typeSize = 13;
    size_t m_labelStep = 1;
};

} // namespace twstats
