#include "models/session/ChartWords.h"

#include "models/session/Caption.h"
#include "models/session/Credit.h"
#include "models/table/HeadingPeriods.h"

#include <QFileInfo>

namespace twstats {
namespace {

/// A file's name means nothing to a reader, so what is measured takes its place.
QString publishedTitleOf(const Answer& answer)
{
    const Loaded& loaded = *answer.loaded;
    const QString title = loaded.title().text();
    const bool isFileName =
        title == loaded.source.name() || title == QFileInfo(loaded.files.front().source.name()).completeBaseName();
    if (!isFileName || !answer.chart.hasValues())
        return titleOf(answer);
    QStringList measures;
    for (const Scale* scale : answer.chart.scales())
        measures << scale->measure.text();
    if (answer.chart.kind == ChartKind::Histogram)
        return measures.back();
    if (!measures.contains(QString()))
        return listed(measures);
    measures.clear();
    // Columns that are periods do not say what they measure, so the rows' heading has to do.
    if (const Table& table = answer.outcome.last.table(); periodHeadedColumns(table).size() > 1)
        return table.columns.front().info.name.text();
    for (const QString& id : answer.chart.columns) {
        if (const Column* column = answer.outcome.last.table().find(id))
            measures << column->info.name.text();
    }
    return listed(measures);
}

/// population_density becomes "Population density".
QString asTitle(QString heading)
{
    return heading.isEmpty() ? heading : heading.replace('_', ' ').replace(0, 1, heading.front().toUpper());
}

QStringList notesForReaders(const Answer& answer)
{
    std::vector<Notice> notices = answer.loaded->notices;
    for (const LoadedPtr& other : answer.others)
        std::ranges::copy(other->notices, std::back_inserter(notices));
    std::erase_if(notices, [&](const Notice& notice) { return !answer.outcome.concerns(notice); });
    std::ranges::copy(answer.outcome.last.notices, std::back_inserter(notices));
    std::ranges::copy(answer.chart.notices, std::back_inserter(notices));
    QStringList texts;
    for (const Notice& notice : notices) {
        if (notice.forReaders)
            texts << notice.forReaders();
    }
    texts.removeDuplicates();
    return texts;
}

} // namespace

ChartWords ChartWords::of(const Answer& answer)
{
    const ChartEdits& edits = answer.view.chart.edits;
    ChartWords words{edits.title.isEmpty() ? asTitle(publishedTitleOf(answer)) : edits.title, edits.subtitle,
                     edits.note, publishedCreditOf(answer).join('\n')};
    if (words.subtitle.isEmpty()) {
        words.subtitle = exportSubtitleOf(answer);
        if (const QString repeated = publishedTitleOf(answer) + Tr::tr(" · ");
            edits.title.isEmpty() && (words.subtitle + Tr::tr(" · ")).startsWith(repeated))
            words.subtitle.remove(0, repeated.size());
    }
    if (!edits.has(ChartExtra::OwnNoteOnly))
        words.note = (QStringList{edits.note} + notesForReaders(answer)).join(' ').trimmed();
    return words;
}

} // namespace twstats
