#include "models/view/Source.h"

#include "models/base/Files.h"

#include <QFileInfo>
#include <QUrl>

namespace twstats {

QString SourceFile::name() const
{
    if (!credit.part.isEmpty())
        return credit.part;
    if (!isAddress(location))
        return QFileInfo(location).fileName();
    const QUrl address(location);
    return address.fileName().isEmpty() ? address.host() : address.fileName();
}

Source Source::of(const QStringList& locations, const ReadOptions& options)
{
    Source source;
    for (const QString& location : locations)
        source.files.push_back({location, options});
    return source;
}

QStringList Source::locations() const
{
    QStringList list;
    for (const SourceFile& file : files)
        list << file.location;
    return list;
}

QString Source::name() const
{
    if (files.size() <= 1)
        return files.empty() ? QString() : files.front().name();
    return Tr::tr("%1 and %Ln more", nullptr, int(files.size() - 1)).arg(files.front().name());
}

} // namespace twstats
