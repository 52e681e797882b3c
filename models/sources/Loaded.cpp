#include "models/sources/Loaded.h"

#include <QDir>

#include <algorithm>

namespace twstats {

bool LoadedFile::isStale() const
{
    return isDownloaded() && copy.fetched.addDays(isBuiltIn() ? dataset->freshDays : 1) <= QDateTime::currentDateTime();
}

Name LoadedFile::title() const
{
    if (dataset != nullptr)
        return dataset->name;
    if (!source.credit.title.isEmpty())
        return Name::same(source.credit.title);
    const auto titles = report.notes.mid(0, report.titleCount);
    const bool hasTitle =
        !titles.isEmpty() && !titles[0].contains(':') && !titles[0].contains("：") && !titles[0].startsWith('`');
    return Name::same(hasTitle ? titles[0].simplified() : QFileInfo(source.name()).completeBaseName());
}

Name Loaded::title() const
{
    Name first = files.front().title();
    if (std::ranges::all_of(files, [&](const LoadedFile& file) { return file.title() == first; }))
        return first;
    return inBothLanguages([this] { return source.name(); });
}

} // namespace twstats
