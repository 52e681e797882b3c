#pragma once

#include "models/session/Answer.h"

#include <QImage>

namespace twstats {

/// How a chart is exported. Its words are in the view.
struct FigureOptions {
    QSize size{1200, 675};
    Language language = Language::English;
    bool isDark = false;

    static constexpr int smallest = 300;
    static constexpr int largest = 8000;
};

/// The chart with its title, notes and credit, at exactly the size asked for whatever the screen's scale.
/// With `scale`, a smaller or larger picture of the same layout.
QImage figureImage(const Answer& answer, const FigureOptions& options, double scale = 1);

/// Writes PNG, SVG or PDF, by the path's suffix. Call from the main thread. Calls fail().
void writeFigure(const Answer& answer, const FigureOptions& options, const QString& path);
bool isFigureFile(const QString& path);

} // namespace twstats
