#pragma once

#include "models/sources/net/Downloader.h"
#include "models/view/View.h"

/// data.gov.tw, the government's portal.
namespace twstats {

struct PortalFile {
    QString description;
    QString format;
    QString address;

    /// Lower is read more surely. Past the last rank for a format that holds no table.
    qsizetype formatRank() const;
    bool isTable() const;
};

struct PortalDataset {
    Credit credit;
    std::vector<PortalFile> files;
};

/// The number in a link such as https://data.gov.tw/dataset/6637, or the text itself if it is a number. Else empty.
QString portalIdIn(const QString& text);

QString portalLink(const QString& id);
/// Where the portal lists a dataset's files.
QString listingAddress(const QString& id);
/// Fails if the portal has no such dataset, or lists no file for it.
PortalDataset readListing(const QString& id, const QByteArray& listing);

} // namespace twstats
