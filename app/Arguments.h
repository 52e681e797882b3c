#pragma once

#include "models/sources/Library.h"
#include "models/table/Table.h"
#include "models/view/View.h"

#include <QSize>

namespace twstats {

/// A command line, checked as far as it can be without the data.
struct Arguments {
    enum class Command { Window, Export, Inspect, Fetch, Help, Version };
    Command command = Command::Window;

    /// Empty if none was given.
    Source source;
    QString view;
    QStringList datasets;
    QString output;
    QString mirrorToWrite;
    bool verbose = false;
    Loss loss = Loss::Refuse;

    QMap<QString, Kind> kinds;
    QStringList conditions;
    Frequency frequency = Frequency::None;
    /// The steps that follow the view's own.
    std::vector<Step> steps;
    QStringList columns;
    QStringList summed;
    std::optional<ChartKind> chart;
    std::optional<Calendar> calendar;
    std::optional<QSize> size;
    std::optional<double> zoom;
    bool isDark = false;
    NetworkOptions network;
};

/// These read the raw words, because they are needed before the application exists.
std::optional<Language> languageIn(const QStringList& words);
bool drawsInBackground(const QStringList& words);
bool opensWindow(const QStringList& words);

/// `words` are without the program's name. Calls fail() for a wrong call.
Arguments parseArguments(const QStringList& words);
/// Adds the steps and choices of the command line.
void applyArguments(const Arguments& arguments, Library& library, Progress& progress, View& view);
QString helpText();

} // namespace twstats
