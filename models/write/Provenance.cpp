#include "models/write/Provenance.h"

#include "models/session/Caption.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace twstats {
namespace {

QString hashOfFile(const Loaded& loaded)
{
    QFile file(loaded.source.location);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFileInfo(file).lastModified() != loaded.modified || !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return Tr::tr("Not known: the file has changed since it was read.");
    return hash.result().toHex();
}

} // namespace

std::vector<std::pair<QString, QString>> provenanceOf(const Answer& answer)
{
    const Loaded& loaded = *answer.loaded;
    const View& view = answer.view;
    std::vector<std::pair<QString, QString>> lines{{Tr::tr("Title"), titleOf(answer)}};
    for (const QString& line : creditOf(answer))
        lines.emplace_back(Tr::tr("Source"), line);
    if (loaded.isDownloaded())
        lines.emplace_back(Tr::tr("Downloaded"), loaded.copy.fetched.toUTC().toString(Qt::ISODate));
    if (!loaded.mirror.isEmpty())
        lines.emplace_back(Tr::tr("Note"),
                           Tr::tr("The files came from a mirror, not from the publisher's own server."));
    for (const Download& file : loaded.copy.files) {
        lines.emplace_back(Tr::tr("Address"), QUrl(file.address).toDisplayString());
        lines.emplace_back("SHA-256", QCryptographicHash::hash(file.body, QCryptographicHash::Sha256).toHex());
    }
    if (loaded.modified.isValid()) {
        lines.emplace_back(Tr::tr("File"), QFileInfo(loaded.source.location).fileName());
        lines.emplace_back(Tr::tr("Last changed"), loaded.modified.toUTC().toString(Qt::ISODate));
        lines.emplace_back("SHA-256", hashOfFile(loaded));
    }

    const auto rowsText = [](size_t count) { return Tr::tr("%Ln row(s)", nullptr, int(count)); };
    lines.emplace_back(Tr::tr("Rows read"), rowsText(loaded.slice.size()));
    if (!view.search.trimmed().isEmpty())
        lines.emplace_back(Tr::tr("Step"), Tr::tr("Search: %1").arg(view.search));
    if (view.frequency != Frequency::None)
        lines.emplace_back(Tr::tr("Step"), frequencyName(view.frequency));
    for (size_t index = 0; index < view.steps.size(); ++index) {
        const QString step = answer.describeStep(index);
        const QString rows =
            rowsText(answer.inputOf(index).size()) + " → " + rowsText(answer.inputOf(index + 1).size());
        lines.emplace_back(Tr::tr("Step"), answer.outcome.hasLateFilters ? step : Tr::tr("%1 (%2)").arg(step, rows));
    }
    lines.emplace_back(Tr::tr("Rows shown"), rowCountOf(answer));
    for (const QString& note : noticesOf(answer) + loaded.report.notes)
        lines.emplace_back(Tr::tr("Note"), note);
    return lines;
}

} // namespace twstats
