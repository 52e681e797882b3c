#pragma once

#include "models/sources/Loaded.h"
#include "models/sources/Loss.h"
#include "models/sources/net/Portal.h"
#include <QFile>

namespace twstats {

/// When a saved copy is replaced by a new download.
struct Renewal {
    enum class When { Never, IfStale, Always };
    When when = When::Never;
    Loss loss = Loss::Refuse;
};

/// Datasets and addresses, from their saved copies or the network. A copy is replaced only by a download that could
/// be read and lacks nothing of it. A stale copy that cannot be renewed is used, with a notice that gives its date.
class Downloads {
public:
    Downloads(NetworkOptions network, const QString& folder);

    /// `read` makes the table of a copy.
    Loaded load(const SourceFile& file, Renewal renewal, const std::function<Loaded(const SavedCopy&)>& read,
                Progress& progress) const;

    bool hasCopy(const QString& location) const { return QFile::exists(m_store.pathOf(location)); }
    void remove(const QString& location) const { m_store.remove(location); }
    const NetworkOptions& network() const { return m_network; }

private:
    SavedCopy fetch(const SourceFile& file, const SavedCopy* previous, Loss loss, Progress& progress) const;

    NetworkOptions m_network;
    CopyStore m_store;
};

} // namespace twstats
