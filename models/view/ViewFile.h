#pragma once

#include "models/view/View.h"

#include <QDir>
#include <QJsonObject>

/// The .twview format, described in docs/command-line.md. Reading calls fail() on anything that it cannot honour.
namespace twstats {

constexpr int viewFileVersion = 1;

/// With a `folder`, the paths of files are written, and read, relative to it.
QJsonObject toJson(const View& view, const std::optional<QDir>& folder = {});
View viewFromJson(const QJsonObject& json, const std::optional<QDir>& folder = {});

View readViewFile(const QString& path);
void writeViewFile(const View& view, const QString& path);

bool isViewFile(const QString& location);

} // namespace twstats
