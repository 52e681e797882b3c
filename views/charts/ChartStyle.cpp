#include "views/charts/ChartStyle.h"

#include "models/base/Text.h"

#include <QTextLayout>

#include <array>

namespace twstats {
namespace {

constexpr std::array<QRgb, 10> lightColours{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00,
                                            0x56B4E9, 0x332288, 0x882255, 0x999933, 0x555555};
constexpr std::array<QRgb, 10> darkColours{0x4FA8E8, 0xF58A3C, 0x2FC79B, 0xE39AC2, 0xF2C14E,
                                           0xA5DCF7, 0x9D8FF0, 0xE0608F, 0xBFBF55, 0xB0B0B0};

double lineHeight(const QFont& font)
{
    return font.pixelSize() * 1.3;
}

} // namespace

ChartStyle ChartStyle::make(bool dark)
{
    return {dark, theme(dark).base, theme(dark).text, theme(dark).muted, dark ? 0x333B43U : 0xE6EAEEU};
}

QColor ChartStyle::colour(int index) const
{
    return (isDark ? darkColours : lightColours)[size_t(index) % lightColours.size()];
}

QPen ChartStyle::linePen(int index) const
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {colour(index), 1.8, dashes[size_t(index) / lightColours.size() % dashes.size()], Qt::RoundCap,
            Qt::RoundJoin};
}

QColor ChartStyle::labelColour(int index) const
{
    const QColor line = colour(index);
    return !isDark && qGray(line.rgb()) > 135 ? line.darker(135) : line;
}

Label::Label(QString words, const QFont& typeface, double widest) : text(printable(std::move(words))), font(typeface)
{
    if (text.isEmpty()) {
        size = {0, 0};
        return;
    }
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    double width = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(widest, 2.0 * font.pixelSize()));
        width = std::max(width, line.naturalTextWidth());
        m_lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    size = {width, lineHeight(font) * double(m_lines.size())};
}

void Label::paint(QPainter& painter, const QRectF& box, const QColor& colour, Qt::Alignment alignment) const
{
    painter.setFont(font);
    painter.setPen(colour);
    const QFontMetricsF metrics(font);
    const double share = alignment.testFlag(Qt::AlignRight) ? 1 : alignment.testFlag(Qt::AlignHCenter) ? 0.5 : 0;
    double baseline = box.top() + lineHeight(font) / 2 + font.pixelSize() * 0.37;
    for (const QString& line : m_lines) {
        const double slack =
            share == 0 ? 0 : box.width() - (m_lines.size() == 1 ? size.width() : metrics.horizontalAdvance(line));
        painter.drawText(QPointF(box.left() + share * slack, baseline), line);
        baseline += lineHeight(font);
    }
}

void Label::paintAt(QPainter& painter, QPointF at, const QColor& colour, Qt::Alignment alignment) const
{
    paint(painter, {at.x(), at.y() - size.height() / 2, 0, 0}, colour, alignment);
}

} // namespace twstats
