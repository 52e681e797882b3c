#include "models/sources/Loaded.h"

#include <QDir>

#include <algorithm>

#include <QRegularExpression>

namespace twstats {

bool LoadedFile::isStale() const
{
    return isDownloaded() && copy.isOlderThan(freshDaysOf(source.location));
}

Name LoadedFile::title() const
{
    if (dataset != nullptr)
        return dataset->name;
    if (!source.credit.title.isEmpty())
        return Name::same(source.credit.title);
    // What stands above a table may also be a key with its value, or a page's markup.
    static const QRegularExpression noTitle("[:：<>`]");
    const bool hasTitle = !report.title.isEmpty() && !report.title.contains(noTitle);
    return Name::same(hasTitle ? report.title : QFileInfo(source.name()).completeBaseName());
}

Name Loaded::title() const
{
    Name first = files.front().title();
    if (std::ranges::all_of(files, [&](const LoadedFile& file) { return file.title() == first; }))
        return first;
    return inBothLanguages([this] { return source.name(); });
}

} // namespace twstats
