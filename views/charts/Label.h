#pragma once

#include <QColor>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace twstats {

enum class Weight { Regular, Bold };

/// Plain text, never taken for HTML, wrapped at words or, if it must be, anywhere. It holds no font, so it can be
/// measured on one thread and painted on another.
class Label {
public:
    static constexpr double unlimited = 1e6;

    /// Past `mostLines` it ends in an ellipsis.
    Label(const QString& text, int pixelSize, Weight weight = Weight::Regular, double widest = unlimited,
          int mostLines = 1000);

    double width() const { return m_size.width(); }
    double height() const { return m_size.height(); }
    QSizeF size() const { return m_size; }
    int pixelSize() const { return m_pixelSize; }
    QString text() const { return m_lines.join('\n'); }

    /// The box that it takes when the sides or the middle that `anchor` names lie at `at`.
    QRectF boxAt(QPointF at, Qt::Alignment anchor) const;
    void paint(QPainter& painter, const QRectF& box, const QColor& colour, Qt::Alignment alignment) const;

private:
    QStringList m_lines;
    QList<double> m_widths;
    QSizeF m_size{0, 0};
    int m_pixelSize;
    Weight m_weight;
};

} // namespace twstats
