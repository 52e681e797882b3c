#include "models/write/Provenance.h"

#include "models/session/Caption.h"
#include "models/session/Credit.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace twstats {
namespace {

QString hashOfFile(const LoadedFile& loaded)
{
    QFile file(loaded.source.location);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFileInfo(file).lastModified() != loaded.modified || !file.open(QIODevice::ReadOnly))
        return Tr::tr("Not known: the file has changed since it was read.");
    constexpr qint64 blockBytes = 1 << 20;
    for (QByteArray block = file.read(blockBytes); !block.isEmpty(); block = file.read(blockBytes)) {
        checkCancelled();
        hash.addData(block);
    }
    return hash.result().toHex();
}

using Lines = std::vector<std::pair<QString, QString>>;

void addFile(const LoadedFile& file, Lines& lines)
{
    if (file.isDownloaded())
        lines.emplace_back(Tr::tr("Downloaded"), file.copy.fetched.toUTC().toString(Qt::ISODate));
    for (const Download& download : file.isDownloaded() ? file.copy.files : std::vector<Download>()) {
        lines.emplace_back(Tr::tr("Address"), QUrl(download.address).toDisplayString());
        lines.emplace_back("SHA-256", QCryptographicHash::hash(download.body, QCryptographicHash::Sha256).toHex());
    }
    if (file.modified.isValid()) {
        lines.emplace_back(Tr::tr("File"), file.source.name());
        lines.emplace_back(Tr::tr("Last changed"), file.modified.toUTC().toString(Qt::ISODate));
        lines.emplace_back("SHA-256", hashOfFile(file));
    }
}

} // namespace

Lines provenanceOf(const Answer& answer)
{
    const Loaded& loaded = *answer.loaded;
    const View& view = answer.view;
    Lines lines{{Tr::tr("Title"), titleOf(answer)}};
    for (const QString& line : creditOf(answer))
        lines.emplace_back(Tr::tr("Source"), line);
    const std::vector<const LoadedFile*> files = answer.files();
    if (!loaded.mirror.isEmpty() && std::ranges::any_of(files, &LoadedFile::isDownloaded))
        lines.emplace_back(Tr::tr("Note"),
                           Tr::tr("The files came from a mirror, not from the publisher's own server."));
    for (const LoadedFile* file : files)
        addFile(*file, lines);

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
        lines.emplace_back(Tr::tr("Step"), Tr::tr("%1 (%2)").arg(step, rows));
    }
    lines.emplace_back(Tr::tr("Rows shown"), rowCountOf(answer));
    QStringList notes = noticesOf(answer);
    for (const LoadedFile* file : files)
        notes << file->report.notes;
    notes.removeDuplicates();
    for (const QString& note : notes)
        lines.emplace_back(Tr::tr("Note"), note);
    return lines;
}

} // namespace twstats
