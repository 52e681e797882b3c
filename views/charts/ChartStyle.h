#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>

#include "views/Theme.h"

namespace twstats {

struct ChartStyle {
    bool isDark = false;
    QColor background;
    QColor text;
    QColor muted;
    QColor grid;

    static ChartStyle make(bool dark);

    /// Safe for colour-blind readers (after Okabe and Ito, and Tol). Past ten, colours repeat with dashes.
    QColor colour(int index) const;
    QPen linePen(int index) const;
    /// Darker than the line where that is too pale to read as text.
    QColor labelColour(int index) const;
};

/// Plain text, never taken for HTML, wrapped at words or, if it must be, anywhere.
struct Label {
    QString text;
    QFont font;
    QSizeF size;

    Label(QString words, const QFont& typeface, double widest = 1e6);
    /// In `box`, which may be larger than the text.
    void paint(QPainter& painter, const QRectF& box, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft) const;
    /// With the side or centre that `alignment` names at `at.x()`, and its middle at `at.y()`.
    void paintAt(QPainter& painter, QPointF at, const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft) const;

private:
    QStringList m_lines;
};

} // namespace twstats
