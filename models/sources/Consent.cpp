#include "models/sources/Consent.h"

#include "models/base/Files.h"
#include "models/view/ViewFile.h"

#include <QUrl>

namespace twstats {

void Consent::allow(const QString& address)
{
    const std::scoped_lock lock(m_mutex);
    m_hosts << QUrl(address).authority();
}

void Consent::require(const View& view) const
{
    QSet<QString> seen;
    if (m_asks)
        require(view, seen);
}

void Consent::require(View view, QSet<QString>& seen) const
{
    const auto isAllowed = [this](const QString& address) {
        const std::scoped_lock lock(m_mutex);
        return m_hosts.contains(QUrl(address).authority()) || isCatalogAddress(address) || m_downloads.hasCopy(address);
    };
    for (const Source* source : view.sources()) {
        for (const QString& location : source->locations()) {
            const QString id = portalIdIn(location);
            if (const QString address = id.isEmpty() || isAddress(location) ? location : portalLink(id);
                isAddress(address) && !isAllowed(address))
                fail({.what =
                          [host = QUrl(address).host()] {
                              return Tr::tr("This view would download data from %1, which you have not chosen.")
                                  .arg(host);
                          },
                      .cause = Error::Cause::Unapproved,
                      .file = address});
            if (!isViewFile(location) || seen.contains(location))
                continue;
            seen << location;
            // One that cannot be read is reported when it is opened.
            if (const Result<View> used = attempt([&] { return readViewFile(location); }))
                require(*used, seen);
        }
    }
}

} // namespace twstats
