#pragma once

#include "models/chart/Chart.h"
#include "views/Theme.h"

namespace twstats {

struct ChartStyle {
    bool isDark = false;
    QColor background;
    QColor text;
    QColor muted;
    QColor grid;
    /// For what the user has not highlighted.
    QColor faint;
    QColor band;

    static ChartStyle make(bool dark);

    /// Safe for colour-blind readers (after Okabe and Ito, and Tol). Past ten, colours repeat.
    QColor colour(int index) const;
    static QString colourName(int index);
    QColor colourOf(const Layer& layer) const
    {
        return layer.look.emphasis == Emphasis::Faint ? faint : colour(layer.look.colour);
    }
    /// Of one bar or dot, which may have an edit of its own.
    QColor colourOf(const Layer& layer, size_t item) const;
    /// Darker than the mark where that is too pale to read as text.
    QColor textColourOf(const Layer& layer) const;
    /// Blue above zero and orange under it. No data is left unfilled, so that it cannot pass for the palest class.
    QColor classColour(const Classes& classes, double value) const;
    /// Black or white, whichever reads on that fill.
    static QColor textOn(const QColor& fill);
};

} // namespace twstats
