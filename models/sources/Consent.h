#pragma once

#include "models/sources/Downloads.h"

#include <QSet>
#include <mutex>

namespace twstats {

/// Keeps a saved view, which may be anybody's, from contacting a server that the user has not chosen.
/// Safe to use from several threads.
class Consent {
public:
    explicit Consent(const Downloads& downloads) : m_downloads(downloads) {}

    /// Until this is called, everything is allowed: a script names its views itself.
    void startAsking() { m_asks = true; }
    /// For every address on that host, until the program ends.
    void allow(const QString& address);
    /// Fails with Cause::Unapproved if the view, or one that it uses, has an address that is not the catalogue's, has
    /// no saved copy and has not been allowed.
    void require(const View& view) const;

private:
    void require(View view, QSet<QString>& seen) const;

    const Downloads& m_downloads;
    std::atomic<bool> m_asks = false;
    mutable std::mutex m_mutex;
    QSet<QString> m_hosts;
};

} // namespace twstats
