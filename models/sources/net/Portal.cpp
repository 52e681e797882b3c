#include "models/sources/net/Portal.h"

#include "models/base/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace twstats {

namespace {

const QStringList& tableFormats()
{
    static const QStringList formats{"csv", "xlsx", "ods", "xls", "json", "xml", "px", "txt", "zip", "壓縮檔"};
    return formats;
}

/// Some addresses spell Chinese as %u4E2D, which only old browsers decode.
QString decodedAddress(QString address)
{
    static const QRegularExpression escape("%u([0-9A-Fa-f]{4})");
    for (auto match = escape.match(address); match.hasMatch(); match = escape.match(address, match.capturedStart() + 1))
        address.replace(match.capturedStart(), match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    return address;
}

} // namespace

qsizetype PortalFile::formatRank() const
{
    return std::ranges::find(tableFormats(), format.trimmed().toLower()) - tableFormats().begin();
}

bool PortalFile::isTable() const
{
    return formatRank() < tableFormats().size();
}

QString portalIdIn(const QString& text)
{
    static const QRegularExpression link(
        R"(^(?:(?:https?://)?(?:www\.)?data\.(?:gov|nat\.gov)\.tw/(?:en/)?datasets?/)?(\d{1,9})/?(?:[?#].*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return link.match(text.trimmed()).captured(1);
}

QString portalLink(const QString& id)
{
    return "https://data.gov.tw/dataset/" + id;
}

QString listingAddress(const QString& id)
{
    return "https://data.gov.tw/api/v2/rest/dataset/" + id;
}

PortalDataset readListing(const QString& id, const QByteArray& listing)
{
    const QJsonDocument reply = QJsonDocument::fromJson(listing);
    if (!reply["success"].isBool())
        fail({.what = [] { return Tr::tr("The portal's reply could not be understood."); },
              .advice = [] { return Tr::tr("Try again later."); },
              .file = listingAddress(id)});

    const QJsonValue result = reply["result"];
    // The portal gives its own licence by a number.
    const QString licence = result["license"].toVariant().toString();
    // The agency stands after its object identifier; dataProvider is only somebody's login name.
    const QString agency = result["publisherOID"].toString().section('|', 1).trimmed();
    PortalDataset dataset{{.title = result["title"].toString(),
                           .agency = agency.isEmpty() ? result["publisher"].toString() : agency,
                           .licence = licence == "1" ? "政府資料開放授權條款-第1版" : licence,
                           .year = result["modifiedDate"].toString().left(4)},
                          {}};
    for (const auto& item : result["distribution"].toArray()) {
        const QJsonObject file = item.toObject();
        if (const QString link = file["resourceDownloadUrl"].toString().trimmed(); isAddress(link))
            dataset.files.push_back({file["resourceDescription"].toString().simplified(),
                                     file["resourceFormat"].toString(), decodedAddress(link)});
    }
    if (!reply["success"].toBool() || dataset.files.empty())
        fail({.what = [id] { return Tr::tr("data.gov.tw has no files for dataset %1.").arg(id); },
              .advice = [] { return Tr::tr("Check the number, or search the portal."); },
              .cause = Error::Cause::NotFound});
    return dataset;
}

} // namespace twstats
