#include "models/sources/adapters/Subjects.h"

#include "models/base/Files.h"

#include <QRegularExpression>

namespace twstats {
namespace {

/// Whether the 學 in which a name ends belongs to the subject, as in 化學, and not to 學系.
bool keepsFinalCharacter(const QString& stem)
{
    static const std::vector<QStringList> endings = readResourceTable(":/names/subject-endings.tsv");
    const auto found = std::ranges::find_if(endings, [&](const QStringList& cells) { return stem.endsWith(cells[0]); });
    return found != endings.end() && (*found)[1] == "subject";
}

} // namespace

QString subjectOf(const QString& department)
{
    // Some names start with their division, and most that are no plain department have a remark in brackets.
    static const QRegularExpression remarks(R"(^[日進夜][二四五][技專]|\([^()]*\)|\s)");
    static const QRegularExpression unit("^(.{2,}?)(系(?!統)|研究所|科(?=$|[_-]|.*班$)(?![學技]))");
    static const QRegularExpression programme("[_-].*|((碩士|博士|學士)(在職專)?班|在職專班)$");
    const QString name = toQString(folded(department, Case::Keep)).replace("(學)", "學").remove(remarks);
    const QRegularExpressionMatch match = unit.match(name);
    if (!match.hasMatch()) {
        const QString shorter = QString(name).remove(programme);
        return shorter.isEmpty() ? department : shorter;
    }
    QString stem = match.captured(1);
    if (match.captured(2) == "系" && stem.endsWith("學") && !keepsFinalCharacter(stem))
        stem.chop(1);
    return stem + match.captured(2);
}

Column subjectsOf(const Column& departments, ColumnInfo info)
{
    auto dictionary = std::make_shared<Dictionary>();
    TextIndex index;
    const TextPool& names = departments.dictionary().texts;
    std::vector<Cell> ofEntry;
    ofEntry.reserve(names.size());
    for (uint32_t entry = 0; entry < names.size(); ++entry)
        ofEntry.push_back(index.intern(dictionary->texts, subjectOf(toQString(names[entry])).toStdString()));
    std::vector<Cell> cells(departments.size());
    std::ranges::transform(departments.cells(), cells.begin(),
                           [&](Cell cell) { return ofEntry[decimal::entryOr0(cell)]; });
    return {std::move(info), ColumnType::Text, std::move(cells), std::move(dictionary)};
}

} // namespace twstats
