#pragma once

#include "models/read/ReadTable.h"
#include "models/sources/Consent.h"

#include <deque>
#include <mutex>

namespace twstats {

/// Opens any source, from memory, from its saved copy or from the network, in that order.
/// Safe to use from several threads. Its functions call fail().
class Library {
public:
    /// `folder` holds the saved copies.
    Library(NetworkOptions network, const QString& folder);

    /// A saved view among the files stands for its result.
    LoadedPtr open(const Source& source, Progress& progress) { return openWithin(source, 0, progress); }
    /// Downloads or reads one file again, and drops every table in memory that has it. If that fails, the saved copy
    /// stays as it was.
    LoadedPtr refresh(const SourceFile& file, Progress& progress, Loss loss = Loss::Refuse);
    /// Makes open() renew stale copies first. The window shows them at once instead, and renews them behind the view.
    void renewStaleCopies(Loss loss) { m_renewal = {Renewal::When::IfStale, loss}; }
    /// A saved view whose addresses may be contacted.
    View readView(const QString& path) const;
    Consent& consent() { return m_consent; }
    /// A file or an address before any adapter.
    ReadTable readAsItIs(const SourceFile& file, Progress& progress);
    /// Makes the next open() read again the files that have changed on disk.
    void dropChangedFiles();
    /// The same for one file, whether or not it has changed.
    void dropTablesWith(const QString& location);
    /// Whether it has a saved copy or is a pasted table.
    bool keepsDataOf(const Source& source) const;
    /// Deletes those.
    void forget(const Source& source);

    const NetworkOptions& network() const { return m_downloads.network(); }
    /// Where pasted tables are kept as files, until forget().
    QString pastedFolder() const { return m_folder + "/pasted"; }

private:
    /// `depth` counts the saved views that lead here.
    LoadedPtr openWithin(const Source& source, int depth, Progress& progress);
    Loaded loadFiles(const Source& source, int depth, Progress& progress);
    Loaded loadFile(const SourceFile& file, Renewal renewal, int depth, Progress& progress);
    /// The files behind a link to data.gov.tw, as one table. `renewal` is for their list.
    Loaded loadLink(const SourceFile& link, Renewal renewal, Progress& progress);
    Loaded resultOfView(const SourceFile& file, int depth, Progress& progress);
    LoadedPtr remember(Loaded loaded);

    QString m_folder;
    Downloads m_downloads;
    Consent m_consent{m_downloads};
    Renewal m_renewal;
    std::mutex m_mutex;
    std::deque<LoadedPtr> m_recent;
};

/// A dataset's id or an address as it is, and a path made absolute.
QString resolveLocation(const QString& typed);

} // namespace twstats
