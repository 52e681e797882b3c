#include "views/charts/Figure.h"

#include "models/base/Files.h"
#include "models/base/Text.h"
#include "models/session/ChartWords.h"

#include "views/charts/layout/Canvas.h"
#include "views/charts/layout/LayOut.h"

#include <QFileInfo>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace twstats {
namespace {

/// At the largest size at which it takes no more than its share of the height; past the smallest, cut short.
Label fitted(const QString& text, int size, Weight weight, QSizeF room)
{
    constexpr int smallest = 10;
    for (; size > smallest; --size) {
        if (Label label(text, size, weight, room.width()); label.height() <= room.height())
            return label;
    }
    return {text, smallest, weight, room.width(), std::max(1, int(room.height() / 13))};
}

/// A larger picture gets larger type rather than more of it, so that it still reads when shown small.
double zoomOf(const FigureOptions& options)
{
    return options.zoom.value_or(
        std::max(1.0, std::sqrt(double(options.size.width()) * options.size.height() / (960.0 * 540.0))));
}

ChartWords wordsOf(const Answer& answer, const FigureOptions& options)
{
    const LanguageScope language(options.language);
    return ChartWords::of(answer);
}

Scene sceneOf(const Answer& answer, const FigureOptions& options)
{
    const LanguageScope language(options.language);
    Scene scene{QRectF({0, 0}, QSizeF(options.size) / zoomOf(options)).adjusted(8, 8, -8, -8)};
    const Canvas canvas{scene, ChartStyle::make(options.isDark)};
    const double margin = scene.bounds.width() < 500 ? 8 : 16;
    QRectF area = scene.bounds.adjusted(margin, 10, -margin, -6);
    const QSizeF room(area.width(), area.height() * 0.15);
    const auto takeFooter = [&](const Label& label, const QColor& colour) {
        area.setBottom(area.bottom() - label.height());
        scene.write(label, area.bottomLeft(), topLeft, colour);
    };
    const ChartWords words = ChartWords::of(answer);
    // The credit is a condition of the licence, so it comes first and is never cut.
    if (answer.loaded->isMadeUp())
        takeFooter(Label(words.credit, 14, Weight::Bold, area.width()), canvas.style.colour(1));
    else
        takeFooter(Label(words.credit, area.width() < 500 ? 10 : 11, Weight::Regular, area.width()),
                   canvas.style.muted);
    takeFooter(fitted(words.note, 12, Weight::Regular, room), canvas.style.muted);
    canvas.takeHeading(area, fitted(words.title, 22, Weight::Bold, room), canvas.style.text);
    canvas.takeHeading(area, fitted(words.subtitle, 14, Weight::Regular, room), canvas.style.muted);
    layOutChart(answer.chart, canvas.style, area.adjusted(0, 10, 0, -8), scene);
    return scene;
}

QString suffixOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace

std::vector<FigurePreset> figurePresets()
{
    return {{"article", Tr::tr("Article"), {1200, 675}, 1.25},
            {"slide", Tr::tr("Slide"), {1920, 1080}, 2.3},
            {"square", Tr::tr("Square post"), {1080, 1080}, 1.8},
            {"phone", Tr::tr("Phone"), {1080, 1920}, 2.6},
            {"print", Tr::tr("Print"), {2400, 1600}, 2.4}};
}

Figure::Figure(const Answer& answer, const FigureOptions& options)
    : m_options(options), m_title(printable(wordsOf(answer, options).title)),
      m_drawing(sceneOf(answer, options), Medium::File)
{
}

void Figure::paint(QPainter& painter) const
{
    painter.fillRect(QRect({0, 0}, m_options.size), ChartStyle::make(m_options.isDark).background);
    painter.scale(zoomOf(m_options), zoomOf(m_options));
    m_drawing.paint(painter);
}

QImage Figure::image(double scale) const
{
    // An image with alpha gets grey-scale text, free of the coloured fringes that suit only one screen.
    QImage image(m_options.size * scale, QImage::Format_ARGB32_Premultiplied);
    image.fill(ChartStyle::make(m_options.isDark).background);
    constexpr int dotsPerMetre = 3780;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

void Figure::write(const QString& path) const
{
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        paint(painter);
    };
    writeAtomically(path, [&](QIODevice& file) {
        if (suffixOf(path) == "svg") {
            QSvgGenerator svg;
            svg.setOutputDevice(&file);
            svg.setResolution(96);
            svg.setSize(m_options.size);
            svg.setViewBox(QRect({0, 0}, m_options.size));
            // Qt 6.4 writes these two as they are.
            svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? m_title.toHtmlEscaped() : m_title);
            svg.setDescription("twstats");
            paintOn(svg);
        } else if (suffixOf(path) == "pdf") {
            QPdfWriter pdf(&file);
            pdf.setTitle(m_title);
            pdf.setResolution(96);
            pdf.setPageSize(QPageSize(QSizeF(m_options.size) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch));
            pdf.setPageMargins({});
            paintOn(pdf);
        } else if (const QImage picture = image(); !picture.save(&file, "PNG", 60) && picture.isNull()) {
            fail(outOfMemory());
        }
        checkCancelled();
    });
}

bool isFigureFile(const QString& path)
{
    return QStringList{"png", "svg", "pdf"}.contains(suffixOf(path));
}

} // namespace twstats
