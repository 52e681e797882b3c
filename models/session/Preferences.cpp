#include "models/session/Preferences.h"

#include "models/base/Error.h"
#include "models/view/ViewFile.h"

#include <QJsonDocument>
#include <QStandardPaths>

namespace twstats {
namespace {

QString stored(const View& view)
{
    return QJsonDocument(toJson(view)).toJson(QJsonDocument::Compact);
}

std::optional<View> restored(const QString& text)
{
    const auto view = attempt([&] { return viewFromJson(QJsonDocument::fromJson(text.toUtf8()).object()); });
    return view ? std::optional(*view) : std::nullopt;
}

/// Entries that cannot be read, as from a newer version, match nothing and so are kept.
qsizetype indexOf(const QStringList& entries, const Source& source)
{
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (restored(entries[index]).value_or(View()).source.locations() == source.locations())
            return index;
    }
    return -1;
}

} // namespace

Preferences::Preferences(const QString& path)
    : m_settings(path.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini"
                                : path,
                 QSettings::IniFormat)
{
}

std::optional<Language> Preferences::language() const
{
    if (!m_settings.contains("language"))
        return {};
    return m_settings.value("language") == languageCode(Language::Chinese) ? Language::Chinese : Language::English;
}

void Preferences::setLanguage(Language language)
{
    m_settings.setValue("language", languageCode(language));
}

std::optional<View> Preferences::lastView() const
{
    return restored(m_settings.value("last-view").toString());
}

void Preferences::setLastView(const View& view)
{
    constexpr qsizetype mostKept = 40;
    QStringList views = m_settings.value("last-views").toStringList();
    if (const qsizetype index = indexOf(views, view.source); index >= 0)
        views.removeAt(index);
    views.prepend(stored(view));
    m_settings.setValue("last-view", views.front());
    m_settings.setValue("last-views", views.mid(0, mostKept));
}

std::optional<View> Preferences::lastViewOf(const Source& source) const
{
    const QStringList views = m_settings.value("last-views").toStringList();
    return restored(views.value(indexOf(views, source)));
}

std::vector<Source> Preferences::myData() const
{
    std::vector<Source> sources;
    for (const QString& entry : m_settings.value("my-data").toStringList()) {
        if (const auto view = restored(entry); view && !view->source.isEmpty())
            sources.push_back(view->source);
    }
    return sources;
}

void Preferences::keep(const Source& source)
{
    Source kept = withImportChoices(source);
    for (size_t at = 0; at < kept.files.size(); ++at) {
        if (source.files[at].options != ReadOptions())
            kept.files[at].options = source.files[at].options;
    }
    QStringList entries = m_settings.value("my-data").toStringList();
    if (const qsizetype index = indexOf(entries, source); index >= 0)
        entries[index] = stored({kept});
    else
        entries.prepend(stored({kept}));
    m_settings.setValue("my-data", entries);
}

Source Preferences::withImportChoices(Source source) const
{
    QHash<QString, SourceFile> known;
    for (const Source& earlier : myData()) {
        for (const SourceFile& file : earlier.files) {
            if (known.value(file.location).options == ReadOptions())
                known[file.location] = file;
        }
    }
    for (SourceFile& file : source.files) {
        const SourceFile earlier = known.value(file.location);
        file.options = earlier.options.overruledBy(file.options);
        file.credit = file.credit == Credit() ? earlier.credit : file.credit;
    }
    return source;
}

void Preferences::setImportChoices(const SourceFile& file)
{
    QStringList entries = m_settings.value("my-data").toStringList();
    for (QString& entry : entries) {
        if (std::optional<View> view = restored(entry); view && view->source.locations().contains(file.location)) {
            std::ranges::find(view->source.files, file.location, &SourceFile::location)->options = file.options;
            entry = stored(*view);
        }
    }
    m_settings.setValue("my-data", entries);
}

void Preferences::forget(const Source& source)
{
    QStringList entries = m_settings.value("my-data").toStringList();
    if (const qsizetype index = indexOf(entries, source); index >= 0)
        entries.removeAt(index);
    m_settings.setValue("my-data", entries);
}

void Preferences::addRecentFile(const QString& path)
{
    constexpr qsizetype most = 10;
    QStringList paths = QStringList{path} + recentFiles();
    paths.removeDuplicates();
    m_settings.setValue("recent", paths.mid(0, most));
}

} // namespace twstats
