#pragma once

#include <QColor>
#include <QFont>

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

/// Names the Traditional Chinese fonts, without which Qt draws Japanese glyphs outside a Taiwanese locale.
QFont programFont(int pixelSize, bool bold = false);

const Theme& theme(bool isDark);
/// The one that suits the current palette.
const Theme& theme();
/// The style sheet for the current palette.
QString themeStyleSheet();
/// Sets the application's style and font. Call before any widget is made.
void prepareApplication();

} // namespace twstats
