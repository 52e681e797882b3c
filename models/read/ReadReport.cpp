#include "models/read/ReadReport.h"

namespace twstats {

std::vector<Message> ReadReport::problems() const
{
    std::vector<Message> messages;
    messages.reserve(doubts.size() + warnings.size());
    for (const Doubt& doubt : doubts)
        messages.push_back(doubt.question);
    messages.insert(messages.end(), warnings.begin(), warnings.end());
    return messages;
}

QString ReadReport::summary(size_t totalRows) const
{
    QStringList parts;
    if (sheetsJoined > 1)
        parts << Tr::tr("%1 of %2 sheets read together").arg(sheetsJoined).arg(sheets.size());
    else if (sheets.size() > 1)
        parts << Tr::tr("Sheet %1 of %2").arg(sheet).arg(sheets.size());
    if (tables.size() > 1)
        parts << Tr::tr("Table %1 of %2").arg(table).arg(tables.size());
    const QString titles = Tr::tr("%Ln title row(s)", nullptr, titleCount);
    const int footnoteCount = int(notes.size()) - titleCount;
    const QString footnotes = Tr::tr("%Ln note(s)", nullptr, footnoteCount);
    if (titleCount > 0 && footnoteCount > 0)
        parts << Tr::tr("Skipped %1 and %2").arg(titles, footnotes);
    else if (!notes.isEmpty())
        parts << Tr::tr("Skipped %1").arg(titleCount > 0 ? titles : footnotes);
    if (headingRows > 1)
        parts << Tr::tr("%Ln heading row(s) joined", nullptr, headingRows);
    if (totalRows > 0)
        parts << Tr::tr("%Ln total row(s) left out of sums", nullptr, int(totalRows));
    if (const size_t count = warnings.size() + doubts.size(); count > 0)
        parts << Tr::tr("%Ln warning(s)", nullptr, int(count));
    return parts.join(Tr::tr("; "));
}

} // namespace twstats
