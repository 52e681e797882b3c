#pragma once

#include "models/engine/Stage.h"
#include "models/read/ReadTable.h"
#include "models/sources/Catalog.h"
#include "models/sources/SavedCopy.h"

#include <deque>
#include <mutex>

namespace twstats {

/// A source, read and ready for steps.
struct Loaded {
    Source source;
    Slice slice = {};
    ReadReport report = {};
    /// Also set for a file that has a dataset's columns. Null for a plain table.
    const Dataset* dataset = nullptr;
    /// What was downloaded; no files for a file on disk.
    SavedCopy copy = {};
    /// The mirror that it came from, if any.
    QString mirror = {};
    /// When a file on disk was last changed, as it was read.
    QDateTime modified = {};
    /// About the data as a whole, such as a year that could not be had.
    std::vector<Message> notices = {};

    bool isBuiltIn() const { return dataset != nullptr && dataset->id == source.location; }
    bool isMadeUp() const { return dataset != nullptr && dataset->madeUp; }
    bool isDownloaded() const { return copy.fetched.isValid(); }
    Name title() const;
};
using LoadedPtr = std::shared_ptr<const Loaded>;

/// Opens any source, from memory, from its saved copy or from the network, in that order.
/// Safe to use from several threads. Its functions call fail().
class Library {
public:
    /// `folder` holds the saved copies.
    Library(NetworkOptions network, const QString& folder);

    LoadedPtr open(const Source& source, Progress& progress);
    /// Downloads or reads it again. If that fails, the saved copy stays as it was.
    LoadedPtr refresh(const Source& source, Progress& progress);
    /// A file or an address before any adapter; for a dataset's id, its whole table.
    ReadTable readAsItIs(const Source& source, Progress& progress);
    /// For a table that is appended or joined, which may also be the result of a saved view.
    Slice table(const Source& source, Progress& progress, int depth = 0);
    /// Makes the next open() read again the files that have changed on disk.
    void dropChangedFiles();
    /// Deletes the saved copy.
    void forget(const Source& source);

    const NetworkOptions& network() const { return m_network; }
    /// Where pasted tables are kept as files, until forget().
    QString pastedFolder() const { return m_folder + "/pasted"; }

private:
    LoadedPtr load(const Source& source, bool anew, Progress& progress);
    Loaded download(const Source& source, bool anew, Progress& progress);

    NetworkOptions m_network;
    QString m_folder;
    CopyStore m_store;
    std::mutex m_mutex;
    std::deque<LoadedPtr> m_recent;
};

/// A dataset's id or an address as it is, and a path made absolute.
QString resolveLocation(const QString& typed);

} // namespace twstats
