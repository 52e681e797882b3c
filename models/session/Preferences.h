#pragma once

#include "models/view/View.h"

#include <QSettings>

namespace twstats {

/// What is remembered from one run to the next. Views and sources are stored in the .twview format.
class Preferences {
public:
    /// In the user's configuration folder, unless `path` names a file.
    explicit Preferences(const QString& path = {});

    /// Unset until the user has chosen one.
    std::optional<Language> language() const;
    void setLanguage(Language language);

    std::optional<View> lastView() const;
    void setLastView(const View& view);
    /// The last one of that source, to come back to.
    std::optional<View> lastViewOf(const Source& source) const;

    /// The files and addresses that the user has opened, the newest first.
    std::vector<Source> myData() const;
    /// A file that is opened with no import choices keeps those that it had.
    void keep(const Source& source);
    /// With the choices that were last made for its files, under any that it has itself.
    Source withImportChoices(Source source) const;
    void setImportChoices(const SourceFile& file);
    void forget(const Source& source);

    QStringList recentFiles() const { return m_settings.value("recent").toStringList(); }
    void addRecentFile(const QString& path);

    /// The size of the window or of a panel, as Qt saves it.
    QByteArray layout(const QString& name) const { return m_settings.value("layout/" + name).toByteArray(); }
    void setLayout(const QString& name, const QByteArray& state) { m_settings.setValue("layout/" + name, state); }

private:
    QSettings m_settings;
};

} // namespace twstats
