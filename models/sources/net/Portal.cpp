#include "models/sources/net/Portal.h"

#include "models/base/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace twstats {

bool PortalFile::isTable() const
{
    return QStringList{"csv", "txt", "xml", "json", "xlsx", "xls", "ods", "px", "zip", "壓縮檔"}.contains(
        format.toLower());
}

QString portalIdIn(const QString& text)
{
    static const QRegularExpression link(
        R"(^(?:(?:https?://)?(?:www\.)?data\.(?:gov|nat\.gov)\.tw/(?:en/)?datasets?/)?(\d{1,9})/?(?:[?#].*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return link.match(text.trimmed()).captured(1);
}

PortalDataset askPortal(const QString& id, Downloader& downloader)
{
    const QString address = "https://data.gov.tw/api/v2/rest/dataset/" + id;
    const QJsonDocument reply = QJsonDocument::fromJson(downloader.get(address).body);
    if (!reply["success"].isBool())
        fail({.what = [] { return Tr::tr("The portal's reply could not be understood."); },
              .advice = [] { return Tr::tr("Try again later."); },
              .file = address});

    const QJsonValue result = reply["result"];
    // The portal gives its own licence by a number.
    const QString licence = result["license"].toVariant().toString();
    PortalDataset dataset{{result["title"].toString(), result["publisher"].toString(result["dataProvider"].toString()),
                           licence == "1" ? "政府資料開放授權條款-第1版" : licence},
                          {}};
    for (const auto& item : result["distribution"].toArray()) {
        const QJsonObject file = item.toObject();
        if (const QString link = file["resourceDownloadUrl"].toString().trimmed(); isAddress(link))
            dataset.files.push_back({file["resourceDescription"].toString(), file["resourceFormat"].toString(), link});
    }
    if (!reply["success"].toBool() || dataset.files.empty())
        fail({.what = [id] { return Tr::tr("data.gov.tw has no files for dataset %1.").arg(id); },
              .advice = [] { return Tr::tr("Check the number, or search the portal."); },
              .cause = Error::Cause::NotFound});
    return dataset;
}

} // namespace twstats
