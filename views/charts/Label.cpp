#include "views/charts/Label.h"

#include "models/base/Text.h"
#include "views/Theme.h"

#include <QPainter>
#include <QTextLayout>

namespace twstats {
namespace {

constexpr double lineSpacing = 1.3;

double shareOf(Qt::Alignment alignment, Qt::AlignmentFlag middle, Qt::AlignmentFlag end)
{
    if (alignment.testFlag(end))
        return 1;
    return alignment.testFlag(middle) ? 0.5 : 0;
}

} // namespace

Label::Label(const QString& text, int pixelSize, Weight weight, double widest, int mostLines)
    : m_pixelSize(pixelSize), m_weight(weight)
{
    if (text.isEmpty())
        return;
    const QString words = printable(text);
    const QFont font = programFont(pixelSize, weight == Weight::Bold);
    QTextLayout layout(QString(words).replace('\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    widest = std::max(widest, 2.0 * pixelSize);
    for (QTextLine line = layout.createLine(); line.isValid() && m_lines.size() < mostLines;
         line = layout.createLine()) {
        line.setLineWidth(widest);
        m_lines << words.mid(line.textStart(), line.textLength()).trimmed();
        m_widths << line.naturalTextWidth();
        if (m_lines.size() == mostLines && line.textStart() + line.textLength() < words.size()) {
            const QFontMetricsF metrics(font);
            m_lines.back() = metrics.elidedText(words.mid(line.textStart()).simplified(), Qt::ElideRight, widest);
            m_widths.back() = metrics.horizontalAdvance(m_lines.back());
        }
    }
    m_size = {std::ranges::max(m_widths), lineSpacing * pixelSize * double(m_lines.size())};
}

QRectF Label::boxAt(QPointF at, Qt::Alignment anchor) const
{
    return {at - QPointF(width() * shareOf(anchor, Qt::AlignHCenter, Qt::AlignRight),
                         height() * shareOf(anchor, Qt::AlignVCenter, Qt::AlignBottom)),
            m_size};
}

void Label::paint(QPainter& painter, const QRectF& box, const QColor& colour, Qt::Alignment alignment) const
{
    painter.setFont(programFont(m_pixelSize, m_weight == Weight::Bold));
    painter.setPen(colour);
    constexpr double baselineUnderMiddle = 0.37;
    for (qsizetype line = 0; line < m_lines.size(); ++line) {
        const double slack = (box.width() - m_widths[line]) * shareOf(alignment, Qt::AlignHCenter, Qt::AlignRight);
        painter.drawText(box.topLeft() +
                             QPointF(slack, m_pixelSize * (lineSpacing * (double(line) + 0.5) + baselineUnderMiddle)),
                         m_lines[line]);
    }
}

} // namespace twstats
