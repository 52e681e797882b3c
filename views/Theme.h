#pragma once

#include <QColor>

namespace twstats {

/// The window's colours, for the system's light or dark palette.
struct Theme {
    bool isDark = false;
    QColor base;
    QColor bar;
    QColor side;
    QColor line;
    QColor edge;
    QColor text;
    QColor muted;
    QColor accent;
    QColor link;
    QColor tint;
    QColor warning;
    QColor danger;
};

const Theme& theme();
/// The style sheet for the current palette.
QString themeStyleSheet();
/// Sets the application's style and font. Call before any widget is made.
void prepareApplication();

} // namespace twstats
