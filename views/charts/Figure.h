#pragma once

#include "models/session/Answer.h"
#include "views/charts/Scene.h"

namespace twstats {

/// How a chart is exported. Its words are in the view.
struct FigureOptions {
    QSize size{1200, 675};
    Language language = Language::English;
    bool isDark = false;
    /// How much larger than on screen the type and the lines are. If unset, it grows with the picture.
    std::optional<double> zoom = {};

    static constexpr int smallest = 300;
    static constexpr int largest = 8000;
};

/// A size, with type that can be read where such a picture is seen.
struct FigurePreset {
    const char* id;
    QString name;
    QSize size;
    double zoom;
};
std::vector<FigurePreset> figurePresets();

/// The chart with its title, notes and credit, at exactly the size asked for whatever the screen's scale.
/// It is made on the UI thread, and can then be painted or written on any one.
class Figure {
public:
    Figure(const Answer& answer, const FigureOptions& options);

    /// Its probes are not to be used.
    const Scene& scene() const { return m_drawing.scene(); }
    /// With `scale`, a smaller or larger picture of the same layout.
    QImage image(double scale = 1) const;
    /// PNG, SVG or PDF, by the path's suffix. Calls fail().
    void write(const QString& path) const;

private:
    void paint(QPainter& painter) const;

    FigureOptions m_options;
    QString m_title;
    Drawing m_drawing;
};

bool isFigureFile(const QString& path);

} // namespace twstats
